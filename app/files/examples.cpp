#include "app/files/examples.h"

#include "editor/project/saving.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace raywright {
namespace {

constexpr auto kExamplesInside = ":/maps";

/// On the disk, so that a level saved from an example can still point at its images. A .cub's paths name the folder.
QDir unpackedExamples()
{
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples/maps");
    for (QDirIterator files(kExamplesInside, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = QDir(kExamplesInside).relativeFilePath(files.next());
        if (folder.mkpath(QFileInfo(name).path()))
            QFile::copy(files.filePath(), folder.filePath(name));
    }
    return folder;
}

} // namespace

QStringList exampleNames()
{
    QStringList names = QDir(kExamplesInside).entryList(QDir::Files, QDir::Name);
    names.move(names.indexOf(kFirstExample), 0);
    return names;
}

Result<Snapshot> loadExample(const QString& name)
{
    const auto bytes = readFile(QDir(kExamplesInside).filePath(name));
    return bytes ? readMap(*bytes, unpackedExamples().filePath(name)) : bytes.error();
}

} // namespace raywright
