#include "editor/files/repository.h"

#include "editor/files/file_io.h"
#include "engine/level/stopping.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace raywright {

QString repositoryOf(const QString& mapPath)
{
    const QString own = folderOf(mapPath);
    const auto nearestWith = [&](const QStringList& names, int levels) {
        for (QDir folder(own); levels-- >= 0 && !folder.isRoot() && folder != QDir::home() && folder != QDir::temp();) {
            if (std::ranges::any_of(names, [&](const QString& name) { return folder.exists(name); }))
                return folder.path();
            if (!folder.cdUp())
                break;
        }
        return QString();
    };
    QString found = nearestWith({kProjectFileName, ".git"}, 12);
    if (found.isEmpty()) {
        found = nearestWith({"Makefile", "CMakeLists.txt", "package.json", "Cargo.toml", "go.mod", "build.zig",
                             "project.godot", "pom.xml", "platformio.ini", "index.html", "README.md"},
                            3);
    }
    return found.isEmpty() ? own : found;
}

namespace {

QSet<QString> parserTestsIn(const QDir& folder)
{
    constexpr int kMostListBytes = 1 << 20;
    const auto list = readFile(folder.filePath(kParserTestListName), kMostListBytes);
    QSet<QString> paths;
    for (const QString& line : list ? QString::fromUtf8(*list).split('\n') : QStringList())
        paths << folder.filePath(line.section(' ', 1));
    return paths;
}

} // namespace

QFileInfoList filesUnder(const QString& folder, QStringList* walked)
{
    static const QStringList foreign{"node_modules", "build",    "target",      "obj",        "vendor",
                                     "venv",         "external", "third_party", "__pycache__"};
    QFileInfoList files;
    QStringList folders{folder};
    QSet<QString> parserTests;
    int entries = 0;
    for (qsizetype next = 0; next < folders.size(); ++next) {
        throwIfStopped();
        const qsizetype firstFile = files.size();
        const qsizetype firstFolder = folders.size();
        QDirIterator inside(folders[next], QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
        parserTests.unite(parserTestsIn(folders[next]));
        while (inside.hasNext() && entries++ < kMaxRepositoryEntries) {
            const QFileInfo entry = inside.nextFileInfo();
            if (!entry.isDir() && !parserTests.contains(entry.filePath()))
                files << entry;
            else if (entry.isDir() && !foreign.contains(entry.fileName(), Qt::CaseInsensitive))
                folders << entry.filePath();
        }
        std::ranges::sort(files.begin() + firstFile, files.end(), {}, &QFileInfo::filePath);
        std::sort(folders.begin() + firstFolder, folders.end());
    }
    if (walked)
        *walked = std::move(folders);
    return files;
}

} // namespace raywright
