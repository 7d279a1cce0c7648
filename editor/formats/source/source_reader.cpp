#include "editor/formats/source/source_reader.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/source/marked_cells.h"
#include "editor/images/texture_array.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"

#include <QFileInfo>

#include <set>

namespace raywright::source {
namespace {

/// How many walls the palette offers where the code does not say.
constexpr int kLodevWalls = 8;
constexpr int kUntexturedWalls = 5;
constexpr int kDigitWalls = 10;
constexpr int kTinyraycasterWalls = 6;

std::optional<Surface> imageSurfaceOf(const GameSource& source, int number)
{
    const auto name = source.images.find(number);
    return name == source.images.end() ? std::nullopt : std::optional(surfaceOfImage(source, name->second));
}

/// Where the code gives one.
std::optional<Surface> textureOfWall(const GameSource& source, int id)
{
    if (source.wallImages.contains(id - 1)) {
        const Surface surface = surfaceOfImage(source, source.wallImages.at(id - 1));
        return surface.isSet() ? std::optional(surface) : std::nullopt;
    }
    auto surface = source.hasStrips ? imageSurfaceOf(source, kWallStrip) : std::nullopt;
    if (surface)
        surface->square = id - 1;
    return surface;
}

std::string stemOf(const Surface& surface)
{
    return QFileInfo(stringOf(surface.path)).completeBaseName().toStdString();
}

Tile wallOf(const GameSource& source, int id)
{
    Tile tile = tileOfNumber(id);
    if (const auto texture = textureOfWall(source, id)) {
        tile.texture = *texture;
        tile.name = texture->square ? "" : stemOf(*texture);
    } else if (source.dialect() == Dialect::Sysprog21 && findTextureArray(source.file.document->outline)) {
        tile.texture = Surface::ofImage(QFileInfo(source.path).fileName().toStdString(),
                                        QFileInfo(source.path).path().toStdString());
    }
    return tile;
}

/// The walls that the game has, whether the map uses them or not.
std::set<int> offeredWallsOf(const GameSource& source)
{
    const Alphabet alphabet = source.file.map.alphabet;
    const bool hasTable = !source.images.empty() && !source.wallImages.empty();
    int count = source.isTextured ? kLodevWalls : kUntexturedWalls;
    if (source.dialect() == Dialect::Sysprog21 || alphabet == Alphabet::Characters
        || source.walls().floor <= kFirstUnknownName) {
        count = wallIdsOf(source.walls(), source.markers).empty();
    } else if (alphabet == Alphabet::Digits) {
        const int squares = std::min(squaresOfStrip(source.images, kWallStrip), kDigitWalls);
        count = !source.isTextured ? kDigitWalls : squares > 0 ? squares : kTinyraycasterWalls;
    } else if (hasTable) {
        count = source.wallImages.rbegin()->first + 1;
    }
    std::set<int> ofSprites;
    for (const SpriteType& type : source.spriteTypes)
        ofSprites.insert(source.sharesImages ? type.id.value_or(-1) : -1);
    std::set<int> ids;
    for (int id = 1; id <= std::min(count, source.packing.cellsInByte() > 1 ? (1 << source.packing.bits) - 1 : count);
         ++id) {
        if (alphabet != Alphabet::Numbers || !hasTable
            || (source.wallImages.contains(id - 1) && !ofSprites.contains(id - 1)))
            ids.insert(id);
    }
    if (alphabet == Alphabet::Numbers)
        std::erase_if(ids, [&](int id) {
            return source.markers.contains(id) || id < source.markers.lowestWall
                   || (source.walls().radix > 0 && id >= source.walls().radix);
        });
    ids.erase(source.walls().floor - (alphabet == Alphabet::Numbers ? 0 : '0'));
    return ids;
}

std::vector<Tile> tilesOf(const GameSource& source)
{
    const MapArray& array = source.walls();
    std::map<int, Tile> walls;
    for (const int id : offeredWallsOf(source))
        walls[id] = wallOf(source, id);

    for (const auto& [value, id] : wallIdsOf(array, source.markers)) {
        Tile& wall = walls[id] = wallOf(source, id);
        // A letter's number depends on which others the map has, and its stand-in texture must not.
        if (array.alphabet != Alphabet::Numbers && (value < '0' || value > '9')
            && wall.texture.kind == Surface::Kind::Builtin)
            wall.texture =
                tileOfNumber(std::u32string_view(U"#*XWx").find(value) == std::u32string_view::npos ? value : 1)
                    .texture;
        if (value <= kFirstUnknownName && wall.texture.kind == Surface::Kind::Builtin)
            wall.texture = tileOfNumber(1 + qChecksum(array.spellings.at(value))).texture;
        if (array.alphabet == Alphabet::Characters && value > ' ' && QChar::isPrint(value))
            wall.symbol = value;
        if (array.alphabet == Alphabet::Numbers && (value <= 0 || !isDigit(array.spellings.at(value)[0])))
            wall.name = array.spellings.at(value);
    }
    std::vector<Tile> tiles{{}, tileOfNumber(0)};
    for (auto& entry : walls)
        tiles.push_back(std::move(entry.second));
    settleTiles(tiles);
    return tiles;
}

/// Where a follower of lodev has left the tutorial's figures.
void addLodevView(Level& level, const GameSource& source)
{
    const Outline& outline = source.file.document->outline;
    const auto surfaceNamed = [&](std::string_view key) {
        const double number = std::clamp(valueNamed(outline, key).value_or(-1), -1.0, 1e6);
        return imageSurfaceOf(source, int(number)).value_or(Surface{});
    };
    level.floor = level.floor.orElse(surfaceNamed("floortexture"));
    level.ceiling = level.ceiling.orElse(surfaceNamed("ceilingtexture"));

    const Game& game = *findGame(level.game);
    const Size size{int(std::clamp(valueNamed(outline, "screenwidth").value_or(0), 0.0, 1e6)),
                    int(std::clamp(valueNamed(outline, "screenheight").value_or(0), 0.0, 1e6))};
    if (size != game.size && std::min(size.width, size.height) > 0
        && std::max(size.width, size.height) <= kMaxFrameSide)
        level.gameOverrides.insert({{"width", std::int64_t{size.width}}, {"height", std::int64_t{size.height}}});
}

void addSourceLayers(Level& level, const GameSource& source)
{
    for (std::size_t i = 0; i < source.meanings.size(); ++i) {
        const Layer& layer = level.layers.emplace_back(layerOfSource(source, i));
        if (!layer.plane())
            continue;
        if (!findGame(level.game)->look.drawsLevelFloors)
            level.gameOverrides["level-floors"] = true;
        // Cells that are erased or added are written as 0, so they show what that stands for.
        Surface& beneath = layer.plane() == Plane::Floor ? level.floor : level.ceiling;
        const auto values = std::span(*layer.values).subspan(1);
        const auto zero = std::ranges::find(values, layer.values->front().value, &LayerValue::value);
        if (zero != values.end() && (!beneath.isSet() || beneath == source.art.floor || beneath == source.art.ceiling))
            beneath = zero->surface;
    }
}

Grid gridOf(const GameSource& source, const std::vector<Tile>& tiles)
{
    const MapArray& array = source.walls();
    std::map<int, TileIndex> tileOfId;
    for (std::size_t i = 1; i < tiles.size(); ++i)
        tileOfId[tiles[i].id] = TileIndex(i);
    std::map<int, TileIndex> tileOfValue{{array.floor, tileOfId[0]}};
    for (const auto& [value, id] : wallIdsOf(array, source.markers))
        tileOfValue[value] = tileOfId[id];

    return gridOfArray(array, [&](std::int64_t value) {
        return tileOfValue[source.markers.contains(int(value)) ? array.floor : int(value)];
    });
}

} // namespace

Grid gridOfArray(const MapArray& array, const std::function<TileIndex(std::int64_t)>& indexOf)
{
    TileLookup lookup(indexOf);
    Grid grid(array.size);
    std::vector<TileIndex> row;
    for (int y = 0; y < std::ssize(array.values); ++y) {
        row.resize(array.values[y].size());
        std::ranges::transform(array.values[y], row.begin(), std::ref(lookup));
        grid.writeRow({0, y}, row);
    }
    return grid;
}

Reading levelOfSource(const GameSource& source)
{
    Reading reading{.level = {.game = source.gameName,
                              .floor = source.art.floor,
                              .ceiling = source.art.ceiling,
                              .tiles = tilesOf(source)},
                    .binding = source.binding,
                    .maps = source.file.names,
                    .format = findFormat(nameOf(source.dialect()))};
    Level& level = reading.level;
    level.grid = gridOf(source, *level.tiles);
    source.sprites.addTo(reading, source.spriteTypes);
    addMarkedCells(level, source);
    source.start.addTo(reading);
    if (!source.isTextured)
        level.gameOverrides["textured"] = false;
    if (source.checksBounds && !findGame(level.game)->movement.outsideIsSolid)
        level.gameOverrides["solid-outside"] = true;
    if (source.dialect() == Dialect::Lodev)
        addLodevView(level, source);
    addSourceLayers(level, source);
    for (const MapArray& layer : source.others.layers)
        reading.maps << stringOf(layer.name);
    reading.maps.removeDuplicates();
    if (reading.maps.size() == 1)
        reading.maps.clear();
    return reading;
}

CellLocator locatorOfSource(GameSource source)
{
    SourceFile& file = source.file;
    std::vector<std::size_t> lineStarts{0};
    for (std::string_view rest = file.document->text; !takeLine(rest).ending.empty();)
        lineStarts.push_back(file.document->text.size() - rest.size());
    return [file = std::make_shared<const SourceFile>(std::move(file)), lineStarts = std::move(lineStarts),
            cellsInByte = source.packing.cellsInByte()](Cell cell) {
        cell.x /= cellsInByte;
        const MapArray& array = file->map;
        if (array.layout == Layout::Packed)
            cell = {kPackedArea.contains(cell) ? int(packedByteOf(cell)) : -1, 0};
        if (cell.x < 0 || cell.y < 0 || cell.y >= std::ssize(array.rows))
            return TextPlace{};
        const std::vector<Span> cells = array.cellsOf(array.rows[cell.y].inner);
        const std::size_t offset = cell.x < std::ssize(cells) ? cells[cell.x].begin : array.rows[cell.y].inner.end;
        const auto next = std::ranges::upper_bound(lineStarts, offset);
        return TextPlace{int(next - lineStarts.begin()),
                         int(symbolCount(Span{next[-1], offset}.of(file->document->text))) + 1};
    };
}

} // namespace raywright::source
