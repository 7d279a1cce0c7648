#include "app/dialogs/size_dialogs.h"
#include "app/shell.h"
#include "app/views/map_view.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

void reframeLevel(const Shell& shell, const QString& name, Area frame, TileKind fill = TileKind::Void)
{
    if (frame.isEmpty())
        return;
    const Ink ink = shell.document().ink();
    shell.document().editState(name, [&](EditState state) {
        const TileIndex chosen = fill == TileKind::Wall ? ink.wall : fill == TileKind::Floor ? ink.floor : kVoid;
        const TileIndex tile = chosen != kVoid ? chosen : ensureTileOfKind(state.level, fill);
        return reframed(state, frame, tile);
    });
    shell.map.fit();
}

/// For edits that move everything, after which the selection and the camera would point at the wrong place.
std::function<void()> rearranging(Shell& shell, const QString& name, const std::function<Level(const Level&)>& change)
{
    return [&shell, name, change] {
        shell.document().editState(name, [&](const EditState& state) {
            return EditState{.level = change(state.level), .drift = state.drift};
        });
        shell.document().setCamera(std::nullopt);
        shell.map.fit();
    };
}

void shiftLevel(Shell& shell)
{
    if (const auto by = askForShift(&shell.window, shell.level().grid.size()))
        rearranging(shell, QObject::tr("Shift Level"), [&](Level level) {
            const TileIndex fill = ensureTileOfKind(level, kindOfNewCells(level, *shell.document().file().format));
            return reframed(level, Area::of(Cell{} - *by, level.grid.size()), fill);
        })();
}

void closeBorder(const Shell& shell)
{
    const TileIndex wall = shell.document().ink().wall;
    shell.document().edit(QObject::tr("Close the Border"), [&](const Level& before) {
        Level level = before;
        const TileIndex tile = wall != kVoid ? wall : ensureTileOfKind(level, TileKind::Wall);
        level = withClosedBorder(level, tile);
        return shell.document().locksAllow(level) ? level : before;
    });
}

void setPlayerAtCamera(const Shell& shell)
{
    const Pose pose = shell.document().camera().pose;
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    shell.document().edit(QObject::tr("Set Player"), [&](Level level) {
        if (level.player != pose)
            level.player =
                Pose{{rounded(pose.position.x), rounded(pose.position.y)}, normalisedAngle(std::round(pose.angle))};
        return level;
    });
    shell.document().setCamera(std::nullopt);
}

} // namespace

void addLevelActions(Shell& shell)
{
    shell.actions.addGroup(Menu::Level, {
                                            {.id = "player-here",
                                             .text = QObject::tr("Set &Player Here"),
                                             .icon = "player",
                                             .keys = "Shift+Home",
                                             .run = [&] { setPlayerAtCamera(shell); }},
                                        });
    shell.actions.addGroup(
        Menu::Level,
        {
            {.id = "resize",
             .text = QObject::tr("&Resize…"),
             .icon = "resize",
             .keys = "Ctrl+R",
             .run =
                 [&] {
                     if (const auto resize =
                             askToResize(&shell.window, shell.level().grid.size(),
                                         kindOfNewCells(shell.level(), *shell.document().file().format)))
                         reframeLevel(shell, QObject::tr("Resize"), resize->frame, resize->fill);
                 }},
            {.id = "crop",
             .text = QObject::tr("&Crop to Content"),
             .icon = "crop",
             .run = [&] { reframeLevel(shell, QObject::tr("Crop"), contentArea(shell.level())); }},
            {.id = "crop-selection",
             .text = QObject::tr("Crop to Se&lection"),
             .run = [&] { reframeLevel(shell, QObject::tr("Crop"), shell.document().selection().cells.bounds()); },
             .enabled = [&] { return !shell.document().selection().cells.isEmpty(); }},
            {.id = "shift", .text = QObject::tr("&Shift…"), .icon = "shift", .run = [&] { shiftLevel(shell); }},
            {.id = "close-border",
             .text = QObject::tr("Close the &Border"),
             .icon = "border",
             .run = [&] { closeBorder(shell); }},
        });
    shell.actions.addGroup(
        Menu::Level, {
                         {.id = "level-flip-x",
                          .text = QObject::tr("Flip Level Left to Right"),
                          .icon = "flip-x",
                          .run = rearranging(shell, QObject::tr("Flip Level"),
                                             [](const Level& level) { return mirrored(level, Axis::X); })},
                         {.id = "level-flip-y",
                          .text = QObject::tr("Flip Level Top to Bottom"),
                          .icon = "flip-y",
                          .run = rearranging(shell, QObject::tr("Flip Level"),
                                             [](const Level& level) { return mirrored(level, Axis::Y); })},
                         {.id = "level-turn-right",
                          .text = QObject::tr("Turn Level Right"),
                          .icon = "turn-right",
                          .run = rearranging(shell, QObject::tr("Turn Level"),
                                             [](const Level& level) { return turned(level, Turn::Clockwise); })},
                         {.id = "level-turn-left",
                          .text = QObject::tr("Turn Level Left"),
                          .icon = "turn-left",
                          .run = rearranging(shell, QObject::tr("Turn Level"),
                                             [](const Level& level) { return turned(level, Turn::Anticlockwise); })},
                     });
}

} // namespace raywright
