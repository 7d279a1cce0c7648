#include "engine/level/surface.h"

#include "engine/level/geometry.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace raywright {

std::weak_ordering Surface::operator<=>(const Surface& other) const
{
    const auto pictureOf = [](const Surface& s) {
        return std::tie(s.kind, s.colour, s.path, s.folder, s.square, s.squareSide, s.seeThrough, s.region, s.flips);
    };
    const auto inTurn = [](const std::vector<Surface>& a, const std::vector<Surface>& b) {
        return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(),
                                                      [](const Surface& x, const Surface& y) { return x <=> y; });
    };
    std::weak_ordering order = pictureOf(*this) <=> pictureOf(other);
    if (std::is_eq(order))
        order = std::bit_cast<std::uint64_t>(fps) <=> std::bit_cast<std::uint64_t>(other.fps);
    if (std::is_eq(order))
        order = inTurn(laterFrames, other.laterFrames);
    return std::is_eq(order) ? inTurn(otherViews, other.otherViews) : order;
}

bool Surface::operator==(const Surface&) const = default;

Surface stillOf(Surface surface)
{
    surface.laterFrames.clear();
    surface.otherViews.clear();
    surface.fps = kUsualFps;
    return surface;
}

std::vector<Surface> framesOf(const Surface& surface)
{
    std::vector<Surface> frames = surface.laterFrames;
    frames.insert(frames.begin(), stillOf(surface));
    return frames;
}

std::vector<Surface> viewsOf(Surface surface)
{
    std::vector<Surface> views = std::exchange(surface.otherViews, {});
    views.insert(views.begin(), std::move(surface));
    return views;
}

std::vector<Surface> stillsOf(const Surface& surface)
{
    std::vector<Surface> stills;
    for (const Surface& view : viewsOf(surface))
        std::ranges::move(framesOf(view), std::back_inserter(stills));
    return stills;
}

Surface surfaceOfFrames(const std::vector<Surface>& frames, double fps)
{
    const bool hasViews = std::ranges::any_of(frames, [](const Surface& frame) { return !frame.otherViews.empty(); });
    std::vector<Surface> views(hasViews ? kViewCount : 1);
    for (std::size_t view = 0; view < views.size() && !frames.empty(); ++view) {
        std::vector<Surface> stills;
        for (const Surface& frame : frames) {
            const bool isOther = view > 0 && view <= frame.otherViews.size();
            std::ranges::move(framesOf(isOther ? frame.otherViews[view - 1] : frame), std::back_inserter(stills));
        }
        views[view] = stills.front();
        views[view].laterFrames.assign(stills.begin() + 1, stills.end());
        views[view].fps = stills.size() > 1 ? fps : kUsualFps;
    }
    return hasViews ? surfaceOfViews(std::move(views)) : views.front();
}

Surface surfaceOfViews(std::vector<Surface> views)
{
    views.resize(kViewCount);
    for (Surface& view : views)
        view.otherViews.clear();
    Surface surface = views.front();
    surface.otherViews.assign(views.begin() + 1, views.end());
    return surface;
}

std::size_t frameAt(double seconds, double fps, std::size_t count)
{
    // The nudge keeps a time that is exactly a frame's start in that frame.
    const double frame = std::fmod(std::floor(seconds * fps + 1e-9), double(count));
    return std::isfinite(frame) ? std::size_t(frame < 0 ? frame + double(count) : frame) : 0;
}

std::size_t viewFrom(double toViewer, double facing)
{
    constexpr double wedge = 360.0 / kViewCount;
    const double turn = toViewer - facing + wedge / 2;
    return std::isfinite(turn) ? std::size_t(normalisedAngle(turn) / wedge) % kViewCount : 0;
}

} // namespace raywright
