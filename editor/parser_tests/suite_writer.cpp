#include "editor/parser_tests/suite_writer.h"

#include "editor/files/file_io.h"
#include "editor/files/repository.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMap>

#include <algorithm>
#include <optional>

namespace raywright {
namespace {

constexpr QByteArrayView kListHeading = "# Written by Raywright, which replaces only these files.\n";
constexpr const char* kFolderMark = "folder";

/// By name: a hash of what was written.
using WrittenList = QMap<QString, QByteArray>;

/// With links followed as far as it exists, so that ".." in a path between two such folders leads where it seems to.
QString realPathOf(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (info.exists() || info.isRoot())
        return info.canonicalFilePath();
    return QDir(realPathOf(info.path())).filePath(info.fileName());
}

QByteArray markOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray markOf(const SuiteFile& file)
{
    return file.kind == SuiteFile::Kind::Folder ? QByteArray(kFolderMark) : markOf(file.bytes);
}

/// Empty where it cannot be read.
QByteArray markOnDisk(const QString& path)
{
    if (QFileInfo(path).isDir())
        return kFolderMark;
    const auto bytes = readFile(path);
    return bytes ? markOf(*bytes) : QByteArray();
}

/// The list may come from a stranger, and a link may lead anywhere.
bool staysInside(const QDir& folder, const QString& name)
{
    QString path = folder.path();
    for (const QString& part : name.split('/')) {
        path += '/' + part;
        if (part.isEmpty() || part == "." || part == ".." || part.contains('\\') || QFileInfo(path).isSymLink())
            return false;
    }
    return true;
}

Result<WrittenList> readList(const QDir& folder)
{
    WrittenList list;
    const QString path = folder.filePath(kParserTestListName);
    if (staysInside(folder, kParserTestListName) && !QFileInfo::exists(path))
        return list;
    const auto bytes = readFile(path);
    if (!staysInside(folder, kParserTestListName) || !bytes || !bytes->startsWith(kListHeading))
        return Error{.message = QObject::tr("%1 is not Raywright's; choose another folder").arg(path)};
    for (const QString& line : QString::fromUtf8(bytes->mid(kListHeading.size())).split('\n')) {
        if (const QString name = line.section(' ', 1); staysInside(folder, name))
            list[name] = line.section(' ', 0, 0).toLatin1();
    }
    return list;
}

std::optional<Error> writeList(const QDir& folder, const WrittenList& list)
{
    QByteArray bytes = kListHeading.toByteArray();
    for (const auto& [name, mark] : list.asKeyValueRange())
        bytes += mark + ' ' + name.toUtf8() + '\n';
    return writeFile(folder.filePath(kParserTestListName), bytes);
}

void removeEarlierFiles(const QDir& folder, const WrittenList& earlier, const std::vector<SuiteFile>& files)
{
    for (const auto& [name, mark] : earlier.asKeyValueRange()) {
        const QString path = folder.filePath(name);
        // A run that was killed may have left it locked.
        if (QFileInfo(path).isFile() && !QFileInfo(path).isReadable())
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        const auto same = std::ranges::find(files, name, &SuiteFile::name);
        const bool stays = same != files.end() && same->kind != SuiteFile::Kind::Absent && markOf(*same) == mark;
        if (!stays && markOnDisk(path) == mark)
            mark == kFolderMark ? folder.rmdir(name) : QFile::remove(path);
    }
}

bool isTakenByAnother(const QDir& folder, const SuiteFile& file)
{
    const QString path = folder.filePath(file.name);
    return !staysInside(folder, file.name)
           || (QFileInfo::exists(path) && (file.kind == SuiteFile::Kind::Absent || markOnDisk(path) != markOf(file)));
}

std::optional<Error> dropTakenNames(const QDir& folder, ParserSuite& suite)
{
    std::vector<SuiteFile> free;
    for (SuiteFile& file : suite.files) {
        if (!isTakenByAnother(folder, file)) {
            free.push_back(std::move(file));
            continue;
        }
        if (file.kind == SuiteFile::Kind::Extra)
            continue;
        const QString path = QDir::toNativeSeparators(folder.filePath(file.name));
        const auto own = std::ranges::find(suite.cases, file.name, &ParserCase::name);
        if (own == suite.cases.end() || own == suite.cases.begin())
            return Error{.message = QObject::tr("%1 is yours, or behind a link, and is not replaced; move it, or "
                                                "choose another folder")
                                        .arg(path)};
        suite.cases.erase(own);
        suite.notes.push_back(
            {.severity = Severity::Warning,
             .message = QObject::tr("%1 is yours, so it is not replaced or tested; remove it to get the test back")
                            .arg(path)});
    }
    suite.files = std::move(free);
    return std::nullopt;
}

/// Not through writeFile(): to wait for the disk after each of so many files takes seconds, and all can be made again.
bool create(const QDir& folder, const SuiteFile& file)
{
    const QString path = folder.filePath(file.name);
    if (file.kind == SuiteFile::Kind::Folder)
        return folder.mkpath(path);
    QFile output(path);
    if (!folder.mkpath(QFileInfo(path).path()) || !output.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return false;
    const bool isWhole = output.write(file.bytes) == file.bytes.size() && output.flush();
    if (!isWhole)
        output.remove();
    return isWhole;
}

} // namespace

Result<ParserSuite> suiteFor(const Snapshot& map, const QString& outputFolder, const QString& gameFolder)
{
    if (!map.format->parserTests)
        return Error{.message = QObject::tr("there are no parser tests for this format (%1)").arg(map.format->title)};
    Binding binding = map.binding;
    binding.game = QString::fromStdString(map.level.game);
    FileSet files = map.files;
    return map.format->parserTests(
        {map.bytes(), map.path, binding, files},
        {realPathOf(outputFolder), gameFolder.isEmpty() ? QString() : realPathOf(gameFolder)});
}

Result<ParserSuite> writeSuite(ParserSuite suite)
{
    const QDir folder(suite.folders.output);
    if (!folder.mkpath(folder.path()))
        return Error{.message = QObject::tr("the folder %1 cannot be made").arg(folder.path())};
    const auto earlier = readList(folder);
    if (!earlier)
        return earlier.error();
    removeEarlierFiles(folder, *earlier, suite.files);
    if (const auto error = dropTakenNames(folder, suite))
        return *error;

    WrittenList list;
    std::vector<const SuiteFile*> wanted;
    for (const SuiteFile& file : suite.files) {
        const bool isNew = file.kind != SuiteFile::Kind::Absent && !folder.exists(file.name);
        // A file of the user's that happens to hold the same bytes does not become ours.
        if (isNew || earlier->value(file.name) == markOf(file))
            list[file.name] = markOf(file);
        if (isNew)
            wanted.push_back(&file);
    }
    if (const auto error = writeList(folder, list))
        return *error;
    for (const SuiteFile* file : wanted) {
        if (!create(folder, *file) && file->kind != SuiteFile::Kind::Extra)
            return Error{.message = QObject::tr("%1 cannot be written").arg(folder.filePath(file->name))};
    }
    return suite;
}

} // namespace raywright
