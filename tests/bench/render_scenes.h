#pragma once

#include "engine/render/shot.h"

#include <vector>

namespace raywright {

/// What a rendering benchmark varies. The defaults are an ordinary level.
struct SceneRecipe {
    enum class Layout : std::uint8_t { Rooms, RoomsWithDoors, Hall, PillaredHall };
    enum class Floors : std::uint8_t { Textured, Flat, EachCell, Layers };

    Layout layout = Layout::Rooms;
    int side = 33;
    Floors floors = Floors::Textured;
    /// Successive textures take these sizes in turn.
    std::vector<Size> textureSizes{{64, 64}};
    int sprites = 34;
    /// Tall sprites, under open sky.
    bool isForest = false;
    /// Half the rooms open to a sky, with steps, towers, low and see-through walls, and a light in every other sprite.
    bool isWorld = false;
    bool fog = false;
    double pitch = 0;
    const char* game = "raywright";
    Size frame{1920, 1080};
};

struct Scene {
    Shot shot;
    std::vector<Viewpoint> viewpoints;
};

/// The same recipe always gives the same scene.
Scene sceneOf(const SceneRecipe& recipe);

} // namespace raywright
