#include "engine/checks/analyses.h"

#include "engine/checks/mends.h"
#include "engine/checks/survey.h"
#include "engine/render/sight.h"

namespace raywright {
namespace {

template <typename ValueAt>
CellValues valuesOver(const Field& field, const ValueAt& valueAt)
{
    CellValues result{field.area()};
    result.values.reserve(field.count());
    forEachCell(field.area(), [&](Cell cell) { result.values.push_back(valueAt(field.indexOf(cell))); });
    return result;
}

} // namespace

CellValues reachability(const Level& level, const std::stop_token& stop)
{
    const Survey survey(level, gameOf(level).movement, stop);
    return valuesOver(
        survey, [&](int index) { return survey.isOpen(index) ? int(survey.isReachable(index)) : CellValues::kNone; });
}

CellValues walkingDistances(const Level& level, const std::stop_token& stop)
{
    const Survey survey(level, gameOf(level).movement, stop);
    std::vector<int> distances(survey.count(), CellValues::kNone);
    const auto measures = [&](int index, int way) {
        if (!survey.isOpen(index) || distances[index] != CellValues::kNone)
            return false;
        distances[index] = distances[index - survey.sides()[way]] + 1;
        return !survey.isPlugged(index);
    };
    if (const auto start = survey.start()) {
        distances[*start] = 0;
        spread({*start}, survey.sides(), measures, stop);
    }
    return valuesOver(survey, [&](int index) { return distances[index]; });
}

CellValues visibility(const Shot& shot, const std::stop_token& stop)
{
    const Sight sight(shot, shot.game.size);
    const Caster exact = ddaCaster();
    std::vector<Cell> seen{cellAt(shot.camera.pose.position)};
    for (int i = 0; i < shot.game.size.width && !stop.stop_requested(); ++i) {
        const Column column = sight.columnAt(i);
        for (const RayStep& step : exact.trace(sight.terrain(), column.ray)) {
            if (dot(step.point - column.ray.origin, column.ray.depthAxis) < column.cast.depth)
                seen.push_back(step.cell);
        }
        if (column.cast.hit)
            seen.push_back(column.cast.hit->cell);
    }
    std::erase_if(seen, [&](Cell cell) { return shot.level.tileAt(cell).kind == TileKind::Void; });

    CellValues result;
    for (const Cell cell : seen)
        result.area = result.area.united(Area::between(cell, cell));
    result.values.assign(std::size_t(result.area.width()) * result.area.height(), CellValues::kNone);
    for (const Cell cell : seen)
        result.values[result.placeOf(cell)] = 1;
    return result;
}

std::optional<Pose> vantageOf(const Level& level, Cell cell)
{
    constexpr int kStepsBack = 3;
    std::optional<Cell> place;
    int furthest = 0;
    for (const Face face : {Face::South, Face::West, Face::North, Face::East}) {
        Cell back = neighbourOf(cell, face);
        for (int steps = 1; steps <= kStepsBack && level.tileAt(back).kind == TileKind::Floor; ++steps) {
            if (std::exchange(furthest, std::max(furthest, steps)) < steps)
                place = back;
            back = neighbourOf(back, face);
        }
    }
    if (!place)
        place = nearestFloor(level, cell);
    if (!place)
        return std::nullopt;
    return Pose{centreOf(*place), *place == cell ? 0 : angleOf(centreOf(cell) - centreOf(*place))};
}

} // namespace raywright
