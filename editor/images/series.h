#pragma once

#include "engine/level/features.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace raywright {

class TextureLibrary;

/// What a surface is for. A Still is one that never moves, whatever its game draws.
enum class SurfaceUse : std::uint8_t { Wall, Floor, Sprite, Sky, Still };

/// Of what a game draws, the part that a surface with this use can have.
Features featuresFor(SurfaceUse use, Features draws);
/// Without the frames or the views that are not drawn.
Surface drawnPartOf(const Surface& surface, Features draws);

/// Pictures in a row, which can become the frames or the views of one surface.
struct Series {
    std::vector<Surface> pictures;
    double fps = kUsualFps;

    /// A picture that moves counts with all its frames.
    int frameCount() const;
    bool canBeFrames(Features draws) const;
    bool canBeViews(Features draws) const;
    Surface asFrames() const { return surfaceOfFrames(pictures, fps); }
    Surface asViews() const { return surfaceOfViews(pictures); }
    /// Views if it can be, or else frames up to kMaxFrames, or else the first picture.
    Surface likeliestSurface(Features draws) const;
};

/// The frames of an animated GIF, as embedded images. Empty for any other image, and for one too large to embed.
Series seriesInAnimation(const Surface& image);
/// Says so, for an animated GIF that is too large to embed. Empty for any other image.
QString whyAnimationIsStill(const Surface& image);
/// Several pictures are themselves. One image gives its animation, or the squares of its strip. A sky is as long as a
/// strip, and is never cut.
Series seriesOf(std::vector<Surface> pictures, SurfaceUse use, TextureLibrary& textures);

} // namespace raywright
