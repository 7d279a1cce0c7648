#include "editor/project/recognition.h"

#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/reshape.h"

#include <QRegularExpression>

#include <list>
#include <set>

namespace raywright {
namespace {

/// Pairs new things with old ones in passes, the surest first.
template <typename Thing>
class Pairing {
public:
    Pairing(std::vector<Thing>& things, const std::vector<Thing>& old, const Shared<std::vector<Thing>>* settled)
        : m_things(things), m_old(old), m_partners(things.size(), kNone), m_isTaken(old.size())
    {
        std::set<Identity> identities;
        for (const Thing& thing : settled ? std::span(**settled) : std::span<const Thing>())
            identities.insert(*thing.identity);
        for (std::size_t i = 0; i < things.size(); ++i)
            m_partners[i] = identities.contains(*things[i].identity) ? kSettled : kNone;
    }

    void pair(std::size_t thing, std::size_t old)
    {
        if (m_partners[thing] != kNone || m_isTaken[old])
            return;
        m_partners[thing] = old;
        m_isTaken[old] = true;
        m_things[thing].identity = m_old[old].identity;
    }

    /// Those with equal keys, in their order. A thing with no key is passed over.
    void byPlaces(const auto& keyOfNew, const auto& keyOfOld)
    {
        if (std::ranges::find(m_partners, kNone) == m_partners.end())
            return;
        std::map<typename decltype(keyOfOld(0))::value_type, std::list<std::size_t>> waiting;
        for (std::size_t old = 0; old < m_old.size(); ++old) {
            if (const auto key = m_isTaken[old] ? std::nullopt : keyOfOld(old))
                waiting[*key].push_back(old);
        }
        for (std::size_t thing = 0; thing < m_things.size(); ++thing) {
            const auto key = m_partners[thing] == kNone ? keyOfNew(thing) : std::nullopt;
            if (const auto found = key ? waiting.find(*key) : waiting.end();
                found != waiting.end() && !found->second.empty()) {
                pair(thing, found->second.front());
                found->second.pop_front();
            }
        }
    }

    void byKey(const auto& keyOf)
    {
        byPlaces([&](std::size_t i) { return keyOf(m_things[i]); }, [&](std::size_t i) { return keyOf(m_old[i]); });
    }

    /// By what the functions give, taken together.
    void by(const auto&... parts)
    {
        byKey([&](const Thing& thing) { return std::optional(std::tuple(std::invoke(parts, thing)...)); });
    }

    void byName()
    {
        byKey([](const Thing& thing) { return thing.name.empty() ? std::nullopt : std::optional(thing.name); });
    }

    /// The same, where a key is that of one thing on each side and no more.
    void byUniqueKeys(const auto& keyOfNew, const auto& keyOfOld)
    {
        std::map<decltype(keyOfOld(0)), std::array<std::vector<std::size_t>, 2>> sides;
        for (std::size_t thing = 0; thing < m_things.size(); ++thing) {
            if (m_partners[thing] == kNone)
                sides[keyOfNew(thing)][0].push_back(thing);
        }
        for (std::size_t old = 0; old < m_old.size() && !sides.empty(); ++old) {
            if (!m_isTaken[old])
                sides[keyOfOld(old)][1].push_back(old);
        }
        for (const auto& [key, places] : sides) {
            if (key && places[0].size() == 1 && places[1].size() == 1)
                pair(places[0][0], places[1][0]);
        }
    }

    /// True where the file has keys for them, which then settle everything.
    bool byEntries(const std::vector<Entry>& entries, const std::vector<Entry>& old)
    {
        for (const auto part : {&Entry::key, &Entry::text}) {
            const auto keysOf = [part](const std::vector<Entry>& list) {
                return [&list, part](std::size_t i) {
                    const std::string_view key = i < list.size() ? list[i].*part : std::string_view();
                    return key.empty() ? std::nullopt : std::optional(key);
                };
            };
            byPlaces(keysOf(entries), keysOf(old));
        }
        const auto hasKeys = [](const std::vector<Entry>& list) {
            return !list.empty() && std::ranges::none_of(list, &std::string::empty, &Entry::key);
        };
        return hasKeys(entries) && hasKeys(old);
    }

    /// No later pass pairs these old ones.
    void leaveOut(const auto& matches)
    {
        for (std::size_t old = 0; old < m_old.size(); ++old)
            m_isTaken[old] = m_isTaken[old] || matches(m_old[old]);
    }

    const Thing* partnerOf(std::size_t thing) const
    {
        return m_partners[thing] >= kSettled ? nullptr : &m_old[m_partners[thing]];
    }

private:
    static constexpr std::size_t kNone = -1;
    static constexpr std::size_t kSettled = -2;

    std::vector<Thing>& m_things;
    const std::vector<Thing>& m_old;
    std::vector<std::size_t> m_partners;
    std::vector<bool> m_isTaken;
};

std::pair<double, double> roughly(Vec2 point)
{
    return {std::round(point.x * 1024), std::round(point.y * 1024)};
}

/// However the path to it is written.
std::optional<std::tuple<QString, std::optional<int>, Flips>> imageKeyOfTile(const Tile& tile)
{
    const Surface& surface = tile.texture.orElse(tile.floor);
    if (surface.kind != Surface::Kind::Image)
        return std::nullopt;
    return std::tuple(isEmbedded(surface) ? QString::fromStdString(surface.path) : fileOf(surface), surface.square,
                      surface.flips);
}

void recogniseTiles(std::vector<Tile>& tiles, const std::vector<Tile>& old, const Clues& clues)
{
    Pairing pairing(tiles, old, clues.settled ? &clues.settled->tiles : nullptr);
    pairing.pair(kVoid, kVoid);
    if (clues.goesByPictures) {
        pairing.byKey(imageKeyOfTile);
        pairing.leaveOut(imageKeyOfTile);
    }
    for (const bool needsNumber : {true, false}) {
        for (const auto [before, now] : clues.cells) {
            if (tiles[now].kind == old[before].kind && (!needsNumber || tiles[now].id == old[before].id))
                pairing.pair(now, before);
        }
    }
    const auto look = [](const Tile& tile) { return std::tuple(tile.kind, tile.texture, tile.faces, tile.floor); };
    pairing.by(look, &Tile::symbol, &Tile::id);
    const auto build = [](const Tile& tile) { return std::tuple(tile.height, tile.shape, tile.isTransparent); };
    pairing.by(look, build, &Tile::id);
    if (clues.isExact)
        return;
    // A wall that has become floor keeps its picture, and takes the symbol and the number of any other floor.
    const auto pictureOf = [](const Tile& tile, bool isWall) {
        const auto image = imageKeyOfTile(tile);
        return image ? std::optional(std::pair(*image, isWall)) : std::nullopt;
    };
    pairing.byUniqueKeys([&](std::size_t i) { return pictureOf(tiles[i], tiles[i].isWallOrDoor()); },
                         [&](std::size_t i) { return pictureOf(old[i], !old[i].isWallOrDoor()); });
    pairing.by(look, &Tile::symbol);
    pairing.by(look, &Tile::id);
    pairing.by(&Tile::kind, &Tile::symbol, &Tile::id);
    pairing.by(&Tile::kind, &Tile::id, [](const Tile& tile) { return tile.texture.flips; });
    pairing.by(&Tile::symbol);
    pairing.by(look, build);
    pairing.by(look);
}

/// A sprite's entry without white space, and without the two numbers that are its place, in any unit.
std::optional<QString> entryWithoutPlace(const Reading& reading, std::size_t sprite)
{
    if (sprite >= reading.spriteEntries.size())
        return std::nullopt;
    static const QRegularExpression number(R"((?<![\w.])-?\d*\.?\d+)");
    QString text = stringOf(reading.spriteEntries[sprite].text);
    const Vec2 place = (*reading.level.sprites)[sprite].position;
    const auto isPlace = [&](double x, double y) {
        const double scale = (x + y) / (place.x + place.y);
        return scale > 0.99 && length(Vec2{x, y} - place * scale) < 1e-3 * scale;
    };
    QRegularExpressionMatch first;
    for (const QRegularExpressionMatch& second : number.globalMatch(text)) {
        const double a = first.captured().toDouble();
        if (const double b = second.captured().toDouble(); first.hasMatch() && (isPlace(a, b) || isPlace(b, a))) {
            text.remove(second.capturedStart(), second.capturedLength());
            return text.remove(first.capturedStart(), first.capturedLength()).simplified().remove(' ').remove(',');
        }
        first = second;
    }
    return std::nullopt;
}

void recogniseSprites(Reading& reading, const Level& old, const Clues& clues)
{
    std::vector<Sprite>& sprites = reading.level.sprites.edit();
    Pairing pairing(sprites, *old.sprites, clues.settled ? &clues.settled->sprites : nullptr);
    const auto place = [](const Sprite& sprite) { return roughly(sprite.position); };
    const auto cell = [](const Sprite& sprite) { return cellAt(sprite.position); };
    if (!clues.earlier || !pairing.byEntries(reading.spriteEntries, clues.earlier->spriteEntries)) {
        // Before their places: one may have moved to where another stood.
        if (clues.earlier) {
            pairing.byUniqueKeys([&](std::size_t i) { return entryWithoutPlace(reading, i); },
                                 [&](std::size_t i) { return entryWithoutPlace(*clues.earlier, i); });
        }
        pairing.by(&Sprite::type, place, &Sprite::name, &Sprite::angle, &Sprite::width, &Sprite::height, &Sprite::lift,
                   &Sprite::solid, [](const Sprite& sprite) { return sprite.properties.size(); });
        pairing.by(&Sprite::type, place);
        if (!clues.isExact) {
            pairing.by(place);
            pairing.byName();
            pairing.by(&Sprite::type, cell);
            pairing.by(cell);
            pairing.by(&Sprite::type);
        }
    }

    std::vector<SpriteType>& types = reading.level.spriteTypes.edit();
    Pairing typePairing(types, *old.spriteTypes, clues.settled ? &clues.settled->spriteTypes : nullptr);
    // A writer may give a type the name that another had, where a person would not.
    if (clues.cells.empty())
        typePairing.byName();
    if (clues.isExact)
        return;
    // A type that has another name is known by its sprites.
    std::map<std::string, std::string> oldNames;
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        if (const Sprite* partner = pairing.partnerOf(i);
            partner && (partner->type == sprites[i].type || !oldNames.contains(sprites[i].type)))
            oldNames[sprites[i].type] = partner->type;
    }
    typePairing.byPlaces(
        [&](std::size_t i) {
            return oldNames.contains(types[i].name) ? std::optional(oldNames[types[i].name]) : std::nullopt;
        },
        [&](std::size_t i) { return std::optional((*old.spriteTypes)[i].name); });
    typePairing.byName();
    typePairing.byKey([](const SpriteType& type) { return type.id; });
}

void recogniseZones(Reading& reading, const Level& old, const Clues& clues)
{
    Pairing pairing(reading.level.zones.edit(), *old.zones, clues.settled ? &clues.settled->zones : nullptr);
    if (clues.earlier && pairing.byEntries(reading.zoneEntries, clues.earlier->zoneEntries))
        return;
    const auto outline = [](const Zone& zone) {
        std::set<std::pair<double, double>> points;
        std::ranges::transform(zone.points, std::inserter(points, points.end()), roughly);
        return points;
    };
    pairing.by(&Zone::name, &Zone::type, &Zone::kind, outline);
    // A cell has one set of properties, whoever gave them to it.
    pairing.byKey([](const Zone& zone) { return zone.cell(); });
    if (clues.isExact)
        return;
    const auto isCell = [](const Zone& zone) { return zone.kind == Zone::Kind::Cell; };
    pairing.by(isCell, outline);
    pairing.byKey([&](const Zone& zone) {
        return zone.name.empty() ? std::nullopt : std::optional(std::pair(isCell(zone), zone.name));
    });
}

void recogniseBookmarks(std::vector<Bookmark>& bookmarks, const std::vector<Bookmark>& old, const Clues& clues)
{
    const Shared<std::vector<Bookmark>> settled = clues.settled ? clues.settled->bookmarks : std::vector<Bookmark>();
    Pairing pairing(bookmarks, old, &settled);
    const auto place = [](const Bookmark& bookmark) { return roughly(bookmark.viewpoint.pose.position); };
    pairing.by(&Bookmark::name, place);
    if (clues.isExact)
        return;
    pairing.by(&Bookmark::name);
    pairing.by(place);
}

void recogniseLayers(std::vector<Layer>& layers, const std::vector<Layer>& old, const Clues& clues)
{
    if (clues.settled)
        return;
    adoptIdentities(layers, old);
    // One that another program has renamed is known by its cells.
    const Partners partners = clues.earlier ? pairLayers(old, layers) : Partners();
    for (std::size_t i = 0; i < partners.size(); ++i) {
        const auto isRenamed = [&](const Layer& layer) {
            const auto isItsOwn = [&](const Layer& other) { return *other.identity == *layer.identity; };
            return std::ranges::none_of(old, isItsOwn) && layer.cells == old[i].cells;
        };
        if (const auto found = partners[i] ? layers.end() : std::ranges::find_if(layers, isRenamed);
            found != layers.end())
            found->identity = old[i].identity;
    }
}

} // namespace

void recognise(Reading& reading, const Level& likeness, const Clues& clues)
{
    // Without its grids it is quick to move, and nothing falls off its edge.
    Level old = likeness;
    old.grid = {};
    old.layers.clear();
    old = laidOver(old, reading.level, {});
    recogniseTiles(reading.level.tiles.edit(), *old.tiles, clues);
    recogniseSprites(reading, old, clues);
    recogniseZones(reading, old, clues);
    recogniseBookmarks(reading.level.bookmarks, old.bookmarks, clues);
    recogniseLayers(reading.level.layers, likeness.layers, clues);
}

} // namespace raywright
