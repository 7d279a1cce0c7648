#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace raywright {

struct FrameSample {
    /// Seconds, on any steady clock.
    double time = 0;
    double milliseconds = 0;
    std::string caster;
};

/// The times of recent frames in a ring buffer, and the totals of all.
class FrameLog {
public:
    explicit FrameLog(std::size_t capacity) : m_capacity(capacity) {}

    void add(FrameSample sample);
    /// Those within that many seconds of the newest, oldest first.
    std::vector<FrameSample> latest(double seconds) const;

    std::int64_t frames() const { return m_frames; }
    double totalMilliseconds() const { return m_totalMilliseconds; }

private:
    std::size_t m_capacity;
    std::vector<FrameSample> m_ring;
    std::int64_t m_frames = 0;
    double m_totalMilliseconds = 0;
};

} // namespace raywright
