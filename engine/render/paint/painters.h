#pragma once

// What the renderer hands to the vector code. A painter may write up to the end of a row's padding.

#include "engine/render/frame_buffer.h"
#include "engine/render/materials.h"
#include "engine/render/shading.h"
#include "engine/render/texture.h"

#include <cstdint>
#include <span>
#include <vector>

namespace raywright {

/// A frame's columns, one array for each number so that a vector loads several columns at once.
struct ColumnArrays {
    std::vector<float> rayX;
    std::vector<float> rayY;
    /// Infinite where there is no wall.
    std::vector<float> depth;
    std::vector<std::int32_t> top;
    std::vector<std::int32_t> bottom;
    /// Above this row, sprites show even if they are behind the wall.
    std::vector<std::int32_t> skyline;
    /// In texels: the texture's column, and its row at `top`.
    std::vector<std::int32_t> u;
    std::vector<float> v;
    std::vector<float> vStep;
    std::vector<std::uint32_t> keep;
    std::vector<std::uint32_t> addRedBlue;
    std::vector<std::uint32_t> addGreen;

    void resize(std::size_t count)
    {
        const auto resizeAll = [count](auto&... arrays) { (arrays.resize(count), ...); };
        resizeAll(rayX, rayY, depth, top, bottom, skyline, u, v, vStep, keep, addRedBlue, addGreen);
    }
};

/// Neighbouring columns that show one face of one cell.
struct WallRun {
    Area pixels;
    const Texture* texture = nullptr;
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

/// Columns of one row that show the floor or ceiling. They begin and end on multiples of kMaxLanes.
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
};

/// The vector code for one instruction set.
struct Painters {
    void (*plane)(const PlaneSource& source, const ColumnArrays& columns, const PlaneSpan& span) = nullptr;
    void (*walls)(FrameBuffer& frame, Extent rows, const ColumnArrays& columns,
                  std::span<const WallRun> runs) = nullptr;
    /// Draws the part of the sprite that is nearer than each column's limit.
    void (*sprite)(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite, const float* depthLimits) = nullptr;
    void (*spriteOverWalls)(FrameBuffer& frame, Extent rows, const PlacedSprite& sprite,
                            const ColumnArrays& columns) = nullptr;
    const char* instructionSet = "";
};

/// Those that this processor can run, fastest first.
std::vector<Painters> availablePainters();

} // namespace raywright
