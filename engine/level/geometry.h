#pragma once

// Units and axes, for the whole program. Lengths are in cells. x grows east, along a printed row, and y south, down
// the rows: cell (3, 2) covers 3 <= x < 4, 2 <= y < 3. Angles are degrees: 0 is east and 90 south. A wall is 1 high.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace raywright {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

/// A rectangle of cells. `right` and `bottom` lie just outside it.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Area of(Cell corner, Size size)
    {
        return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    }
    /// The smallest area that holds both cells.
    static constexpr Area between(Cell a, Cell b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
    }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr Size size() const { return {width(), height()}; }
    constexpr std::int64_t cellCount() const { return std::int64_t{width()} * height(); }
    constexpr Cell corner() const { return {left, top}; }
    constexpr bool isEmpty() const { return right <= left || bottom <= top; }
    constexpr bool contains(Cell c) const { return c.x >= left && c.x < right && c.y >= top && c.y < bottom; }
    constexpr Area grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }

    constexpr Area intersected(Area other) const
    {
        const Area both{std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                        std::min(bottom, other.bottom)};
        return both.isEmpty() ? Area{} : both;
    }

    constexpr Area united(Area other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    bool operator==(const Area&) const = default;
};

struct Pose {
    Vec2 position;
    double angle = 0;

    bool operator==(const Pose&) const = default;
};

/// An outer side of a cell: a ray that travels east meets a west face.
enum class Face : std::uint8_t { North, South, East, West };

constexpr double radians(double degrees)
{
    return degrees * (std::numbers::pi / 180);
}
constexpr double degrees(double radians)
{
    return radians * (180 / std::numbers::pi);
}
constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr Vec2 cornerOf(Cell cell)
{
    return {double(cell.x), double(cell.y)};
}
constexpr Vec2 centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}
inline double length(Vec2 v)
{
    return std::hypot(v.x, v.y);
}

/// Far-off points land on far-off cells, not on an overflow.
inline Cell cellAt(Vec2 point)
{
    constexpr double far = 1 << 28;
    return {int(std::floor(std::clamp(point.x, -far, far))), int(std::floor(std::clamp(point.y, -far, far)))};
}

/// The cell that a face looks into.
constexpr Cell neighbourOf(Cell cell, Face face)
{
    return cell
           + Cell{int(face == Face::East) - int(face == Face::West),
                  int(face == Face::South) - int(face == Face::North)};
}

/// The same angle, from 0 up to 360.
double normalisedAngle(double angle);
/// A unit vector, exact at the four compass headings.
Vec2 directionOf(double angle);
double angleOf(Vec2 direction);

/// Drops the noise that arithmetic leaves, so that 3.3 - 1 is saved as 2.3.
double tidied(double value);
Vec2 tidied(Vec2 point);

/// Visits the cells in reading order.
template <typename Visit>
void forEachCell(Area area, const Visit& visit)
{
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x)
            visit(Cell{x, y});
    }
}

} // namespace raywright
