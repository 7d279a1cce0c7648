#pragma once

#include "editor/project/saving.h"

class QWidget;

namespace raywright {

QStringList askForMapsToOpen(QWidget* parent, const QString& folder);

/// The format is the chosen filter's if the name's extension suits it, and otherwise follows from the name.
std::optional<Result<Destination>> askWhereToSave(QWidget* parent, const Level& level, const Destination& suggestion);

QString withExtensionOf(const Format& format, const QString& path);

} // namespace raywright
