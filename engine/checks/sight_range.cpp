#include "engine/checks/check.h"

namespace raywright {

/// Lines along the rows, the columns and the diagonals stand for all lines of sight.
Problems checkSightRange(const Inspection& inspection)
{
    if (inspection.game.caster != "march")
        return {};
    const Survey& survey = inspection.survey;
    const int below = survey.sides()[std::size_t(Face::South)];
    const double range = inspection.game.tuning.marchRange;
    double longest = range;
    std::vector<int> line;
    for (const Cell heading : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}}) {
        if (inspection.stop.stop_requested())
            break;
        const int step = heading.y * below + heading.x;
        const auto leadsOn = [&](int index) {
            return survey.isJoined(index) && survey.isJoined(index + step)
                   && (survey.isOpen(index + heading.x) || survey.isOpen(index + heading.y * below));
        };
        const double stride = length(cornerOf(heading));
        survey.forEachIndex([&](int first) {
            if (!leadsOn(first) || leadsOn(first - step))
                return;
            int last = first;
            while (leadsOn(last))
                last += step;
            const int cells = (last - first) / step + 1;
            if (cells * stride <= longest)
                return;
            longest = cells * stride;
            line.clear();
            for (int index = first; index <= last; index += step)
                line.push_back(index);
        });
    }
    if (line.empty())
        return {};
    return {{.code = "beyond-sight",
             .message = phrase("the longest view is %1 cells, and this game draws no wall further off than %2; break "
                               "it with a wall",
                               int(std::ceil(longest)), int(range)),
             .cells = survey.cellsOf(line)}};
}

} // namespace raywright
