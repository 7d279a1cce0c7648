#include "editor/formats/json/json_objects.h"

#include "editor/formats/common/later_fields.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/numbers.h"
#include "engine/level/palette.h"

#include <cmath>
#include <numeric>

namespace raywright {
namespace {

std::string propertiesObject(const Properties& properties, const QString& folder)
{
    std::string inside;
    for (const auto& [key, value] : properties)
        inside.append(inside.empty() ? "" : ", ").append(jsonMember(key, exactJson(withLinksFrom(folder, value))));
    return '{' + inside + '}';
}

std::string objectWithProperties(const Fields& fields, const Properties& properties, const QString& folder)
{
    std::string object = jsonObject(fields);
    if (!properties.empty())
        object.insert(object.size() - 1, ", " + jsonMember("properties", propertiesObject(properties, folder)));
    return object;
}

} // namespace

std::string JsonSpeller::objectOf(const Tile& tile) const
{
    return objectWithProperties(withKeysOfFile<Tile>(fieldsOf(tile, folder), keys), tile.properties, folder);
}

std::string JsonSpeller::objectOf(const SpriteType& type) const
{
    return objectWithProperties(withKeysOfFile<SpriteType>(fieldsOf(type, folder), keys), type.properties, folder);
}

std::string JsonSpeller::objectOf(const Zone& zone) const
{
    Fields fields = fieldsOf(zone, folder);
    if (zone.kind == Zone::Kind::Cell) {
        const Vec2 middle = zone.points.empty() ? Vec2() : zone.points[0];
        std::erase_if(fields, [](const auto& field) { return field.first == "kind" || field.first == "points"; });
        fields.insert(fields.begin(), {{"x", std::floor(middle.x)}, {"y", std::floor(middle.y)}});
    }
    return objectWithProperties(fields, zone.properties, folder);
}

std::string JsonSpeller::objectOf(const Fog& fog) const
{
    return jsonObject(fieldsOf(fog, folder));
}

std::string JsonSpeller::objectOf(const Bookmark& bookmark) const
{
    return jsonObject(fieldsOf(bookmark, folder));
}

std::string JsonSpeller::objectOf(const Sprite& sprite) const
{
    const auto number = numbersTypes ? parseInteger(sprite.type) : std::nullopt;
    Fields fields{{"type", number ? PropertyValue(*number) : sprite.type}};
    std::ranges::move(fieldsOf(units.written({sprite.position, sprite.angle}), folder), std::back_inserter(fields));
    std::ranges::move(withKeysOfFile<Sprite>(fieldsOf(sprite, folder), keys), std::back_inserter(fields));
    if (!sprite.name.empty())
        fields.emplace(fields.begin(), "id", sprite.name);
    return objectWithProperties(fields, sprite.properties, folder);
}

std::string JsonSpeller::surfacesOf(const Layer& layer) const
{
    std::string inside;
    for (const LayerValue& value : *layer.values) {
        Fields fields = fieldsOfTexture(value.surface, folder);
        if (const auto found = std::ranges::find(pictures, stillOf(value.surface)); found != pictures.end())
            fields.emplace_back("texture_index", std::int64_t{found - pictures.begin()});
        inside.append(inside.empty() ? "" : ", ").append(value.surface.isSet() ? jsonObject(fields) : "null");
    }
    return '[' + inside + ']';
}

std::string JsonSpeller::objectOf(const Layer& layer) const
{
    CompoundValue values{.members = {{{}, NullValue()}}};
    std::string symbols = " ";
    for (const LayerValue& value : std::span(*layer.values).subspan(1)) {
        values.members.push_back({{}, withLinksFrom(folder, value.value)});
        symbols += utf8Of(value.symbol != 0 ? value.symbol : ' ');
    }
    Fields fields{{"name", layer.name}, {"role", layer.role}, {"values", values}};
    if (!trimmed(symbols).empty())
        fields.emplace_back("symbols", symbols);
    Pieces members;
    if (layer.plane())
        members.push_back(jsonMember("surfaces", surfacesOf(layer)));
    if (!layer.properties.empty())
        members.push_back(jsonMember("properties", propertiesObject(layer.properties, folder)));
    std::vector<int> places(values.members.size());
    std::iota(places.begin(), places.end(), 0);
    if (layer.cells.width() > 0)
        members.push_back(jsonMember("grid", bracketedRows(numberRows(layer.cells, places))));
    return jsonObject(fields, members);
}

Pieces JsonSpeller::namesOf(const Level& level) const
{
    Pieces members;
    for (const auto& [key, value] : withKeysOfFile<Level>(fieldsOf(level, folder), keys))
        members.push_back(jsonMember(key, jsonValue(value)));
    return members;
}

Pieces JsonSpeller::settingsOf(const Level& level, std::string_view playerKey) const
{
    return {jsonMember(playerKey, level.player ? jsonObject(fieldsOf(units.written(*level.player), folder)) : "null"),
            jsonMember("fog", level.fog ? objectOf(*level.fog) : "null"),
            jsonMember("properties", propertiesObject(level.properties, folder)),
            jsonMember("game_settings", propertiesObject(level.gameOverrides, folder))};
}

std::string JsonSpeller::wholeFile(const Level& level, const std::string& textures) const
{
    Pieces members;
    const auto add = [&](std::string_view key, std::string_view value) { members.push_back(jsonMember(key, value)); };
    const auto addList = [&](std::string_view key, const auto& things) {
        Pieces objects;
        for (const auto& thing : things)
            objects.push_back(objectOf(thing));
        add(key, jsonArray(objects));
    };
    add("format", jsonString("raywright"));
    add("version", std::to_string(hasLaterFields(level) ? kJsonFormatVersion : 1));
    std::ranges::move(namesOf(level), std::back_inserter(members));
    add("width", std::to_string(level.grid.width()));
    add("height", std::to_string(level.grid.height()));
    std::ranges::move(settingsOf(level, "player"), std::back_inserter(members));
    addList("tiles", numberedTiles(level));
    add("grid", bracketedRows(numberRows(level.grid, numbersOfTiles(level))));
    if (Pieces places = placeRows(level); !places.empty())
        add("cell_tiles", bracketedRows(std::move(places)));
    if (!level.layers.empty())
        addList("cell_layers", level.layers);
    addList("sprite_types", *level.spriteTypes);
    addList("sprites", *level.sprites);
    if (const auto zones = zonesIn(ZoneList::Outlines, level); !zones.empty())
        addList("zone_shapes", zones);
    if (const auto cells = zonesIn(ZoneList::Cells, level); !cells.empty())
        addList("cell_properties", cells);
    addList("bookmarks", level.bookmarks);
    if (!textures.empty())
        add("textures", textures);
    return jsonObject({}, members) + '\n';
}

std::vector<Tile> numberedTiles(const Level& level)
{
    std::vector<Tile> tiles = *level.tiles;
    for (std::size_t i = 0; const int number : numbersOfTiles(level))
        tiles[i++].id = number;
    return tiles;
}

std::string bracketedRows(Pieces rows)
{
    for (std::string& row : rows)
        row.insert(0, 1, '[').push_back(']');
    return jsonArray(rows);
}

} // namespace raywright
