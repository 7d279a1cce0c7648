#pragma once

// The fixed caster's numbers. Angles run clockwise from east, as everywhere else.

#include "engine/level/geometry.h"

#include <array>
#include <cstdint>

namespace raywright::fixed {

/// Positions and depths are signed 8.8, counted from the corner of the camera's cell.
constexpr int kPositionBits = 8;
constexpr int kCell = 1 << kPositionBits;
/// How many cells a ray can go on each axis before its position would overflow.
constexpr int kRange = 126;

/// The camera faces one of 1,024 angles. A ray's angle has three more bits, as a column is narrower than one unit.
constexpr int kAnglesPerTurn = 1024;
constexpr int kSubAngleBits = 3;
constexpr int kTurn = kAnglesPerTurn << kSubAngleBits;
constexpr int kQuarterTurn = kTurn / 4;

/// Sines and tangents are 16.16.
constexpr int kRatioBits = 16;

using QuarterTable = std::array<std::int32_t, kQuarterTurn + 1>;

constexpr double seriesSine(int angle)
{
    const double x = radians(angle * 360.0 / kTurn);
    double term = x;
    double sum = x;
    for (int power = 3; power <= 17; power += 2) {
        term *= -x * x / (power * (power - 1));
        sum += term;
    }
    return sum;
}

template <typename Ratio>
constexpr QuarterTable tableOf(const Ratio& ratio)
{
    QuarterTable table{};
    for (int angle = 0; angle <= kQuarterTurn; ++angle)
        table[angle] = (std::int32_t(ratio(angle) * (2 << kRatioBits)) + 1) >> 1;
    return table;
}

inline constexpr QuarterTable kSines = tableOf(seriesSine);
/// The tangent of a quarter turn stands for "never": it is further than any ray goes.
inline constexpr QuarterTable kTangents = tableOf(
    [](int angle) { return angle == kQuarterTurn ? 8192 : seriesSine(angle) / seriesSine(kQuarterTurn - angle); });

constexpr std::int32_t sine(int angle)
{
    const int inHalf = angle & (2 * kQuarterTurn - 1);
    const std::int32_t size = kSines[inHalf <= kQuarterTurn ? inHalf : 2 * kQuarterTurn - inHalf];
    return (angle & (2 * kQuarterTurn)) == 0 ? size : -size;
}

constexpr std::int32_t cosine(int angle)
{
    return sine(angle + kQuarterTurn);
}

/// A position times a ratio, rounded.
constexpr std::int32_t scaled(std::int32_t position, std::int32_t ratio)
{
    return std::int32_t((std::int64_t{position} * ratio + (1 << (kRatioBits - 1))) >> kRatioBits);
}

static_assert(sine(kQuarterTurn) == 1 << kRatioBits && cosine(kQuarterTurn) == 0);
static_assert(kTangents[0] == 0 && kTangents[kQuarterTurn / 2] == 1 << kRatioBits);

} // namespace raywright::fixed
