#include "engine/checks/analyses.h"

#include "engine/checks/mends.h"
#include "engine/checks/survey.h"
#include "engine/render/sight.h"

namespace raywright {

void CellValues::set(Cell cell, int value)
{
    for (; value / unit >= UINT16_MAX; unit *= 2) {
        for (std::uint16_t& code : codes)
            code = std::uint16_t((code + 1) / 2);
    }
    codes[placeOf(cell)] = std::uint16_t(value / unit + 1);
    highest = std::max(highest, value);
    marked += int(value > 0);
}

CellValues reachability(const Level& level, const std::stop_token& stop)
{
    const Survey survey(level, gameOf(level), stop);
    CellValues values(stop.stop_requested() ? Area() : survey.area());
    forEachCell(values.area, [&](Cell cell) {
        if (const int index = survey.indexOf(cell); survey.isOpen(index) || survey.isReachable(index))
            values.set(cell, int(survey.isReachable(index)));
    });
    return values;
}

CellValues walkingDistances(const Level& level, const std::stop_token& stop)
{
    const Survey survey(level, gameOf(level), stop);
    const auto start = survey.start();
    if (!start)
        return CellValues();
    CellValues values(survey.area());
    std::vector<bool> seen(survey.spotCount());
    std::vector<int> next;
    int steps = 0;
    const auto enter = [&](int spot, int /*way*/) {
        if (seen[spot])
            return;
        seen[spot] = true;
        if (const Cell cell = survey.cellOf(survey.indexOfSpot(spot)); values.at(cell) == CellValues::kNone)
            values.set(cell, steps);
        if (steps == 0 || !survey.isPlugged(spot))
            next.push_back(spot);
    };
    enter(*start, 0);
    for (std::vector<int> front; !next.empty() && !stop.stop_requested();) {
        ++steps;
        front.swap(next);
        next.clear();
        for (const int from : front)
            survey.forEachStep(from, enter);
    }
    return values;
}

CellValues visibility(const Shot& shot, const std::stop_token& stop)
{
    const Sight sight(shot, shot.game.size);
    const std::vector<Column> columns = castColumns(shot, shot.game.size);
    const Cell eye = cellAt(shot.camera.pose.position);
    Area seen = Area::between(eye, eye);
    for (const Column& column : columns)
        seen = seen.united(column.cast.hit ? Area::between(eye, column.cast.hit->cell) : shot.level.grid.area());

    CellValues values(seen.intersected(shot.level.grid.area()));
    const auto mark = [&](Cell cell) {
        if (values.area.contains(cell) && values.at(cell) != 1 && shot.level.tileAt(cell).kind != TileKind::Void)
            values.set(cell, 1);
    };
    mark(eye);
    const Caster exact = ddaCaster();
    for (const Column& column : columns) {
        if (stop.stop_requested())
            break;
        for (const RayStep& step : exact.trace(sight.terrain(), column.ray)) {
            if (dot(step.point - column.ray.origin, column.ray.depthAxis) < column.cast.depth)
                mark(step.cell);
        }
        if (column.cast.hit)
            mark(column.cast.hit->cell);
    }
    return values;
}

std::optional<Pose> vantageOf(const Level& level, Cell cell)
{
    constexpr int kStepsBack = 3;
    std::optional<Cell> place;
    int best = 0;
    for (const Face face : {Face::South, Face::West, Face::North, Face::East}) {
        Cell back = neighbourOf(cell, face);
        // A gap is best seen by looking out through it.
        const int bonus = level.tileAt(cell + cell - back).kind == TileKind::Void ? kStepsBack : 0;
        for (int steps = 1; steps <= kStepsBack && level.tileAt(back).kind == TileKind::Floor; ++steps) {
            if (std::exchange(best, std::max(best, steps + bonus)) < steps + bonus)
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
