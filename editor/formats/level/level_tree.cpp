#include "editor/formats/level/level_tree.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/level/level_reader.h"
#include "editor/syntax/numbers.h"
#include "engine/games/game.h"

namespace raywright {
namespace {

/// Builds a table, leaving out what is not set or is the default.
class TableBuilder {
public:
    TomlValue table = TomlValue::table();

    void spelled(const std::string& key, std::string spelling)
    {
        table.add(key, TomlValue::spelled(std::move(spelling)));
    }

    void text(const std::string& key, std::string_view value, std::optional<std::string_view> usual = "")
    {
        if (value != usual)
            spelled(key, tomlString(value));
    }

    void number(const std::string& key, std::optional<double> value, std::optional<double> usual = {})
    {
        if (value && value != usual)
            spelled(key, numberText(*value));
    }

    void flag(const std::string& key, std::optional<bool> value, std::optional<bool> usual = {})
    {
        if (value && value != usual)
            spelled(key, *value ? "true" : "false");
    }

    void place(Vec2 position)
    {
        number("x", position.x);
        number("y", position.y);
    }

    void surface(const std::string& key, const Surface& value, const QString& folder)
    {
        const std::string spelling = surfaceText(value, folder).toStdString();
        if (spelling.empty() || (!value.squareSide && !value.seeThrough && !value.region))
            return text(key, spelling);
        TableBuilder inner;
        inner.text("image", spelling);
        inner.number("square-size", value.squareSide);
        inner.text("see-through", value.seeThrough ? colourText(*value.seeThrough) : "");
        inner.text("region", value.region ? regionText(*value.region) : "");
        table.add(key, std::move(inner.table));
    }

    void property(const std::string& key, const PropertyValue& value)
    {
        if (const auto* truth = std::get_if<bool>(&value))
            flag(key, *truth);
        else if (const auto* whole = std::get_if<std::int64_t>(&value))
            spelled(key, std::to_string(*whole));
        else if (const auto* real = std::get_if<double>(&value))
            spelled(key, floatText(*real));
        else if (const auto* words = std::get_if<std::string>(&value))
            text(key, *words, std::nullopt);
        else
            spelled(key, inlineToml(tomlOf(value)));
    }

    void properties(const Properties& values)
    {
        TableBuilder inner;
        for (const auto& [key, value] : values)
            inner.property(key, value);
        if (!values.empty())
            table.add("properties", std::move(inner.table));
    }

    void section(const std::string& key, TomlValue value)
    {
        value.isSection = true;
        table.add(key, std::move(value));
    }
};

TomlValue tilesTree(const Level& level, const QString& folder)
{
    TomlValue tiles = TomlValue::table();
    std::set<int> ids;
    for (const Tile& tile : std::span(*level.tiles).subspan(1)) {
        TableBuilder fields;
        fields.text("kind", kTileKindNames[std::size_t(tile.kind)]);
        if (tile.isWallOrDoor() && tile.id > 0 && ids.insert(tile.id).second) {
            fields.number("id", tile.id);
            fields.table.children.back().isImplied = tile.id <= 9 && tile.symbol == char32_t('0' + tile.id);
        }
        fields.surface("texture", tile.texture, folder);
        for (std::size_t face = 0; face < kFaceKeys.size(); ++face)
            fields.surface(std::string(kFaceKeys[face]), tile.faces[face], folder);
        fields.surface("floor", tile.floor, folder);
        fields.surface("ceiling", tile.ceiling, folder);
        fields.text("name", tile.name);
        fields.flag("guessed", tile.isGuessed, false);
        fields.properties(tile.properties);
        tiles.add(utf8Of(tile.symbol), std::move(fields.table));
    }
    return tiles;
}

TomlValue spriteTypesTree(const Level& level, const QString& folder)
{
    TomlValue types = TomlValue::table();
    for (const SpriteType& type : *level.spriteTypes) {
        TableBuilder fields;
        fields.surface("texture", type.texture, folder);
        fields.number("width", type.width, 1);
        fields.number("height", type.height, 1);
        fields.number("lift", type.lift, 0);
        // With nothing else to say it is spelled out, as an empty table is never added to a file.
        fields.flag("solid", type.solid, type.texture.isSet() ? std::optional(false) : std::nullopt);
        fields.text("symbol", type.symbol != 0 ? utf8Of(type.symbol) : "");
        fields.number("id", type.id);
        fields.properties(type.properties);
        types.add(type.name, std::move(fields.table));
    }
    return types;
}

TomlValue spritesTree(const Level& level)
{
    TomlValue sprites = TomlValue::array();
    for (const Sprite& sprite : *level.sprites) {
        TableBuilder fields;
        fields.text("type", sprite.type, std::nullopt);
        fields.place(sprite.position);
        fields.number("angle", sprite.angle, 0);
        fields.number("width", sprite.width);
        fields.number("height", sprite.height);
        fields.number("lift", sprite.lift);
        fields.flag("solid", sprite.solid);
        fields.properties(sprite.properties);
        fields.table.origin = int(sprites.children.size());
        sprites.children.push_back(std::move(fields.table));
    }
    return sprites;
}

TomlValue bookmarksTree(const Level& level)
{
    TomlValue bookmarks = TomlValue::array();
    for (const auto& [name, viewpoint] : level.bookmarks) {
        TableBuilder fields;
        fields.text("name", name);
        fields.place(viewpoint.pose.position);
        fields.number("angle", viewpoint.pose.angle);
        fields.number("pitch", viewpoint.pitch, 0);
        fields.number("eye", viewpoint.eye, Viewpoint{}.eye);
        bookmarks.children.push_back(std::move(fields.table));
    }
    return bookmarks;
}

TomlValue gameSettingsTree(const Level& level)
{
    TableBuilder settings;
    for (const auto& [key, value] : level.gameOverrides) {
        const GameSetting* setting = findGameSetting(key);
        if (!setting || !setting->accepts(value))
            continue;
        if (const auto* number = std::get_if<double>(&value))
            settings.number(key, *number);
        else
            settings.property(key, value);
    }
    return std::move(settings.table);
}

} // namespace

TomlValue treeOf(const Level& level, GridSpelling grid, const QString& folder)
{
    TableBuilder root;
    root.number("format", kLevelFormatVersion);
    root.text("name", level.name);
    root.text("game", level.game, "raywright");
    root.surface("floor", level.floor, folder);
    root.surface("ceiling", level.ceiling, folder);
    if (level.fog) {
        TableBuilder fog;
        fog.text("colour", colourText(level.fog->colour));
        fog.number("start", level.fog->start);
        fog.number("end", level.fog->end);
        root.table.add("fog", std::move(fog.table));
    }
    if (level.player) {
        TableBuilder player;
        player.place(level.player->position);
        player.number("angle", level.player->angle);
        root.table.add("player", std::move(player.table));
    }
    root.properties(level.properties);
    if (grid.size) {
        TableBuilder size;
        size.number("width", grid.size->width);
        size.number("height", grid.size->height);
        root.table.add("size", std::move(size.table));
    }
    root.table.add("grid", std::move(grid.rows));
    root.table.add("sprites", spritesTree(level));
    root.table.add("bookmarks", bookmarksTree(level));
    root.section("tiles", tilesTree(level, folder));
    root.section("sprite-types", spriteTypesTree(level, folder));
    root.section("game-settings", gameSettingsTree(level));
    return std::move(root.table);
}

} // namespace raywright
