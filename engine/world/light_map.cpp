#include "engine/world/light_map.h"

#include "engine/level/changes.h"
#include "engine/level/palette.h"

#include <algorithm>
#include <tuple>

namespace raywright {
namespace {

/// 32 MB.
constexpr std::size_t kMostStoredBlocks = 8192;
constexpr int kPoints = LightMap::kSteps + 1;

/// The light at one point: what is there without lamps, and what they add.
struct LightSum {
    float base = 0;
    Brightness lamps{0, 0, 0};
};

using PatchSums = std::array<std::array<LightSum, kPoints>, kPoints>;

bool bearsOnLight(const Layer& layer)
{
    return layer.role == kLightRole || layer.role == kStoreyRole || layer.plane() == Plane::Ceiling
           || std::ranges::count(kHeightRoles, layer.role) > 0;
}

float levelOfShare(double share)
{
    return share > 0 ? std::round(float(std::min(share, 1.0) * 255)) : 0;
}

/// A cell, or the part of it on one side of each of its panels.
struct Piece {
    Cell cell;
    Panels panels;
    int sides = 0;
    PatchSums sums;
};

/// Those on the edges lie just inside the cell, and any beyond a panel just in front of it.
Vec2 pointOfPiece(const Piece& piece, Cell place)
{
    constexpr double hair = 0.001;
    const Vec2 corner = cornerOf(piece.cell);
    Vec2 point = corner + cornerOf(place) * (1.0 / LightMap::kSteps);
    for (int i = 0; i < piece.panels.count; ++i) {
        const Panel& panel = piece.panels.list[i];
        const Vec2 out = panel.normal() * ((piece.sides >> i & 1) != 0 ? 1 : -1);
        point = point + out * std::max(4 * hair - dot(point - panel.from, out), 0.0);
    }
    return {std::clamp(point.x, corner.x + hair, corner.x + 1 - hair),
            std::clamp(point.y, corner.y + hair, corner.y + 1 - hair)};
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
        sums[place.y][place.x] = {sum / count};
    });
    return sums;
}

/// Lamps stop adding when one channel is full. If each stopped by itself, warm light would turn green and then grey.
LightMap::Point pointOf(const LightSum& sum)
{
    const auto [red, green, blue] = sum.lamps;
    const float share = std::min((255 - sum.base) / std::max({red, green, blue, 1.0F}), 1.0F);
    const auto level = [&](float added) { return std::uint8_t(std::lround(sum.base + added * share)); };
    return {level(red), level(green), level(blue)};
}

void addLamp(Piece& piece, const Lamp& lamp, const Shadows& shadows)
{
    const Cell cell = piece.cell;
    if (shadows.isDark(cell))
        return;
    const bool isClear = shadows.isClearTo(cell);
    const Colour colour = lamp.light.colour;
    forEachCell({0, 0, kPoints, kPoints}, [&](Cell place) {
        const Vec2 point = pointOfPiece(piece, place);
        const Vec2 offset = point - lamp.position();
        const double nearness = 1 - std::sqrt(dot(offset, offset)) / lamp.light.radius;
        if (nearness <= 0)
            return;
        const auto share = float(isClear ? nearness : nearness * shadows.shareSeenFrom(point));
        Brightness& sum = piece.sums[place.y][place.x].lamps;
        sum.red += share * float(colour >> 16 & 0xff);
        sum.green += share * float(colour >> 8 & 0xff);
        sum.blue += share * float(colour & 0xff);
    });
}

} // namespace

bool LightMap::hasSameRules(const Level& level, const Game& game) const
{
    // What is added to a list changes nothing until a cell has it.
    const auto beginAlike = [](const auto& a, const auto& b, const auto& areAlike) {
        return a.isSameAs(b)
               || std::equal(a->begin(), a->begin() + std::min(std::ssize(*a), std::ssize(*b)), b->begin(), areAlike);
    };
    const auto shapeOf = [](const Tile& tile) {
        return std::tuple(tile.kind, tile.symbol, tile.id, tile.height, tile.shape, tile.isTransparent, tile.solid,
                          tile.ceiling.isSet());
    };
    const auto areLayersAlike = [&](const Layer& a, const Layer& b) {
        return a.role == b.role && (!bearsOnLight(a) || beginAlike(a.values, b.values, std::equal_to()));
    };
    // A storey names its walls, so there a new tile may change any cell.
    const bool keepsNames = level.tiles->size() == m_level.tiles->size() || !layerOfRole(level, kStoreyRole);
    return m_relief && level.grid.size() == m_level.grid.size() && keepsNames
           && beginAlike(level.tiles, m_level.tiles,
                         [&](const Tile& a, const Tile& b) { return shapeOf(a) == shapeOf(b); })
           && level.ambient == m_level.ambient && level.sky.isSet() == m_level.sky.isSet()
           && level.ceiling.isSet() == m_level.ceiling.isSet()
           && std::ranges::equal(level.layers, m_level.layers, areLayersAlike)
           && Relief(level, game).features() == m_relief->features() && game.draws == m_game.draws
           && game.look == m_game.look && game.movement == m_game.movement;
}

void LightMap::forgetChangedCells(const Level& level, const DoorOpenings& doors)
{
    const auto forgetChanges = [&](const Grid& before, const Grid& after) {
        for (const Area box : changedBoxes(before, after))
            forgetAround(box);
    };
    forgetChanges(m_level.grid, level.grid);
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        if (bearsOnLight(level.layers[i]))
            forgetChanges(m_level.layers[i].cells, level.layers[i].cells);
    }
    const auto forgetOpened = [&](const DoorOpenings& some, const DoorOpenings& others) {
        for (const auto& [cell, opening] : some) {
            if (letsLightThrough(opening) && !(others.contains(cell) && letsLightThrough(others.at(cell))))
                forgetAround(Area::of(cell, {1, 1}));
        }
    };
    forgetOpened(doors, m_doors);
    forgetOpened(m_doors, doors);
}

void LightMap::update(const Level& level, const Game& game, const DoorOpenings& doors)
{
    const bool keeps = hasSameRules(level, game) && m_stored <= kMostStoredBlocks;
    const bool hasSameLamps =
        level.sprites.isSameAs(m_level.sprites) && level.spriteTypes.isSameAs(m_level.spriteTypes);
    if (keeps && hasSameLamps && level.tiles.isSameAs(m_level.tiles) && level.grid == m_level.grid
        && level.layers == m_level.layers && doors == m_doors)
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
        forgetChangedCells(level, doors);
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
    m_ambientPoints.fill(pointOf({ambient}));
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

const LightMap::Patch& LightMap::patchOf(const Parts& parts, Cell square, Vec2 viewer)
{
    constexpr double side = 1.0 / kSteps;
    int sides = 0;
    for (int i = 0; i < parts.panels.count; ++i) {
        const Panel& panel = parts.panels.list[i];
        const Vec2 normal = panel.normal();
        const double away = dot(centreOf(square) * side - panel.from, normal);
        const bool isCrossed = std::abs(away) < (std::abs(normal.x) + std::abs(normal.y)) * side * 0.499;
        sides |= int((isCrossed ? dot(viewer - panel.from, normal) : away) > 0) << i;
    }
    return parts.patches[sides];
}

std::unique_ptr<LightMap::Block> LightMap::blockAt(Area area, const std::vector<Lamp>& lamps) const
{
    const Layer* layer = layerOfRole(m_level, kLightRole);
    std::vector<Piece> pieces;
    forEachCell(area, [&](Cell cell) {
        const Panels panels = m_relief->isSeeThrough(m_level.tileAt(cell)) ? Panels() : m_relief->panelsAt(cell);
        for (int sides = 0; sides < 1 << panels.count; ++sides)
            pieces.push_back({cell, panels, sides, paintedLight(*m_relief, layer, cell)});
    });
    for (const Lamp& lamp : lamps) {
        const Area reached = lamp.reach().intersected(area);
        const Shadows shadows(*m_relief, m_doors, lamp, reached);
        for (Piece& piece : pieces) {
            if (reached.contains(piece.cell))
                addLamp(piece, lamp, shadows);
        }
    }

    auto block = std::make_unique<Block>();
    for (const Piece& piece : pieces) {
        const int place = (piece.cell.y - area.top) * kBlockSide + piece.cell.x - area.left;
        if (piece.panels.count > 0 && piece.sides == 0) {
            block->parts.push_back({piece.panels});
            block->parted[place] = std::uint8_t(block->parts.size());
        }
        Patch& patch = piece.panels.count > 0 ? block->parts.back().patches[piece.sides] : block->patches[place];
        for (int row = 0; row < kPoints; ++row)
            std::ranges::transform(piece.sums[row], patch[row].begin(), pointOf);
    }
    return block;
}

void LightMap::workOut(Slot& slot, Cell corner) const
{
    const std::scoped_lock lock(m_mutexes[std::size_t(&slot - m_slots.data()) % m_mutexes.size()]);
    if (slot.isKnown)
        return;
    const Area area = Area::of(corner, {kBlockSide, kBlockSide});
    std::vector<Lamp> lamps = lampsReaching(area);
    if (lamps.size() > kMostLamps) {
        const Vec2 middle = cornerOf(corner + Cell{kBlockSide / 2, kBlockSide / 2});
        std::ranges::stable_sort(lamps, {}, [&](const Lamp& lamp) { return length(lamp.position() - middle); });
        lamps.resize(kMostLamps);
    }

    m_stored -= slot.block ? 1 : 0;
    slot.block = layerOfRole(m_level, kLightRole) || !lamps.empty() ? blockAt(area, lamps) : nullptr;
    m_stored += slot.block ? 1 : 0;
    ++m_workDone;
    slot.isKnown.store(true, std::memory_order_release);
}

} // namespace raywright
