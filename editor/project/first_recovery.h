#pragma once

#include "editor/project/recovery_file.h"

#include <QJsonObject>

namespace raywright {

QString digestOf(QByteArrayView bytes);

/// A recovery copy in format 1: the level as .level text and, where its file is in another format, that file's text.
Result<Recovered> readFirstRecovery(const QJsonObject& header, const QByteArray& body, FileLink file);

} // namespace raywright
