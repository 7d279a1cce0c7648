#pragma once

#include <cstdint>

namespace raywright {

/// SplitMix64. The standard library's distributions differ between compilers, and a seed must give one level anywhere.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) {}

    /// From 0 up to `limit`.
    int below(int limit) { return int((next() >> 32) * std::uint64_t(limit) >> 32); }
    /// With both ends.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(int percent) { return below(100) < percent; }

private:
    std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    std::uint64_t m_state;
};

} // namespace raywright
