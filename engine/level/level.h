#pragma once

#include "engine/level/geometry.h"
#include "engine/level/grid.h"
#include "engine/level/identity.h"
#include "engine/level/isometry.h"
#include "engine/level/layer.h"
#include "engine/level/properties.h"
#include "engine/level/shared.h"
#include "engine/level/surface.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace raywright {

enum class TileKind : std::uint8_t { Void, Floor, Wall, Door };

enum class WallShape : std::uint8_t { Block, Thin, Diagonal };

struct Tile {
    char32_t symbol = ' ';
    TileKind kind = TileKind::Void;
    /// Its number in numeric formats: 0 for every floor, and one of its own for each wall and door.
    int id = 0;
    std::string name;
    Surface texture;
    /// By Face; each overrides `texture` where it is set.
    std::array<Surface, 4> faces;
    /// These override the level's where they are set.
    Surface floor;
    Surface ceiling;
    /// Of a wall's or a door's top above height 0. By default 1, or the highest ceiling beside it.
    std::optional<double> height;
    WallShape shape = WallShape::Block;
    /// The texture's clear texels show what is behind.
    bool isTransparent = false;
    /// Whether it blocks the player, where its kind should not decide.
    std::optional<bool> solid;
    Properties properties;
    /// The grid uses the symbol, but nothing says what it is: the rest of this tile is a guess.
    bool isGuessed = false;
    Incidental<Identity> identity = newIdentity();

    const Surface& surfaceOf(Face face) const { return faces[std::size_t(face)].orElse(texture); }
    bool isWalkable() const { return kind == TileKind::Floor || kind == TileKind::Door; }
    bool isWallOrDoor() const { return kind == TileKind::Wall || kind == TileKind::Door; }
    bool operator==(const Tile&) const = default;
};

/// It fades evenly to nothing at the radius.
struct Light {
    Colour colour = 0xffffff;
    double radius = 5;

    auto operator<=>(const Light&) const = default;
};

struct SpriteType {
    std::string name;
    Surface texture;
    double width = 1;
    double height = 1;
    double lift = 0;
    bool solid = false;
    /// What stands for it in formats that write sprites into the grid; 0 where it has none.
    char32_t symbol = 0;
    /// Its number in games that number their sprites' textures.
    std::optional<int> id;
    std::optional<Light> light;
    Properties properties;
    Incidental<Identity> identity = newIdentity();

    bool operator==(const SpriteType&) const = default;
};

struct Sprite {
    std::string type;
    Vec2 position;
    double angle = 0;
    /// These override the type's where they are set.
    std::optional<double> width;
    std::optional<double> height;
    std::optional<double> lift;
    std::optional<bool> solid;
    std::optional<Light> light;
    Properties properties;
    /// What the game, or another thing, may know it by.
    std::string name;
    Incidental<Identity> identity = newIdentity();
    /// The sprite that this one was copied from, whose unknown fields it starts with.
    Incidental<Identity> original;
    /// The angle that flips and turns alone have given it. A file without angles loses nothing of such a sprite.
    Incidental<double> unaimedAngle;

    bool operator==(const Sprite&) const = default;
};

/// An outline that means something to the game, such as a trigger or a patrol. It moves with the cells under it.
struct Zone {
    /// Cell gives one door or switch properties of its own.
    enum class Kind : std::uint8_t { Box, Ellipse, Polygon, Line, Cell };

    std::string name;
    std::string type;
    Kind kind = Kind::Box;
    /// For a box or an ellipse, the four corners in order round it; for a cell, its middle.
    std::vector<Vec2> points;
    Properties properties;
    Incidental<Identity> identity = newIdentity();
    Incidental<Identity> original;
    /// For a door's cell: what opens it.
    std::string key;

    std::optional<Cell> cell() const
    {
        return kind == Kind::Cell && !points.empty() ? std::optional(cellAt(points[0])) : std::nullopt;
    }
    bool operator==(const Zone&) const = default;
};

/// Things fade to the colour in proportion to depth, between `start` and `end`.
struct Fog {
    Colour colour = 0;
    double start = 0;
    double end = 16;

    bool operator==(const Fog&) const = default;
};

/// Where a view is taken from.
struct Viewpoint {
    Pose pose;
    /// Degrees above the horizontal. The horizon moves and walls stay upright, as in any raycaster.
    double pitch = 0;
    /// Above the floor under the camera.
    double eye = 0.5;

    bool operator==(const Viewpoint&) const = default;
};

struct Bookmark {
    std::string name;
    Viewpoint viewpoint;
    Incidental<Identity> identity = newIdentity();

    bool operator==(const Bookmark&) const = default;
};

/// A whole level, cheap to copy. It knows no file. Undo, the renderer, the checks and recovery all work on copies.
struct Level {
    std::string name;
    std::string game = "raywright";
    /// Where the user's engine differs from that game, by the keys of gameSettings().
    Properties gameOverrides;
    /// Where these are not set, the game's own show.
    Surface floor;
    Surface ceiling;
    /// It shows wherever nothing gives a ceiling.
    Surface sky;
    /// The sides of steps, in the floor and in the ceiling.
    Surface step;
    /// From 0 to 1. Lights add to it.
    double ambient = 1;
    std::optional<Fog> fog;
    std::optional<Pose> player;
    Grid grid;
    /// The first is void, and every cell holds an index into them.
    Shared<std::vector<Tile>> tiles = std::vector<Tile>(1);
    Shared<std::vector<SpriteType>> spriteTypes;
    Shared<std::vector<Sprite>> sprites;
    std::vector<Bookmark> bookmarks;
    Properties properties;
    std::vector<Layer> layers;
    Shared<std::vector<Zone>> zones;
    /// All the flips, turns and shifts so far, by which two versions of a level are laid over each other.
    Incidental<Isometry> frame;

    const Tile& tile(TileIndex index) const { return (*tiles)[index]; }
    const Tile& tileAt(Cell cell) const { return tile(grid.at(cell)); }
    bool operator==(const Level&) const = default;
};

} // namespace raywright
