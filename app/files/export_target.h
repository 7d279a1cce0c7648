#pragma once

#include "editor/formats/format.h"

class QWidget;

namespace raywright {

/// Where a level was last exported. It lives in the user's settings, so that no map can make the program write
/// anywhere.
struct ExportTarget {
    QString path;
    QString format;
    /// Whose rules and dialect apply, where they are not the level's own.
    QString game;
    WriteOptions options{.purpose = WritePurpose::Export};
    bool runsOnSave = false;
};

std::optional<ExportTarget> storedExportTarget(const QString& levelPath);
void storeExportTarget(const QString& levelPath, const ExportTarget& target);

/// Nothing if the user cancelled.
std::optional<Result<Written>> planExport(QWidget& window, Level level, const ExportTarget& target);
/// Whether the game would refuse the result, or show it with another layout.
bool isRefused(const Written& written);

} // namespace raywright
