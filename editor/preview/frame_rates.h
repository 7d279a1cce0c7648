#pragma once

#include "engine/level/level.h"
#include "engine/level/tile_tally.h"

#include <map>
#include <set>

namespace raywright {

/// Finds how fast a level's surfaces change their frames. From one level to the next it reads only changed cells.
class FrameRates {
public:
    /// Frames a second. What only lies in the palette does not count, nor what the level's game does not draw.
    std::set<double> of(const Level& level);

private:
    TileTally m_walls;
    /// By the layer's name.
    std::map<std::string, TileTally> m_layers;
};

/// The first time after `seconds` at which a frame changes. Infinite for no rates.
double nextFrameChange(const std::set<double>& rates, double seconds);

} // namespace raywright
