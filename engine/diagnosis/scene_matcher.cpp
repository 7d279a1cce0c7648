#include "engine/diagnosis/scene_matcher.h"

#include "engine/cast/caster.h"
#include "engine/diagnosis/window_frame.h"
#include "engine/level/stopping.h"

#include <numeric>

namespace raywright {
namespace {

constexpr int kThumbnailWidth = 64;
/// Each way, for a pixel of a thumbnail.
constexpr int kThumbnailSamples = 3;

/// `colourAt` takes a place among the samples. Strong edges count for less, or a minimap's would outweigh the rest.
template <typename ColourAt>
std::vector<float> edgesOfThumbnail(Size size, const ColourAt& colourAt)
{
    std::vector<int> sums(std::size_t(size.width) * size.height);
    for (int y = 0; y < size.height * kThumbnailSamples; ++y) {
        int* row = &sums[std::size_t(y / kThumbnailSamples) * size.width];
        for (int x = 0; x < size.width * kThumbnailSamples; ++x) {
            const Colour colour = colourAt(x, y);
            row[x / kThumbnailSamples] += int((colour >> 16 & 255) + (colour >> 8 & 255) + (colour & 255));
        }
    }
    std::vector<float> edges;
    for (std::size_t i = size.width; i < sums.size(); ++i) {
        for (const int step : {sums[i] - sums[i - 1], sums[i] - sums[i - size.width]})
            edges.push_back(float(step) / std::sqrt(float(std::abs(step) + 100)));
    }
    return edges;
}

} // namespace

SceneMatcher::SceneMatcher(const Image& screenshot, Area view, const Shot& shot)
    : m_shot(shot), m_thumbnail{kThumbnailWidth,
                                std::clamp(int(std::lround(1.0 * kThumbnailWidth * view.height() / view.width())), 2,
                                           4 * kThumbnailWidth)},
      m_frame({m_thumbnail.width * kThumbnailSamples, m_thumbnail.height * kThumbnailSamples})
{
    const Size samples = m_frame.size();
    m_theirEdges = edgesOfThumbnail(m_thumbnail, [&](int x, int y) {
        const int row = view.top + (2 * y + 1) * view.height() / (2 * samples.height);
        return pixelIn(screenshot, {view.left + (2 * x + 1) * view.width() / (2 * samples.width),
                                    std::clamp(row, 0, screenshot.height - 1)});
    });
}

double SceneMatcher::likenessUnder(const Hypothesis& hypothesis)
{
    throwIfStopped();
    Shot shot = m_shot;
    shot.camera = {hypothesis.pose};
    shot.game.fov = hypothesis.fov;
    shot.game.caster = ddaCaster().name;
    shot.game.lens = lensUnder(hypothesis, shot.game.lens);
    shot.game.lens.position = RayPosition::Centre;
    shot.game.lens.correctsFisheye = hypothesis.cosines > 0;
    m_renderer.draw(shot, m_frame);

    const int last = m_frame.size().width - 1;
    const bool isTurned = hypothesis.mirrored != m_shot.game.mirrored;
    const std::vector<float> ours =
        edgesOfThumbnail(m_thumbnail, [&](int x, int y) { return m_frame.row(y)[isTurned ? last - x : x]; });
    const auto product = [](const std::vector<float>& a, const std::vector<float>& b) {
        return std::inner_product(a.data(), a.data() + a.size(), b.data(), 0.0);
    };
    return product(ours, m_theirEdges) / std::sqrt(product(ours, ours) * product(m_theirEdges, m_theirEdges) + 1);
}

} // namespace raywright
