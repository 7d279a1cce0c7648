#include "engine/level/changes.h"

#include <algorithm>
#include <span>

namespace raywright {
namespace {

constexpr std::size_t kMostChangedBoxes = 32;

Area boxWithinChunk(const Grid& before, const Grid& after, Area chunk)
{
    Area box;
    for (int y = chunk.top; y < chunk.bottom; ++y) {
        const auto rowOf = [&](const Grid& grid) {
            return std::span(*grid.chunkAt({chunk.left, y}))
                .subspan(Grid::indexInChunk({chunk.left, y}), chunk.width());
        };
        const auto old = rowOf(before);
        const auto now = rowOf(after);
        if (std::equal(old.begin(), old.end(), now.begin()))
            continue;
        const auto first = std::mismatch(old.begin(), old.end(), now.begin()).first;
        const auto end = std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first.base();
        box = box.united({chunk.left + int(first - old.begin()), y, chunk.left + int(end - old.begin()), y + 1});
    }
    return box;
}

} // namespace

std::vector<Area> changedBoxes(const Grid& before, const Grid& after)
{
    std::vector<Area> areas = changedAreas(before, after);
    if (before.size() != after.size() || areas.size() > kMostChangedBoxes)
        return areas;
    for (Area& area : areas)
        area = boxWithinChunk(before, after, area);
    std::erase_if(areas, [](Area area) { return area.isEmpty(); });
    return areas;
}

bool differsOnlyInCells(const Level& before, const Level& after)
{
    if (before.grid.size() != after.grid.size() || before.layers.size() != after.layers.size())
        return false;
    // A field that a level gains later is compared without being named here.
    Level repainted = after;
    repainted.grid = before.grid;
    for (std::size_t i = 0; i < before.layers.size(); ++i)
        repainted.layers[i].cells = before.layers[i].cells;
    return repainted == before;
}

std::optional<std::vector<Area>> changedCells(const Level& before, const Level& after)
{
    if (!differsOnlyInCells(before, after))
        return std::nullopt;
    std::vector<Area> boxes = changedBoxes(before.grid, after.grid);
    for (std::size_t i = 0; i < before.layers.size(); ++i) {
        const std::vector<Area> ofLayer = changedBoxes(before.layers[i].cells, after.layers[i].cells);
        boxes.insert(boxes.end(), ofLayer.begin(), ofLayer.end());
    }
    return boxes.size() > kMostChangedBoxes ? std::nullopt : std::optional(std::move(boxes));
}

} // namespace raywright
