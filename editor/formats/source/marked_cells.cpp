#include "editor/formats/source/marked_cells.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/images/builtin_art.h"
#include "editor/images/texture_library.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QObject>

namespace raywright::source {
namespace {

bool isAmong(int value, const std::vector<int>& values)
{
    return std::ranges::find(values, value) != values.end();
}

char32_t symbolOfMarker(const MapArray& map, int value)
{
    return map.alphabet != Alphabet::Numbers && value > ' ' && QChar::isPrint(value) ? char32_t(value) : 0;
}

/// Gives the tile of each of the other floors.
std::map<int, TileIndex> addMarkedTiles(Level& level, const GameSource& source)
{
    const Markers& markers = source.markers;
    std::vector<Tile>& tiles = level.tiles.edit();
    for (const auto& [value, id] : wallIdsOf(source.walls(), markers)) {
        if (const auto tile = std::ranges::find(tiles, id, &Tile::id);
            markers.doors.contains(value) && tile != tiles.end())
            tile->kind = TileKind::Door;
    }
    std::map<int, TileIndex> floors;
    for (const int value : markers.floors) {
        floors[value] = TileIndex(tiles.size());
        tiles.push_back({.symbol = symbolOfMarker(source.walls(), value),
                         .kind = TileKind::Floor,
                         .name = markers.names.at(value)});
    }
    settleTiles(tiles);
    return floors;
}

bool movesValue(const ValueRows& before, const ValueRows& after, int value)
{
    const auto isIt = [&](int cell) { return cell == value; };
    return !std::ranges::equal(before, after, [&](const std::vector<int>& a, const std::vector<int>& b) {
        return std::ranges::equal(a, b, {}, isIt, isIt);
    });
}

} // namespace

void addMarkedCells(Level& level, const GameSource& source)
{
    const Markers& markers = source.markers;
    if (markers.names.empty() && markers.doors.empty())
        return;
    const std::map<int, TileIndex> floors = addMarkedTiles(level, source);
    const QStringList builtins = plainBuiltins(BuiltinGroup::Sprites);
    for (const int value : markers.sprites) {
        const Surface texture = source.markerPictures.contains(value)
                                    ? source.markerPictures.at(value)
                                    : Surface::ofBuiltin(builtins[uchar(value) % builtins.size()].toStdString());
        level.spriteTypes.edit().push_back(
            {.name = markers.names.at(value), .texture = texture, .symbol = symbolOfMarker(source.walls(), value)});
    }
    const ValueRows& rows = source.walls().values;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const int value = rows[y][x];
            if (!markers.contains(value))
                continue;
            if (floors.contains(value))
                level.grid.set({x, y}, floors.at(value));
            else if (isAmong(value, markers.start))
                level.player =
                    Pose{centreOf({x, y}), markers.isCompass() ? angleOfCompassLetter(value).value_or(0) : 0};
            else if (level.sprites->size() <= kMaxSprites)
                level.sprites.edit().push_back({.type = markers.names.at(value), .position = centreOf({x, y})});
        }
    }
}

void putMarkers(ValueRows& rows, Rewrite& rewrite)
{
    const Markers& markers = rewrite.source.markers;
    const MapArray& map = rewrite.source.walls();
    const Level& level = rewrite.request.level;
    const auto put = [&](Vec2 position, int value, Part part) {
        const Cell cell = cellAt(position);
        if (level.tileAt(cell).isWalkable()
            && (rows[cell.y][cell.x] == map.floor || isAmong(rows[cell.y][cell.x], markers.floors)))
            rows[cell.y][cell.x] = value;
        rewrite.leave(part, QObject::tr("this game has it as a value in the map, on a floor cell of its own"));
    };
    if (level.player && !markers.start.empty())
        put(level.player->position, markers.isCompass() ? compassLetterOf(level.player->angle) : markers.start[0],
            Part::Player);
    for (const Sprite& sprite : markers.sprites.empty() ? std::span<const Sprite>() : *level.sprites) {
        const SpriteType* type = findSpriteType(level, sprite.type);
        const auto value = std::ranges::find_if(markers.sprites, [&](int one) {
            return markers.names.at(one) == sprite.type
                   || (type && type->symbol != 0 && type->symbol == symbolOfMarker(map, one));
        });
        put(sprite.position, value == markers.sprites.end() ? markers.sprites[0] : *value, Part::Sprites);
    }
    const auto relyIfMoved = [&](const QString& key, int value) {
        if (rewrite.source.binding.isUnsure(key) && movesValue(map.values, rows, value))
            warnOfGuesses(rewrite.source.binding, {key}, rewrite.written);
    };
    relyIfMoved(kFloorFact, map.floor);
    for (const auto& entry : markers.names)
        relyIfMoved(keyOfCell(map, entry.first), entry.first);
}

} // namespace raywright::source
