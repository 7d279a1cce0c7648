#pragma once

#include "engine/level/layer.h"

#include <set>

namespace raywright {

// Floors and ceilings in files that know them only by a name, and their surfaces only by numbers.

/// "Ground", "g_ceilingmap" and the like; not "floor heights" or "background".
std::optional<Plane> planeNamedBy(std::string_view name);
/// That plane's role, or else that of data.
std::string roleNamedBy(std::string_view name);

/// What a value looks like where its file names no picture. It depends on nothing else, and numbers differ in it.
Surface standInFor(Plane plane, const PropertyValue& value);
/// How many textures a game is taken to have where nothing says.
constexpr int kUsualPlaneTextures = 8;
/// The layer with those numbers among its values, and the numbers in their order.
Layer withNumbersOffered(Layer layer, const std::set<std::int64_t>& numbers);

/// How many cells hold each of its values.
std::vector<std::int64_t> cellsOfEachValue(const Layer& layer);

/// Whether both show the same part of the same file.
bool showsSamePicture(const Surface& a, const Surface& b);

struct PlaneNumbering {
    /// The most that the file can hold.
    std::int64_t highest = 0;
    /// The game has a texture for no number but those that the file's layer offers.
    bool isClosed = false;
    /// The values are this file's, so a number counts for more than its picture.
    bool isOwn = false;
    /// Numbers whose textures other things show, and which are taken last.
    std::set<std::int64_t> shared;
};

/// Gives each surface in use that has no number that the file can take the one with its picture, or else a free one.
/// Where there is none, its value is Null.
Layer numberedLike(Layer layer, const Layer& inFile, const PlaneNumbering& numbering);

} // namespace raywright
