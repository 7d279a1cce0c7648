#include "editor/preview/frame_log.h"

#include <algorithm>

namespace raywright {

void FrameLog::add(FrameSample sample)
{
    m_totalMilliseconds += sample.milliseconds;
    if (m_ring.size() < m_capacity)
        m_ring.push_back(std::move(sample));
    else
        m_ring[m_frames % m_capacity] = std::move(sample);
    ++m_frames;
}

std::vector<FrameSample> FrameLog::latest(double seconds) const
{
    std::vector<FrameSample> samples;
    for (std::size_t back = 1; back <= m_ring.size(); ++back) {
        const FrameSample& sample = m_ring[(m_frames - back) % m_capacity];
        if (!samples.empty() && sample.time < samples.front().time - seconds)
            break;
        samples.push_back(sample);
    }
    std::ranges::reverse(samples);
    return samples;
}

} // namespace raywright
