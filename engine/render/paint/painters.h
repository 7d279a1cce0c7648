#pragma once

// What the renderer hands to the vector code. A painter may write up to the end of a row's padding.

#include "engine/render/frame_buffer.h"
#include "engine/render/materials.h"
#include "engine/render/shading.h"
#include "engine/render/texture.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace raywright {

/// Taller bands spread the cost of starting a wall tile over more rows, until a tile's lines outgrow the first cache.
constexpr int kBandRows = 64;

/// A frame's columns, one array for each number so that a vector loads several columns at once.
struct RayColumns {
    std::vector<float> rayX;
    std::vector<float> rayY;
    /// No sprite shows from here on. Infinite where there is no wall.
    std::vector<float> depth;
    /// Above this row, sprites show even if they are further off.
    std::vector<std::int32_t> skyline;

    void resize(std::size_t count)
    {
        const auto resizeAll = [count](auto&... arrays) { (arrays.resize(count), ...); };
        resizeAll(rayX, rayY, depth, skyline);
    }
};

/// The same for one upright thing in each of some columns.
struct WallColumns {
    /// The frame's column that these, and their runs, are counted from: a multiple of kMaxLanes.
    int first = 0;
    std::vector<std::int32_t> top;
    std::vector<std::int32_t> bottom;
    /// In texels: the texture's column, and its row at `top`.
    std::vector<std::int32_t> u;
    std::vector<float> v;
    std::vector<float> vStep;
    std::vector<std::uint32_t> keepRedBlue;
    std::vector<std::uint32_t> keepGreen;
    std::vector<std::uint32_t> addRedBlue;
    std::vector<std::uint32_t> addGreen;

    void resize(std::size_t count)
    {
        const auto resizeAll = [count](auto&... arrays) { (arrays.resize(count), ...); };
        resizeAll(top, bottom, u, v, vStep, keepRedBlue, keepGreen, addRedBlue, addGreen);
    }

    void store(int x, Extent rows, int texelColumn, double firstV, double step, Tint tint)
    {
        top[x] = rows.first;
        bottom[x] = rows.end;
        u[x] = texelColumn;
        v[x] = float(firstV);
        vStep[x] = float(step);
        keepRedBlue[x] = tint.keepRedBlue;
        keepGreen[x] = tint.keepGreen;
        addRedBlue[x] = tint.addRedBlue;
        addGreen[x] = tint.addGreen;
    }
};

/// Neighbouring columns that show one face of one cell.
struct WallRun {
    Area pixels;
    const Texture* texture = nullptr;
    /// Below the texture's last row comes its first again.
    bool repeats = false;
};

/// The floor or the ceiling, for one frame.
struct PlaneSource {
    PlaneCells cells;
    const Texture* outside = nullptr;
    /// Set where every cell in view has the same texture.
    const Texture* only = nullptr;
    /// Whether a row's points are evenly spaced.
    bool hasEvenRows = false;
    /// Points are counted from the corner of the camera's cell, so that floats are precise anywhere in a level.
    Cell cell;
    Vec2 origin;
    /// The first column's ray, and what each further column adds to it. Only for even rows.
    Vec2 firstRay;
    Vec2 rayStep;

    const Texture& textureAt(Cell offset) const
    {
        const Texture* texture = cells.at(cell + offset);
        return texture ? *texture : *outside;
    }
};

/// Columns of one row that show the floor or ceiling. For the plane painter they begin and end on multiples of
/// kMaxLanes.
struct PlaneSpan {
    std::uint32_t* row = nullptr;
    Extent columns;
    double depth = 0;
    Tint tint;
};

struct PlacedSprite {
    SpriteBox box;
    const SpriteTexture* texture = nullptr;
    Tint tint;
    /// Its place in Level::sprites, which settles the order at equal depths.
    int sprite = 0;
    /// This is the part that stands behind walls and shows over them.
    bool isOverWalls = false;
    /// Where something nearer hides part of a column: the place in a list of rows at which column 0's would be.
    std::optional<std::ptrdiff_t> clip;
    /// Each column shows all of these rows, or none of the sprite.
    Extent unclippedRows;
};

/// The rows in which columns of sprites show.
struct ClipRows {
    std::vector<std::int32_t> top;
    std::vector<std::int32_t> bottom;
};

/// The vector code for one instruction set.
struct Painters {
    void (*plane)(const PlaneSource& source, const RayColumns& columns, const PlaneSpan& span) = nullptr;
    /// The same for exactly the span's columns, in the map's light if there is one.
    void (*flat)(const PlaneSource& source, const RayColumns& columns, const PlaneSpan& span,
                 const LightMap* light) = nullptr;
    void (*walls)(FrameBuffer& frame, Extent rows, const WallColumns& columns, std::span<const WallRun> runs) = nullptr;
    /// Lays a see-through wall over what is there.
    void (*screen)(FrameBuffer& frame, Extent rows, const WallColumns& columns, const WallRun& run) = nullptr;
    /// Draws the part of the sprite that is nearer than each column's limit.
    void (*sprite)(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const float* depthLimits) = nullptr;
    void (*spriteOverWalls)(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite,
                            const RayColumns& columns) = nullptr;
    void (*clippedSprite)(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const float* depthLimits,
                          const ClipRows& clips) = nullptr;
    const char* instructionSet = "";
};

/// Those that this processor can run, fastest first.
std::vector<Painters> availablePainters();

} // namespace raywright
