#include "app/files/game_commands.h"

#include "app/files/game_folders.h"
#include "editor/files/file_io.h"
#include "engine/games/game.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>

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

std::optional<QString> folderOfMakefile(const QString& mapPath)
{
    constexpr int kFoldersSearched = 6;
    for (const QString& folder : foldersAbove(mapPath).mid(0, kFoldersSearched)) {
        if (QDir(folder).exists("Makefile"))
            return folder;
    }
    return std::nullopt;
}

QString makefileOf(const QString& mapPath)
{
    const auto folder = folderOfMakefile(mapPath);
    const auto bytes = folder ? readFile(*folder + "/Makefile") : QByteArray();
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

} // namespace

QString makeTargetFor(const Level& level, const QString& mapPath)
{
    const QString target = QString::fromStdString(gameOf(level).makeTarget);
    const QRegularExpression rule('^' + target + R"(\s*:(?!=))", QRegularExpression::MultilineOption);
    return !target.isEmpty() && makefileOf(mapPath).contains(rule) ? target : QString();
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
    const auto folder = folderOfMakefile(mapPath);
    if (!folder)
        return {gameFolderOf(level, mapPath), {}, start};
    const QString target = makeTargetFor(level, mapPath);
    // What the user has typed for the game's other maps is a better start than a guess.
    if (auto stored = target.isEmpty() ? std::nullopt : storedGameCommands(mapPath);
        stored && !stored->build.startsWith("make"))
        return *stored;
    const QString makefile = makefileOf(mapPath);
    const QString ofTarget = QString("(?:NAME|TARGET)_?(?:%1|%2)|(?:%1|%2)_?(?:NAME|TARGET)")
                                 .arg(target.toUpper(), target.left(1).toUpper());
    QString program = target.isEmpty() ? QString() : valueIn(makefile, ofTarget);
    if (const auto stored = storedGameCommands(mapPath); stored && program.isEmpty())
        start = stored->start;
    else if (program.isEmpty())
        program = valueIn(makefile, "NAME");
    if (!program.isEmpty() && start.contains(' '))
        start = "./" + QDir::cleanPath(program) + start.mid(start.indexOf(' '));
    return {*folder, ("make " + target).trimmed(), start};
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
