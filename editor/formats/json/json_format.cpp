#include "editor/formats/json/json_format.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/texels.h"
#include "editor/formats/json/json_reader.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "editor/syntax/tree/json_patch.h"
#include "editor/syntax/tree/tree_editor.h"
#include "engine/level/palette.h"

#include <QRegularExpression>

namespace raywright {
namespace {

/// Keys with their spelled values.
using JsonMembers = std::vector<std::pair<std::string, std::string>>;

/// A number keeps its point, so that it reads back as what it was.
std::string propertiesObject(const Properties& properties)
{
    std::string inside;
    for (const auto& [key, value] : properties) {
        const auto* real = std::get_if<double>(&value);
        inside.append(inside.empty() ? "" : ", ").append(jsonMember(key, real ? floatText(*real) : jsonValue(value)));
    }
    return '{' + inside + '}';
}

std::string objectWithProperties(const Fields& fields, const Properties& properties)
{
    std::string object = jsonObject(fields);
    if (!properties.empty())
        object.insert(object.size() - 1, ", " + jsonMember("properties", propertiesObject(properties)));
    return object;
}

std::string bracketedRows(Pieces rows)
{
    for (std::string& row : rows)
        row.insert(0, 1, '[').push_back(']');
    return jsonArray(rows);
}

template <typename Things, typename Spell>
std::string jsonListOf(const Things& things, const Spell& spell)
{
    Pieces elements;
    std::ranges::transform(things, std::back_inserter(elements), spell);
    return jsonArray(elements);
}

std::string tilesList(const Level& level, const QString& folder)
{
    const std::vector<int> numbers = numbersOfTiles(level);
    Pieces elements;
    for (Tile tile : *level.tiles) {
        tile.id = numbers[elements.size()];
        elements.push_back(objectWithProperties(fieldsOf(tile, folder), tile.properties));
    }
    return jsonArray(elements);
}

std::string spriteObject(const Sprite& sprite)
{
    Fields fields{{"type", sprite.type}, {"x", sprite.position.x}, {"y", sprite.position.y}, {"angle", sprite.angle}};
    std::ranges::move(fieldsOf(sprite, {}), std::back_inserter(fields));
    return objectWithProperties(fields, sprite.properties);
}

JsonMembers jsonMembersOf(const Level& level, const QString& folder)
{
    JsonMembers members{{"format", jsonString("raywright")}, {"version", std::to_string(kJsonFormatVersion)}};
    for (const auto& [key, value] : fieldsOf(level, folder))
        members.emplace_back(key, jsonValue(value));
    members.insert(members.end(), {{"width", std::to_string(level.grid.width())},
                                   {"height", std::to_string(level.grid.height())},
                                   {"player", level.player ? jsonObject(fieldsOf(*level.player, folder)) : "null"},
                                   {"fog", level.fog ? jsonObject(fieldsOf(*level.fog, folder)) : "null"},
                                   {"properties", propertiesObject(level.properties)},
                                   {"game_settings", propertiesObject(level.gameOverrides)},
                                   {"tiles", tilesList(level, folder)}});
    members.emplace_back("grid", bracketedRows(numberRows(level.grid, numbersOfTiles(level))));
    if (Pieces places = placeRows(level); !places.empty())
        members.emplace_back("cell_tiles", bracketedRows(std::move(places)));
    members.emplace_back("sprite_types", jsonListOf(*level.spriteTypes, [&](const SpriteType& type) {
                             return objectWithProperties(fieldsOf(type, folder), type.properties);
                         }));
    members.emplace_back("sprites", jsonListOf(*level.sprites, spriteObject));
    members.emplace_back("bookmarks", jsonListOf(level.bookmarks, [&](const Bookmark& bookmark) {
                             return jsonObject(fieldsOf(bookmark, folder));
                         }));
    return members;
}

std::string texturesList(const WriteRequest& request, const QString& folder)
{
    std::vector<Surface> surfaces = surfacesOf(request.level);
    std::erase_if(surfaces, [](const Surface& surface) { return surface.kind == Surface::Kind::Colour; });
    return jsonListOf(surfaces, [&](const Surface& surface) {
        const QImage image = request.textures.image(surface);
        Fields fields = fieldsOf(SpriteType{.texture = surface}, folder);
        std::erase_if(fields, [](const auto& field) { return !field.first.starts_with("texture"); });
        fields.insert(fields.end(), {{"width", image.width()}, {"height", image.height()}});
        return jsonObject(fields, {jsonMember("texels", jsonArray(texelRows(image, 10)))});
    });
}

const std::string* valueIn(const JsonMembers& members, std::string_view key)
{
    const auto found = std::ranges::find(members, key, &JsonMembers::value_type::first);
    return found == members.end() ? nullptr : &found->second;
}

/// Whether a file without "tiles" still says what the level's are.
bool hasOnlyImpliedTiles(const Level& level)
{
    return std::ranges::all_of(*level.tiles, [](const Tile& tile) {
        Tile implied = tileOfNumber(tile.kind == TileKind::Void ? kVoidNumber : tile.id);
        implied.symbol = tile.symbol;
        return tile == implied;
    });
}

/// Even one that is null.
const Node* memberOfJson(const Node& root, std::string_view key)
{
    if (key == "grid")
        return &gridOfJson(root);
    const auto member = std::ranges::find(root.children, key, &Node::name);
    return member != root.children.end() ? &*member : nullptr;
}

/// Rewrites the values that differ from what the file gave.
Written patchedJson(const WriteRequest& request, const DecodedText& text, const Node& root, const JsonMembers& members)
{
    const QString home = folderOf(request.basis->path);
    const JsonLevel original = levelOfJson(root, home);
    const JsonMembers before = jsonMembersOf(original.loaded.level, home);
    const bool hasPlaces = valueIn(members, "cell_tiles") != nullptr;
    std::vector<std::optional<int>> spritePlaces;
    std::ranges::transform(request.basis->sprites, std::back_inserter(spritePlaces), &Tie::place);
    Written written;
    TreeEditor editor(viewOf(text.utf8));
    for (const auto& [key, value] : members) {
        const Node* node = memberOfJson(root, key);
        // Places count the tiles as we list them, which a typed file may not.
        const bool isForced =
            key == "tiles" && hasPlaces && (!node || node->children.size() != request.level.tiles->size());
        const bool isImplied =
            !node && (key == "width" || key == "height" || (key == "tiles" && hasOnlyImpliedTiles(request.level)));
        const std::string* old = isForced ? nullptr : valueIn(before, key);
        if (!isForced && (isImplied || (old && *old == value)))
            continue;
        if (!node)
            editor.add(root, jsonMember(key, value));
        else if (!patchJson(editor, *node, old ? outlineJson(*old) : Node{}, outlineJson(value),
                            key == "sprites" ? spritePlaces : std::vector<std::optional<int>>())
                 && original.membersWithUnknownKeys.contains(key))
            written.notes.push_back(
                loss("lost-keys",
                     QObject::tr("keys that Raywright does not know are dropped from \"%1\"").arg(stringOf(key))));
    }
    for (const Node& member : root.children) {
        if ((valueIn(before, member.name) || member.name == "cell_tiles") && !valueIn(members, member.name))
            editor.remove(root, member);
    }
    written.map.bytes = encodeText(editor.finish(), text.marked);
    return written;
}

Result<Written> jsonOver(const WriteRequest& request, const DecodedText& text)
{
    const Level& level = request.level;
    const Node root = text.utf8.isEmpty() ? Node{} : parseJson(viewOf(text.utf8));
    const QString folder = folderOf(request.path);
    JsonMembers members = jsonMembersOf(level, folder);
    const bool withTexels =
        request.options.withTexels || (root.find("textures") && root.textOf("format") == "raywright");
    if (const auto refusal = withTexels ? texelSizeError(request) : std::nullopt)
        return *refusal;
    const bool keepsTexels =
        root.find("textures") && surfacesOf(level) == surfacesOf(levelOfJson(root, folder).loaded.level);
    const bool writesTexels = request.options.withTexels || (withTexels && !keepsTexels);
    if (writesTexels)
        members.emplace_back("textures", texturesList(request, folder));

    Written written;
    const Level bare{.game = level.game, .grid = level.grid, .tiles = level.tiles};
    if (root.kind == Node::Kind::Object) {
        written = patchedJson(request, text, root, members);
    } else if (root.kind == Node::Kind::Array && !withTexels && level == bare && hasOnlyImpliedTiles(level)) {
        TreeEditor editor(viewOf(text.utf8));
        const JsonMembers before = jsonMembersOf(levelOfJson(root, folder).loaded.level, folder);
        patchJson(editor, root, outlineJson(*valueIn(before, "grid")), outlineJson(*valueIn(members, "grid")));
        written.map.bytes = encodeText(editor.finish(), text.marked);
    } else {
        Pieces lines;
        for (const auto& [key, value] : members)
            lines.push_back(jsonMember(key, value));
        written.map.bytes = encodeText(jsonObject({}, lines) + '\n');
    }
    if (writesTexels)
        std::ranges::move(missingTexelNotes(request), std::back_inserter(written.notes));
    return written;
}

bool looksLikeJsonLevel(const QByteArray& bytes)
{
    static const QRegularExpression mark(
        R"re(\A\s*(\[\s*\[\s*-?\d|\{(?s:.*?)("format"\s*:\s*"raywright"|"(grid|map)"\s*:\s*\[\s*\[)))re");
    return mark.match(headOf(bytes)).hasMatch();
}

Result<Reading> readJsonLevel(const ReadRequest& request)
{
    return withDecodedText<Reading>(request.bytes, [&](const DecodedText& text) {
        return levelOfJson(parseJson(viewOf(text.utf8)), folderOf(request.path)).loaded;
    });
}

Result<Written> writeJsonLevel(const WriteRequest& request)
{
    return withDecodedText<Written>(request.basis ? request.basis->bytes : QByteArray(),
                                    [&](const DecodedText& text) { return jsonOver(request, text); });
}

} // namespace

Format jsonFormat()
{
    return {.name = "json",
            .title = QObject::tr("JSON level"),
            .extensions = {"json"},
            .recognises = looksLikeJsonLevel,
            .read = readJsonLevel,
            .write = writeJsonLevel,
            .trustsExtension = true};
}

} // namespace raywright
