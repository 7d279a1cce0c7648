#include "editor/formats/c_header/c_header_reader.h"

#include "editor/formats/c_header/c_scenery.h"
#include "editor/formats/c_header/c_tables.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/map_size.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QObject>

#include <algorithm>
#include <charconv>
#include <set>

namespace raywright {
namespace {

PropertyValue cPropertyValue(CMembers& members, const QString& folder)
{
    const std::size_t type = members.choice(kCTypeNames);
    const std::int64_t integer = parseInteger(members.text()).value_or(std::numeric_limits<std::int64_t>::min());
    const double number = members.number();
    const std::string text = members.text();
    const PropertyValue words = integer == int(CTextKind::Date)   ? DateValue{text}
                                : integer == int(CTextKind::File) ? FileValue{text, folder.toStdString()}
                                                                  : PropertyValue(text);
    const std::array<PropertyValue, 4> plain{integer != 0, integer, number, words};
    return type < plain.size() ? plain[type] : text == "null" ? NullValue() : valueOfJson(parseJson(text));
}

class CHeaderReader {
public:
    CHeaderReader(const COutline& header, const QString& folder) : m_header(header), m_tables(header), m_folder(folder)
    {
    }

    Reading read()
    {
        readPalette();
        const bool hasPlaces = m_header.find("cell_tiles") != nullptr;
        const Node places = hasPlaces ? m_tables.declared("cell_tiles") : Node{};
        readNumberedGrid(m_level, m_tables.declared("grid"), hasPlaces ? &places : nullptr);
        readLayersAndZones();
        return std::move(m_reading);
    }

    CKeptRows keptRows(const std::set<Surface>& wanted)
    {
        readPalette();
        readLayersAndZones();
        const auto none = [](const auto&) { return false; };
        return {m_surfaces.spareOr([&](const Surface& surface) { return wanted.contains(surface); }),
                m_properties.spareOr(none), m_points.spareOr(none)};
    }

    /// Visits each surface that is wanted, with what the header holds of it.
    void forEachImage(const auto& isWanted, const auto& visit)
    {
        const Node textures = readTextures();
        for (std::size_t i = 0; i < m_surfaces.rows.size(); ++i) {
            if (isWanted(m_surfaces.rows[i]))
                visit(m_surfaces.rows[i], imageOf(textures.children[i].children));
        }
    }

private:
    void readPalette()
    {
        for (const Node properties = m_tables.table("properties", "PROPERTY"); const Node& row : properties.children) {
            CMembers members(row);
            std::string key = members.text();
            m_properties.rows.emplace_back(std::move(key), cPropertyValue(members, m_folder));
        }
        readTextures();
        readCAnimations(m_tables, m_surfaces);
        readCSky(m_tables, m_surfaces, m_level);
        readLevel(m_tables.declared("level"));
        const Node tiles = m_tables.table("tiles", "TILE");
        const Node shapes = m_tables.optionalTable("tile_shapes", "TILE");
        for (std::size_t i = 0; i < tiles.children.size(); ++i)
            readTile(tiles.children[i], i < shapes.children.size() ? &shapes.children[i] : nullptr);
        readSprites(m_tables.table("sprite_types", "SPRITE_TYPE"), m_tables.table("sprites", "SPRITE"));
        readSpriteNames();
        readCLights(m_tables, m_level);
    }

    void readLayersAndZones()
    {
        for (const Node layers = m_tables.optionalTable("layers", "LAYER"); const Node& row : layers.children)
            readLayer(row);
        for (const Node points = m_tables.optionalTable("points", "POINT"); const Node& row : points.children)
            m_points.rows.push_back(CMembers::poseOf(row));
        for (const Node zones = m_tables.optionalTable("zones", "ZONE"); const Node& row : zones.children)
            readZone(row);
        for (const Node cells = m_tables.optionalTable("cell_properties", "CELL_PROPERTY");
             const Node& row : cells.children)
            readCell(row);
    }

    QImage imageOf(const std::vector<Node>& members) const
    {
        const CDeclaration* texels = members.size() > 7 ? declarationNamedBy(members[7]) : nullptr;
        const std::string_view code = m_header.codeOf(texels ? texels->value : members[1].value);
        std::vector<QRgb> pixels;
        for (std::size_t at = code.find("0x"); at != std::string_view::npos; at = code.find("0x", at + 2))
            std::from_chars(code.data() + at + 2, code.data() + code.size(), pixels.emplace_back(), 16);
        const auto sideOf = [&](std::size_t member) {
            return texels ? int(
                       std::clamp<std::int64_t>(parseInteger(members[member].content).value_or(0), 0, kMaxImageSide))
                          : 1;
        };
        const QSize size(sideOf(5), sideOf(6));
        if (std::int64_t(size.width()) * size.height() != std::ssize(pixels))
            return {};
        return QImage(reinterpret_cast<const uchar*>(pixels.data()), size.width(), size.height(),
                      texels ? QImage::Format_ARGB32 : QImage::Format_RGB32)
            .copy();
    }

    /// Gives their table.
    Node readTextures()
    {
        Node textures = m_tables.table("textures", "TEXTURE");
        std::ranges::for_each(textures.children, [&](const Node& row) { readTexture(row); });
        const Node flips = m_tables.optionalTable("texture_flips", "TEXTURE");
        for (std::size_t i = 0; i < std::min(flips.children.size(), m_surfaces.rows.size()); ++i)
            m_surfaces.rows[i].flips = parseFlips(flips.children[i].text()).value_or(Flips());
        return textures;
    }

    const CDeclaration* declarationNamedBy(const Node& word) const
    {
        return m_header.find(word.value.substr(std::min(word.value.size(), m_header.prefix.size() + 1)));
    }

    Surface texture(CMembers& members)
    {
        const int place = members.place(m_surfaces.rows.size());
        return place < 0 ? Surface{} : m_surfaces.take(place);
    }

    Properties properties(CMembers& owner)
    {
        const auto fields = runOfProperties(owner);
        return {fields.begin(), fields.end()};
    }

    std::span<const Fields::value_type> runOfProperties(CMembers& owner)
    {
        const Node& node = owner.next();
        CMembers run(node);
        return m_properties.takeRun(run, node.value);
    }

    void readTexture(const Node& row)
    {
        CMembers members(row);
        auto surface = parseSurface(stringOf(members.text()), m_folder);
        if (!surface)
            throw Fault{row.value, surface.error().message};
        members.colour();
        if (const int side = members.next().integer(0); side > 0)
            surface->squareSide = side;
        surface->seeThrough = members.colour();
        CMembers sides(members.next());
        const ImageRegion region{sides.next().integer(0), sides.next().integer(0), sides.next().integer(0),
                                 sides.next().integer(0)};
        if (region != ImageRegion{})
            surface->region = region;
        m_surfaces.rows.push_back(std::move(*surface));
    }

    void readLevel(const Node& node)
    {
        Level& level = m_level;
        CMembers members(node);
        level.name = members.text();
        level.game = members.text();
        level.floor = texture(members);
        level.ceiling = texture(members);
        const bool hasPlayer = members.flag();
        if (const Pose player = members.pose(); hasPlayer)
            level.player = player;
        const bool hasFog = members.flag();
        if (CMembers fog(members.next()); hasFog)
            level.fog = Fog{fog.colour().value_or(0), fog.number(), fog.number()};
        level.properties = properties(members);
    }

    void readTile(const Node& row, const Node* shape)
    {
        CMembers members(row);
        Tile tile;
        tile.id = members.next().integer(kVoidNumber);
        tile.kind = TileKind(members.choice(kCKindNames));
        tile.symbol = members.symbol();
        tile.name = members.text();
        tile.texture = texture(members);
        for (Surface& face : tile.faces)
            face = texture(members);
        tile.floor = texture(members);
        tile.ceiling = texture(members);
        tile.properties = properties(members);
        if (shape)
            readCTileShape(*shape, tile);
        if (tile.kind != TileKind::Void || tile.symbol != ' ')
            appendTile(m_level.tiles.edit(), std::move(tile));
    }

    void readSprites(const Node& typeRows, const Node& spriteRows)
    {
        std::vector<SpriteType> types;
        std::set<std::string> names;
        for (const Node& row : typeRows.children) {
            CMembers members(row);
            SpriteType& type = types.emplace_back(SpriteType{.name = members.text(), .texture = texture(members)});
            if (!names.insert(type.name).second)
                throw Fault{row.value, QObject::tr("another sprite type has this name; give each its own")};
            const SpriteBody body = members.body();
            std::tie(type.width, type.height, type.lift, type.solid) =
                std::tie(body.width, body.height, body.lift, body.solid);
            type.symbol = members.symbol();
            if (const int id = members.next().integer(-1); id >= 0)
                type.id = id;
            type.properties = properties(members);
        }
        Level& level = m_level;
        for (const Node& row : spriteRows.children) {
            requireRoomForSprite(level, row.value);
            CMembers members(row);
            const int place = members.place(types.size());
            const SpriteType type = place < 0 ? SpriteType{} : types[place];
            const Pose pose = members.pose();
            const SpriteBody body = members.body();
            const auto unless = [](auto usual, auto value) {
                return value == usual ? std::nullopt : std::optional(value);
            };
            level.sprites.edit().push_back({type.name, pose.position, pose.angle, unless(type.width, body.width),
                                            unless(type.height, body.height), unless(type.lift, body.lift),
                                            unless(type.solid, body.solid), std::nullopt, properties(members)});
            m_reading.spriteEntries.push_back({.text = std::string(row.value)});
        }
        level.spriteTypes = std::move(types);
    }

    void readSpriteNames()
    {
        const Node names = m_tables.optionalTable("sprite_names", "SPRITE");
        for (std::size_t i = 0; i < std::min(names.children.size(), m_level.sprites->size()); ++i)
            m_level.sprites.edit()[i].name = names.children[i].text();
    }

    void readLayer(const Node& row)
    {
        CMembers members(row);
        Layer layer{.name = members.text(), .role = members.text(), .cells = Grid(m_level.grid.size())};
        const auto values = runOfProperties(members);
        layer.properties = properties(members);
        const CDeclaration* cells = declarationNamedBy(members.next());
        if (!cells || values.empty() || values.size() > kMaxTiles || layer.name.empty()
            || findLayer(m_level, layer.name) || cells->name != "layer_" + std::to_string(m_level.layers.size()))
            throw Fault{row.value, QObject::tr("a layer needs a name, values and cells of its own")};
        if (const auto refusal = layersError(m_level.grid.size(), m_level.layers.size() + 1))
            throw Fault{row.value, refusal->message};
        layer.values.edit().clear();
        for (const auto& [key, value] : values) {
            std::string_view symbol = key;
            layer.values.edit().push_back({value, symbol.empty() ? 0 : takeSymbol(symbol)});
        }
        if (const CDeclaration* textures = members.hasMore() ? declarationNamedBy(members.next()) : nullptr)
            readLayerTextures(layer, *textures);
        const Node rows = parseInitialiser(cells->value);
        for (int y = 0; y < std::ssize(rows.elements()) && y < layer.cells.height(); ++y) {
            std::vector<TileIndex> indexes(layer.cells.width());
            std::string_view text = rows.children[y].inside();
            takeWholeNumbers(text, indexes.size(), [&](std::size_t x, std::int64_t index, std::string_view place) {
                if (index < 0 || index >= std::ssize(values))
                    throw Fault{place, QObject::tr("a cell of a layer is a place among its values")};
                indexes[x] = TileIndex(index);
            });
            layer.cells.writeRow({0, y}, indexes);
        }
        m_level.layers.push_back(std::move(layer));
    }

    void readLayerTextures(Layer& layer, const CDeclaration& textures)
    {
        const auto take = [&](std::size_t value, std::int64_t place, std::string_view spelling) {
            if (place < -1 || place >= std::ssize(m_surfaces.rows))
                throw Fault{spelling, QObject::tr("a texture is a place in the table of textures, or -1")};
            if (place >= 0 && value != kVoid && layer.plane())
                layer.values.edit()[value].surface = m_surfaces.take(place);
        };
        const Node list = parseInitialiser(textures.value);
        for (std::size_t i = 0; i < std::min(list.elements().size(), layer.values->size()); ++i)
            take(i, list.children[i].integer(), list.children[i].value);
        std::string_view numbers = list.children.empty() ? list.inside() : "";
        takeWholeNumbers(numbers, layer.values->size(), take);
    }

    void readCell(const Node& row)
    {
        CMembers members(row);
        Zone zone = cellZoneAt({members.number(), members.number()});
        for (std::string* text : {&zone.name, &zone.type, &zone.key})
            *text = members.text();
        addZone(std::move(zone), members, row);
    }

    void readZone(const Node& row)
    {
        CMembers members(row);
        Zone zone{.name = members.text(), .type = members.text()};
        zone.kind = Zone::Kind(std::size_t(std::ranges::find(kZoneKindNames, members.text()) - kZoneKindNames.begin())
                               % kZoneKindNames.size());
        for (const Pose& point : m_points.takeRun(members, row.value))
            zone.points.push_back(point.position);
        addZone(std::move(zone), members, row);
    }

    void addZone(Zone zone, CMembers& members, const Node& row)
    {
        zone.properties = properties(members);
        m_level.zones.edit().push_back(std::move(zone));
        m_reading.zoneEntries.push_back({.text = std::string(row.value)});
    }

    const COutline& m_header;
    CTables m_tables;
    const QString& m_folder;
    CPool<Surface> m_surfaces;
    CPool<Fields::value_type> m_properties;
    CPool<Pose> m_points;
    Reading m_reading;
    Level& m_level = m_reading.level;
};

} // namespace

Reading readCHeader(const COutline& header, const QString& folder)
{
    HeldPictures held;
    Reading reading = CHeaderReader(header, folder).read();
    readCHeaderTexels(header, folder, held);
    reading.level = held.shownIn(std::move(reading.level));
    return reading;
}

CKeptRows keptRowsIn(const COutline& header, const QString& folder, const std::set<Surface>& wanted)
{
    return CHeaderReader(header, folder).keptRows(wanted);
}

void readCHeaderTexels(const COutline& header, const QString& folder, HeldPictures& held)
{
    if (!header.find("texels_0"))
        return;
    CHeaderReader(header, folder)
        .forEachImage([&](const Surface& surface) { return held.wants(surface); },
                      [&](const Surface& surface, const QImage& image) {
                          held.add(surface, image.hasAlphaChannel() ? image : QImage());
                      });
}

QImage imageInCHeader(const COutline& header, const QString& folder, const Surface& surface)
{
    QImage found;
    CHeaderReader(header, folder)
        .forEachImage([&](const Surface& other) { return namesSamePixels(other, surface); },
                      [&](const Surface&, const QImage& image) { found = image; });
    return found;
}

} // namespace raywright
