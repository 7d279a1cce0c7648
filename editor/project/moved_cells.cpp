#include "editor/project/moved_cells.h"

#include "editor/project/cell_pairs.h"
#include "engine/level/layer_pairing.h"

#include <numeric>
#include <set>

namespace raywright {
namespace {

/// At the line that leaves the fewest cells changed.
Splice likeliestSplice(const Level& old, const Level& newer, Axis axis)
{
    const auto along = [axis](Cell cell) { return axis == Axis::X ? cell.x : cell.y; };
    const auto step = [axis](int by) { return axis == Axis::X ? Cell{by, 0} : Cell{0, by}; };
    const int count = along({newer.grid.width() - old.grid.width(), newer.grid.height() - old.grid.height()});
    if (count == 0)
        return {};
    // For each line that both have: how many more cells differ if it lies before the splice than after it.
    const Area both = old.grid.area().intersected(newer.grid.area());
    std::vector<std::int64_t> costs(along({both.width(), both.height()}) + 1);
    const auto add = [&](Cell cell, int cost) {
        if (both.contains(cell))
            costs[along(cell) + 1] += cost;
    };
    forEachChange(old, newer, {}, [&](Cell cell, auto) { add(cell, 1); });
    forEachChange(old, newer, step(count), [&](Cell cell, auto) { add(cell - step(std::max(count, 0)), -1); });
    std::partial_sum(costs.begin(), costs.end(), costs.begin());
    return {*old.frame, axis, int(costs.rend() - std::min_element(costs.rbegin(), costs.rend()) - 1), count};
}

} // namespace

void forEachChange(const Level& old, const Level& newer, Cell shift, const ChangeVisitor& visit)
{
    Overlay{newer.grid, old.grid, shift}.forEach(
        [&](CellPair pair) { return *newer.tile(pair.first).identity != *old.tile(pair.second).identity; },
        [&](Cell cell) { visit(cell, std::nullopt); });
    const Partners partners = pairLayers(newer.layers, old.layers);
    for (std::size_t i = 0; i < partners.size(); ++i) {
        const auto partner = partners[i];
        if (!partner)
            continue;
        const Partners values = pairValues(newer.layers[i], old.layers[*partner]);
        Overlay{withPlainEmpties(newer.layers[i]).cells, withPlainEmpties(old.layers[*partner]).cells, shift}.forEach(
            [&](CellPair pair) { return values[pair.first] != std::size_t{pair.second}; },
            [&](Cell cell) { visit(cell, i); });
    }
}

std::int64_t changedCells(const Level& old, const Level& newer, Cell shift)
{
    std::int64_t count = 0;
    forEachChange(old, newer, shift, [&](Cell cell, auto) { count += int(old.grid.at(cell - shift) != kVoid); });
    return count;
}

std::int64_t movedThings(const Level& old, const Level& newer)
{
    const auto placeOf = [](const Sprite& sprite) { return std::pair(sprite.type, cellAt(sprite.position)); };
    std::set<std::pair<std::string, Cell>> places;
    std::ranges::transform(*old.sprites, std::inserter(places, places.end()), placeOf);
    return std::ranges::count_if(*newer.sprites,
                                 [&](const Sprite& sprite) { return !places.contains(placeOf(sprite)); })
           + int(old.player && newer.player && cellAt(old.player->position) != cellAt(newer.player->position));
}

Isometry frameOfNewVersion(const Level& older, const Level& newer)
{
    // Most changes leave the cells where they are, so any other frame must fit far better.
    Isometry best = *older.frame;
    const Level walls{.grid = older.grid, .tiles = older.tiles};
    const std::int64_t inWalls = changedCells(walls, newer);
    std::int64_t fewest = inWalls;
    const Cell growth{newer.grid.width() - older.grid.width(), newer.grid.height() - older.grid.height()};
    for (const Cell shift : {Cell{growth.x, 0}, {0, growth.y}, growth, {growth.x / 2, growth.y / 2}}) {
        if (const std::int64_t count = shift == Cell{} ? fewest : changedCells(walls, newer, shift);
            2 * count < inWalls && count < fewest) {
            best = older.frame->then({.shift = shift});
            fewest = count;
        }
    }

    // A thing that moves changes two cells.
    const auto changesFrom = [&](const Level& old) { return changedCells(old, newer) + 2 * movedThings(old, newer); };
    const std::int64_t changes = changesFrom(older);
    fewest = fewest < inWalls ? fewest : changes;
    // To move one pillar in a symmetrical room is no flip, unless it takes back the flips since the map was opened.
    constexpr int kChangesForOne = 6;
    const auto liesAsOpened = [](const Level& level) { return lieAlike(level, {}); };
    const auto consider = [&](const Level& old) {
        const std::int64_t most = std::max<std::int64_t>(changes / kChangesForOne - 1, liesAsOpened(old) ? 0 : -1);
        if (const std::int64_t count = most >= 0 ? changesFrom(old) : fewest;
            count <= most && (count < fewest || (count == 0 && liesAsOpened(old)))) {
            best = *old.frame;
            fewest = count;
        }
    };
    const bool mayBeTurned = changes >= kChangesForOne || (changes > 0 && !liesAsOpened(older));
    Level old = older;
    for (int turn = 0; turn < 4 && mayBeTurned; ++turn, old = turned(old, Turn::Clockwise)) {
        if (old.grid.size() == newer.grid.size()) {
            consider(old);
            consider(mirrored(old, Axis::X));
        }
    }
    return best;
}

std::vector<Splice> splicesOfNewVersion(const Level& older, const Level& newer)
{
    const Area place = areaWithin(older, newer);
    if (older.grid.size() == newer.grid.size() || !lieAlike(older, newer))
        return {};
    constexpr int kChangesForOne = 3;
    const std::int64_t most = changedCells(older, newer, place.corner()) / kChangesForOne - 1;
    if (most < 0)
        return {};
    // A wrong guess for the first axis spoils the second, so each has its turn at being first.
    for (const auto axes : {std::array{Axis::Y, Axis::X}, std::array{Axis::X, Axis::Y}}) {
        Level old{.grid = older.grid, .tiles = older.tiles, .layers = older.layers, .frame = older.frame};
        std::vector<Splice> splices;
        for (const Axis axis : axes) {
            if (const Splice splice = likeliestSplice(old, newer, axis); splice.count != 0)
                old = spliced(old, {&splices.emplace_back(splice), 1});
        }
        if (changedCells(old, newer) <= most)
            return splices;
    }
    return {};
}

} // namespace raywright
