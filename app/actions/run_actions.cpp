#include "app/dialogs/run_dialog.h"
#include "app/files/exporter.h"
#include "app/files/file_flow.h"
#include "app/panels/output_panel.h"
#include "app/panels/panel_tabs.h"
#include "app/preview/preview_pane.h"
#include "app/shell.h"

namespace raywright {
namespace {

/// Whether the game reads an export of the level, and not the file that is open.
bool runsFromExport(const Shell& shell)
{
    const FileLink& file = shell.document().file();
    const auto target = shell.exporter.targetOf(shell.document());
    if (!file.format->games.isEmpty())
        return target && target->format == file.format->name;
    return target || file.format == &ownFormat();
}

/// Empty until the user has chosen where it goes.
QString gameMapPath(const Shell& shell)
{
    return runsFromExport(shell) ? shell.exporter.targetOf(shell.document()).value_or(ExportTarget()).path
                                 : shell.document().file().path;
}

bool writeGameMap(const Shell& shell)
{
    Document& document = shell.document();
    if (runsFromExport(shell))
        return shell.exporter.exportAgain(document).has_value();
    // The images that its copies were made from may have changed.
    return (!document.isModified() && !document.file().path.isEmpty() && !document.file().format->fateOfImages)
           || shell.files.save(document);
}

std::optional<GameCommands> editGameCommands(const Shell& shell, const QString& mapPath, const QString& acceptText)
{
    const QString target = makeTargetFor(shell.level(), mapPath);
    const GameCommands shown =
        storedGameCommands(mapPath, target).value_or(suggestedGameCommands(shell.level(), mapPath));
    auto commands = askForGameCommands(&shell.window, shown, mapPath, acceptText);
    if (commands)
        storeGameCommands(mapPath, *commands, target);
    return commands;
}

void runGame(const Shell& shell, GameRunner& runner)
{
    shell.preview.view().stopPlaying();
    shell.workspace.takePendingInput();
    // Where the map's place is known, nothing is written until the user has agreed to the commands.
    const bool hasPlace = !gameMapPath(shell).isEmpty();
    if (!hasPlace && !writeGameMap(shell))
        return;
    const QString mapPath = gameMapPath(shell);
    auto commands = storedGameCommands(mapPath, makeTargetFor(shell.level(), mapPath));
    if (!commands)
        commands = editGameCommands(shell, mapPath, QObject::tr("Run"));
    if (commands && (!hasPlace || writeGameMap(shell)))
        runner.run(commands->folder, {argumentsOf(commands->build, mapPath), argumentsOf(commands->start, mapPath)});
}

} // namespace

void addGameRunning(Shell& shell)
{
    auto* runner = new GameRunner(&shell.window);
    shell.actions.addGroup(Menu::Play,
                           {
                               {.id = "run-game",
                                .text = QObject::tr("&Run the Game"),
                                .icon = "run",
                                .keys = "F9",
                                .run = [&shell, runner] { runGame(shell, *runner); }},
                               {.id = "stop-game",
                                .text = QObject::tr("&Stop the Game"),
                                .icon = "stop",
                                .keys = "Shift+F9",
                                .run = [runner] { runner->stop(); },
                                .enabled = [runner] { return runner->isRunning(); }},
                               {.id = "game-commands",
                                .text = QObject::tr("The Game’s Co&mmands…"),
                                .icon = "settings",
                                .run = [&] { editGameCommands(shell, gameMapPath(shell), QObject::tr("Keep")); },
                                .enabled = [&] { return !gameMapPath(shell).isEmpty(); }},
                           });
    shell.actions["stop-game"]->setIconText(QObject::tr("Stop"));
    shell.actions["game-commands"]->setIconText(QObject::tr("Commands…"));
    auto* output = new OutputPanel(*runner, shell.actions.list({"run-game", "stop-game", "game-commands"}));
    shell.drawer.addPage(output, QObject::tr("Output"));
    shell.actions.addGroup(Menu::Play, {
                                           {.id = "game-output",
                                            .text = QObject::tr("The Game’s &Output"),
                                            .run = [&shell, output] { shell.drawer.toggle(output); },
                                            .checked = [&shell, output] { return shell.drawer.isShowing(output); }},
                                       });
    QObject::connect(runner, &GameRunner::began, output, [&shell, output] { shell.drawer.open(output); });
    QObject::connect(runner, &GameRunner::ended, &shell.actions, &ActionSet::refresh);
}

} // namespace raywright
