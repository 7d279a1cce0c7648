#pragma once

#include "engine/render/shot.h"
#include "engine/render/texture.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace raywright {

/// The textures of the floor or of the ceiling.
struct PlaneMaterials {
    /// Null for void.
    std::vector<const Texture*> byTile;
    /// What every tile has, or the level's own where its tiles differ.
    const Texture* usual = nullptr;
    bool isUniform = true;
    /// The coarsest division of a cell on which every texel's edges lie; empty where it would be very fine.
    Size grain;
};

/// The coarsest division that holds both the given one and a texture's texels, or an empty one.
Size grainWith(Size grain, const Texture& texture);

/// The texture that each face, floor, ceiling and sprite of a level shows in a game.
class Materials {
public:
    /// Does nothing while the palette, the images and the game's look stay the same.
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
    };

    const Image& colourImage(Colour colour);
    const Image& surfaceImage(const Surface& surface);
    const Image& wallImage(const Tile& tile, Face face);
    const Texture* textureOf(const Image& image);
    const Texture* planeTexture(const Surface& surface);
    const SpriteTexture* spriteTexture(const Surface& surface);
    PlaneMaterials planeMaterials(Plane plane);

    std::optional<Sources> m_sources;
    std::vector<std::array<const Texture*, 4>> m_walls;
    std::array<PlaneMaterials, 2> m_planes;
    std::vector<const SpriteTexture*> m_sprites;

    std::map<Colour, Image> m_colours;
    std::map<const Image*, Colour> m_averages;
    std::map<const Image*, Image> m_transposed;
    std::map<const Image*, Image> m_widened;
    std::map<const Image*, Texture> m_textures;
    std::map<Surface, SpriteTexture> m_spriteTextures;
};

} // namespace raywright
