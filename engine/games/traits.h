#pragma once

#include "engine/level/level.h"

#include <cstdint>

namespace raywright {

enum class RaySpacing : std::uint8_t { CameraPlane, EqualAngles };

/// How far across the view column i of w casts its ray: (i + 1/2) / w, i / w or i / (w - 1).
enum class RayPosition : std::uint8_t { Centre, LeftEdge, EdgeToEdge };

/// What the height of a wall one cell away is a multiple of. The focal length gives square pixels.
enum class WallScale : std::uint8_t { FocalLength, FrameHeight, FrameWidth };

enum class HeightRounding : std::uint8_t {
    None,
    /// The height is cut to whole pixels.
    Whole,
    /// As Whole, and an odd height loses its last row.
    Even,
    /// Each half is cut to whole pixels, and the texture keeps its exact scale.
    Halves,
};

/// What a sprite's size is divided by: its depth along the view, or its straight distance.
enum class SpriteRule : std::uint8_t { Depth, Distance, Hidden };

/// How a game turns distances into pixels.
struct Lens {
    RaySpacing spacing = RaySpacing::CameraPlane;
    RayPosition position = RayPosition::Centre;
    bool correctsFisheye = true;
    WallScale scale = WallScale::FocalLength;
    double wallHeight = 1;
    HeightRounding rounding = HeightRounding::None;
    /// In frame heights, for walls and sprites; 0 for no limit.
    double maxHeight = 0;
    SpriteRule sprites = SpriteRule::Depth;

    bool operator==(const Lens&) const = default;
};

enum class ShadedFaces : std::uint8_t { None, NorthSouth, EastWest };

enum class TextureDirection : std::uint8_t {
    /// Left to right on the screen, on every face.
    Forwards,
    Backwards,
    /// Eastwards or southwards on the map, so half of the faces read backwards.
    AlongAxes,
    /// As AlongAxes, but counted from the nearest grid line, and rounded towards it.
    FromNearestLine,
};

/// Where an untextured wall takes its colour from, unless its tile names one.
enum class FlatColours : std::uint8_t { Average, ByNumber, Single };

/// Which of a sprite's pixels show what is behind them.
enum class SpriteClear : std::uint8_t { Alpha, HalfAlpha, Black };

/// Where the texture of a .cub file's NO line shows.
enum class NorthTexture : std::uint8_t { LookingNorth, NorthFace };

/// How a game colours what it draws.
struct Look {
    bool textured = true;
    FlatColours flatColours = FlatColours::Average;
    Colour wallColour = 0xb0b0b0;
    TextureDirection direction = TextureDirection::Forwards;
    NorthTexture northTexture = NorthTexture::LookingNorth;
    ShadedFaces shadedFaces = ShadedFaces::NorthSouth;
    double shade = 0.75;
    /// Otherwise the game's own floor and ceiling show, whatever the level says.
    bool drawsLevelFloors = true;
    double floorBrightness = 1;
    /// Floor and ceiling textures have u along y and v along x.
    bool transposesFloors = false;
    /// The floor and the ceiling pale towards the horizon.
    bool hazy = false;
    bool drawsFog = false;
    SpriteClear spriteClear = SpriteClear::Alpha;
    /// A ceiling of one colour is open sky, against which tall sprites show over the walls before them.
    bool spritesOverWalls = false;

    bool operator==(const Look&) const = default;
};

} // namespace raywright
