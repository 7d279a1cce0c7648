#pragma once

#include "engine/cast/caster.h"
#include "engine/games/game.h"
#include "engine/level/layer.h"
#include "engine/level/palette.h"

#include <optional>

namespace raywright {

/// Past these a viewpoint is drawn as at the limit.
constexpr double kMaxCoordinate = 1e6;
constexpr double kMaxPitch = 89;
constexpr double kNearestWall = 1e-4;
constexpr double kMinEye = 0.001;
constexpr double kMaxEye = 0.999;

/// One column of a wall on the screen.
struct WallSlice {
    /// In pixels, before clipping.
    double height = 0;
    /// The rows drawn; `bottom` lies just outside them.
    int top = 0;
    int bottom = 0;
    /// Row r shows the texture at (r - textureTop) / textureHeight of the way down.
    double textureTop = 0;
    double textureHeight = 1;
};

/// What a row of the frame shows where no wall is in the way.
struct PlaneRow {
    Plane plane = Plane::Floor;
    double depth = 0;
    /// From the horizon, in half frames.
    double offset = 0;
};

/// Where a sprite falls. The numbers are pixels, and may be far outside the frame.
struct SpriteBox {
    /// To compare with the depths of walls.
    double depth = 0;
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;
    /// The part within the frame.
    Area pixels;
};

inline bool isTallerThanWalls(const SpriteBody& body)
{
    return body.lift + body.height > 1;
}

/// A game's geometry for one viewpoint and frame size: from columns to rays, and from depths to rows.
class Projection {
public:
    Projection(const Game& game, const Viewpoint& viewpoint, Size frame);

    /// For a level of any shape: the eye is at this height above 0, and no height is rounded or capped.
    void raiseEyeTo(double height);

    Size frame() const { return m_frame; }
    Vec2 origin() const { return m_origin; }
    double eye() const { return m_eye; }
    double horizon() const { return m_horizon; }
    /// Whether the columns of a row meet the floor at evenly spaced points of a straight line.
    bool hasEvenRows() const { return m_lens.spacing == RaySpacing::CameraPlane && m_lens.correctsFisheye; }

    Ray rayOf(int column) const;
    WallSlice sliceAt(double depth) const;
    PlaneRow planeAt(int row) const;
    /// Where the middle of a row meets a plane at any height, if it is on the plane's side of the horizon.
    PlaneRow planeAt(int row, double height) const;

    /// In pixels.
    double cellHeightAt(double depth) const { return m_scale / std::max(depth, kNearestWall); }
    double heightPerRowAt(double depth) const { return std::max(depth, kNearestWall) * m_perScale; }
    /// How far the ray through the middle of a row rises for each cell of depth.
    double slopeOf(int row) const { return (m_horizon - row - 0.5) * m_perScale; }
    /// How far down the frame a height is, at the depth where a cell is so many pixels high.
    double placeOf(double height, double cellHeight) const { return m_horizon + (m_eye - height) * cellHeight; }
    /// The first row whose middle is below that, from 0 to the frame's height.
    int rowUnder(double height, double cellHeight) const
    {
        return int(std::clamp<double>(placeOf(height, cellHeight) + 0.5, 0, m_frame.height));
    }

    /// Nothing where the sprite is out of view.
    std::optional<SpriteBox> boxOf(Vec2 position, const SpriteBody& body) const;
    /// How far from the rays a sprite of this width can stand and still show.
    double spriteReach(double width) const;

private:
    double capped(double height) const;
    double columnToward(double ahead, double aside) const;

    Lens m_lens;
    Size m_frame;
    Vec2 m_origin;
    Vec2 m_forward;
    Vec2 m_right;
    double m_halfFov;
    double m_halfPlane;
    /// Column i casts at m_firstAcross + i * m_acrossStep, where the view runs from -1 to 1.
    double m_acrossStep;
    double m_firstAcross;
    /// The height in pixels of a wall at depth 1.
    double m_scale;
    double m_perScale;
    double m_horizon;
    double m_eye;
};

} // namespace raywright
