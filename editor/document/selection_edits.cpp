#include "editor/document/selection_edits.h"

#include "engine/level/limits.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

Level withCellsTakenAway(Level level, const CellSet& cells)
{
    if (cells.isEmpty())
        return level;
    const TileIndex background = backgroundAround(level, cells);
    return painted(std::move(level), cells, background);
}

/// Then what a file holds and the map does not show goes along too.
bool selectsWholeLevel(const EditState& state)
{
    const Selection& selection = state.selection;
    const auto holdsCells = [&](const std::string& name) {
        const Layer* layer = findLayer(state.level, name);
        return name.empty() || (layer && layer->cells != Grid(layer->cells.size()));
    };
    return state.layers.active.isWalls() && std::ranges::none_of(state.layers.locked, holdsCells) && !selection.floating
           && selection.cells == CellSet(state.level.grid.area())
           && selection.sprites.size() == state.level.sprites->size();
}

EditState withWholeLevel(EditState state, Level level)
{
    state.level = std::move(level);
    return state;
}

bool selectsOneLayer(const EditState& state)
{
    return !state.layers.active.isWalls() && !state.selection.cells.isEmpty();
}

Floating liftedLayer(const EditState& state)
{
    Floating floating{state.level, copyOfSelection(state), state.selection.cells.bounds().corner(), {}, state.drift};
    for (Layer& layer : floating.beneath.layers) {
        if (layer.name == state.layers.active.name)
            layer = withLayersTakenAway({.layers = {layer}}, state.selection.cells).layers.front();
    }
    return floating;
}

Floating lifted(const EditState& state)
{
    const Selection& selection = state.selection;
    if (selection.floating)
        return *selection.floating;
    if (selectsOneLayer(state))
        return liftedLayer(state);

    const Level& level = state.level;
    Floating floating{.clip = copyOfSelection(state),
                      .corner = boundsOf(level, selection.cells, selection.sprites).corner(),
                      .sprites = selection.sprites,
                      .drift = state.drift};
    // The void in a selection is clear, so nothing is taken from there.
    const Level& piece = floating.clip.level;
    const std::int64_t filled = std::int64_t{piece.grid.width()} * piece.grid.height() - tileCounts(piece)[kVoid];
    const CellSet content =
        filled == selection.cells.count() ? selection.cells : clipOf(piece).outline.moved(floating.corner);
    floating.beneath = withLayersTakenAway(withCellsTakenAway(level, content), selection.cells);
    if (!piece.zones->empty())
        std::erase_if(floating.beneath.zones.edit(), [&](const Zone& zone) { return liesOn(zone, selection.cells); });
    if (level.player && selection.cells.contains(cellAt(level.player->position)))
        floating.clip.level.player = Pose{level.player->position - cornerOf(floating.corner), level.player->angle};
    for (Bookmark bookmark : level.bookmarks) {
        Vec2& position = bookmark.viewpoint.pose.position;
        if (!selection.cells.contains(cellAt(position)))
            continue;
        position = position - cornerOf(floating.corner);
        floating.clip.level.bookmarks.push_back(std::move(bookmark));
    }
    return floating;
}

/// The player and the bookmarks are never added or deleted by a selection. They only go where it does.
void putViews(Level& level, const Level& piece, Cell corner)
{
    const auto moved = [&](Pose pose) { return Pose{tidied(pose.position + cornerOf(corner)), pose.angle}; };
    if (piece.player)
        level.player = moved(*piece.player);
    for (Bookmark& bookmark : level.bookmarks) {
        for (const Bookmark& carried : piece.bookmarks) {
            if (*carried.identity == *bookmark.identity)
                bookmark.viewpoint.pose = moved(carried.viewpoint.pose);
        }
    }
}

EditState putDown(Floating floating)
{
    const Level& piece = floating.clip.level;
    Area content = contentArea(piece);
    content = Area::of(content.corner() + floating.corner, content.size());
    EditState state = grownToHold({.level = floating.beneath, .drift = floating.drift}, content);
    const Cell corner = floating.corner + state.drift - floating.drift;

    stampCells(state.level, floating.clip, corner);
    for (std::size_t i = 0; i < floating.sprites.size(); ++i) {
        Sprite& sprite = state.level.sprites.edit()[floating.sprites[i]];
        sprite = (*piece.sprites)[i];
        sprite.position = tidied(sprite.position + cornerOf(corner));
    }
    const auto isCovered = [&](const Zone& zone) {
        const auto cell = zone.cell();
        return cell && floating.clip.outline.contains(*cell - corner)
               && (piece.grid.at(*cell - corner) != kVoid || findCellZone(piece, *cell - corner));
    };
    if (std::ranges::any_of(*state.level.zones, isCovered))
        std::erase_if(state.level.zones.edit(), isCovered);
    for (Zone zone : *piece.zones) {
        std::ranges::transform(zone.points, zone.points.begin(), Isometry{.shift = corner});
        state.level.zones.edit().push_back(std::move(zone));
    }
    putViews(state.level, piece, corner);

    state.selection.cells = floating.clip.outline.moved(corner).clipped(state.level.grid.area());
    state.selection.sprites = floating.sprites;
    state.selection.floating = std::make_shared<const Floating>(std::move(floating));
    return state;
}

} // namespace

Selection selectionOf(const EditState& state, const CellSet& cells)
{
    const CellSet inside = cells.clipped(state.level.grid.area());
    return {.cells = inside,
            .sprites = state.layers.active.isWalls() ? spritesOn(state.level, inside) : std::vector<int>()};
}

Clip copyOfSelection(const EditState& state)
{
    Clip clip = clipOf(state.level, state.selection.cells, state.selection.sprites);
    if (!selectsOneLayer(state))
        return clip;
    // No other layer stands in for one that the level has yet to get.
    std::erase_if(clip.level.layers, [&](const Layer& layer) { return layer.name != state.layers.active.name; });
    return clipOfLayer(clip, state.layers.active).value_or(Clip{{.grid = Grid(clip.level.grid.size())}, clip.outline});
}

bool suitsLayerInHand(const EditState& state, const Clip& clip)
{
    return state.layers.active.isWalls() || clipOfLayer(clip, state.layers.active);
}

Clip clipInHand(const EditState& state, const Clip& clip)
{
    const bool isForOneLayer = !state.layers.active.isWalls() && !clip.outline.isEmpty();
    return isForOneLayer ? clipOfLayer(clip, state.layers.active).value_or(clip) : clip;
}

EditState withSelectionCut(EditState state)
{
    if (state.selection.isEmpty())
        return state;
    const Floating floating = lifted(state);
    EditState result{.level = withoutSprites(floating.beneath, floating.sprites), .drift = floating.drift};
    putViews(result.level, state.level, result.drift - state.drift);
    return result;
}

EditState withSelectionDeleted(EditState state)
{
    // What was pasted or moved here goes whole, and shows what it covered.
    if (state.selection.floating)
        return withSelectionCut(std::move(state));
    if (selectsOneLayer(state))
        return {.level = withLayerPainted(state.level, state.layers.active, state.selection.cells, {}),
                .drift = state.drift};
    std::vector<Layer> layers = std::exchange(state.level.layers, {});
    state = withSelectionCut(std::move(state));
    state.level.layers = std::move(layers);
    return state;
}

EditState withSelectionMoved(const EditState& state, Cell by)
{
    if (state.selection.isEmpty())
        return state;
    Floating floating = lifted(state);
    floating.corner = floating.corner + by;
    return putDown(std::move(floating));
}

EditState withSelectionMirrored(const EditState& state, Axis axis)
{
    if (state.selection.isEmpty())
        return state;
    if (selectsWholeLevel(state))
        return withWholeLevel(state, mirrored(state.level, axis));
    Floating floating = lifted(state);
    floating.clip = mirrored(floating.clip, axis);
    return putDown(std::move(floating));
}

EditState withSelectionTurned(const EditState& state, Turn turn)
{
    if (state.selection.isEmpty())
        return state;
    if (selectsWholeLevel(state) && state.level.grid.width() == state.level.grid.height())
        return withWholeLevel(state, turned(state.level, turn));
    Floating floating = lifted(state);
    // About its middle. Halves round towards zero both ways, so turning on brings it back to where it was.
    const int shift = (floating.clip.level.grid.width() - floating.clip.level.grid.height()) / 2;
    floating.corner = floating.corner + Cell{shift, -shift};
    floating.clip = turned(floating.clip, turn);
    return putDown(std::move(floating));
}

EditState withSpritesMoved(EditState state, Vec2 by)
{
    state.selection.floating.reset();
    for (const int index : state.selection.sprites) {
        Vec2& position = state.level.sprites.edit()[index].position;
        position = tidied(position + by);
    }
    return state;
}

EditState withClipPasted(EditState state, const Clip& clip, Cell corner)
{
    const Clip pasted = clipInHand(state, clip);
    if (state.layers.mayAdd)
        addLayersOf(state.level, pasted);
    Floating floating{.clip = adoptPalette(state.level, pasted), .corner = corner, .drift = state.drift};
    for (const Sprite& sprite : *floating.clip.level.sprites) {
        if (std::ssize(*state.level.sprites) >= kMaxSprites)
            break;
        floating.sprites.push_back(int(state.level.sprites->size()));
        state.level.sprites.edit().push_back(sprite);
    }
    floating.beneath = std::move(state.level);
    return putDown(std::move(floating));
}

} // namespace raywright
