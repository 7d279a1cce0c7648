#include "engine/diagnosis/evidence.h"
#include "engine/diagnosis/scene_matcher.h"
#include "engine/diagnosis/texture_matcher.h"
#include "engine/diagnosis/window_frame.h"

#include <algorithm>
#include <map>
#include <memory>

namespace raywright {
namespace {

constexpr int kMostProbedColumns = 640;
/// A faint edge, and one that stands out of a JPEG's ripples.
constexpr std::array kEdgeContrasts{10, 40};
/// Of one end of a wall without the other.
constexpr double kTrustInLoneEdges = 0.8;
/// Of edges that are not the outermost, which may as well be lines of a texture.
constexpr double kTrustInInnerEdges = 0.7;
/// No edge shows that a wall fills a column.
constexpr double kTrustInFilledColumns = 0.6;

std::vector<Colour> columnOf(const Image& image, int x, Area visible)
{
    std::vector<Colour> pixels(visible.height());
    for (int y = 0; y < visible.height(); ++y)
        pixels[y] = pixelIn(image, {x, visible.top + y});
    return pixels;
}

/// How many pixels of a plain or slowly changing backdrop the column begins with.
std::optional<int> backdropOf(const std::vector<Colour>& pixels, int contrast)
{
    constexpr int blur = 3;
    const int count = int(pixels.size());
    for (int y = blur + 1; y < count * 2 / 3; ++y) {
        const Colour backdrop = pixels[y - blur];
        if (colourDistance(pixels[y], backdrop) <= contrast)
            continue;
        // A blurred edge lies half way up its slope.
        const int step = std::max(colourDistance(pixels[y], backdrop), colourDistance(pixels[y + 1], backdrop));
        return colourDistance(pixels[y], backdrop) * 3 >= step ? y : y + 1;
    }
    return std::nullopt;
}

/// The rows where a column's wall may begin, and those where it may end.
struct WallEnds {
    std::vector<int> tops;
    std::vector<int> bottoms;
};

WallEnds outermostEdges(std::vector<Colour> pixels, Area visible)
{
    WallEnds ends;
    for (const int contrast : kEdgeContrasts) {
        if (const auto rows = backdropOf(pixels, contrast))
            ends.tops.push_back(visible.top + *rows);
    }
    std::ranges::reverse(pixels);
    for (const int contrast : kEdgeContrasts) {
        if (const auto rows = backdropOf(pixels, contrast))
            ends.bottoms.push_back(visible.bottom - *rows);
    }
    return ends;
}

/// Where floor and ceiling both have patterns, a wall's ends are still two edges equally far from the horizon.
std::vector<int> heightsOfPairedEdges(const std::vector<Colour>& pixels, int horizon)
{
    const auto step = [&](int y) {
        return (colourDistance(pixels[y - 2], pixels[y + 1]) + colourDistance(pixels[y - 1], pixels[y])) / 2;
    };
    std::vector<int> strengths(std::max(0, std::min(horizon, int(pixels.size()) - horizon) - 2));
    for (int half = 2; half < std::ssize(strengths); ++half)
        strengths[half] = std::min(step(horizon - half), step(horizon + half));
    std::vector<int> heights;
    while (heights.size() < 6 && !strengths.empty()) {
        const int half = int(std::ranges::max_element(strengths) - strengths.begin());
        if (strengths[half] <= kEdgeContrasts[0])
            break;
        heights.push_back(2 * half);
        std::fill(strengths.begin() + std::max(0, half - 3),
                  strengths.begin() + std::min(int(strengths.size()), half + 4), 0);
    }
    return heights;
}

int probeStepIn(Area area)
{
    return (area.width() + kMostProbedColumns - 1) / kMostProbedColumns;
}

/// Twice the row that most walls are centred on, if many agree.
std::optional<int> doubledHorizonIn(const Image& image, Area visible)
{
    std::map<int, int> votes;
    int voters = 0;
    for (int x = visible.left; x < visible.right; x += 4 * probeStepIn(visible), ++voters) {
        const WallEnds ends = outermostEdges(columnOf(image, x, visible), visible);
        if (ends.tops.empty() || ends.bottoms.empty())
            continue;
        for (int off = -2; off <= 2; ++off)
            votes[ends.tops.back() + ends.bottoms.back() + off] += off == 0 ? 3 : 2;
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    const bool isAgreed = most != votes.end() && most->second > voters / 2
                          && std::abs(most->first - visible.top - visible.bottom) < visible.height() / 3;
    return isAgreed ? std::optional(most->first) : std::nullopt;
}

Probe probeOfPixels(const Image& image, int column, Area view, Area visible)
{
    Probe probe{.column = column, .fillsFrame = kTrustInFilledColumns};
    const auto add = [&](int height, double trust) {
        const auto isSame = [&](const Probe::Reading& other) { return std::abs(other.height - height) < 2; };
        if (height > 0 && std::ranges::none_of(probe.readings, isSame))
            probe.readings.push_back({double(height), trust});
    };
    const int doubledHorizon = view.top + view.bottom;
    const std::vector<Colour> pixels = columnOf(image, view.left + column, visible);
    const WallEnds ends = outermostEdges(pixels, visible);
    for (const int top : ends.tops) {
        for (const int bottom : ends.bottoms) {
            if (std::abs(top + bottom - doubledHorizon) <= std::max(3, view.height() / 150))
                add(bottom - top, 1);
        }
    }
    // A minimap or a weapon may hide one end.
    for (const int top : ends.tops)
        add(doubledHorizon - 2 * top, kTrustInLoneEdges);
    for (const int bottom : ends.bottoms)
        add(2 * bottom - doubledHorizon, kTrustInLoneEdges);
    for (const int height : heightsOfPairedEdges(pixels, doubledHorizon / 2 - visible.top))
        add(height, kTrustInInnerEdges);
    return probe;
}

std::optional<Colour> plainColourOf(const Surface& surface)
{
    return surface.kind == Surface::Kind::Colour ? std::optional(surface.colour) : std::nullopt;
}

/// Where a view may lie, and the part of it that nothing hides.
struct Placing {
    Area view;
    Area visible;
};

std::vector<Placing> placingsIn(const Image& screenshot, const Shot& shot)
{
    std::vector<Placing> placings;
    const auto add = [&](Area view, Area visible) {
        const auto isSame = [&](const Placing& other) {
            return other.view.left == view.left && std::abs(other.view.top - view.top) < 2
                   && std::abs(other.view.bottom - view.bottom) < 2;
        };
        if (std::ranges::none_of(placings, isSame))
            placings.push_back({view, view.intersected(visible)});
    };
    const Area window = insideDesktop(screenshot);
    for (const int widestBorder : {window.width() / 60, window.width() / 10}) {
        const Area tall = insideBorders(screenshot, window, widestBorder);
        const Area inside = insideBars(screenshot, tall, plainColourOf(shot.level.ceiling.orElse(shot.game.ceiling)),
                                       plainColourOf(shot.level.floor.orElse(shot.game.floor)));
        const std::optional<int> doubledHorizon = doubledHorizonIn(screenshot, inside);
        const auto offCentre = doubledHorizon.value_or(0) - inside.top - inside.bottom;
        if (doubledHorizon && std::abs(offCentre) <= 3) {
            add(inside, inside);
            continue;
        }
        // A status bar may hide the foot of the view, and a title bar may look like the ceiling.
        const bool hasStatusBar = tall.bottom - inside.bottom > inside.height() / 20;
        if (doubledHorizon && offCentre > 0 && !hasStatusBar)
            add({inside.left, inside.top + offCentre, inside.right, inside.bottom}, inside);
        if (doubledHorizon)
            add({inside.left, inside.top, inside.right, inside.bottom + offCentre}, inside);
        add(inside, inside);
        if (hasStatusBar)
            add({inside.left, inside.top, inside.right, tall.bottom}, inside);
    }
    // What was taken for a frame may be part of the picture.
    const Area whole{0, 0, screenshot.width, screenshot.height};
    add(whole, whole);
    return placings;
}

} // namespace

std::vector<Evidence> evidenceIn(const Image& screenshot, const Shot& shot)
{
    if (std::min(screenshot.width, screenshot.height) < kSmallestScreenshot)
        return {};
    const auto matcher = std::make_shared<TextureMatcher>(screenshot, shot);
    std::vector<Evidence> all;
    for (const Placing& placing : placingsIn(screenshot, shot)) {
        const auto [view, visible] = placing;
        Evidence evidence{.view = view, .tallest = view.height() - 10.0};
        for (int column = 0; column < view.width(); column += probeStepIn(view))
            evidence.probes.push_back(probeOfPixels(screenshot, column, view, visible));
        evidence.likenessesOn = [matcher, placing](std::span<const SupposedWall> walls) {
            return matcher->likenessesOn(walls, placing.view, placing.visible);
        };
        evidence.sceneLikeness = [scene = std::make_shared<SceneMatcher>(screenshot, view, shot)](
                                     const Hypothesis& one) { return scene->likenessUnder(one); };
        all.push_back(std::move(evidence));
    }
    return all;
}

} // namespace raywright
