#include "app/files/game_commands.h"

#include "app/files/game_folders.h"
#include "editor/files/file_io.h"
#include "editor/files/repository.h"
#include "editor/images/texture_library.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace raywright {
namespace {

constexpr QLatin1String kCommandsKey("games/commands");

/// The map's own first.
QStringList foldersAbove(const QString& mapPath)
{
    QDir folder = QFileInfo(mapPath).absoluteDir();
    QStringList folders{folder.path()};
    while (folder.cdUp())
        folders << folder.path();
    return folders;
}

QString keyOf(const QString& folder, const QString& target)
{
    return target.isEmpty() ? folder : target + ':' + folder;
}

QString makefileIn(const QString& folder)
{
    const auto bytes = folder.isEmpty() ? QByteArray() : readFile(folder + "/Makefile");
    return bytes ? QString::fromUtf8(*bytes) : QString();
}

/// Empty unless it is one plain path, with the variables in it filled in.
QString valueIn(const QString& makefile, const QString& variable, int depth = 0)
{
    constexpr qsizetype kLongest = 200;
    static const QRegularExpression use(R"(\$[({](\w+)[)}])");
    static const QRegularExpression plain(R"(^[\w./+-]+$)");
    const QRegularExpression setting(QString(R"(^(?:%1)[ \t]*[:+?]?=[ \t]*(\S+)[ \t\r]*(#.*)?$)").arg(variable),
                                     QRegularExpression::MultilineOption);
    QString value = setting.match(makefile).captured(1);
    for (auto found = use.match(value); found.hasMatch() && depth < 3; found = use.match(value)) {
        const QString inner = valueIn(makefile, found.captured(1), depth + 1);
        if (inner.isEmpty() || value.size() > kLongest)
            return {};
        value.replace(found.captured(), inner);
    }
    return value.size() > kLongest ? QString() : plain.match(value).captured();
}

bool isNamedFor(const QString& folder, const QString& target)
{
    return !target.isEmpty() && QFileInfo(folder).fileName().contains(target, Qt::CaseInsensitive);
}

bool hasRule(const QString& makefile, const QString& target)
{
    const QRegularExpression rule('^' + target + R"(\s*:(?!=))", QRegularExpression::MultilineOption);
    return !target.isEmpty() && makefile.contains(rule);
}

/// The folders right inside one whose Makefile is not that of a library or of tests.
QStringList programFoldersIn(const QDir& top)
{
    static const QRegularExpression other(R"(^(lib|test)|libx|mlx)", QRegularExpression::CaseInsensitiveOption);
    QStringList folders;
    for (const QString& name : top.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (const QString folder = top.filePath(name); !name.contains(other) && QDir(folder).exists("Makefile")
                                                       && !valueIn(makefileIn(folder), "NAME").endsWith(".a"))
            folders << folder;
    }
    return folders;
}

/// Above the map, or else beside one of the folders that it is in, and never outside its project. Empty where there is
/// none.
QString folderOfMakefile(const Level& level, const QString& mapPath)
{
    constexpr int kFoldersSearched = 6;
    QStringList above;
    for (const QString& folder : foldersAbove(mapPath).mid(0, kFoldersSearched)) {
        above << folder;
        // A project file may lie with the maps, below the game's own folder.
        const bool isForMaps = QDir(folder).dirName().contains("map", Qt::CaseInsensitive);
        if (QDir(folder).exists(".git") || (QDir(folder).exists(kProjectFileName) && !isForMaps))
            break;
    }
    for (const QString& folder : above) {
        if (QDir(folder).exists("Makefile"))
            return folder;
    }
    // A game in parts has a folder for each, named as its rule would be.
    const Game game = gameOf(level);
    const bool isOfPart = !game.makeTarget.empty();
    const QString part =
        QString::fromStdString(isOfPart ? game.makeTarget : gameOf({.game = game.withOwnSymbols}).makeTarget);
    const qsizetype top =
        std::max({qsizetype(1), above.indexOf(repositoryOf(mapPath)), above.indexOf(gameFolderOf(level, mapPath))});
    for (const QDir folder : above.mid(0, top + 1)) {
        if (folder.isRoot() || folder == QDir::home() || folder == QDir::temp())
            break;
        const QStringList found = programFoldersIn(folder);
        const auto own =
            std::ranges::find_if(found, [&](const QString& one) { return isNamedFor(one, part) == isOfPart; });
        if (!found.isEmpty())
            return own == found.end() ? found.first() : *own;
    }
    return {};
}

/// That of the Makefile, unless it lies off the map's path and the map's images are found from a folder above it.
QString runFolderOf(const Level& level, const QString& mapPath, const QString& makefileFolder)
{
    if (foldersAbove(mapPath).contains(makefileFolder))
        return makefileFolder;
    for (const Surface& surface : surfacesOf(level)) {
        if (const QString folder = QString::fromStdString(surface.folder);
            !folder.isEmpty() && makefileFolder.startsWith(folder + '/') && QFileInfo::exists(fileOf(surface)))
            return folder;
    }
    return makefileFolder;
}

} // namespace

QString makeTargetFor(const Level& level, const QString& mapPath)
{
    const QString target = QString::fromStdString(gameOf(level).makeTarget);
    const QString folder = target.isEmpty() ? QString() : folderOfMakefile(level, mapPath);
    const bool hasOwnFolder = isNamedFor(folder, target) && !foldersAbove(mapPath).contains(folder);
    return hasOwnFolder || hasRule(makefileIn(folder), target) ? target : QString();
}

std::optional<GameCommands> storedGameCommands(const QString& mapPath, const QString& target)
{
    const QVariantMap all = QSettings().value(kCommandsKey).toMap();
    for (const QString& folder : foldersAbove(mapPath)) {
        if (const QStringList stored = all.value(keyOf(folder, target)).toStringList(); stored.size() == 3)
            return GameCommands{stored[0], stored[1], stored[2]};
    }
    return std::nullopt;
}

void storeGameCommands(const QString& mapPath, const GameCommands& commands, const QString& target)
{
    QVariantMap all = QSettings().value(kCommandsKey).toMap();
    const QStringList folders = foldersAbove(mapPath);
    const qsizetype owner = std::max<qsizetype>(folders.indexOf(commands.folder), 0);
    // Commands that were stored nearer to the map would hide these.
    for (const QString& nearer : folders.first(owner))
        all.remove(keyOf(nearer, target));
    all[keyOf(folders[owner], target)] = QStringList{commands.folder, commands.build, commands.start};
    QSettings().setValue(kCommandsKey, all);
}

GameCommands suggestedGameCommands(const Level& level, const QString& mapPath)
{
    QString start = QString::fromStdString(gameOf(level).startCommand);
    const QString folder = folderOfMakefile(level, mapPath);
    if (folder.isEmpty())
        return {gameFolderOf(level, mapPath), {}, start};
    const QString target = makeTargetFor(level, mapPath);
    // What the user has typed for the game's other maps is a better start than a guess.
    if (auto stored = target.isEmpty() ? std::nullopt : storedGameCommands(mapPath);
        stored && !stored->build.startsWith("make"))
        return *stored;
    const QString makefile = makefileIn(folder);
    const QString ofTarget = QString("(?:NAME|TARGET)_?(?:%1|%2)|(?:%1|%2)_?(?:NAME|TARGET)")
                                 .arg(target.toUpper(), target.left(1).toUpper());
    QString program = target.isEmpty() ? QString() : valueIn(makefile, ofTarget);
    const QString rule = hasRule(makefile, target) ? target : QString();
    if (const auto stored = storedGameCommands(mapPath); stored && program.isEmpty() && rule == target)
        start = stored->start;
    else if (program.isEmpty())
        program = valueIn(makefile, "NAME");
    const QString runFolder = runFolderOf(level, mapPath, folder);
    const QString inner = folder == runFolder ? "." : QDir(runFolder).relativeFilePath(folder);
    if (program.isEmpty() && folder != runFolder)
        program = QString::fromStdString(gameOf(level).startCommand).section(' ', 0, 0);
    if (!program.isEmpty() && start.contains(' '))
        start = shownCommand({"./" + QDir::cleanPath(inner + '/' + program)}) + start.mid(start.indexOf(' '));
    const QString make = folder == runFolder ? "make" : shownCommand({"make", "-C", inner});
    return {runFolder, (make + ' ' + rule).trimmed(), start};
}

QStringList argumentsOf(const QString& line, const QString& mapPath)
{
    return QProcess::splitCommand(line).replaceInStrings("{map}", QDir::toNativeSeparators(mapPath));
}

QString shownCommand(const QStringList& arguments)
{
    QStringList shown;
    for (const QString& argument : arguments)
        shown << (argument.contains(' ') ? '"' + argument + '"' : argument);
    return shown.join(' ');
}

QString shellSyntaxIn(const QString& line)
{
    static const QRegularExpression quoted("\"[^\"]*\"");
    static const QRegularExpression syntax(R"([&|;<>]+|[$'*]|(?<!\S)~|^\s*\w+=)");
    return syntax.match(QString(line).remove(quoted)).captured().trimmed();
}

} // namespace raywright
