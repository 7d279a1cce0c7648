#pragma once

#include <cstdint>

namespace raywright {

constexpr int kMaxSide = 16'384;
constexpr std::int64_t kMaxCells = 16'777'216;
constexpr int kMaxTiles = 65'535;
constexpr int kMaxSprites = 100'000;
constexpr std::int64_t kMaxFileBytes = std::int64_t{64} << 20;
constexpr int kMaxImageSide = 8'192;
/// In cells, above or below 0.
constexpr double kMaxHeight = 64;
constexpr int kMaxStoreys = 8;
constexpr double kMaxLightRadius = 32;
constexpr int kMaxFrames = 256;
constexpr double kMaxFps = 60;

constexpr bool isWithinLimits(std::int64_t width, std::int64_t height)
{
    return width >= 0 && height >= 0 && width <= kMaxSide && height <= kMaxSide && width * height <= kMaxCells;
}

} // namespace raywright
