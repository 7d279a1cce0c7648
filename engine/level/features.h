#pragma once

#include "engine/level/level.h"

namespace raywright {

/// What goes beyond one storey of solid blocks: a level may use each, and a game may draw it.
struct Features {
    bool sky = false;
    bool heights = false;
    bool storeys = false;
    /// Diagonal ones too.
    bool thinWalls = false;
    bool seeThrough = false;
    bool animation = false;
    bool views = false;
    bool light = false;

    static constexpr Features all() { return {true, true, true, true, true, true, true, true}; }

    /// Whether a column of the picture can be more than a ceiling, a wall and a floor in even light.
    bool needSpans() const { return sky || heights || storeys || thinWalls || seeThrough || light; }
    bool operator==(const Features&) const = default;
};

/// Those that both have.
Features operator&(Features a, Features b);

/// Those that the level, its palette or its layers speak of, whether or not a cell shows them. It looks at no cell and
/// no sprite, so it is quick enough for each frame.
Features featuresOf(const Level& level);

} // namespace raywright
