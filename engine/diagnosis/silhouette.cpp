#include "engine/diagnosis/silhouette.h"

#include <algorithm>

namespace raywright {

Silhouette::Silhouette(const Evidence& evidence, const Lens& lens, int mostColumns)
    : m_evidence(evidence), m_pixels(std::max(4.0, evidence.view.height() / 120.0))
{
    if (evidence.scale == Evidence::Scale::Distances)
        m_pixels = 1e-9; // They are not rounded, and may be in any unit.
    else if (lens.rounding != HeightRounding::None)
        m_cutOff = lens.rounding == HeightRounding::Whole ? 0.5 : 1;
    const std::size_t all = evidence.probes.size();
    const std::size_t count = std::min<std::size_t>(all, mostColumns);
    for (std::size_t i = 0; i < count; ++i) {
        m_probes.push_back(&evidence.probes[(2 * i + 1) * all / (2 * count)]);
        m_columns.push_back(m_probes.back()->column);
    }
}

double Silhouette::toleranceAt(double height, double slack) const
{
    return m_pixels + (0.02 + slack) * height;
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
        const double off = (reading.height + m_cutOff - height) / tolerance;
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
    // Heights are within a factor of 4, or else a line of some texture; distances may be in any unit.
    const int middle = m_evidence.scale == Evidence::Scale::Distances ? 400 : 70;
    std::vector<double> votes(2 * middle);
    for (std::size_t i = 0; i < walls.size(); ++i) {
        for (const Probe::Reading& reading : m_probes[i]->readings) {
            const double place = middle + 0.5 + std::log(reading.height / walls[i].height) / step;
            if (std::isnan(place) || place < 1 || place >= 2 * middle - 1)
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
            const double supposed = walls[i].height * rough;
            if (std::abs(reading.height + m_cutOff - supposed) < m_pixels / 2 + 1.6 * step * supposed) {
                // Rounding matters least in the tallest walls.
                const double weight = reading.trust * reading.height;
                theirs += (reading.height + m_cutOff) * weight;
                ours += walls[i].height * weight;
            }
        }
    }
    return ours > 0 ? theirs / ours : rough;
}

} // namespace raywright
