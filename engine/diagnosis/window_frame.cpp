#include "engine/diagnosis/window_frame.h"

#include "engine/diagnosis/their_frame.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace raywright {
namespace {

constexpr int kSamplesOfLine = 64;
/// More than JPEG moves a plain colour by.
constexpr int kSameColour = 14;
/// A title bar may be much like the sky.
constexpr int kVerySameColour = 4;

/// Samples of a row or column, leaving out its ends, where corners are round and other borders cross it.
using PixelLine = std::array<Colour, kSamplesOfLine>;

/// The line that lies `depth` pixels inside one side of the area.
PixelLine lineInside(const Image& image, Area area, Face side, int depth)
{
    PixelLine line;
    for (int i = 0; i < kSamplesOfLine; ++i) {
        const double along = 0.1 + 0.8 * i / kSamplesOfLine;
        Cell pixel{area.left + int(along * area.width()), area.top + int(along * area.height())};
        if (side == Face::North || side == Face::South)
            pixel.y = side == Face::North ? area.top + depth : area.bottom - 1 - depth;
        else
            pixel.x = side == Face::West ? area.left + depth : area.right - 1 - depth;
        line[i] = pixelIn(image, pixel);
    }
    return line;
}

double shareInColour(const PixelLine& line, Colour colour, int within)
{
    return double(std::ranges::count_if(line, [&](Colour one) { return colourDistance(one, colour) <= within; }))
           / kSamplesOfLine;
}

double plainnessOf(const PixelLine& line)
{
    double most = 0;
    for (int i = 0; i < kSamplesOfLine; i += 9)
        most = std::max(most, shareInColour(line, line[i], kSameColour));
    return most;
}

bool isStepBetween(const PixelLine& outer, const PixelLine& inner)
{
    int changed = 0;
    for (int i = 0; i < kSamplesOfLine; ++i)
        changed += int(colourDistance(outer[i], inner[i]) > kSameColour);
    return changed > 0.6 * kSamplesOfLine;
}

/// How deep the plain bands along one side go: to the last sharp step among them.
int bandsInside(const Image& image, Area area, Face side, int deepest, std::optional<Colour> ofView)
{
    // A title bar has text on it; a border has nothing.
    const double leastPlainness = side == Face::North || side == Face::South ? 0.5 : 0.92;
    int bands = 0;
    PixelLine line = lineInside(image, area, side, 0);
    for (int depth = 1; depth <= deepest; ++depth) {
        if (plainnessOf(line) < leastPlainness || (ofView && shareInColour(line, *ofView, kVerySameColour) > 0.3))
            break;
        const PixelLine next = lineInside(image, area, side, depth);
        if (isStepBetween(line, next))
            bands = depth;
        line = next;
    }
    return bands;
}

} // namespace

int colourDistance(Colour a, Colour b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = std::max(most, std::abs(int(a >> shift & 255) - int(b >> shift & 255)));
    return most;
}

Area insideDesktop(const Image& image)
{
    const Area all{0, 0, image.width, image.height};
    const Colour desktop = pixelIn(image, {image.width - 1, image.height - 1});
    const auto isDesktop = [&](Area line) {
        bool isPlain = true;
        forEachCell(line, [&](Cell pixel) {
            isPlain = isPlain && colourDistance(pixelIn(image, pixel), desktop) <= kSameColour;
        });
        return isPlain;
    };
    Area area = all;
    while (area.width() > 1 && isDesktop({area.left, 0, area.left + 1, all.bottom}))
        ++area.left;
    while (area.width() > 1 && isDesktop({area.right - 1, 0, area.right, all.bottom}))
        --area.right;
    while (area.height() > 1 && isDesktop({0, area.top, all.right, area.top + 1}))
        ++area.top;
    while (area.height() > 1 && isDesktop({0, area.bottom - 1, all.right, area.bottom}))
        --area.bottom;
    // A view has plain rows, or plain columns, but seldom both.
    const bool isSurrounded = area.width() < all.width() && area.height() < all.height();
    return isSurrounded && std::min(area.width(), area.height()) >= kSmallestScreenshot ? area : all;
}

Area insideBorders(const Image& image, Area area, int widest)
{
    // A window's two sides are alike, which the plain columns of a near wall seldom are.
    const int sides =
        std::min(bandsInside(image, area, Face::West, widest, {}), bandsInside(image, area, Face::East, widest, {}));
    return {area.left + sides, area.top, area.right - sides, area.bottom};
}

Area insideBars(const Image& image, Area area, std::optional<Colour> ceiling, std::optional<Colour> floor)
{
    return {area.left, area.top + bandsInside(image, area, Face::North, area.height() / 7, ceiling), area.right,
            area.bottom - bandsInside(image, area, Face::South, area.height() / 5, floor)};
}

} // namespace raywright
