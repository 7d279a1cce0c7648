#include "engine/checks/check.h"
#include "engine/checks/mends.h"

namespace raywright {

Problems checkDiagonalGaps(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    std::vector<int> missingCorners;
    std::vector<int> cracks;
    // Each square of four cells, by its north-west one: two walls across it, and what they keep apart.
    const int below = survey.sides()[std::size_t(Face::South)];
    // Thin and diagonal walls are meant to meet at their ends.
    const auto areBlocks = [&](int one, int other) {
        const Cell a = survey.cellOf(one);
        const Cell b = survey.cellOf(other);
        const Relief& relief = inspection.footings.relief();
        return relief.isBlock({a.x, b.y}) && relief.isBlock({b.x, a.y});
    };
    const auto judge = [&](int one, int other) {
        if (survey.isOpen(one) && survey.isVoid(other) && areBlocks(one, other))
            missingCorners.push_back(other);
        else if (survey.isJoined(one) && survey.isOpen(other) && !survey.isJoined(other)
                 && cracks.size() < kMaxProblemCells && areBlocks(one, other))
            cracks.insert(cracks.end(), {one, other});
    };
    for (int index = 0, end = survey.count() - below - 1; index < end; ++index) {
        const std::array square{index, index + 1, index + below + 1, index + below};
        // As one number, which spares a branch that cannot be predicted.
        const int walls = int(survey.isWall(square[0])) | int(survey.isWall(square[1])) << 1
                          | int(survey.isWall(square[2])) << 2 | int(survey.isWall(square[3])) << 3;
        if (walls == 0b0101 || walls == 0b1010) {
            const int turn = walls & 1;
            judge(square[turn], square[turn + 2]);
            judge(square[turn + 2], square[turn]);
        }
    }

    Problems problems;
    if (!missingCorners.empty()) {
        const std::vector<Cell> cells = survey.cellsOf(missingCorners);
        problems.push_back(
            {.code = "diagonal-gap",
             .message = inspection.rules.closesEveryRoom
                            ? phrase("floor meets the outside across a missing corner, which some parsers "
                                     "refuse; put a wall in the corner")
                            : phrase("floor meets the outside across a missing corner, where a ray may "
                                     "slip out; put a wall in the corner"),
             .cells = cells,
             .mend = mendByMaking(phrase("Fill the corners"), cells, TileKind::Wall)});
    }
    if (!cracks.empty()) {
        problems.push_back(
            {.code = "diagonal-crack",
             .message = phrase("two walls meet only at their corners, where a ray or a long step may slip "
                               "into a closed room; thicken the wall, or open it"),
             .cells = survey.cellsOf(cracks)});
    }
    return problems;
}

} // namespace raywright
