#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace raywright {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// A rectangle of an image's pixels.
struct ImageRegion {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    auto operator<=>(const ImageRegion&) const = default;
};

/// As Tiled has them: the diagonal one, which swaps x and y, is made first.
struct Flips {
    bool x = false;
    bool y = false;
    bool diagonal = false;

    auto operator<=>(const Flips&) const = default;
};

constexpr int kViewCount = 8;
constexpr double kUsualFps = 8;

/// What a wall, floor, ceiling or sprite looks like. One that moves or has views is its own first picture, so whatever
/// knows of neither shows that. Strings are UTF-8, here and in the whole engine.
struct Surface {
    enum class Kind : std::uint8_t { None, Colour, Image, Builtin };

    Kind kind = Kind::None;
    Colour colour = 0;
    /// An image's path as its map spells it, or a built-in texture's name.
    std::string path;
    /// The absolute folder that a relative path starts from, so that the image is found wherever the map is saved.
    std::string folder;
    /// One square of a strip or sheet, from 0 in reading order.
    std::optional<int> square;
    /// The squares' side in pixels, where it is not the image's shorter side.
    std::optional<int> squareSide;
    /// A colour of the image to treat as clear.
    std::optional<Colour> seeThrough;
    /// Where `square` lies, in a sheet with margins, gaps or oblong cells.
    std::optional<ImageRegion> region;
    Flips flips;
    /// These have neither frames nor views.
    std::vector<Surface> laterFrames;
    double fps = kUsualFps;
    /// None, or views 1 to 7, which may have frames.
    std::vector<Surface> otherViews;

    static Surface ofColour(Colour colour) { return {.kind = Kind::Colour, .colour = colour}; }
    static Surface ofBuiltin(std::string name) { return {.kind = Kind::Builtin, .path = std::move(name)}; }
    static Surface ofImage(std::string path, std::string folder = {})
    {
        return {.kind = Kind::Image, .path = std::move(path), .folder = std::move(folder)};
    }

    bool isSet() const { return kind != Kind::None; }
    const Surface& orElse(const Surface& other) const { return isSet() ? *this : other; }
    bool isStill() const { return laterFrames.empty() && otherViews.empty(); }

    std::weak_ordering operator<=>(const Surface& other) const;
    bool operator==(const Surface&) const;
};

/// The first frame of view 0, by itself.
Surface stillOf(Surface surface);
/// Those of view 0; one for a surface that does not move.
std::vector<Surface> framesOf(const Surface& surface);
/// Eight, or the surface alone.
std::vector<Surface> viewsOf(Surface surface);
/// Every frame of every view.
std::vector<Surface> stillsOf(const Surface& surface);

/// Frames that have views become views that have frames. A frame that moves itself gives all of its own.
Surface surfaceOfFrames(const std::vector<Surface>& frames, double fps = kUsualFps);
/// From kViewCount surfaces.
Surface surfaceOfViews(std::vector<Surface> views);

/// Which of so many frames shows at a time.
std::size_t frameAt(double seconds, double fps, std::size_t count);
/// Which view shows a sprite that faces one way to someone who stands in the direction `toViewer`, both in degrees.
std::size_t viewFrom(double toViewer, double facing);

/// Calls `change` with each picture. It may give it another image, and keeps its frames and views whatever it does.
template <typename Change>
void changeStills(Surface& surface, const Change& change)
{
    auto frames = std::exchange(surface.laterFrames, {});
    auto views = std::exchange(surface.otherViews, {});
    const double fps = std::exchange(surface.fps, kUsualFps);
    change(surface);
    for (auto* others : {&frames, &views}) {
        for (Surface& other : *others)
            changeStills(other, change);
    }
    surface.laterFrames = std::move(frames);
    surface.otherViews = std::move(views);
    surface.fps = fps;
}

} // namespace raywright
