#pragma once

#include "engine/render/shot.h"

#include <optional>
#include <vector>

namespace raywright {

/// Something that can be pointed at in either view.
struct Target {
    enum class Kind : std::uint8_t { Wall, Floor, Ceiling, Sprite };

    /// A door's leaf and a wall's top are Wall. The side of a step is the Floor or the Ceiling that it belongs to.
    Kind kind = Kind::Floor;
    Cell cell;
    /// One face of a wall or a step, or else all of the thing.
    std::optional<Face> face;
    /// A place in Level::sprites.
    int sprite = 0;
    /// A wall's: 0 for the level's own grid, and from 1 for its layers of storeys.
    int storey = 0;

    bool operator==(const Target&) const = default;
};

struct Pick {
    Target target;
    /// The spot on the map.
    Vec2 point;
    /// Of that spot above 0; for a sprite, of its floor.
    double height = 0;
};

/// Rows `top` up to `bottom` of one column of a frame.
struct ColumnSpan {
    int column = 0;
    int top = 0;
    int bottom = 0;
};

/// What a pixel of the frame shows. Clear pixels of sprites and walls show what is behind them, and the sky is nothing.
std::optional<Pick> pickAt(const Shot& shot, Size frame, Cell pixel);
/// Where the ray through a pixel meets the plane of a floor at some height, whatever stands in the way.
std::optional<Vec2> floorPointAt(const Shot& shot, Size frame, Cell pixel, double height = 0);
/// The part of the frame that the target covers, left to right, less what walls hide. A sprite covers its box.
std::vector<ColumnSpan> spansOf(const Shot& shot, Size frame, const Target& target);
/// Where each column's ray ends on the map, left to right: at the last thing that it shows, at the level's edge or at
/// the caster's range.
std::vector<Vec2> rayEnds(const Shot& shot, int columns);

} // namespace raywright
