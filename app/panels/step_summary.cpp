#include "app/panels/step_summary.h"

#include "app/widgets/layer_looks.h"
#include "app/widgets/thumbnails.h"
#include "editor/project/recognition.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

QString placeOf(Cell cell)
{
    return QString("%1, %2").arg(cell.x).arg(cell.y);
}

/// `titleOf` names what the second grid has at an index, and `isSame` compares one of each.
QString summaryOfCells(const Grid& before, const Grid& after, const std::function<bool(TileIndex, TileIndex)>& isSame,
                       const std::function<QString(TileIndex)>& titleOf)
{
    // More would hold up the window for a line of text.
    constexpr std::int64_t kMostCells = 1 << 19;
    std::int64_t looked = 0;
    std::int64_t count = 0;
    Area bounds;
    std::map<TileIndex, std::int64_t> made;
    for (const Area area : changedAreas(before, after)) {
        looked += area.cellCount();
        if (looked > kMostCells)
            return QObject::tr("a large part of the level");
        forEachCell(area, [&](Cell cell) {
            if (isSame(before.at(cell), after.at(cell)))
                return;
            ++count;
            ++made[after.at(cell)];
            bounds = bounds.united(Area::between(cell, cell));
        });
    }
    if (count == 0)
        return {};
    const QString what =
        titleOf(std::ranges::max_element(made, {}, [](const auto& entry) { return entry.second; })->first);
    return count == 1 ? QObject::tr("%1 at %2").arg(what, placeOf(bounds.corner()))
                      : QObject::tr("%1, %2 cells from %3")
                            .arg(made.size() > 1 ? QObject::tr("%1 and more").arg(what) : what, QString::number(count),
                                 placeOf(bounds.corner()));
}

/// Those that are new or changed, or else those that have gone.
template <typename Thing>
std::vector<const Thing*> changedThings(const Shared<std::vector<Thing>>& before,
                                        const Shared<std::vector<Thing>>& after)
{
    std::vector<const Thing*> changed;
    for (const auto& [one, other] : {std::pair(&after, &before), std::pair(&before, &after)}) {
        if (!changed.empty() || before.isSameAs(after))
            break;
        const auto known = byIdentity(**other);
        for (const Thing& thing : **one) {
            if (const auto old = known.find(*thing.identity); old == known.end() || *old->second != thing)
                changed.push_back(&thing);
        }
    }
    return changed;
}

QString summaryOfLayers(const Level& before, const Level& after)
{
    for (const Layer& layer : after.layers) {
        const Layer* known = findLayer(before, layer.name);
        const Layer old = known ? *known : Layer{.cells = Grid(layer.cells.size())};
        QString title = layerTitle({layer.name, layer.role});
        const auto isSame = [&](TileIndex a, TileIndex b) { return (*old.values)[a].isSameAs((*layer.values)[b]); };
        const bool isRenamed = !known && before.layers.size() == after.layers.size();
        if (const QString cells =
                isRenamed ? QString()
                          : summaryOfCells(old.cells, layer.cells, isSame,
                                           [&](TileIndex value) { return valueTitle((*layer.values)[value]); });
            !cells.isEmpty())
            return title + ": " + cells;
        if (!known || old != layer)
            return title;
    }
    const auto gone =
        std::ranges::find_if(before.layers, [&](const Layer& layer) { return !findLayer(after, layer.name); });
    return gone == before.layers.end() ? QString() : layerTitle({gone->name, gone->role});
}

QString summaryOfThings(const Level& before, const Level& after)
{
    const auto named = [](const QString& first, std::size_t count) {
        return count == 1 ? first : QObject::tr("%1 and %2 more").arg(first, QString::number(count - 1));
    };
    const auto types = changedThings(before.spriteTypes, after.spriteTypes);
    if (const auto sprites = changedThings(before.sprites, after.sprites);
        !sprites.empty() && (types.empty() || before.sprites->size() < after.sprites->size()))
        return named(QObject::tr("%1 at %2")
                         .arg(QString::fromStdString(sprites[0]->type), placeOf(cellAt(sprites[0]->position))),
                     sprites.size());
    if (const auto tiles = changedThings(before.tiles, after.tiles); !tiles.empty())
        return named(tileTitle(*tiles[0]), tiles.size());
    if (!types.empty())
        return named(QString::fromStdString(types[0]->name), types.size());
    if (const auto zones = changedThings(before.zones, after.zones); !zones.empty() && !zones[0]->points.empty())
        return QObject::tr("at %1").arg(placeOf(cellAt(zones[0]->points[0])));
    if (after.player && before.player != after.player)
        return QObject::tr("at %1, facing %2°").arg(placeOf(cellAt(after.player->position))).arg(after.player->angle);
    return {};
}

} // namespace

QString summaryOfStep(const Level& before, const Level& after)
{
    if (before.grid.size() != after.grid.size())
        return QObject::tr("the level is now %1 × %2").arg(after.grid.width()).arg(after.grid.height());
    if (*before.frame != *after.frame)
        return {};
    const auto isSame = [&](TileIndex a, TileIndex b) { return *before.tile(a).identity == *after.tile(b).identity; };
    QString summary =
        summaryOfCells(before.grid, after.grid, isSame, [&](TileIndex tile) { return tileTitle(after.tile(tile)); });
    if (summary.isEmpty())
        summary = summaryOfLayers(before, after);
    return summary.isEmpty() ? summaryOfThings(before, after) : summary;
}

} // namespace raywright
