#include "editor/formats/level/level_tree.h"

#include "editor/formats/common/default_tiles.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/level/level_document.h"
#include "editor/formats/level/surface_tree.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"

#include <cmath>
#include <set>

namespace raywright {
namespace {

using Keys = std::initializer_list<std::string_view>;

/// Where a thing's table differs from the list of its fields.
struct TableLayout {
    /// These are written even where they have their default values.
    Keys always;
    Keys skipped;
    std::string_view first;
    Keys last;
};

bool wouldPassForSurface(const PropertyValue& value)
{
    if (const auto* compound = std::get_if<CompoundValue>(&value)) {
        return std::ranges::any_of(compound->members, [](const Member& member) {
            return member.key == "image" || member.key == "frames" || member.key == "views" || member.key == "value";
        });
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? *text != kSkyValue : std::holds_alternative<FileValue>(value);
}

class TableBuilder {
public:
    explicit TableBuilder(const QString& folder) : m_folder(folder) {}

    TomlValue table = TomlValue::table();

    void spelled(std::string_view key, std::string text)
    {
        table.add(std::string(key), TomlValue::spelled(std::move(text)));
    }

    template <typename T>
    void add(std::string_view key, const std::optional<T>& value)
    {
        if (value)
            add(key, *value);
    }
    void add(std::string_view key, const std::string& text) { spelled(key, tomlString(text)); }
    void add(std::string_view key, double number) { spelled(key, numberText(number)); }
    void add(std::string_view key, int number) { spelled(key, std::to_string(number)); }
    void add(std::string_view key, bool flag) { spelled(key, flag ? "true" : "false"); }
    void add(std::string_view key, char32_t symbol) { add(key, utf8Of(symbol)); }
    void add(std::string_view key, Colour colour) { add(key, colourText(colour)); }
    void add(std::string_view key, TileKind kind) { add(key, std::string(kTileKindNames[int(kind)])); }
    void add(std::string_view key, Zone::Kind kind) { add(key, std::string(kZoneKindNames[int(kind)])); }
    void add(std::string_view key, WallShape shape) { add(key, std::string(kWallShapeNames[int(shape)])); }
    void add(std::string_view key, const Light& light)
    {
        TableBuilder inner(m_folder);
        inner.addFields(light, {.always = {"colour", "radius"}});
        addTable(std::string(key), std::move(inner.table));
    }
    void add(std::string_view key, const std::vector<Vec2>& points) { addValue(key, pointsValue(points)); }

    void add(std::string_view /*key*/, Vec2 position)
    {
        add("x", position.x);
        add("y", position.y);
    }

    void add(std::string_view key, const Surface& surface)
    {
        if (surface.isSet())
            table.add(std::string(key), treeOfSurface(surface, m_folder));
    }

    /// In the shortest form that reads back as it.
    void addPlaneValue(const std::string& key, const LayerValue& entry)
    {
        const bool hasValue = !std::holds_alternative<NullValue>(entry.value);
        TableBuilder inner(m_folder);
        inner.addValue("value", entry.value);
        if (entry.surface.isSet() || !hasValue) {
            TomlValue surface = treeOfSurface(entry.surface, m_folder);
            std::ranges::move(surface.children, std::back_inserter(inner.table.children));
            inner.table.isShort =
                surface.isShort && !hasValue && surfaceText(entry.surface, m_folder) != stringOf(kSkyValue);
        } else {
            inner.table.isShort = !wouldPassForSurface(entry.value);
        }
        table.add(key, std::move(inner.table));
    }

    /// TOML has no null.
    void addValue(std::string_view key, const PropertyValue& value)
    {
        if (!std::holds_alternative<NullValue>(value))
            table.add(std::string(key), inOnePiece(tomlOf(withLinksFrom(m_folder, value))));
    }

    void addProperties(const Properties& properties)
    {
        TableBuilder inner(m_folder);
        for (const auto& [key, value] : properties)
            inner.addValue(key, value);
        addTable("properties", std::move(inner.table));
    }

    void addTable(const std::string& key, TomlValue inner)
    {
        if (!inner.children.empty())
            table.add(key, std::move(inner));
    }

    void addSection(const std::string& key, TomlValue section)
    {
        section.isSection = true;
        table.add(key, std::move(section));
    }

    template <typename Thing>
    void addFields(const Thing& thing, const TableLayout& layout = {})
    {
        static const Thing usual;
        const auto has = [](Keys keys, std::string_view key) { return std::ranges::find(keys, key) != keys.end(); };
        const auto visit = [&](std::string_view key, const auto& value, const auto& usualValue) {
            if (!has(layout.skipped, key) && (value != usualValue || has(layout.always, key)))
                add(key, value);
        };
        forEachField(visit, thing, usual);
        std::ranges::stable_sort(table.children, {}, [&](const TomlValue& field) {
            return int(has(layout.last, field.key)) - int(field.key == layout.first);
        });
    }

private:
    const QString& m_folder;
};

template <typename Thing>
TomlValue tableOf(const Thing& thing, const QString& folder, const TableLayout& layout)
{
    TableBuilder fields(folder);
    fields.addFields(thing, layout);
    if constexpr (requires { thing.properties; })
        fields.addProperties(thing.properties);
    fields.table.ownsComments = true;
    return std::move(fields.table);
}

template <typename Thing>
TomlValue listOf(const std::vector<Thing>& things, const QString& folder, const TableLayout& layout)
{
    TomlValue list = TomlValue::array();
    for (const Thing& thing : things)
        list.children.push_back(tableOf(thing, folder, layout));
    return list;
}

TomlValue cellsTree(const Level& level, const QString& folder)
{
    TomlValue list = TomlValue::array();
    for (const Zone& zone : zonesIn(ZoneList::Cells, level)) {
        TableBuilder fields(folder);
        const Vec2 middle = zone.points.empty() ? Vec2() : zone.points[0];
        fields.add("position", Vec2{std::floor(middle.x), std::floor(middle.y)});
        fields.addFields(zone, {.skipped = {"kind", "points"}, .first = "id"});
        fields.addProperties(zone.properties);
        list.children.push_back(std::move(fields.table));
    }
    return list;
}

TomlValue tilesTree(const Level& level, const QString& folder)
{
    TomlValue tiles = TomlValue::table();
    std::set<int> ids;
    for (const Tile& tile : std::span(*level.tiles).subspan(1)) {
        const bool hasId = tile.isWallOrDoor() && tile.id > 0 && (mayShareNumber(tile) || ids.insert(tile.id).second);
        TomlValue fields =
            tableOf(tile, folder, {{"kind"}, {"symbol", hasId ? "" : "id"}, "kind", {"name", "guessed"}});
        if (hasId)
            fields.children[1].isImplied = tile.id <= 9 && tile.symbol == char32_t('0' + tile.id);
        tiles.add(utf8Of(tile.symbol), std::move(fields));
    }
    return tiles;
}

TomlValue spriteTypesTree(const Level& level, const QString& folder)
{
    TomlValue types = TomlValue::table();
    // A type with nothing else to say has `solid`, as an empty table is never added to a file.
    for (const SpriteType& type : *level.spriteTypes)
        types.add(type.name,
                  tableOf(type, folder, {.always = {type.texture.isSet() ? "" : "solid"}, .skipped = {"name"}}));
    return types;
}

TomlValue layersTree(const Level& level, const LevelFrame& frame, const QString& folder)
{
    TableBuilder layers(folder);
    for (const Layer& layer : level.layers) {
        TableBuilder fields(folder);
        if (layer.role != usualRoleOf(layer.name))
            fields.add("role", layer.role);
        fields.table.add("grid", frame.grids[1 + layers.table.children.size()]);
        TableBuilder values(folder);
        for (const LayerValue& value : std::span(*layer.values).subspan(1)) {
            const std::string key = utf8Of(value.symbol);
            if (layer.plane())
                values.addPlaneValue(key, value);
            else
                values.addValue(key, value.value);
        }
        fields.addTable("values", std::move(values.table));
        fields.addProperties(layer.properties);
        layers.addSection(layer.name, std::move(fields.table));
    }
    return std::move(layers.table);
}

TomlValue gameSettingsTree(const Level& level, const QString& folder)
{
    TableBuilder settings(folder);
    for (const auto& [key, value] : level.gameOverrides) {
        const GameSetting* setting = findGameSetting(key);
        if (!setting || !setting->accepts(value))
            continue;
        if (const auto* number = std::get_if<double>(&value))
            settings.add(key, *number);
        else
            settings.addValue(key, value);
    }
    return std::move(settings.table);
}

} // namespace

TomlValue treeOf(const Level& level, const LevelFrame& frame, const QString& folder)
{
    TableBuilder root(folder);
    root.add("format", frame.format);
    root.addFields(level);
    if (level.fog)
        root.addTable("fog", tableOf(*level.fog, folder, {.always = {"colour", "start", "end"}}));
    if (level.player)
        root.addTable("player", tableOf(*level.player, folder, {.always = {"position", "angle"}}));
    root.addProperties(level.properties);
    if (frame.size) {
        TableBuilder size(folder);
        size.add("width", frame.size->width);
        size.add("height", frame.size->height);
        root.addTable("size", std::move(size.table));
    }
    root.table.add("grid", frame.grids[0]);
    root.table.add("sprites", listOf(*level.sprites, folder, {.always = {"type", "position"}, .first = "id"}));
    if (frame.format >= kLayeredFormat) {
        root.table.add("zones", listOf(zonesIn(ZoneList::Outlines, level), folder, {{"kind", "points"}, {"key"}}));
        root.table.add("cells", cellsTree(level, folder));
    }
    root.table.add("bookmarks", listOf(level.bookmarks, folder, {.always = {"position", "angle"}}));
    if (frame.format >= kLayeredFormat)
        root.addSection("layers", layersTree(level, frame, folder));
    root.addSection("tiles", tilesTree(level, folder));
    root.addSection("sprite-types", spriteTypesTree(level, folder));
    root.addSection("game-settings", gameSettingsTree(level, folder));
    return std::move(root.table);
}

} // namespace raywright
