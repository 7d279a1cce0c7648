#include "app/shell.h"
#include "app/views/map_view.h"
#include "app/widgets/theme.h"
#include "engine/games/game.h"

#include <QSettings>

namespace raywright {
namespace {

/// A toggle that is remembered from one run to the next.
Action rememberedToggle(Action action, bool isOnAtFirst, const std::function<void(bool)>& apply)
{
    const QString key = "view/" + action.id;
    const auto isOn = std::make_shared<bool>(QSettings().value(key, isOnAtFirst).toBool());
    apply(*isOn);
    action.checked = [isOn] { return *isOn; };
    action.run = [=] {
        *isOn = !*isOn;
        QSettings().setValue(key, *isOn);
        apply(*isOn);
    };
    return action;
}

} // namespace

void addViewActions(Shell& shell)
{
    MapView& map = shell.map;
    shell.actions.addGroup(
        Menu::View,
        {
            {.id = "zoom-in",
             .text = QObject::tr("Zoom &In"),
             .icon = "zoom-in",
             .keys = "Ctrl++; Ctrl+=",
             .run = [&] { map.zoomBy(1); }},
            {.id = "zoom-out",
             .text = QObject::tr("Zoom &Out"),
             .icon = "zoom-out",
             .keys = "Ctrl+-",
             .run = [&] { map.zoomBy(-1); }},
            {.id = "zoom-100", .text = QObject::tr("Zoom to 100 %"), .keys = "Ctrl+0", .run = [&] { map.setZoom(1); }},
            {.id = "zoom-fit",
             .text = QObject::tr("&Fit the Level"),
             .icon = "zoom-fit",
             .keys = "Ctrl+/",
             .run = [&] { map.fit(); }},
            rememberedToggle({.id = "grid", .text = QObject::tr("&Grid Lines"), .icon = "grid", .keys = "Ctrl+G"}, true,
                             [&](bool isOn) { map.setShowsGrid(isOn); }),
            rememberedToggle({.id = "map-light", .text = QObject::tr("Light on the Map"), .keys = "Alt+6"}, true,
                             [&](bool isOn) { map.setShowsLight(isOn); }),
            rememberedToggle({.id = "minimap", .text = QObject::tr("&Minimap on Large Levels"), .icon = "minimap"},
                             true, [&](bool isOn) { map.setShowsMinimap(isOn); }),
        });
    QObject::connect(&shell.workspace, &Workspace::inkChanged, &shell.actions,
                     [&shell] { shell.actions["map-light"]->setVisible(gameOf(shell.level()).draws.light); });

    const auto printing = [&map](Action action, CellText text) {
        action.checked = [&map, text] { return map.cellText() == text; };
        action.run = [&map, text] {
            map.setCellText(map.cellText() == text ? CellText::None : text);
            QSettings().setValue("view/cell-text", int(map.cellText()));
        };
        return action;
    };
    map.setCellText(CellText(std::clamp(QSettings().value("view/cell-text").toInt(), 0, int(CellText::Numbers))));
    shell.actions.addGroup(
        Menu::View, {
                        printing({.id = "cell-symbols", .text = QObject::tr("&Symbols on the Map"), .keys = "Alt+4"},
                                 CellText::Symbols),
                        printing({.id = "cell-numbers", .text = QObject::tr("&Numbers on the Map"), .keys = "Alt+5"},
                                 CellText::Numbers),
                    });
}

void addAppearanceActions(Shell& shell)
{
    Workspace& workspace = shell.workspace;
    const auto switchingTab = [&workspace](int by) {
        return [&workspace, by] {
            workspace.setCurrent(
                workspace.at((workspace.indexOf(workspace.current()) + by + workspace.count()) % workspace.count()));
        };
    };
    const auto hasOtherTabs = [&] { return workspace.count() > 1; };
    shell.actions.addGroup(Menu::View, {
                                           {.id = "next-tab",
                                            .text = QObject::tr("Next Tab"),
                                            .keys = "Ctrl+Tab; Ctrl+PgDown",
                                            .run = switchingTab(1),
                                            .enabled = hasOtherTabs},
                                           {.id = "previous-tab",
                                            .text = QObject::tr("Previous Tab"),
                                            .keys = "Ctrl+Shift+Tab; Ctrl+PgUp",
                                            .run = switchingTab(-1),
                                            .enabled = hasOtherTabs},
                                           {.id = "light-theme",
                                            .text = QObject::tr("&Light Theme"),
                                            .run =
                                                [] {
                                                    const Theme theme =
                                                        currentTheme() == Theme::Dark ? Theme::Light : Theme::Dark;
                                                    QSettings().setValue("view/light-theme", theme == Theme::Light);
                                                    applyTheme(theme);
                                                },
                                            .enabled = always,
                                            .checked = [] { return currentTheme() == Theme::Light; }},
                                       });
}

} // namespace raywright
