#pragma once

#include "editor/syntax/source/map_array.h"

namespace raywright::source {

/// What a game calls x: lodev's runs down the printed rows, and most others' along them.
enum class AxisOrder : std::uint8_t { XAcross, XDown };

/// By how the code indexes the map, where it does.
std::optional<AxisOrder> axisOrderByUse(std::string_view code, std::string_view arrayName);
/// By the name of the first dimension, as in `[mapWidth][mapHeight]`.
std::optional<AxisOrder> axisOrderByDimensions(std::string_view code, const MapArray& array);

/// From the game's x and y to ours, or back.
constexpr Vec2 converted(Vec2 point, AxisOrder order)
{
    return order == AxisOrder::XDown ? Vec2{point.y, point.x} : point;
}

} // namespace raywright::source
