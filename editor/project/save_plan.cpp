#include "editor/files/file_io.h"
#include "editor/images/texture_library.h"
#include "editor/project/saving.h"

#include <QDir>
#include <QFileInfo>
#include <QObject>

#include <algorithm>

namespace raywright {

std::vector<OutputFile> SavePlan::changedFiles() const
{
    std::vector<OutputFile> files = companions;
    files.push_back(map);
    std::erase_if(files, [&](const OutputFile& file) { return expected.bytesOf(file.path) == file.bytes; });
    return files;
}

QStringList SavePlan::copiedImages() const
{
    const QString folder = folderOf(map.path) + '/';
    const std::vector<OutputFile> changed = changedFiles();
    QStringList images;
    for (const auto& [source, path] : pictures) {
        const QString file =
            source.kind == Surface::Kind::Image ? QFileInfo(fileOf(source)).canonicalFilePath() : QString();
        if (!file.isEmpty() && !file.startsWith(folder) && std::ranges::count(changed, path, &OutputFile::path) > 0)
            images << file;
    }
    images.removeDuplicates();
    return images;
}

Diagnostics SavePlan::fileNotes() const
{
    QStringList others;
    for (const OutputFile& file : changedFiles()) {
        if (file.path != map.path)
            others << QDir::toNativeSeparators(QDir(folderOf(map.path)).relativeFilePath(file.path));
    }
    Diagnostics notes;
    const auto add = [&](const char* code, const QString& message, const QStringList& paths) {
        if (!paths.isEmpty())
            notes.push_back({.severity = Severity::Note, .message = message.arg(paths.join(", ")), .code = code});
    };
    add("other-files", QObject::tr("other files written: %1"), others);
    add("copied-images", QObject::tr("images copied from outside the map's folder: %1"), copiedImages());
    return notes;
}

std::optional<Error> commitSave(const SavePlan& plan)
{
    const std::vector<OutputFile> files = plan.changedFiles();
    QStringList newFolders;
    // Only for a map that has a folder to go to: a mistyped one is not made.
    if (QFileInfo(plan.map.path).dir().exists()) {
        for (const OutputFile& file : files) {
            if (const QDir folder = QFileInfo(file.path).absoluteDir(); !folder.exists() && folder.mkpath("."))
                newFolders.append(folder.path());
        }
    }
    auto failure = writeFiles(files, [&]() -> std::optional<Error> {
        const QString changed = plan.expected.changedPath();
        if (changed.isEmpty())
            return std::nullopt;
        return Error{.message = QObject::tr("another program changed %1 just now, so nothing was written")
                                    .arg(QFileInfo(changed).fileName()),
                     .code = kOutdatedPlan};
    });
    for (const QString& folder : failure ? newFolders : QStringList())
        QDir().rmdir(folder);
    return failure;
}

} // namespace raywright
