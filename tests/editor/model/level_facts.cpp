#include "tests/editor/model/level_facts.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/level/palette.h"

#include <QStringList>

namespace raywright {
namespace {

constexpr QLatin1StringView kNoFact("none");

QString factIn(const Facts& facts, const QString& key)
{
    return facts.contains(key) ? facts.at(key) : kNoFact;
}

/// A file may choose the number of a colour, and writes an empty cell as 0.
QString layerFactOf(const Layer& layer, Cell cell)
{
    const Surface& surface = layer.surfaceAt(cell);
    if (layer.cells.at(cell) == kVoid || layer.valueAt(cell) == PropertyValue(std::int64_t{0}))
        return {};
    return QString::fromStdString(layer.plane() && surface == Surface::ofColour(kModelColour)
                                      ? colourText(surface.colour)
                                      : plainText(layer.valueAt(cell)));
}

} // namespace

QString placeOf(const Level& level, Vec2 point)
{
    const Vec2 place = level.frame->inverse()(point);
    return QString::asprintf("%.2f,%.2f", place.x + 1e-4, place.y + 1e-4);
}

QString factOf(const Level& level, Vec2 position, const std::string& type)
{
    return placeOf(level, position) + ' ' + QString::number(*findSpriteType(level, type)->identity);
}

QString keyOf(const Sprite& sprite)
{
    return "sprite " + QString::number(*sprite.identity);
}

Facts factsOf(const Level& level, SpriteKeys keys)
{
    Facts facts;
    forEachCell(level.grid.area(), [&](Cell cell) {
        const QString place = placeOf(level, centreOf(cell));
        const Tile& tile = level.tileAt(cell);
        facts["wall " + place] =
            tile.kind == TileKind::Void ? QString() : " .#D"[int(tile.kind)] + QString::number(tile.id);
        for (const Layer& layer : level.layers) {
            facts["layer " + QString::fromStdString(layer.name) + ' ' + place] = layerFactOf(layer, cell);
        }
    });
    for (const Sprite& sprite : *level.sprites) {
        if (keys == SpriteKeys::Identities)
            facts[keyOf(sprite)] = factOf(level, sprite.position, sprite.type);
        else
            facts["sprite " + placeOf(level, sprite.position)] += '*';
    }
    for (const Zone& zone : *level.zones) {
        if (zone.cell())
            facts["cell " + QString::fromStdString(zone.key) + ' ' + placeOf(level, zone.points[0])] += '*';
    }
    if (level.player)
        facts["player"] = placeOf(level, level.player->position);
    return facts;
}

Facts mergedFacts(const Facts& base, const Facts& mine, const Facts& theirs, Side winner, QStringList* conflicts)
{
    Facts all = base;
    all.insert(mine.begin(), mine.end());
    all.insert(theirs.begin(), theirs.end());
    Facts result;
    for (const auto& entry : all) {
        const QString& key = entry.first;
        const auto pick = [&](const QString& old, const QString& my, const QString& their) {
            const auto isAlike = [](QString a, QString b) { return a.remove(kNoFact) == b.remove(kNoFact); };
            if (isAlike(their, old) || isAlike(their, my))
                return my;
            // To cut off an empty cell is to change it, and to gain one is not.
            const bool clashes = my != old && !(my.isEmpty() && old == kNoFact);
            if (clashes && conflicts)
                *conflicts << key;
            return clashes && winner == Side::Mine ? my : their;
        };
        const std::array sides{factIn(base, key), factIn(mine, key), factIn(theirs, key)};
        const auto part = [&](int at) {
            return pick(sides[0].section(' ', at, at), sides[1].section(' ', at, at), sides[2].section(' ', at, at));
        };
        // A sprite that stays has a place and a type, which change apart.
        const bool hasParts = std::ranges::all_of(sides, [](const QString& side) { return side.contains(' '); });
        if (const QString value = hasParts ? part(0) + ' ' + part(1) : pick(sides[0], sides[1], sides[2]);
            value != kNoFact)
            result[key] = value;
    }
    return result;
}

QString differenceOf(const Facts& expected, const Facts& found, const QString& kind)
{
    for (const Facts* side : {&expected, &found}) {
        for (const auto& [key, unused] : *side) {
            const QString a = factIn(expected, key).remove(kNoFact);
            const QString b = factIn(found, key).remove(kNoFact);
            if (a != b && key.startsWith(kind))
                return QString("%1 should be '%2' and is '%3'").arg(key, a, b);
        }
    }
    return {};
}

} // namespace raywright
