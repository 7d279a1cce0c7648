#include "engine/render/projection.h"

namespace raywright {
namespace {

constexpr double kNearestSprite = 0.05;
constexpr double kFurthestPlane = 1e5;
/// In pixels: a row on the horizon is drawn as if this far from it.
constexpr double kNearestToHorizon = 0.25;

double finiteWithin(double value, double low, double high)
{
    return std::clamp(std::isnan(value) ? 0 : value, low, high);
}

int pixelWithin(double value, int side)
{
    return int(std::clamp<double>(value, 0, side));
}

double baseScale(WallScale scale, Size frame, double halfPlane)
{
    if (scale == WallScale::FocalLength)
        return frame.width / 2.0 / halfPlane;
    return scale == WallScale::FrameHeight ? frame.height : frame.width;
}

} // namespace

Projection::Projection(const Game& game, const Viewpoint& viewpoint, Size frame) : m_lens(game.lens), m_frame(frame)
{
    const Pose& wanted = viewpoint.pose;
    Pose pose{{finiteWithin(wanted.position.x, -kMaxCoordinate, kMaxCoordinate),
               finiteWithin(wanted.position.y, -kMaxCoordinate, kMaxCoordinate)},
              std::isfinite(wanted.angle) ? normalisedAngle(wanted.angle) : 0};
    if (const Caster* caster = findCaster(game.caster))
        pose = caster->snap(pose);
    m_origin = pose.position;
    m_forward = directionOf(pose.angle);
    m_right = Vec2{-m_forward.y, m_forward.x} * (game.mirrored ? -1 : 1);

    m_halfFov = radians(finiteWithin(game.fov, kMinFov, kMaxFov)) / 2;
    m_halfPlane = std::tan(m_halfFov);
    m_acrossStep = 2.0 / std::max(1, frame.width - int(m_lens.position == RayPosition::EdgeToEdge));
    m_firstAcross = m_lens.position == RayPosition::Centre ? m_acrossStep / 2 - 1 : -1;

    m_scale = m_lens.wallHeight * baseScale(m_lens.scale, frame, m_halfPlane);
    m_perScale = 1 / m_scale;
    m_horizon = frame.height / 2.0 + m_scale * std::tan(radians(finiteWithin(viewpoint.pitch, -kMaxPitch, kMaxPitch)));
    if (m_lens.rounding != HeightRounding::None)
        m_horizon = std::floor(m_horizon);
    m_eye = finiteWithin(viewpoint.eye, kMinEye, kMaxEye);
}

void Projection::raiseEyeTo(double height)
{
    m_eye = height;
    m_lens.rounding = HeightRounding::None;
    m_lens.maxHeight = 0;
}

Ray Projection::rayOf(int column) const
{
    double across = m_firstAcross + column * m_acrossStep;
    if (std::abs(across) < 1e-12)
        across = 0; // The middle ray follows a grid line exactly when the camera does.
    const double aside =
        m_lens.spacing == RaySpacing::CameraPlane ? across * m_halfPlane : std::tan(across * m_halfFov);
    const Vec2 direction = m_forward + m_right * aside;
    if (m_lens.correctsFisheye)
        return {m_origin, direction, m_forward};
    const Vec2 unit = direction * (1 / std::sqrt(1 + aside * aside));
    return {m_origin, unit, unit};
}

double Projection::capped(double height) const
{
    return m_lens.maxHeight > 0 ? std::min(height, m_lens.maxHeight * m_frame.height) : height;
}

WallSlice Projection::sliceAt(double depth) const
{
    const double exact = capped(m_scale / std::max(depth, kNearestWall));
    const double exactTop = m_horizon - (1 - m_eye) * exact;
    const int rows = m_frame.height;
    if (m_lens.rounding == HeightRounding::None) {
        const int top = pixelWithin(exactTop + 0.5, rows);
        const int bottom = rows - pixelWithin(rows - (exactTop + exact) + 0.5, rows);
        return {exact, top, std::max(top, bottom), exactTop - 0.5, exact};
    }

    const bool byHalves = m_lens.rounding == HeightRounding::Halves;
    const double height = byHalves ? exact : std::floor(exact);
    const double top = m_horizon - std::floor((1 - m_eye) * height);
    const double bottom =
        m_lens.rounding == HeightRounding::Whole ? top + height : m_horizon + std::floor(m_eye * height);
    return {byHalves ? bottom - top : height, pixelWithin(top, rows), pixelWithin(bottom, rows),
            byHalves && exactTop < 0 ? exactTop : top, std::max(height, 1.0)};
}

PlaneRow Projection::planeAt(int row) const
{
    const double below = row + 0.5 - m_horizon;
    const Plane plane = below >= 0 ? Plane::Floor : Plane::Ceiling;
    // A game that casts through a column's edge counts rows from their edges too.
    const double pixels = std::abs(below) - (m_lens.position == RayPosition::Centre ? 0 : 0.5);
    const double drop = m_scale * (plane == Plane::Floor ? m_eye : 1 - m_eye);
    return {plane, std::min(drop / std::max(pixels, kNearestToHorizon), kFurthestPlane),
            std::abs(row - m_horizon) * 2 / m_frame.height};
}

PlaneRow Projection::planeAt(int row, double height) const
{
    const double pixels = std::max(std::abs(row + 0.5 - m_horizon), 1e-9);
    return {height < m_eye ? Plane::Floor : Plane::Ceiling,
            std::min(m_scale * std::abs(m_eye - height) / pixels, kFurthestPlane),
            std::abs(row - m_horizon) * 2 / m_frame.height};
}

double Projection::columnToward(double ahead, double aside) const
{
    const double across = m_lens.spacing == RaySpacing::CameraPlane ? aside / (ahead * m_halfPlane)
                                                                    : std::atan2(aside, ahead) / m_halfFov;
    return m_frame.width * (1 + across) / 2;
}

std::optional<SpriteBox> Projection::boxOf(Vec2 position, const SpriteBody& body) const
{
    const Vec2 offset = position - m_origin;
    const double ahead = dot(offset, m_forward);
    const bool byDistance = m_lens.sprites == SpriteRule::Distance || !m_lens.correctsFisheye;
    const double depth = byDistance ? std::sqrt(dot(offset, offset)) : ahead;
    // At equal angles a sprite beside the camera can still reach into the frame.
    const bool isPlaced = ahead > 0 || m_lens.spacing == RaySpacing::EqualAngles;
    if (m_lens.sprites == SpriteRule::Hidden || !isPlaced || !(depth > kNearestSprite))
        return std::nullopt;

    const double cell = capped(m_scale / depth);
    SpriteBox box{.depth = depth, .width = std::floor(cell * body.width), .height = std::floor(cell * body.height)};
    // Games cut towards zero: tinyraycaster's rule once it has the left edge, and lodev's at the middle.
    const double middle = columnToward(ahead, dot(offset, m_right));
    const double half = std::floor(box.width / 2);
    box.left = m_lens.sprites == SpriteRule::Distance ? std::trunc(middle - half) : std::trunc(middle) - half;
    box.top = m_horizon + (m_eye - body.lift - body.height / 2) * cell - box.height / 2;
    double right = box.left + box.width;
    if (m_lens.rounding == HeightRounding::Even)
        right = box.left + 2 * std::floor(box.width / 2); // As its walls do, it loses an odd column and row.
    else
        box.top = m_lens.rounding == HeightRounding::None ? std::floor(box.top) : std::ceil(box.top);
    if (!std::isfinite(right) || !std::isfinite(box.top + box.height))
        return std::nullopt;
    box.pixels = {pixelWithin(box.left, m_frame.width), pixelWithin(std::ceil(box.top), m_frame.height),
                  pixelWithin(right, m_frame.width), pixelWithin(box.top + box.height, m_frame.height)};
    return box.pixels.isEmpty() ? std::nullopt : std::optional(box);
}

double Projection::spriteReach(double width) const
{
    // A column spans the most ground at the edge of the view.
    const double groundPerColumn =
        m_acrossStep
        * (m_lens.spacing == RaySpacing::CameraPlane ? m_halfPlane : m_halfFov * (1 + m_halfPlane * m_halfPlane));
    return width * m_scale * groundPerColumn + 1;
}

} // namespace raywright
