#include "app/files/game_commands.h"

#include "app/files/game_folders.h"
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

} // namespace

std::optional<GameCommands> storedGameCommands(const QString& mapPath)
{
    const QVariantMap all = QSettings().value(kCommandsKey).toMap();
    for (const QString& folder : foldersAbove(mapPath)) {
        if (const QStringList stored = all.value(folder).toStringList(); stored.size() == 3)
            return GameCommands{stored[0], stored[1], stored[2]};
    }
    return std::nullopt;
}

void storeGameCommands(const QString& mapPath, const GameCommands& commands)
{
    QVariantMap all = QSettings().value(kCommandsKey).toMap();
    const QStringList folders = foldersAbove(mapPath);
    const qsizetype owner = std::max<qsizetype>(folders.indexOf(commands.folder), 0);
    // Commands that were stored nearer to the map would hide these.
    for (const QString& nearer : folders.first(owner))
        all.remove(nearer);
    all[folders[owner]] = QStringList{commands.folder, commands.build, commands.start};
    QSettings().setValue(kCommandsKey, all);
}

GameCommands suggestedGameCommands(const Level& level, const QString& mapPath)
{
    constexpr int kFoldersSearched = 4;
    const QString start = QString::fromStdString(gameOf(level).startCommand);
    for (const QString& folder : foldersAbove(mapPath).mid(0, kFoldersSearched)) {
        if (QDir(folder).exists("Makefile"))
            return {folder, "make", start};
    }
    return {gameFolderOf(level, mapPath), {}, start};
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
