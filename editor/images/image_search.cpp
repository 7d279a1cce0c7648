#include "editor/images/image_search.h"

#include "editor/images/image_reader.h"

#include <QCollator>
#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace raywright {

FoundImages findImages(const QString& folder, SearchLimits limits, const std::stop_token& stop)
{
    const QStringList extensions = imageExtensions();
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    FoundImages found;
    QStringList folders{QDir(folder).absolutePath()};
    QSet<QString> visited;
    for (qsizetype next = 0; next < folders.size() && found.isComplete; ++next) {
        const QString real = QFileInfo(folders[next]).canonicalFilePath();
        if (real.isEmpty() || visited.contains(real))
            continue;
        visited << real;
        const qsizetype firstFile = found.files.size();
        const qsizetype firstFolder = folders.size();
        QDirIterator inside(folders[next], QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        while (inside.hasNext()) {
            const QFileInfo entry = inside.nextFileInfo();
            const bool isImage = !entry.isDir() && extensions.contains(entry.suffix().toLower());
            if (--limits.entries < 0 || (isImage && found.files.size() == limits.images) || stop.stop_requested()) {
                found.isComplete = false;
                break;
            }
            if (isImage)
                found.files << entry.filePath();
            else if (entry.isDir())
                folders << entry.filePath();
        }
        std::sort(found.files.begin() + firstFile, found.files.end(), order);
        std::sort(folders.begin() + firstFolder, folders.end(), order);
    }
    return found;
}

} // namespace raywright
