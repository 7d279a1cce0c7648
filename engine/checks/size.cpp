#include "engine/checks/check.h"

namespace raywright {

Problems checkSize(const Inspection& inspection)
{
    const GameRules& rules = inspection.rules;
    const auto [width, height] = inspection.level.grid.size();
    const int longest = std::max(width, height);
    if (rules.mostSide > 0 && (longest > rules.mostSide || std::min(width, height) < rules.leastSide)) {
        return {{.code = "bad-size",
                 .weight = Problem::Weight::Error,
                 .message = phrase("the map is %1 × %2, and this game takes %3 to %4 cells a side; resize it", width,
                                   height, std::max(rules.leastSide, 1), rules.mostSide)}};
    }
    if (rules.packedSide > 0 && longest > rules.packedSide) {
        return {{.code = "bad-size",
                 .message = phrase("the map is %1 × %2, and the game's packed map holds %3 cells a side; resize it, or "
                                   "export it as a .ray file",
                                   width, height, rules.packedSide)}};
    }
    return {};
}

} // namespace raywright
