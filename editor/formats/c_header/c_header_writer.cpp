#include "editor/formats/c_header/c_header_writer.h"

#include "editor/formats/c_header/c_outline.h"
#include "editor/formats/common/companions.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/common/texels.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/numbers.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace raywright {
namespace {

// The reader takes the members of these structs in this order.
constexpr std::string_view kCTypes = R"(#include <stdint.h>

#ifndef RAYWRIGHT_LEVEL_TYPES
#define RAYWRIGHT_LEVEL_TYPES 1

#if defined(__GNUC__)
#define RW_DATA __attribute__((unused)) static const
#define RW_FUNCTION __attribute__((unused)) static
#else
#define RW_DATA static const
#define RW_FUNCTION static inline
#endif

typedef enum { RW_VOID, RW_FLOOR, RW_WALL, RW_DOOR } rw_kind;
typedef enum { RW_BOOL, RW_INTEGER, RW_NUMBER, RW_TEXT, RW_JSON } rw_type;

/* Text is UTF-8. A texture or sprite type is a place in its table, or -1 for none. */
typedef struct { const char *key; rw_type type; int64_t integer; double number; const char *text; } rw_property;
typedef struct { int first, count; } rw_properties; /* a run of the table of properties */

typedef struct {
    const char *source;     /* #rrggbb, builtin:NAME, a path from this file's folder, or path#N for square N */
    uint32_t colour;        /* the average, as 0xRRGGBB */
    int32_t square_size;    /* or 0 for the image's shorter side */
    int32_t see_through;    /* a colour that is clear, or -1 */
    int32_t region[4];      /* x, y, width and height of the square, where the sheet is uneven */
    int width, height;      /* these three are 0 unless the texels were exported */
    const uint32_t *texels; /* 0xAARRGGBB, row by row */
} rw_texture;

typedef struct {
    int32_t id; /* its number in the grid */
    rw_kind kind;
    const char *symbol, *name;
    int texture, north, south, east, west; /* a side that is -1 shows the texture */
    int floor, ceiling;                    /* where these are -1, the level's show */
    rw_properties properties;
} rw_tile;

typedef struct { double width, height, lift; int solid; } rw_body;
typedef struct { double x, y, angle; } rw_pose;
typedef struct { const char *name; int texture; rw_body body; const char *symbol; int32_t id; rw_properties properties; } rw_sprite_type;
typedef struct { int type; rw_pose pose; rw_body body; rw_properties properties; } rw_sprite;
typedef struct { uint32_t colour; double start, end; } rw_fog;

typedef struct {
    const char *name, *game;
    int floor, ceiling;
    int has_player;
    rw_pose player;
    int has_fog;
    rw_fog fog;
    rw_properties properties;
} rw_level;

#endif
)";

/// Only ASCII, so that no compiler's character set matters, and with nothing that could be a trigraph or a comment.
std::string cString(std::string_view text)
{
    std::string quoted = "\"";
    for (const char byte : text) {
        const auto code = uchar(byte);
        const char before = quoted.back();
        if (byte == '"' || byte == '\\' || (byte == '?' && before == '?'))
            quoted += {'\\', byte};
        else if (byte == '\n')
            quoted += "\\n";
        else if (code < ' ' || code > '~' || (byte == '/' && before == '*') || (byte == '*' && before == '/'))
            quoted += {'\\', char('0' + (code >> 6)), char('0' + (code >> 3 & 7)), char('0' + (code & 7))};
        else
            quoted += byte;
    }
    return quoted + '"';
}

std::string cBraces(const Pieces& members)
{
    std::string text;
    for (const std::string& member : members)
        text.append(text.empty() ? "" : ", ").append(member);
    return '{' + text + '}';
}

std::string cColour(Colour colour)
{
    return "0x" + colourText(colour).substr(1);
}

std::string cPose(const Pose& pose)
{
    return cBraces({floatText(pose.position.x), floatText(pose.position.y), floatText(pose.angle)});
}

std::string cBody(const SpriteBody& body)
{
    return cBraces({floatText(body.width), floatText(body.height), floatText(body.lift), body.solid ? "1" : "0"});
}

std::string cProperty(const std::string& key, const PropertyValue& value)
{
    const auto* whole = std::get_if<std::int64_t>(&value);
    const auto* real = std::get_if<double>(&value);
    const bool isJson = std::holds_alternative<CompoundValue>(value) || std::holds_alternative<NullValue>(value);
    const std::int64_t integer = whole ? *whole : value == PropertyValue(true);
    const CTextKind kind = std::holds_alternative<DateValue>(value)   ? CTextKind::Date
                           : std::holds_alternative<FileValue>(value) ? CTextKind::File
                                                                      : CTextKind::Plain;
    return cBraces(
        {cString(key), std::string(kCTypeNames[isJson ? 4 : std::min<std::size_t>(value.index(), 3)]),
         integer == std::numeric_limits<std::int64_t>::min() ? "INT64_MIN" : std::to_string(integer + int(kind)),
         floatText(real && std::isfinite(*real) ? *real : double(integer)),
         cString(isJson ? exactJson(value) : plainText(value))});
}

class CHeaderWriter {
public:
    CHeaderWriter(const WriteRequest& request, const CHeaderStyle& style)
        : m_request(request), m_level(request.level), m_style(style), m_name(style.prefix + '_'),
          m_macro(upperCaseOf(m_name)), m_folder(folderOf(request.path)), m_numbers(numbersOfTiles(request.level))
    {
    }

    std::string text()
    {
        m_text = "/* Generated by Raywright. " + std::string(kCPromise)
                 + "\n"
                   " * x grows east along a row and y south down the rows, in cells. Angles are degrees: 0 east, 90 "
                   "south. */\n"
                   "#ifndef RAYWRIGHT_"
                 + m_macro + "H\n#define RAYWRIGHT_" + m_macro + "H\n\n" + std::string(kCTypes);
        m_text += "\n#define " + m_macro + "WIDTH " + std::to_string(m_level.grid.width());
        m_text += "\n#define " + m_macro + "HEIGHT " + std::to_string(m_level.grid.height()) + '\n';
        const int most = std::ranges::max(m_numbers);
        addGrid("/* [y][x]: 0 is floor, -1 void, and anything else the id of a wall or door. */\n", "grid", most,
                numberRows(m_level.grid, m_numbers));
        Pieces places = placeRows(m_level);
        if (places.empty() && isUsed({"cell_tiles"}))
            places = indexRows(m_level.grid, m_numbers.size());
        if (!places.empty())
            addGrid(kCPlacesComment, "cell_tiles", int(m_numbers.size()), places);
        addLevel();
        addTiles();
        addSprites();
        addSpriteNames();
        addLayers();
        addPlane(Plane::Floor, "floor_textures");
        addPlane(Plane::Ceiling, "ceiling_textures");
        addZones();
        addCells();
        addTable("rw_property", "properties", "PROPERTY", m_properties, cProperty("", false));
        addTextures();
        m_text += "\n/* Everything outside the grid is void. */\n" + cTileFunction(m_style.prefix, !places.empty());
        return std::move(m_text += "\n#endif\n");
    }

private:
    bool isUsed(std::initializer_list<std::string> names) const
    {
        return std::ranges::any_of(names, [&](const std::string& name) { return m_style.usedNames.contains(name); });
    }

    static Pieces indexRows(const Grid& grid, std::size_t count)
    {
        std::vector<int> indexes(count);
        std::iota(indexes.begin(), indexes.end(), 0);
        return numberRows(grid, indexes);
    }

    void addGrid(std::string_view comment, const std::string& name, int most, const Pieces& rows)
    {
        const char* type = std::in_range<std::int8_t>(most)    ? "int8_t "
                           : std::in_range<std::int16_t>(most) ? "int16_t "
                                                               : "int32_t ";
        m_text += '\n' + std::string(comment) + "RW_DATA " + type + m_name + name + '[' + m_macro + "HEIGHT][" + m_macro
                  + "WIDTH] = {\n";
        for (const std::string& row : rows)
            m_text.append("    {").append(row).append("},\n");
        m_text += "};\n";
    }

    void addTable(const std::string& type, const std::string& name, const char* counted, const Pieces& rows,
                  const std::string& filler = {})
    {
        if (counted)
            m_text += "\n#define " + m_macro + counted + "_COUNT " + std::to_string(rows.size());
        m_text += "\nRW_DATA " + type + ' ' + m_name + name + "[] = {\n";
        for (const std::string& row : rows)
            m_text.append("    ").append(row).append(",\n");
        if (rows.empty())
            m_text += "    " + filler + ' ' + kCFillerComment + '\n';
        m_text += "};\n";
    }

    int placeOf(const Surface& surface)
    {
        if (!surface.isSet())
            return -1;
        const auto [entry, isNew] = m_placeOfSurface.emplace(surface, m_surfaces.size());
        if (isNew)
            m_surfaces.push_back(surface);
        return int(entry->second);
    }

    std::string texture(const Surface& surface) { return std::to_string(placeOf(surface)); }

    std::string properties(const Properties& values)
    {
        const std::size_t first = values.empty() ? 0 : m_properties.size();
        for (const auto& [key, value] : values)
            m_properties.push_back(cProperty(key, withLinksFrom(m_folder, value)));
        return cBraces({std::to_string(first), std::to_string(values.size())});
    }

    void addLevel()
    {
        const Fog fog = m_level.fog.value_or(Fog{.end = 0});
        m_text +=
            "\nRW_DATA rw_level " + m_name + "level = "
            + cBraces({cString(m_level.name), cString(m_level.game), texture(m_level.floor), texture(m_level.ceiling),
                       m_level.player ? "1" : "0", cPose(m_level.player.value_or(Pose{})), m_level.fog ? "1" : "0",
                       cBraces({cColour(fog.colour), floatText(fog.start), floatText(fog.end)}),
                       properties(m_level.properties)})
            + ";\n";
    }

    void addTiles()
    {
        Pieces rows;
        for (const Tile& tile : *m_level.tiles) {
            Pieces members{std::to_string(m_numbers[rows.size()]), std::string(kCKindNames[std::size_t(tile.kind)]),
                           cString(utf8Of(tile.symbol)), cString(tile.name), texture(tile.texture)};
            for (const Surface& face : tile.faces)
                members.push_back(texture(face));
            members.insert(members.end(), {texture(tile.floor), texture(tile.ceiling), properties(tile.properties)});
            rows.push_back(cBraces(members));
        }
        addTable("rw_tile", "tiles", "TILE", rows);
    }

    std::string spriteType(const SpriteType& type)
    {
        return cBraces({cString(type.name), texture(type.texture), cBody(bodyOf({}, &type)),
                        cString(type.symbol != 0 ? utf8Of(type.symbol) : ""), std::to_string(type.id.value_or(-1)),
                        properties(type.properties)});
    }

    void addSprites()
    {
        std::vector<SpriteType> types = *m_level.spriteTypes;
        std::map<std::string, std::size_t> placeOfType;
        for (std::size_t i = 0; i < types.size(); ++i)
            placeOfType.emplace(types[i].name, i);
        for (const Sprite& sprite : *m_level.sprites) {
            if (placeOfType.emplace(sprite.type, types.size()).second)
                types.push_back({.name = sprite.type});
        }
        Pieces rows;
        for (const SpriteType& type : types)
            rows.push_back(spriteType(type));
        addTable("rw_sprite_type", "sprite_types", "SPRITE_TYPE", std::exchange(rows, {}), spriteType({}));
        for (const Sprite& sprite : *m_level.sprites) {
            const std::size_t type = placeOfType[sprite.type];
            rows.push_back(cBraces({std::to_string(type), cPose({sprite.position, sprite.angle}),
                                    cBody(bodyOf(sprite, &types[type])), properties(sprite.properties)}));
        }
        addTable("rw_sprite", "sprites", "SPRITE", rows, cBraces({"-1", cPose({}), cBody({}), properties({})}));
    }

    void addSpriteNames()
    {
        Pieces names;
        for (const Sprite& sprite : *m_level.sprites)
            names.push_back(cString(sprite.name));
        if (std::ranges::count(names, cString("")) < std::ssize(names) || isUsed({"sprite_names"}))
            addTable("char *const", "sprite_names", nullptr, names, cString(""));
    }

    void addLayers()
    {
        if (m_level.layers.empty() && !isUsed({"layers", "layer", "LAYER_COUNT"}))
            return;
        Pieces rows;
        for (const Layer& layer : m_level.layers) {
            const std::string name = "layer_" + std::to_string(rows.size());
            addGrid("", name, kMaxTiles, indexRows(layer.cells, layer.values->size()));
            const std::string values =
                cBraces({std::to_string(m_properties.size()), std::to_string(layer.values->size())});
            Pieces textures;
            for (const auto& [value, symbol, surface] : *layer.values) {
                m_properties.push_back(cProperty(symbol != 0 ? utf8Of(symbol) : "", withLinksFrom(m_folder, value)));
                textures.push_back(texture(layer.plane() ? surface : Surface()));
            }
            if (layer.plane())
                addTable("int32_t", name + "_textures", nullptr, textures);
            rows.push_back(cBraces({cString(layer.name), cString(layer.role), values, properties(layer.properties),
                                    m_name + name, layer.plane() ? m_name + name + "_textures" : "0"}));
        }
        addTable("struct " + m_name
                     + "layer { const char *name, *role; rw_properties values, properties; const int32_t (*cells)["
                     + m_macro + "WIDTH]; const int32_t *textures; }",
                 "layers", "LAYER", rows, R"({"", "", {0, 0}, {0, 0}, 0, 0})");
    }

    /// What a game's renderer needs of a floor or a ceiling, in one look-up.
    void addPlane(Plane plane, const std::string& name)
    {
        const Layer* layer = planeLayer(m_level, plane);
        if (!layer && !isUsed({name}))
            return;
        std::vector<int> ofTiles;
        for (const Tile& tile : *m_level.tiles)
            ofTiles.push_back(placeOf(plane == Plane::Floor ? tile.floor.orElse(m_level.floor)
                                                            : tile.ceiling.orElse(m_level.ceiling)));
        std::vector<int> ofValues;
        for (const LayerValue& value : layer ? *layer->values : std::vector<LayerValue>(1))
            ofValues.push_back(placeOf(value.surface));

        // The grid counts from 0, for a texture of -1.
        std::vector<int> places(std::min<std::size_t>(m_surfaces.size() + 1, kMaxTiles));
        std::iota(places.begin(), places.end(), -1);
        Grid shown(m_level.grid.size());
        std::vector<TileIndex> row(shown.width());
        std::vector<TileIndex> values(row.size());
        for (int y = 0; y < shown.height(); ++y) {
            m_level.grid.readRow({0, y}, row);
            if (layer)
                layer->cells.readRow({0, y}, values);
            for (std::size_t x = 0; x < row.size(); ++x) {
                const int place = ofValues[values[x]] >= 0 ? ofValues[values[x]] : ofTiles[row[x]];
                row[x] = place + 1 < kMaxTiles ? TileIndex(place + 1) : kVoid;
            }
            shown.writeRow({0, y}, row);
        }
        addGrid(kCPlaneComment, name, places.back(), numberRows(shown, places));
    }

    void addCells()
    {
        Pieces rows;
        for (const Zone& zone : zonesIn(ZoneList::Cells, m_level)) {
            const Cell cell = zone.cell().value_or(Cell());
            rows.push_back(cBraces({std::to_string(cell.x), std::to_string(cell.y), cString(zone.name),
                                    cString(zone.type), cString(zone.key), properties(zone.properties)}));
        }
        if (!rows.empty() || isUsed({"cell_properties", "cell_property", "CELL_PROPERTY_COUNT"})) {
            addTable("struct " + m_name
                         + "cell_property { int x, y; const char *id, *type, *key; rw_properties properties; }",
                     "cell_properties", "CELL_PROPERTY", rows, R"({0, 0, "", "", "", {0, 0}})");
        }
    }

    void addZones()
    {
        const std::vector<Zone> zones = zonesIn(ZoneList::Outlines, m_level);
        if (zones.empty() && !isUsed({"zones", "zone", "points", "ZONE_COUNT", "POINT_COUNT"}))
            return;
        Pieces points;
        Pieces rows;
        for (const Zone& zone : zones) {
            rows.push_back(cBraces({cString(zone.name), cString(zone.type),
                                    cString(kZoneKindNames[std::size_t(zone.kind)]), std::to_string(points.size()),
                                    std::to_string(zone.points.size()), properties(zone.properties)}));
            for (const Vec2 point : zone.points)
                points.push_back(cPose({point}));
        }
        addTable("rw_pose", "points", "POINT", points, cPose({}));
        addTable(
            "struct " + m_name
                + "zone { const char *name, *type, *shape; int first_point, point_count; rw_properties properties; }",
            "zones", "ZONE", rows, R"({"", "", "", 0, 0, {0, 0}})");
    }

    QImage imageOf(const Surface& surface) const
    {
        return m_style.formerImages.contains(surface) ? m_style.formerImages.at(surface)
                                                      : m_request.textures.image(surface);
    }

    std::string textureRow(const Surface& surface, const std::string& texels) const
    {
        const QImage image = imageOf(surface);
        const QSize size = texels == "0" ? QSize(0, 0) : image.size();
        const auto [x, y, width, height] = surface.region.value_or(ImageRegion{});
        return cBraces({cString(surfaceText(surface, m_folder).toStdString()),
                        cColour(image.isNull() ? 0 : averageColourOf(image)),
                        std::to_string(surface.squareSide.value_or(0)),
                        surface.seeThrough ? cColour(*surface.seeThrough) : "-1",
                        cBraces({std::to_string(x), std::to_string(y), std::to_string(width), std::to_string(height)}),
                        std::to_string(size.width()), std::to_string(size.height()), texels});
    }

    void addTextures()
    {
        Pieces rows;
        for (const Surface& surface : m_surfaces) {
            const std::string texels = m_name + "texels_" + std::to_string(rows.size());
            rows.push_back(textureRow(surface, m_style.hasTexels ? texels : "0"));
            if (!m_style.hasTexels)
                continue;
            m_text += "\nRW_DATA uint32_t " + texels + "[] = {\n";
            for (const std::string& row : texelRows(imageOf(surface), 16))
                m_text.append("    ").append(row).append(",\n");
            m_text += "};\n";
        }
        addTable("rw_texture", "textures", "TEXTURE", rows, textureRow({}, "0"));
        Pieces flips;
        for (const Surface& surface : m_surfaces)
            flips.push_back(cString(flipsText(surface.flips)));
        if (std::ranges::count(flips, cString("")) < std::ssize(flips) || isUsed({"texture_flips"}))
            addTable("char *const", "texture_flips", nullptr, flips, cString(""));
    }

    const WriteRequest& m_request;
    const Level& m_level;
    const CHeaderStyle& m_style;
    std::string m_name;
    std::string m_macro;
    QString m_folder;
    std::vector<int> m_numbers;
    std::vector<Surface> m_surfaces;
    std::map<Surface, std::size_t> m_placeOfSurface;
    Pieces m_properties;
    std::string m_text;
};

} // namespace

std::string cPrefixFor(const QString& path)
{
    static const QRegularExpression unsafe("[^a-z0-9]+");
    static const QRegularExpression accents(R"(\p{M})");
    const QString stem =
        QFileInfo(path).completeBaseName().normalized(QString::NormalizationForm_D).remove(accents).toLower();
    QStringList words = stem.split(unsafe, Qt::SkipEmptyParts);
    if (words.isEmpty() || words[0][0].isDigit() || words[0] == "rw")
        words.prepend("level");
    return words.join('_').toStdString();
}

std::string cTileFunction(const std::string& prefix, bool hasPlaces)
{
    const QString search = R"(    int i;
    if (x < 0 || y < 0 || x >= %2WIDTH || y >= %2HEIGHT)
        return &%1tiles[0];
    for (i = 0; i + 1 < %2TILE_COUNT && %1tiles[i].id != %1grid[y][x]; i++) {
    }
    return &%1tiles[i];
)";
    const QString lookUp = R"(    if (x < 0 || y < 0 || x >= %2WIDTH || y >= %2HEIGHT)
        return &%1tiles[0];
    return &%1tiles[%1cell_tiles[y][x]];
)";
    const QString function =
        "RW_FUNCTION const rw_tile *%1tile_at(int x, int y)\n{\n" + (hasPlaces ? lookUp : search) + "}\n";
    return function.arg(stringOf(prefix + '_'), stringOf(upperCaseOf(prefix) + '_')).toStdString();
}

std::string cHeaderText(const WriteRequest& request, const CHeaderStyle& style)
{
    return CHeaderWriter(request, style).text();
}

} // namespace raywright
