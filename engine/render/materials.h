#pragma once

#include "engine/render/frame_buffer.h"
#include "engine/render/kept.h"
#include "engine/render/shot.h"
#include "engine/render/texture.h"

#include <array>
#include <map>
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

/// The texture that each face, floor, ceiling and sprite of a level shows in a game, at the shot's time.
class Materials {
public:
    /// Prepares nothing while the palette, the layers' values, the images and the game's look stay the same.
    void update(const Shot& shot, Features drawn);

    /// That of a see-through tile has the alpha that the game gives sprites.
    const Texture& wall(TileIndex tile, Face face) const { return *m_walls[tile][std::size_t(face)]; }
    const PlaneMaterials& plane(Plane plane) const { return m_planes[std::size_t(plane)]; }
    /// By place in Level::spriteTypes. The place after the last is for types that the level does not define.
    const SpriteTexture& sprite(std::size_t type, std::size_t view = 0) const;

    // These are there only where the features need spans.
    const Texture& top(TileIndex tile) const { return *m_tops[tile]; }
    /// The side of a cell's floor or ceiling.
    const Texture& step(const Level& level, Plane plane, Cell cell) const;
    const Texture& sky() const { return *m_sky; }

private:
    struct Sources {
        Shared<std::vector<Tile>> tiles;
        Shared<std::vector<SpriteType>> spriteTypes;
        Shared<ImageSet> images;
        Look look;
        /// By Plane.
        std::array<Surface, 2> planes;
        std::array<Shared<std::vector<LayerValue>>, 2> layerValues;
        Features features;
        Surface sky;
        Surface step;
    };

    template <typename Picture>
    struct Frames {
        std::vector<const Picture*> pictures;
        double fps = 0;

        const Picture& at(double seconds) const
        {
            return *pictures[pictures.size() > 1 ? frameAt(seconds, fps, pictures.size()) : 0];
        }
    };

    /// All tables point at `shown`, so that a new time changes nothing else.
    struct Moving {
        Frames<Texture> frames;
        Texture shown;
    };

    enum class Use : std::uint8_t { Wall, Screen, Plane };

    struct OrderedTexture {
        Texture texture;
        /// What the texture refers to.
        FrameBuffer byColumn{{}};
        FrameBuffer byBlock{{}};
    };

    const Image& colourImage(Colour colour);
    const Image& surfaceImage(const Surface& surface);
    void prepare(const Level& level);
    std::vector<Surface> drawnFrames(const Surface& surface) const;
    const Texture* faceTexture(const Tile& tile, Face face);
    const Texture* textureOf(const Surface& surface, Use use);
    const Texture* stillTexture(const Surface& still, Use use);
    Texture* wallTexture(const Image& image);
    const Texture* planeTexture(const Surface& surface);
    const SpriteTexture* spriteTexture(const Surface& surface);
    PlaneMaterials planeMaterials(Plane plane);

    std::optional<Sources> m_sources;
    std::vector<std::array<const Texture*, 4>> m_walls;
    std::array<PlaneMaterials, 2> m_planes;
    /// By type, and then by view.
    std::vector<std::vector<Frames<SpriteTexture>>> m_sprites;
    std::vector<const Texture*> m_tops;
    const Texture* m_step = nullptr;
    const Texture* m_sky = nullptr;
    std::map<std::pair<Surface, Use>, Moving> m_moving;
    double m_seconds = 0;

    // An edit of the palette does not copy every image again.
    Kept<Colour, Image> m_colours;
    Kept<const Image*, Colour> m_averages;
    Kept<const Image*, Image> m_transposed;
    Kept<const Image*, OrderedTexture> m_wallTextures;
    /// Also by whether steps may show it on their sides.
    Kept<std::pair<const Image*, bool>, OrderedTexture> m_planeTextures;
    /// Also by what is clear, and by whether it is textured.
    Kept<std::tuple<const Image*, SpriteClear, bool>, SpriteTexture> m_spriteTextures;
};

} // namespace raywright
