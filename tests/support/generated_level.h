#pragma once

#include "engine/generate/generator.h"
#include "engine/level/new_level.h"

namespace raywright {

/// With the usual recipe and a game's first palette.
inline Level generatedLevel(const Generator& generator, Size size, std::uint64_t seed, Level starter = newLevel())
{
    return newGenerated(starterPalette(generator, std::move(starter)), size, {generator, seed}).level;
}

} // namespace raywright
