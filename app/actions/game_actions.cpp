#include "app/files/file_flow.h"
#include "app/files/game_folders.h"
#include "app/preview/preview_pane.h"
#include "app/shell.h"
#include "editor/document/game_edits.h"

#include <QSettings>

namespace raywright {
namespace {

Action settingAction(Shell& shell, Action action, std::string_view key, const PropertyValue& whenChecked)
{
    const GameSetting* setting = findGameSetting(key);
    const auto isChecked = [&shell, setting, whenChecked] {
        return setting->get(gameOf(shell.level())) == whenChecked;
    };
    action.checked = isChecked;
    action.run = [=, &shell] {
        const bool* flag = std::get_if<bool>(&whenChecked);
        setGameSetting(shell.document(), *setting, flag && isChecked() ? PropertyValue(!*flag) : whenChecked);
    };
    return action;
}

} // namespace

void addGameActions(Shell& shell)
{
    std::vector<Action> choices;
    for (const Game& game : games()) {
        choices.push_back({.id = QString::fromStdString("game-" + game.name),
                           .text = QString::fromStdString(game.title),
                           .run = [&] { setGame(shell.document(), game.name); },
                           .checked = [&] { return shell.level().game == game.name; }});
    }
    shell.actions.addGroup(
        Menu::Level, {
                         {.id = "symbols",
                          .text = QObject::tr("The Game’s Own S&ymbols…"),
                          .run = [&] { shell.files.askAboutSymbols(shell.document()); },
                          .enabled = [&] { return !gameWithOwnSymbols(*shell.document().file().format).isEmpty(); }},
                     });
    shell.actions.addSubmenu(Menu::Level, QObject::tr("&Game"), choices);

    std::vector<Action> drawing;
    for (const std::string_view name : findGameSetting("caster")->choices) {
        const QString caster = QString::fromUtf8(name.data(), std::ssize(name));
        drawing.push_back(settingAction(shell,
                                        {.id = "caster-" + caster,
                                         .text = QObject::tr("Cast with %1").arg(caster),
                                         .keys = QString("Ctrl+%1").arg(drawing.size() + 1)},
                                        "caster", std::string(name)));
    }
    drawing.push_back(settingAction(shell, {.id = "untextured", .text = QObject::tr("Untextured"), .keys = "Ctrl+U"},
                                    "textured", false));
    drawing.push_back(settingAction(shell, {.id = "fisheye", .text = QObject::tr("No Fisheye Correction")},
                                    "fisheye-correction", false));
    shell.actions.addSubmenu(Menu::Level, QObject::tr("&Drawing"), drawing);

    FrameView& view = shell.preview.view();
    const auto usesGameSize = [&view] { return view.resolution() == FrameView::Resolution::Game; };
    const auto useGameSize = [&view](bool isOn) {
        view.setResolution(isOn ? FrameView::Resolution::Game : FrameView::Resolution::Pane);
        QSettings().setValue("view/game-resolution", isOn);
    };
    useGameSize(QSettings().value("view/game-resolution").toBool());
    shell.actions.addGroup(Menu::View, {
                                           {.id = "game-resolution",
                                            .text = QObject::tr("Preview at the Game’s &Resolution"),
                                            .run = [=] { useGameSize(!usesGameSize()); },
                                            .checked = usesGameSize},
                                       });
}

} // namespace raywright
