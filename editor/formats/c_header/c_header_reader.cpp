#include "editor/formats/c_header/c_header_reader.h"

#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/json/json_reader.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "engine/level/palette.h"

#include <QObject>

namespace raywright {
namespace {

/// Takes a struct's members in turn.
class CMembers {
public:
    explicit CMembers(const Node& node) : m_node(node), m_rest(node.elements()) {}

    const Node& next()
    {
        if (m_rest.empty())
            throw Fault{m_node.value, QObject::tr("this has too few members")};
        return std::exchange(m_rest, m_rest.subspan(1))[0];
    }

    std::string text() { return next().text(); }
    double number() { return next().number(); }
    bool flag() { return next().flag(); }

    /// A place in a table, or -1.
    int place(std::size_t count) { return next().integer(-1, int(count) - 1); }

    char32_t symbol()
    {
        const std::string spelled = text();
        std::string_view rest = spelled;
        return rest.empty() ? 0 : takeSymbol(rest);
    }

    std::optional<Colour> colour()
    {
        const std::string spelled = text();
        return spelled.starts_with("0x") ? parseColour('#' + spelled.substr(2)) : std::nullopt;
    }

    std::size_t choice(std::span<const std::string_view> names)
    {
        const Node& node = next();
        const auto found = std::ranges::find(names, node.value);
        if (found == names.end())
            throw Fault{node.value, QObject::tr("a name such as %1 should be here").arg(stringOf(names[2]))};
        return found - names.begin();
    }

    Pose pose()
    {
        CMembers members(next());
        return {{members.number(), members.number()}, members.number()};
    }

    SpriteBody body()
    {
        CMembers members(next());
        return {std::max(0.0, members.number()), std::max(0.0, members.number()), members.number(), members.flag()};
    }

private:
    const Node& m_node;
    std::span<const Node> m_rest;
};

PropertyValue cPropertyValue(CMembers& members)
{
    const std::size_t type = members.choice(kCTypeNames);
    const std::int64_t integer = parseInteger(members.text()).value_or(std::numeric_limits<std::int64_t>::min());
    const double number = members.number();
    const std::string text = members.text();
    const std::array<PropertyValue, 4> plain{integer != 0, integer, number, text};
    return type < plain.size() ? plain[type] : valueOfJson(parseJson(text));
}

class CHeaderReader {
public:
    CHeaderReader(std::string_view text, const QString& folder) : m_text(text), m_folder(folder) {}

    CHeader read()
    {
        findDeclarations();
        const Node properties = table("properties", "PROPERTY");
        for (const Node& row : properties.children) {
            CMembers members(row);
            std::string key = members.text();
            m_properties.emplace_back(std::move(key), cPropertyValue(members));
        }
        const Node textures = table("textures", "TEXTURE");
        std::ranges::for_each(textures.children, [&](const Node& row) { readTexture(row); });
        readLevel(declared("level"));
        const Node tiles = table("tiles", "TILE");
        std::ranges::for_each(tiles.children, [&](const Node& row) { readTile(row); });
        readSprites(table("sprite_types", "SPRITE_TYPE"), table("sprites", "SPRITE"));
        const bool hasPlaces = m_initialisers.contains(m_header.style.prefix + "_cell_tiles");
        const Node places = hasPlaces ? declared("cell_tiles") : Node{};
        readNumberedGrid(m_header.level, declared("grid"), hasPlaces ? &places : nullptr);
        return std::move(m_header);
    }

private:
    void findDeclarations()
    {
        constexpr std::size_t kLongestHead = 1000;
        for (std::string_view rest = m_text; !rest.empty();) {
            const std::string_view line = trimmed(takeLine(rest).text).substr(0, kLongestHead);
            if (!line.starts_with("RW_DATA") && !line.starts_with('#'))
                continue;
            const std::size_t equals = line.find('=');
            const std::string_view head = trimmedRight(line.substr(0, line.find_first_of("[=")));
            const std::string_view name = head.substr(head.find_last_of(" \t") + 1);
            if (line.starts_with("RW_DATA") && equals != std::string_view::npos) {
                m_initialisers.emplace(name, std::string_view(line.data() + equals + 1, m_text.end()));
                if (head.find("rw_level") < head.size() - name.size() && name.ends_with("_level"))
                    m_header.style.prefix = name.substr(0, name.rfind('_'));
            } else if (line.starts_with("#define") && line.ends_with("_COUNT 0")) {
                m_emptyTables.insert(trimmed(line.substr(7)));
            }
        }
        if (m_header.style.prefix.empty())
            throw Fault{m_text, QObject::tr("there is no map in this source file")};
    }

    Node declared(const std::string& name) const
    {
        const std::string whole = m_header.style.prefix + '_' + name;
        const auto found = m_initialisers.find(whole);
        if (found == m_initialisers.end())
            throw Fault{m_text, QObject::tr("%1 is missing from this header; export it again").arg(stringOf(whole))};
        return parseInitialiser(found->second);
    }

    Node table(const std::string& name, const char* counted) const
    {
        const QByteArray count =
            QByteArray::fromStdString(m_header.style.prefix).toUpper() + '_' + counted + "_COUNT 0";
        return m_emptyTables.contains(viewOf(count)) ? Node{} : declared(name);
    }

    Surface texture(CMembers& members) const
    {
        const int place = members.place(m_surfaces.size());
        return place < 0 ? Surface{} : m_surfaces[place];
    }

    Properties properties(CMembers& owner)
    {
        const Node& node = owner.next();
        CMembers run(node);
        const int first = run.next().integer(0, int(m_properties.size()));
        const int count = run.next().integer(0, int(m_properties.size()) - first);
        // Otherwise a small file could give each of many sprites the whole of a long table.
        if (m_propertiesTaken += count; m_propertiesTaken > 2 * m_properties.size() + kMaxSprites)
            throw Fault{node.value, QObject::tr("too many things share the same properties")};
        return {m_properties.begin() + first, m_properties.begin() + first + count};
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
        m_header.style.hasTexels |= members.number() > 0;
        m_surfaces.push_back(std::move(*surface));
    }

    void readLevel(const Node& node)
    {
        Level& level = m_header.level;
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

    void readTile(const Node& row)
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
        if (tile.kind != TileKind::Void || tile.symbol != ' ')
            appendTile(m_header.level.tiles.edit(), std::move(tile));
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
        Level& level = m_header.level;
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
                                            unless(type.solid, body.solid), properties(members)});
        }
        level.spriteTypes = std::move(types);
    }

    std::string_view m_text;
    const QString& m_folder;
    /// By name: the text from the equals sign on.
    std::map<std::string_view, std::string_view> m_initialisers;
    std::set<std::string_view> m_emptyTables;
    std::vector<Surface> m_surfaces;
    Fields m_properties;
    std::size_t m_propertiesTaken = 0;
    CHeader m_header;
};

} // namespace

CHeader readCHeader(std::string_view text, const QString& folder)
{
    return CHeaderReader(text, folder).read();
}

} // namespace raywright
