#include "app/files/recent_files.h"

#include <QDir>
#include <QSettings>

namespace raywright {

QStringList recentFiles()
{
    return QSettings().value("files/recent").toStringList();
}

void noteRecentFile(const QString& path)
{
    constexpr int most = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("files/recent", paths.mid(0, most));
}

void clearRecentFiles()
{
    QSettings().remove("files/recent");
}

QString lastFolder()
{
    const QStringList paths = recentFiles();
    return paths.isEmpty() ? QDir::currentPath() : QFileInfo(paths.front()).absolutePath();
}

} // namespace raywright
