#pragma once

#include "engine/level/level.h"

#include <concepts>
#include <string_view>

namespace raywright {

// The fields that Raywright 0.1 did not have. Its files, and other people's, may use the same keys for their own ends.

/// Such as "texture_frames" or "sky_views".
bool isListOfPictures(std::string_view key);
/// Those lists, and the speed of frames.
bool isMotionField(std::string_view key);

template <typename Thing>
bool isLaterField(std::string_view key)
{
    const std::string_view stem = key.substr(0, key.find('_'));
    if constexpr (std::same_as<Thing, Level>)
        return isMotionField(key) || stem == "sky" || stem == "step" || key == "ambient";
    else if constexpr (std::same_as<Thing, Tile>)
        return isMotionField(key) || key == "height" || key == "shape" || key == "transparent" || key == "solid";
    else
        return isMotionField(key) || key == "light_colour" || key == "light_radius";
}

/// Whether the level, its palette or a sprite sets one.
bool hasLaterFields(const Level& level);

} // namespace raywright
