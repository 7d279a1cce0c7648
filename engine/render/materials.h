#pragma once

#include "engine/render/frame_buffer.h"
#include "engine/render/kept.h"
#include "engine/render/shot.h"
#include "engine/render/texture.h"

#include <array>
#include <optional>
#include <tuple>
#include <vector>

namespace raywright {

constexpr Face oppositeFace(Face face)
{
    constexpr std::array opposites{Face::South, Face::North, Face::West, Face::East};
    return opposites[std::size_t(face)];
}

/// The textures of the floor or of the ceiling.
struct PlaneMaterials {
    /// Null for void.
    std::vector<const Texture*> byTile;
    /// By the values of the plane's layer; null for one that leaves the cell to its tile. Empty where all do.
    std::vector<const Texture*> byValue;
    /// What every tile has, or the level's own where its tiles differ.
    const Texture* usual = nullptr;
    bool isUniform = true;
};

/// The floor or the ceiling of each cell. It refers to the level and the materials.
class PlaneCells {
public:
    PlaneCells() = default;
    PlaneCells(const Level& level, Plane plane, const PlaneMaterials& materials);

    /// Null for void, whatever the layer has there.
    const Texture* at(Cell cell) const
    {
        const Texture* ofTile = m_byTile[m_tiles->at(cell)];
        const Texture* ofLayer = m_values && ofTile ? m_byValue[m_values->at(cell)] : nullptr;
        return ofLayer ? ofLayer : ofTile;
    }

private:
    const Grid* m_tiles = nullptr;
    const Texture* const* m_byTile = nullptr;
    const Grid* m_values = nullptr;
    const Texture* const* m_byValue = nullptr;
};

/// The texture that each face, floor, ceiling and sprite of a level shows in a game.
class Materials {
public:
    /// Does nothing while the palette, the layers' values, the images and the game's look stay the same.
    void update(const Shot& shot);

    const Texture& wall(TileIndex tile, Face face) const { return *m_walls[tile][std::size_t(face)]; }
    const PlaneMaterials& plane(Plane plane) const { return m_planes[std::size_t(plane)]; }
    /// By place in Level::spriteTypes. The place after the last is for types that the level does not define.
    const SpriteTexture& sprite(std::size_t type) const { return *m_sprites[type]; }

private:
    struct Sources {
        Shared<std::vector<Tile>> tiles;
        Shared<std::vector<SpriteType>> spriteTypes;
        Shared<ImageSet> images;
        Look look;
        /// By Plane.
        std::array<Surface, 2> planes;
        std::array<Shared<std::vector<LayerValue>>, 2> layerValues;
    };

    struct OrderedTexture {
        Texture texture;
        /// What the texture refers to.
        FrameBuffer texels{{}};
    };

    const Image& colourImage(Colour colour);
    const Image& surfaceImage(const Surface& surface);
    const Image& wallImage(const Tile& tile, Face face);
    const Texture* wallTexture(const Image& image);
    const Texture* planeTexture(const Surface& surface);
    const SpriteTexture* spriteTexture(const Surface& surface);
    PlaneMaterials planeMaterials(Plane plane);

    std::optional<Sources> m_sources;
    std::vector<std::array<const Texture*, 4>> m_walls;
    std::array<PlaneMaterials, 2> m_planes;
    std::vector<const SpriteTexture*> m_sprites;

    // An edit of the palette does not copy every image again.
    Kept<Colour, Image> m_colours;
    Kept<const Image*, Colour> m_averages;
    Kept<const Image*, Image> m_transposed;
    Kept<const Image*, OrderedTexture> m_wallTextures;
    Kept<const Image*, OrderedTexture> m_planeTextures;
    /// Also by what is clear, and by whether it is textured.
    Kept<std::tuple<const Image*, SpriteClear, bool>, SpriteTexture> m_spriteTextures;
};

} // namespace raywright
