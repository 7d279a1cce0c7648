#include "engine/diagnosis/silhouette.h"

#include <algorithm>

namespace raywright {

Silhouette::Silhouette(const Evidence& evidence, int mostColumns)
    : m_evidence(evidence), m_pixels(std::max(4.0, evidence.view.height() / 120.0))
{
    const std::size_t all = evidence.probes.size();
    const std::size_t count = std::min<std::size_t>(all, mostColumns);
    for (std::size_t i = 0; i < count; ++i) {
        m_probes.push_back(&evidence.probes[(2 * i + 1) * all / (2 * count)]);
        m_columns.push_back(m_probes.back()->column);
    }
}

double Silhouette::toleranceAt(double height, double slack) const
{
    return m_pixels + (0.015 + slack) * height;
}

bool Silhouette::areAlike(double first, double second) const
{
    return std::min(first, second) >= m_evidence.tallest || std::abs(first - second) < toleranceAt(first, 0) / 2;
}

double Silhouette::agreement(std::size_t index, double height, double slack) const
{
    const Probe& probe = *m_probes[index];
    const double tolerance = toleranceAt(height, slack);
    double best = height + tolerance / 2 >= m_evidence.tallest ? probe.fillsFrame : 0;
    if (height >= m_evidence.tallest && !m_evidence.isExact)
        return best;
    for (const Probe::Reading& reading : probe.readings) {
        const double off = (reading.height - height) / tolerance;
        best = std::max(best, reading.trust * (1 - off * off));
    }
    return best;
}

Silhouette::Match Silhouette::match(std::span<const SupposedWall> walls, double scale, double slack) const
{
    Match sums;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const double height = walls[i].height * scale;
        const double agrees = agreement(i, height, slack);
        sums.overall += agrees;
        if (height < m_evidence.tallest || m_probes[i]->fillsFrame == 0) {
            sums.atEnds += agrees;
            ++sums.withEnds;
        }
    }
    const auto count = double(walls.size());
    return {sums.overall / count, sums.atEnds / std::max(sums.withEnds, 1.0), sums.withEnds / count};
}

double Silhouette::likeliestScale(std::span<const SupposedWall> walls) const
{
    // Each reading votes for a factor, in steps of 2 %.
    constexpr double step = 0.02;
    constexpr int middle = 400;
    std::vector<double> votes(2 * middle);
    for (std::size_t i = 0; i < walls.size(); ++i) {
        for (const Probe::Reading& reading : m_probes[i]->readings) {
            const double place = middle + 0.5 + std::log(reading.height / walls[i].height) / step;
            if (!(place >= 1 && place < 2 * middle - 1))
                continue;
            double* vote = &votes[std::size_t(place)];
            vote[-1] += reading.trust * 0.7;
            vote[0] += reading.trust;
            vote[1] += reading.trust * 0.7;
        }
    }
    const auto most = std::max_element(votes.data(), votes.data() + votes.size());
    if (*most == 0)
        return 1;
    const double rough = std::exp(double(most - votes.data() - middle) * step);

    double theirs = 0;
    double ours = 0;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        for (const Probe::Reading& reading : m_probes[i]->readings) {
            if (std::abs(reading.height / (walls[i].height * rough) - 1) < 1.6 * step) {
                theirs += reading.height;
                ours += walls[i].height;
            }
        }
    }
    return ours > 0 ? theirs / ours : rough;
}

} // namespace raywright
