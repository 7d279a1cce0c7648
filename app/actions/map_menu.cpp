#include "app/dialogs/palette_dialogs.h"
#include "app/panels/palette_shelf.h"
#include "app/panels/panel_tabs.h"
#include "app/shell.h"
#include "app/views/map_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/sprite_gestures.h"
#include "engine/level/palette.h"

#include <QMenu>

namespace raywright {
namespace {

/// The palette's item for what is under the pointer, in the layer in hand.
std::optional<std::pair<Shelf, int>> itemUnder(const Document& document, const Pointer& pointer)
{
    const Level& level = document.level();
    const Shelf shelf = paintingShelf(document);
    if (const auto sprite = shelf.kind == Shelf::Kind::Tiles ? spriteUnder(level, pointer) : std::nullopt) {
        const SpriteType* type = findSpriteType(level, (*level.sprites)[*sprite].type);
        return type ? std::optional(std::pair(Shelf{Shelf::Kind::SpriteTypes}, int(type - level.spriteTypes->data())))
                    : std::nullopt;
    }
    const Layer* layer = findLayer(level, shelf.layer);
    if (!level.grid.contains(pointer.cell()) || (shelf.kind == Shelf::Kind::Values && !layer))
        return std::nullopt;
    return std::pair(shelf, int((layer ? layer->cells : level.grid).at(pointer.cell())));
}

/// As in a file manager, a right click outside the selection selects what it is on.
void selectForMenu(Document& document, const Pointer& pointer)
{
    const Selection& selection = document.selection();
    const auto sprite = document.layers().active.isWalls() ? spriteUnder(document.level(), pointer) : std::nullopt;
    if (selection.cells.contains(pointer.cell()) || (sprite && std::ranges::binary_search(selection.sprites, *sprite)))
        return;
    document.select(sprite ? Selection{.sprites = {*sprite}}
                           : Selection{.cells = CellSet(pointer.cell()).clipped(document.level().grid.area())});
}

void addItemActions(QMenu& menu, Shell& shell, const Pointer& pointer)
{
    const auto under = itemUnder(shell.document(), pointer);
    if (!under)
        return;
    const Shelf shelf = under->first;
    const std::vector items{under->second};
    const QString title = withoutMnemonics(itemTitle(shell.level(), shelf, items.front()).left(30));
    menu.addAction(icon("pick"), QObject::tr("Pic&k “%1”").arg(title), &menu,
                   [&shell, pointer] { shell.tools.pick(pointer); });
    menu.addAction(icon("select-same"), QObject::tr("Select All &Uses of “%1”").arg(title), &menu,
                   [=, &shell] { selectUses(shell.document(), shelf, items); });
    menu.addAction(icon("replace"), QObject::tr("&Replace “%1” Everywhere…").arg(title), &menu,
                   [=, &shell] { askToReplaceUses(&shell.window, shell.workspace, shelf, items); });
    if (shelf.kind == Shelf::Kind::SpriteTypes || shell.document().layers().mayAdd) {
        menu.addAction(icon("settings"),
                       shelf.kind == Shelf::Kind::SpriteTypes ? QObject::tr("Properties of the &Selection")
                                                              : QObject::tr("Properties of Thi&s Cell"),
                       &menu, [=, &shell] {
                           const Selection wanted = shelf.kind == Shelf::Kind::SpriteTypes
                                                        ? shell.document().selection()
                                                        : Selection{.cells = CellSet(pointer.cell())};
                           shell.document().select({});
                           shell.document().select(wanted);
                           shell.panels.setCurrentIndex(0);
                       });
    }
    menu.addSeparator();
}

void showMapMenu(Shell& shell, const Pointer& pointer, QPoint onScreen)
{
    shell.workspace.takePendingInput();
    selectForMenu(shell.document(), pointer);
    QMenu menu(&shell.map);
    // Its items are places in the palette, which a change on the disk may move.
    QObject::connect(&shell.workspace, &Workspace::levelSettled, &menu, &QMenu::close);
    addItemActions(menu, shell, pointer);
    for (QAction* action : shell.actions.list({"cut", "copy", "paste", "duplicate", "delete", "", "flip-x", "flip-y",
                                               "turn-right", "keep-stamp", "select-none", ""}))
        action ? menu.addAction(action) : void(menu.addSeparator());
    const Pose pose{centreOf(pointer.cell()), shell.document().camera().pose.angle};
    if (shell.level().tileAt(pointer.cell()).isWalkable()) {
        menu.addAction(icon("camera"), QObject::tr("Look from &Here"), &menu,
                       [&] { shell.document().setCamera(Viewpoint{pose}); });
        menu.addAction(icon("player"), QObject::tr("Put the Pla&yer Here"), &menu, [&] {
            shell.document().edit(QObject::tr("Move Player"), [&](Level level) {
                level.player = Pose{pose.position, level.player ? level.player->angle : 0};
                return level;
            });
            shell.document().setCamera(std::nullopt);
        });
    }
    menu.exec(onScreen);
}

} // namespace

void addMapMenu(Shell& shell)
{
    QObject::connect(&shell.map, &MapView::menuWanted, &shell.map,
                     [&shell](const Pointer& pointer, QPoint onScreen) { showMapMenu(shell, pointer, onScreen); });
}

} // namespace raywright
