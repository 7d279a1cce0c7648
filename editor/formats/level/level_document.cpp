#include "editor/formats/level/level_document.h"

#include "editor/formats/common/default_tiles.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/setting_text.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/map_size.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text_patch.h"
#include "editor/syntax/toml/toml_value.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"

#include <QObject>

#include <set>

namespace raywright {
namespace {

/// Visits each key of a table of tiles or of a layer's values, with its symbol.
void forEachSymbol(const std::optional<TomlFields>& table, const auto& visit)
{
    for (const std::string& key : table ? table->keys() : std::vector<std::string>()) {
        std::string_view rest = key;
        if (symbolCount(key) != 1 || key == " ")
            table->fail(key, QObject::tr("a key here is the one character that stands for it, and never a space"));
        visit(*table, key, takeSymbol(rest));
    }
}

std::vector<Tile> readTiles(const TomlFields& root)
{
    std::vector<Tile> tiles(1);
    std::set<int> ids;
    forEachSymbol(root.table("tiles"), [&](const TomlFields& table, const std::string& key, char32_t symbol) {
        const auto fields = table.table(key);
        fields->require({"kind"});
        Tile& tile = tiles.emplace_back(fields->filled(Tile{.symbol = symbol}, {"symbol", "id"}));
        fields->requireWithin("height", tile.height.value_or(0), -kMaxHeight, kMaxHeight);
        tile.id = tile.isWallOrDoor() ? fields->integer("id", 1).value_or(0) : 0;
        if (tile.id > 0 && !mayShareNumber(tile) && !ids.insert(tile.id).second)
            fields->fail("id", QObject::tr("another tile has the id %1; give each its own").arg(tile.id));
    });
    return tiles;
}

Properties readGameSettings(const TomlFields& fields)
{
    Properties overrides;
    for (const std::string& key : fields.keys()) {
        const GameSetting* setting = findGameSetting(key);
        if (!setting) {
            fields.warn(key, QObject::tr("there is no game setting \"%1\", so it has no effect").arg(stringOf(key)));
            continue;
        }
        PropertyValue value = fields.property(key);
        if (const auto* whole = std::get_if<std::int64_t>(&value); whole && setting->type == GameSetting::Type::Number)
            value = double(*whole);
        if (!setting->accepts(value))
            fields.expect(key, valuesInWords(*setting));
        overrides.emplace(key, std::move(value));
    }
    return overrides;
}

/// All but the layers and the zones.
Level readLevelFields(const TomlFields& root)
{
    Level level = root.filled(Level{.tiles = readTiles(root)});
    root.requireWithin("ambient", level.ambient, 0, 1);
    if (!findGame(level.game))
        root.warn("game", QObject::tr("there is no game \"%1\", so the default applies").arg(stringOf(level.game)));
    if (const auto settings = root.table("game-settings"))
        level.gameOverrides = readGameSettings(*settings);
    if (const auto fog = root.table("fog"))
        level.fog = fog->filled(Fog());
    if (const auto player = root.table("player"))
        level.player = player->filled(Pose());
    if (const auto types = root.table("sprite-types")) {
        for (const std::string& name : types->keys())
            level.spriteTypes.edit().push_back(types->table(name)->filled(SpriteType{.name = name}, {"name"}));
    }
    for (const TomlFields& fields : root.tables("sprites")) {
        fields.require({"type"});
        level.sprites.edit().push_back(fields.filled(Sprite()));
    }
    if (level.sprites->size() > kMaxSprites)
        root.fail("sprites", QObject::tr("there are more than %1 sprites").arg(kMaxSprites));
    for (const TomlFields& fields : root.tables("bookmarks"))
        level.bookmarks.push_back(fields.filled(Bookmark()));
    return level;
}

/// A surface, a table with a surface and the game's `value` for it, or else a plain value.
LayerValue readPlaneValue(const TomlFields& values, const std::string& key, char32_t symbol)
{
    LayerValue entry{.symbol = symbol};
    const toml::node_view<const toml::node> node(values.node(key));
    const auto text = node.value_exact<std::string>();
    const bool isBadColour = text && text->starts_with('#') && !looksLikeSurface(*text);
    if (isBadColour)
        values.warn(key, parseSurface(stringOf(*text), {}).error().message);
    const bool hasSurface = text ? *text != kSkyValue && !isBadColour
                                 : node["image"].is_string() || node["frames"].is_array() || node["views"].is_array();
    if (hasSurface)
        values.read(key, entry.surface);
    if (const auto table = node["value"] ? values.table(key) : std::nullopt)
        entry.value = table->property("value");
    else if (!hasSurface)
        entry.value = values.property(key);
    return entry;
}

Layer readLayer(const TomlFields& fields, const std::string& name, GridText& grid, Size size)
{
    Layer layer{.name = name, .role = usualRoleOf(name), .properties = fields.properties()};
    fields.read("role", layer.role);
    forEachSymbol(fields.table("values"), [&](const TomlFields& table, const std::string& key, char32_t symbol) {
        layer.values.edit().push_back(layer.plane() ? readPlaneValue(table, key, symbol)
                                                    : LayerValue{table.property(key), symbol});
    });
    completeRows(grid, fields, size.height);
    const auto overhangs = [&](const TextLine& row) {
        const int room = &row - grid.rows.data() < size.height ? size.width : 0;
        return std::ssize(row.text) > room && int(symbolCount(trimmedRight(row.text))) > room;
    };
    grid.overhangs = std::ranges::any_of(grid.rows, overhangs);
    if (grid.overhangs)
        fields.warn("grid", QObject::tr("this layer is larger than the map; the cells outside the map are ignored"));
    return layer;
}

void readLayersAndZones(const TomlFields& root, LevelDocument& document)
{
    Level& level = document.level;
    if (const auto layers = root.table("layers")) {
        for (const std::string& name : layers->keys()) {
            if (name.empty())
                layers->fail(name, QObject::tr("a layer needs a name"));
            level.layers.push_back(readLayer(*layers->table(name), name, document.layers[name], document.size));
        }
    }
    if (const auto refusal = layersError(document.size, level.layers.size()))
        root.fail("layers", refusal->message);
    for (const TomlFields& fields : root.tables("zones")) {
        const QString why = whyPointsAreWrong(level.zones.edit().emplace_back(fields.filled(Zone(), {"key"})));
        if (!why.isEmpty())
            fields.fail("points", why);
    }
    for (const TomlFields& fields : root.tables("cells")) {
        Vec2 point;
        fields.read("position", point);
        level.zones.edit().push_back(fields.filled(cellZoneAt(point), {"kind", "points"}));
    }
}

int readFormat(const TomlFields& root)
{
    if (!root.node("format"))
        root.fail("format", QObject::tr("a level begins with the line: format = 1"));
    const int format = root.integer("format", 1).value_or(1);
    if (format > kLayeredFormat) {
        root.fail("format", QObject::tr("this level is in format %1, and this Raywright reads up to format %2; "
                                        "open it with a newer one")
                                .arg(format)
                                .arg(kLayeredFormat));
    }
    if (!root.node("grid"))
        root.fail("grid", QObject::tr("there is no grid; add grid = '''...''' above the first [table]"));
    return format;
}

void readSize(const TomlFields& root, LevelDocument& document)
{
    auto& declared = document.declaredSize;
    if (const auto size = root.table("size")) {
        size->require({"width", "height"});
        declared = Size{size->integer("width", 1).value_or(1), size->integer("height", 1).value_or(1)};
    }
    completeRows(document.walls, root, declared ? std::optional(declared->height) : std::nullopt);
    const Size drawn = document.walls.size();
    const Size size = document.size = {std::max(drawn.width, declared.value_or(drawn).width),
                                       std::max(drawn.height, declared.value_or(drawn).height)};
    if (const auto refusal = sizeError(size.width, size.height))
        root.fail("grid", refusal->message);
    if (size.width == 0 || size.height == 0)
        root.fail("grid", QObject::tr("the grid is empty; give it a row of symbols for each row of the map"));
}

/// Finds the grids, and gives the text without their plain bodies but with their lines.
std::string takeGridsOut(LevelDocument& document)
{
    const auto& [toml, sections, root] = document.outline;
    std::vector<TextPatch> patches;
    const auto take = [&](const TomlPlace& table, GridText& grid) {
        grid = gridTextOf(table, document.outline.text);
        const auto endsInFeed = [](const TextLine& line) { return line.ending.ends_with('\n'); };
        if (grid.plainBody)
            patches.push_back({*grid.plainBody, std::string(std::ranges::count_if(grid.rows, endsInFeed), '\n')});
    };
    take(root, document.walls);
    const TomlPlace* format = root.member("format");
    if (root.member("layers") && format && format->piece
        && parseNumber(plainText(parseTomlValue(format->piece->value.of(toml)).value_or(false))) == kLayeredFormat) {
        for (const auto& [name, layer] : root.member("layers")->members)
            take(layer, document.layers[name]);
    }
    return withPatches(toml, std::move(patches));
}

} // namespace

LevelDocument parseLevelDocument(std::string_view toml, const QString& folder)
{
    LevelDocument document{.outline = outlineOf(toml)};
    document.table = parseToml(takeGridsOut(document));
    document.format = readFormat({document.table, folder, document.notes});
    const TomlFields root(document.table, folder, document.notes, document.format);
    readSize(root, document);
    document.level = readLevelFields(root);
    if (document.format >= kLayeredFormat)
        readLayersAndZones(root, document);
    return document;
}

std::vector<Tile> tilesWith(const LevelDocument& document, std::u32string_view symbols)
{
    std::vector<Tile> tiles = *document.level.tiles;
    std::set<char32_t> known;
    for (const Tile& tile : tiles)
        known.insert(tile.symbol);
    const bool hasTiles = document.table.contains("tiles");
    const auto imply = [&](char32_t symbol) {
        if (known.insert(symbol).second)
            tiles.push_back((hasTiles ? std::nullopt : defaultTile(symbol)).value_or(guessedTile(symbol)));
    };
    std::ranges::for_each(symbols, imply);
    for (const auto& [kind, symbol] : {std::pair{TileKind::Floor, U'.'}, std::pair{TileKind::Wall, U'1'}}) {
        if (!hasTiles && std::ranges::find(tiles, kind, &Tile::kind) == tiles.end())
            imply(symbol);
    }
    numberTiles(tiles);
    return tiles;
}

} // namespace raywright
