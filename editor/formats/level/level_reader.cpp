#include "editor/formats/level/level_reader.h"

#include "editor/formats/common/default_tiles.h"
#include "editor/formats/common/setting_text.h"
#include "editor/formats/common/text_grid.h"
#include "editor/formats/level/toml_fields.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QObject>

#include <unordered_map>

namespace raywright {
namespace {

Pose readPose(const TomlFields& fields)
{
    fields.require({"x", "y"});
    return {{fields.number("x").value_or(0), fields.number("y").value_or(0)}, fields.number("angle").value_or(0)};
}

std::optional<double> readExtent(const TomlFields& fields, std::string_view key)
{
    const auto extent = fields.number(key);
    if (extent && *extent < 0)
        fields.fail(key, QObject::tr("\"%1\" cannot be below 0").arg(stringOf(key)));
    return extent;
}

Tile readTile(const TomlFields& fields, char32_t symbol)
{
    Tile tile{.symbol = symbol,
              .name = fields.text("name").value_or(""),
              .texture = fields.surface("texture"),
              .floor = fields.surface("floor"),
              .ceiling = fields.surface("ceiling"),
              .properties = fields.properties(),
              .isGuessed = fields.flag("guessed").value_or(false)};
    fields.require({"kind"});
    const auto* kind = std::ranges::find(kTileKindNames, fields.text("kind").value_or(""));
    if (kind == kTileKindNames.end())
        fields.fail("kind", QObject::tr("\"kind\" must be \"floor\", \"wall\", \"door\" or \"void\""));
    else
        tile.kind = TileKind(kind - kTileKindNames.begin());
    for (std::size_t face = 0; face < kFaceKeys.size(); ++face)
        tile.faces[face] = fields.surface(kFaceKeys[face]);
    if (tile.isWallOrDoor())
        tile.id = fields.integer("id", 1).value_or(0);
    return tile;
}

std::vector<Tile> readTiles(const TomlFields& table)
{
    std::vector<Tile> tiles(1);
    std::set<int> ids;
    for (const std::string& key : table.keys()) {
        const auto fields = table.table(key);
        std::string_view rest = key;
        if (symbolCount(key) != 1 || key == " ") {
            table.fail(key, QObject::tr("a tile's key is the one character that stands for it, and a space is void"));
        } else if (fields) {
            tiles.push_back(readTile(*fields, takeSymbol(rest)));
            if (const int id = tiles.back().id; id > 0 && !ids.insert(id).second)
                fields->fail("id", QObject::tr("another tile has the id %1; give each its own").arg(id));
        }
    }
    return tiles;
}

SpriteType readSpriteType(const TomlFields& fields, const std::string& name)
{
    return {.name = name,
            .texture = fields.surface("texture"),
            .width = readExtent(fields, "width").value_or(1),
            .height = readExtent(fields, "height").value_or(1),
            .lift = fields.number("lift").value_or(0),
            .solid = fields.flag("solid").value_or(false),
            .symbol = fields.symbol("symbol").value_or(0),
            .id = fields.integer("id", 0),
            .properties = fields.properties()};
}

Sprite readSprite(const TomlFields& fields)
{
    fields.require({"type"});
    const Pose pose = readPose(fields);
    return {.type = fields.text("type").value_or(""),
            .position = pose.position,
            .angle = pose.angle,
            .width = readExtent(fields, "width"),
            .height = readExtent(fields, "height"),
            .lift = fields.number("lift"),
            .solid = fields.flag("solid"),
            .properties = fields.properties()};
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
            fields.fail(key, QObject::tr("\"%1\" must be %2").arg(stringOf(key), valuesInWords(*setting)));
        overrides.emplace(key, std::move(value));
    }
    return overrides;
}

/// All but the grid and the tiles that it implies.
Level readLevelFields(const TomlFields& root)
{
    Level level{.name = root.text("name").value_or(""),
                .floor = root.surface("floor"),
                .ceiling = root.surface("ceiling"),
                .properties = root.properties()};
    level.game = root.text("game").value_or(level.game);
    if (!findGame(level.game))
        root.warn("game", QObject::tr("there is no game \"%1\", so the default applies").arg(stringOf(level.game)));
    if (const auto settings = root.table("game-settings"))
        level.gameOverrides = readGameSettings(*settings);
    if (const auto fog = root.table("fog")) {
        level.fog = Fog{fog->colour("colour").value_or(Fog{}.colour), fog->number("start").value_or(Fog{}.start),
                        fog->number("end").value_or(Fog{}.end)};
    }
    if (const auto player = root.table("player"))
        level.player = readPose(*player);
    if (const auto tiles = root.table("tiles"))
        level.tiles = readTiles(*tiles);
    if (const auto types = root.table("sprite-types")) {
        for (const std::string& name : types->keys()) {
            if (const auto fields = types->table(name))
                level.spriteTypes.edit().push_back(readSpriteType(*fields, name));
        }
    }
    for (const TomlFields& fields : root.tables("sprites"))
        level.sprites.edit().push_back(readSprite(fields));
    if (level.sprites->size() > kMaxSprites)
        root.fail("sprites", QObject::tr("there are more than %1 sprites").arg(kMaxSprites));
    for (const TomlFields& fields : root.tables("bookmarks")) {
        level.bookmarks.push_back(
            {fields.text("name").value_or(""),
             {readPose(fields), fields.number("pitch").value_or(0), fields.number("eye").value_or(Viewpoint{}.eye)}});
    }
    return level;
}

/// What stands between the quotes of a grid that is spelled without escapes. toml++ is too slow to be given it.
std::optional<TextSpan> plainGridBody(const std::vector<TomlPiece>& outline, std::string_view toml)
{
    const TomlPiece* grid = findTopLevel(outline, toml, "grid");
    const std::string_view value = grid ? grid->value.of(toml) : "";
    const auto isBetween = [&](std::string_view quotes) {
        return value.size() >= 6 && value.starts_with(quotes) && value.ends_with(quotes);
    };
    if (!isBetween("'''") && (!isBetween(R"(""")") || value.find('\\') != std::string_view::npos))
        return std::nullopt;
    // Blanks after the opening quotes cannot be seen, and as a row of void they would move the map from under the
    // player.
    std::string_view body = value.substr(3);
    const TextLine first = takeLine(body);
    const bool isLayout = first.ending.ends_with('\n') && trimmed(first.text).empty();
    const std::size_t opening = isLayout ? first.text.size() + first.ending.size() : 0;
    return TextSpan{grid->value.begin + 3 + opening, grid->value.end - 3};
}

/// For a grid that toml++ would have to unescape: one that is plainly too large is refused before that.
std::optional<Error> escapedGridRefusal(const std::vector<TomlPiece>& outline, std::string_view toml)
{
    constexpr std::int64_t kLongestEscape = 10;
    constexpr std::int64_t kPunctuationOfARow = 64;
    const TomlPiece* grid = findTopLevel(outline, toml, "grid");
    const std::string_view value = grid ? grid->value.of(toml) : "";
    const std::int64_t leastCells =
        std::int64_t(symbolCount(value)) - (kLongestEscape - 1) * std::ranges::count(value, '\\');
    if (leastCells <= kMaxCells + kPunctuationOfARow * kMaxSide)
        return std::nullopt;
    return errorAt(toml, grid->value.begin, QObject::tr("the grid has more than the limit of %1 cells").arg(kMaxCells));
}

/// Stops at twice the limit, which leaves room for empty lines round the rows.
std::vector<TextLine> gridLinesOf(std::string_view body)
{
    std::vector<TextLine> lines;
    while (!body.empty() && lines.size() <= 2 * kMaxSide)
        lines.push_back(takeLine(body));
    return lines;
}

Result<toml::table> parsedWithout(std::string_view toml, TextSpan body, const std::vector<TextLine>& lines)
{
    const auto newlines =
        std::ranges::count_if(lines, [](const TextLine& line) { return line.ending.ends_with('\n'); });
    const std::string rest =
        std::string(toml.substr(0, body.begin)).append(newlines, '\n').append(toml.substr(body.end));
    try {
        return toml::parse(rest);
    } catch (const toml::parse_error& fault) {
        return Error{.line = int(fault.source().begin.line),
                     .column = int(fault.source().begin.column),
                     .message = QObject::tr("this is not valid TOML: %1").arg(stringOf(fault.description()))};
    }
}

void readEscapedRows(const TomlFields& root, LevelDocument& document)
{
    if (const auto* array = root.node("grid")->as_array()) {
        for (const toml::node& row : *array) {
            if (!row.is_string())
                root.fail("grid", QObject::tr("each row of the grid must be text in quotes"));
            document.unescaped.push_back(row.value_or(std::string()));
        }
        for (const std::string& row : document.unescaped)
            document.rows.push_back({row});
    } else {
        document.rows = gridLinesOf(document.unescaped.emplace_back(root.text("grid").value_or("")));
    }
}

/// Empty lines round the rows are layout, unless the file states its size. So is the indent of the closing quotes.
void setEmptyLinesAside(LevelDocument& document)
{
    auto& rows = document.rows;
    const auto isRow = [](const TextLine& line) { return !line.text.empty(); };
    auto end = rows.end();
    if (rows.size() > 1 && rows.back().ending.empty() && !rows[0].ending.empty() && trimmed(rows.back().text).empty())
        --end;
    const int kept = document.declaredSize.value_or(Size{}).height;
    while (end - rows.begin() > kept && !isRow(end[-1]))
        --end;
    document.linesBelow.assign(end, rows.end());
    rows.erase(end, rows.end());
    const auto begin = document.declaredSize ? rows.begin() : std::ranges::find_if(rows, isRow);
    document.linesAbove.assign(rows.begin(), begin);
    rows.erase(rows.begin(), begin);
}

void readGrid(const TomlFields& root, LevelDocument& document)
{
    std::vector<std::string_view> rows;
    Size size = document.declaredSize.value_or(Size{});
    size.height = std::max(size.height, int(document.rows.size()));
    for (const TextLine& row : document.rows) {
        rows.push_back(row.text);
        if (std::ssize(row.text) > size.width)
            size.width = std::max(size.width, int(symbolCount(row.text)));
    }
    if (const auto refusal = sizeError(size.width, size.height))
        return root.fail("grid", refusal->message);
    if (size.width == 0 || size.height == 0)
        return root.fail("grid", QObject::tr("the grid is empty; give it a row of symbols for each row of the map"));

    Level& level = document.loaded.level;
    std::vector<Tile> tiles = *level.tiles;
    std::unordered_map<char32_t, TileIndex> defined;
    for (std::size_t i = 0; i < tiles.size(); ++i)
        defined.emplace(tiles[i].symbol, i);
    const bool hasTiles = root.node("tiles") != nullptr;
    const auto imply = [&](char32_t symbol) {
        const auto plain = hasTiles ? std::nullopt : defaultTile(symbol);
        tiles.push_back(plain.value_or(guessedTile(symbol)));
        document.impliedSymbols.insert(symbol);
        return TileIndex(tiles.size() - 1);
    };
    level.grid = gridOfRows(rows, size, [&](char32_t symbol, Cell first) {
        if (const auto found = defined.find(symbol); found != defined.end())
            return found->second;
        if (symbol == '\t') {
            root.fail("grid",
                      QObject::tr("row %1 of the grid holds a tab; use a space for each void cell").arg(first.y + 1));
        }
        return tiles.size() > kMaxTiles ? kVoid : imply(symbol);
    });
    if (tiles.size() > kMaxTiles)
        root.fail("grid", QObject::tr("there are more than %1 kinds of tile").arg(kMaxTiles - 1));
    for (const auto& [kind, symbol] : {std::pair{TileKind::Floor, U'.'}, std::pair{TileKind::Wall, U'1'}}) {
        if (!hasTiles && std::ranges::find(tiles, kind, &Tile::kind) == tiles.end())
            imply(symbol);
    }
    numberTiles(tiles);
    level.tiles = std::move(tiles);
}

void checkVersion(const TomlFields& root)
{
    if (!root.node("format"))
        root.fail("format", QObject::tr("a level begins with the line: format = %1").arg(kLevelFormatVersion));
    if (const int version = root.integer("format", 1).value_or(1); version > kLevelFormatVersion) {
        root.fail("format", QObject::tr("this level is in format %1, and this Raywright reads up to format %2; "
                                        "open it with a newer one")
                                .arg(version)
                                .arg(kLevelFormatVersion));
    }
    if (!root.node("grid"))
        root.fail("grid", QObject::tr("there is no grid; add grid = '''...''' above the first [table]"));
}

} // namespace

Result<LevelDocument> readLevelDocument(std::string_view toml, const QString& folder)
{
    auto outline = outlineOf(toml);
    if (!outline)
        return outline.error();
    LevelDocument document{.outline = std::move(*outline)};
    const auto body = document.plainBody = plainGridBody(document.outline, toml);
    if (body)
        document.rows = gridLinesOf(body->of(toml));
    else if (const auto refusal = escapedGridRefusal(document.outline, toml))
        return *refusal;
    const auto table = parsedWithout(toml, body.value_or(TextSpan{}), document.rows);
    if (!table)
        return table.error();

    TomlReading reading{.folder = folder};
    const TomlFields root(*table, reading);
    checkVersion(root);
    if (reading.fault)
        return *reading.fault;
    if (const auto size = root.table("size")) {
        size->require({"width", "height"});
        document.declaredSize = Size{size->integer("width", 1).value_or(1), size->integer("height", 1).value_or(1)};
    }
    if (!findTopLevel(document.outline, toml, "grid"))
        root.fail("grid", QObject::tr("the grid must be given as grid = '''...'''"));
    if (!body)
        readEscapedRows(root, document);
    if (document.rows.size() > 2 * kMaxSide)
        root.fail("grid", QObject::tr("the grid has more than the limit of %1 rows").arg(kMaxSide));
    setEmptyLinesAside(document);
    document.loaded.level = readLevelFields(root);
    if (!reading.fault)
        readGrid(root, document);
    if (reading.fault)
        return *reading.fault;
    document.loaded.notes = std::move(reading.notes);
    return document;
}

} // namespace raywright
