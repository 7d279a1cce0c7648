#pragma once

#include <QStringList>

namespace raywright {

/// The newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void clearRecentFiles();

/// Where a file dialog should start.
QString lastFolder();

} // namespace raywright
