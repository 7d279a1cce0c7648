#pragma once

#include "engine/diagnosis/evidence.h"
#include "engine/render/materials.h"

#include <map>

namespace raywright {

/// Tells which texture the walls of a screenshot show. It lays the pixels of each kind of face back onto one small
/// square, where noise, distance and whatever covers some of them average out, and correlates that with each texture.
class TextureMatcher {
public:
    static constexpr int kSide = 32;

    /// Row by row: sums of red, green and blue, and how many pixels they are of.
    using Square = std::vector<std::array<float, 4>>;

    /// It refers to both.
    TextureMatcher(const Image& screenshot, const Shot& shot);

    /// Only the `visible` part of the screenshot is read.
    FaceLikenesses likenessesOn(std::span<const SupposedWall> walls, Area view, Area visible);

private:
    const Square& squareOf(const Texture& texture);

    const Image& m_screenshot;
    const Shot& m_shot;
    Materials m_materials;
    std::map<const Texture*, Square> m_squares;
};

} // namespace raywright
