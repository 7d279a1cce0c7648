#pragma once

#include "engine/level/level.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <type_traits>

namespace raywright {

/// The newest format. It has layers, zones, sprites' names, and all that goes beyond one storey.
constexpr int kLayeredFormat = 2;

// The keys that format 2 uses or reserves. In format 1 they are the user's own.
inline constexpr auto kNewLevelKeys =
    std::to_array<std::string_view>({"sky", "ambient", "step", "cells", "layers", "zones"});
inline constexpr auto kNewTileKeys =
    std::to_array<std::string_view>({"height", "shape", "transparent", "solid", "pushable", "key", "exit", "fields"});
inline constexpr auto kNewTypeKeys = std::to_array<std::string_view>({"gives", "exit", "light", "fields"});
inline constexpr auto kNewSpriteKeys = std::to_array<std::string_view>({"id", "gives", "exit", "light"});
inline constexpr auto kNewSurfaceKeys = std::to_array<std::string_view>({"frames", "fps", "views"});

template <typename Thing>
constexpr std::span<const std::string_view> newKeysOf()
{
    if constexpr (std::is_same_v<Thing, Level>)
        return kNewLevelKeys;
    else if constexpr (std::is_same_v<Thing, Tile>)
        return kNewTileKeys;
    else if constexpr (std::is_same_v<Thing, SpriteType>)
        return kNewTypeKeys;
    else if constexpr (std::is_same_v<Thing, Sprite>)
        return kNewSpriteKeys;
    else
        return {};
}

template <typename Thing>
constexpr bool isNewKeyOf(std::string_view key)
{
    return std::ranges::count(newKeysOf<Thing>(), key) > 0;
}

/// The oldest that holds all of the level.
int formatNeededBy(const Level& level);

} // namespace raywright
