#pragma once

#include "editor/formats/source/dialect.h"
#include "editor/formats/source/literals.h"
#include "editor/syntax/source/axes.h"

namespace raywright::source {

struct NumberPair {
    Number x;
    Number y;

    Vec2 value() const { return {x.value, y.value}; }
};

/// Where the code puts the player, in the game's own axes and units.
struct PlayerStart {
    enum class AngleUnit : std::uint8_t { Radians, Degrees, RadiansFromSouth, Steps };

    NumberPair position;
    /// A game has an angle, or a direction and a camera plane.
    std::optional<Number> angle;
    std::optional<NumberPair> direction;
    std::optional<NumberPair> plane;
    AxisOrder order = AxisOrder::XAcross;
    double unitsPerCell = 1;
    AngleUnit unit = AngleUnit::Radians;

    Pose pose() const;
    /// Whether the camera plane points to the player's left.
    bool isMirrored() const;
    Change changeTo(const Outline& outline, const Pose& pose) const;
};

/// None where the numbers lie outside a map of that size, as those of a game that counts in pixels do.
std::optional<PlayerStart> findPlayerStart(const Outline& outline, Dialect dialect, AxisOrder order, Size size);

/// The list of tinyraycaster's `GameState gs{Map(), {player}, {monsters}, ...}`.
const List* gameStateOf(const Outline& outline);

constexpr double kFixedPointCell = 256;
/// sysprog21's 1024 a turn, from south towards east. Never due east or west, where that game goes wrong.
int stepsOfAngle(double angle);

} // namespace raywright::source
