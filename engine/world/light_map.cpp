#include "engine/world/light_map.h"

#include "engine/level/changes.h"
#include "engine/level/palette.h"

#include <algorithm>

namespace raywright {
namespace {

/// About 50 MB.
constexpr std::size_t kMostStoredBlocks = 8192;
constexpr int kPoints = LightMap::kSteps + 1;

using PatchSums = std::array<std::array<Brightness, kPoints>, kPoints>;

float levelOfShare(double share)
{
    return share > 0 ? float(std::min(share, 1.0) * 255) : 0;
}

/// Those on the edges lie just inside the cell, and none lies on a thin or a diagonal wall.
Vec2 pointOfPatch(Cell cell, Cell place)
{
    return cornerOf(cell) + Vec2{0.0005, 0.0015} + cornerOf(place) * (0.996 / LightMap::kSteps);
}

/// The layer's light, or else the level's. A point on an edge has the mean of the open cells that meet there.
PatchSums paintedLight(const Relief& relief, const Layer* layer, Cell cell)
{
    const auto levelAt = [&](Cell at) {
        const TileIndex value = layer ? layer->cells.at(at) : kVoid;
        const double ambient = relief.level().ambient;
        return levelOfShare(value == kVoid ? ambient : (*layer->values)[value].number().value_or(ambient));
    };
    PatchSums sums;
    forEachCell({0, 0, kPoints, kPoints}, [&](Cell place) {
        const auto side = [&](int i) { return layer ? int(i == kPoints - 1) - int(i == 0) : 0; };
        float sum = 0;
        float count = 0;
        forEachCell(Area::between(cell, cell + Cell{side(place.x), side(place.y)}), [&](Cell near) {
            if (near == cell || (!relief.isBlock(near) && !relief.isBlock(cell))) {
                sum += levelAt(near);
                ++count;
            }
        });
        sums[place.y][place.x] = {sum / count, sum / count, sum / count};
    });
    return sums;
}

void addLamp(PatchSums& sums, Cell cell, const Lamp& lamp, const Shadows& shadows)
{
    if (shadows.isDark(cell))
        return;
    const bool isClear = shadows.isClearTo(cell);
    const Colour colour = lamp.light.colour;
    forEachCell({0, 0, kPoints, kPoints}, [&](Cell place) {
        const Vec2 point = pointOfPatch(cell, place);
        const Vec2 offset = point - lamp.position();
        const double nearness = 1 - std::sqrt(dot(offset, offset)) / lamp.light.radius;
        if (nearness <= 0)
            return;
        const auto share = float(isClear ? nearness : nearness * shadows.shareSeenFrom(point));
        Brightness& sum = sums[place.y][place.x];
        sum.red += share * float(colour >> 16 & 0xff);
        sum.green += share * float(colour >> 8 & 0xff);
        sum.blue += share * float(colour & 0xff);
    });
}

} // namespace

bool LightMap::hasSameRules(const Level& level, const Game& game) const
{
    const auto isAlike = [](const Layer& a, const Layer& b) { return a.role == b.role && a.values == b.values; };
    return m_relief && level.grid.size() == m_level.grid.size() && level.tiles == m_level.tiles
           && level.ambient == m_level.ambient && level.sky.isSet() == m_level.sky.isSet()
           && level.ceiling.isSet() == m_level.ceiling.isSet()
           && std::ranges::equal(level.layers, m_level.layers, isAlike) && game.draws == m_game.draws
           && game.look == m_game.look && game.movement == m_game.movement;
}

void LightMap::update(const Level& level, const Game& game, const DoorOpenings& doors)
{
    const bool keeps = hasSameRules(level, game) && m_stored <= kMostStoredBlocks;
    const bool hasSameLamps =
        level.sprites.isSameAs(m_level.sprites) && level.spriteTypes.isSameAs(m_level.spriteTypes);
    if (keeps && hasSameLamps && level.grid == m_level.grid && level.layers == m_level.layers && doors == m_doors)
        return;

    if (!hasSameLamps) {
        std::vector<Lamp> lamps = lampsOf(level);
        std::vector<Lamp> changed;
        std::ranges::set_symmetric_difference(lamps, m_lamps, std::back_inserter(changed), std::less<>());
        for (const Lamp& lamp : changed)
            forget(lamp.reach());
        m_lamps = std::move(lamps);
    }
    if (keeps) {
        const auto forgetChanges = [&](const Grid& before, const Grid& after) {
            for (const Area box : changedBoxes(before, after))
                forgetAround(box);
        };
        forgetChanges(m_level.grid, level.grid);
        for (std::size_t i = 0; i < level.layers.size(); ++i)
            forgetChanges(m_level.layers[i].cells, level.layers[i].cells);
        DoorOpenings moved;
        std::ranges::set_symmetric_difference(doors, m_doors, std::inserter(moved, moved.end()));
        for (const auto& door : moved)
            forgetAround(Area::of(door.first, {1, 1}));
    } else {
        m_across = level.grid.width() / kBlockSide + 1;
        m_slots = std::vector<Slot>(std::size_t(m_across) * (level.grid.height() / kBlockSide + 1));
        m_stored = 0;
    }

    m_level = level;
    m_game = game;
    m_doors = doors;
    m_relief.emplace(m_level, m_game);
    const float ambient = game.draws.light ? levelOfShare(level.ambient) : 255;
    m_ambient = {ambient, ambient, ambient};
    m_isEven = !game.draws.light || (!layerOfRole(level, kLightRole) && (m_lamps.empty() || level.ambient >= 1));
}

void LightMap::forget(Area area)
{
    area = area.intersected(m_level.grid.area());
    if (area.isEmpty())
        return;
    const Area blocks = Area::between({area.left / kBlockSide, area.top / kBlockSide},
                                      {(area.right - 1) / kBlockSide, (area.bottom - 1) / kBlockSide});
    forEachCell(blocks, [&](Cell block) { m_slots[std::size_t(block.y) * m_across + block.x].isKnown = false; });
}

void LightMap::forgetAround(Area changed)
{
    // A cell also decides the height of walls beside it, and how thin walls two cells away are joined.
    const Area reshaped = changed.grown(2);
    forget(reshaped);
    for (const Lamp& lamp : lampsReaching(reshaped))
        forget(lamp.reach());
}

std::vector<Lamp> LightMap::lampsReaching(Area area) const
{
    std::vector<Lamp> lamps;
    const auto first = std::ranges::lower_bound(m_lamps, area.top - kMaxLightRadius, {}, &Lamp::y);
    const auto end = std::ranges::upper_bound(m_lamps, area.bottom + kMaxLightRadius, {}, &Lamp::y);
    std::copy_if(first, end, std::back_inserter(lamps),
                 [&](const Lamp& lamp) { return !lamp.reach().intersected(area).isEmpty(); });
    return lamps;
}

void LightMap::workOut(Slot& slot, Cell corner) const
{
    const std::scoped_lock lock(m_mutex);
    if (slot.isKnown)
        return;
    const Area area = Area::of(corner, {kBlockSide, kBlockSide});
    const Layer* layer = layerOfRole(m_level, kLightRole);
    std::vector<Lamp> lamps = lampsReaching(area);
    if (lamps.size() > kMostLamps) {
        const Vec2 middle = cornerOf(corner + Cell{kBlockSide / 2, kBlockSide / 2});
        std::ranges::stable_sort(lamps, {}, [&](const Lamp& lamp) { return length(lamp.position() - middle); });
        lamps.resize(kMostLamps);
    }

    m_stored -= slot.block ? 1 : 0;
    slot.block = layer || !lamps.empty() ? std::make_unique<Block>() : nullptr;
    if (slot.block) {
        ++m_stored;
        const auto placeOf = [&](Cell cell) { return (cell.y - corner.y) * kBlockSide + cell.x - corner.x; };
        std::vector<PatchSums> sums;
        forEachCell(area, [&](Cell cell) { sums.push_back(paintedLight(*m_relief, layer, cell)); });
        for (const Lamp& lamp : lamps) {
            const Area reached = lamp.reach().intersected(area);
            const Shadows shadows(*m_relief, m_doors, lamp, reached);
            forEachCell(reached, [&](Cell cell) { addLamp(sums[placeOf(cell)], cell, lamp, shadows); });
        }
        const auto capped = [](float level) { return Colour(std::min(level, 255.0F) + 0.499F); };
        for (std::size_t i = 0; i < sums.size(); ++i) {
            forEachCell({0, 0, kPoints, kPoints}, [&](Cell place) {
                const Brightness& sum = sums[i][place.y][place.x];
                (*slot.block)[i][place.y][place.x] = capped(sum.red) << 16 | capped(sum.green) << 8 | capped(sum.blue);
            });
        }
    }
    ++m_workDone;
    slot.isKnown.store(true, std::memory_order_release);
}

} // namespace raywright
