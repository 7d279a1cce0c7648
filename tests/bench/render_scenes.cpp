#include "tests/bench/render_scenes.h"

#include "engine/level/palette.h"

#include <random>

namespace raywright {
namespace {

class SceneBuilder {
public:
    explicit SceneBuilder(const SceneRecipe& recipe) : m_recipe(recipe) {}

    Scene build()
    {
        Level& level = m_scene.shot.level;
        level.game = m_recipe.game;
        if (m_recipe.floors != SceneRecipe::Floors::Flat) {
            level.floor = noise(Shape::Square);
            level.ceiling = noise(Shape::Square);
        }
        if (m_recipe.fog)
            level.fog = Fog{0x304050, 1, 12};
        layOut();
        if (m_recipe.floors == SceneRecipe::Floors::Layers) {
            for (const std::string_view role : kPlaneRoles)
                addLayer(std::string(role));
        }
        level.spriteTypes = std::vector<SpriteType>{{"disc", noise(Shape::Disc)}, {"post", noise(Shape::Post)}};
        if (m_recipe.isForest) {
            level.ceiling = Surface::ofColour(0x6090d0);
            for (SpriteType& type : level.spriteTypes.edit())
                type.height = 2;
        }
        if (m_recipe.isWorld)
            makeWorld();
        for (int i = 0; i < m_recipe.sprites; ++i)
            level.sprites.edit().push_back({i % 2 == 0 ? "disc" : "post", freeSpot()});
        for (int i = 0; i < 48; ++i)
            m_scene.viewpoints.push_back({{freeSpot(), below(3600) / 10.0}, m_recipe.pitch});
        m_scene.shot.game = gameOf(level);
        return m_scene;
    }

private:
    enum class Shape : std::uint8_t { Square, Disc, Post };

    int below(int end) { return int(m_random() % end); }

    Surface noise(Shape shape)
    {
        ImageSet& images = m_scene.shot.images.edit();
        const Size size = m_recipe.textureSizes[images.size() % m_recipe.textureSizes.size()];
        Image image{size.width, size.height};
        forEachCell(Area::of({}, size), [&](Cell texel) {
            const Vec2 place{double(texel.x) / size.width - 0.5, double(texel.y) / size.height - 0.7};
            const bool isClear =
                shape == Shape::Disc ? length(place) > 0.28 : shape == Shape::Post && std::abs(place.x) > 0.16;
            image.pixels.push_back(isClear ? 0 : std::uint32_t(m_random()) | 0xff000000);
        });
        Surface surface = Surface::ofImage(std::to_string(images.size()));
        images[surface] = std::make_shared<Image>(std::move(image));
        return surface;
    }

    TileKind kindAt(Cell cell)
    {
        using enum SceneRecipe::Layout;
        if (!m_scene.shot.level.grid.area().grown(-1).contains(cell))
            return TileKind::Wall;
        if (m_recipe.layout == Hall || m_recipe.layout == PillaredHall)
            return m_recipe.layout == PillaredHall && below(500) == 0 ? TileKind::Wall : TileKind::Floor;
        if (cell.x % 8 != 0 && cell.y % 8 != 0)
            return below(25) == 0 ? TileKind::Wall : TileKind::Floor;
        const int alongWall = cell.x % 8 + cell.y % 8;
        if (alongWall != 3 && alongWall != 4)
            return TileKind::Wall;
        return m_recipe.layout == RoomsWithDoors ? TileKind::Door : TileKind::Floor;
    }

    void layOut()
    {
        Level& level = m_scene.shot.level;
        std::map<TileKind, std::vector<TileIndex>> tiles;
        for (const TileKind kind : {TileKind::Wall, TileKind::Wall, TileKind::Wall, TileKind::Wall, TileKind::Door})
            tiles[kind].push_back(addTile(level, {.kind = kind, .texture = noise(Shape::Square)}));
        tiles[TileKind::Floor].push_back(addTile(level, {.kind = TileKind::Floor}));
        for (int i = 0; i < 15 && m_recipe.floors == SceneRecipe::Floors::EachCell; ++i)
            tiles[TileKind::Floor].push_back(addTile(
                level, {.kind = TileKind::Floor, .floor = noise(Shape::Square), .ceiling = noise(Shape::Square)}));

        level.grid = Grid({m_recipe.side, m_recipe.side});
        forEachCell(level.grid.area(), [&](Cell cell) {
            const TileKind kind = kindAt(cell);
            const std::vector<TileIndex>& choices = tiles[kind];
            level.grid.set(cell, choices[(cell.x + 5 * cell.y) % choices.size()]);
            if (kind == TileKind::Door)
                m_scene.shot.doors[cell] = below(10) / 10.0;
        });
    }

    /// Each room has a surface of its own, and one cell in eight has any other.
    void addLayer(const std::string& role)
    {
        constexpr int surfaces = 15;
        Level& level = m_scene.shot.level;
        Layer layer{.name = role, .role = role, .cells = Grid(level.grid.size())};
        for (int i = 0; i < surfaces; ++i)
            ensureValue(layer, {.surface = noise(Shape::Square)});
        forEachCell(level.grid.area(), [&](Cell cell) {
            layer.cells.set(
                cell, TileIndex(below(8) == 0 ? below(surfaces + 1) : 1 + (cell.x / 8 + cell.y / 8 * 4) % surfaces));
        });
        level.layers.push_back(std::move(layer));
    }

    void makeWorld()
    {
        Level& level = m_scene.shot.level;
        level.sky = noise(Shape::Square);
        level.ambient = 0.5;
        level.spriteTypes.edit()[0].light = Light{0xffd090, 5};
        std::vector<Tile>& tiles = level.tiles.edit();
        tiles[1].height = 2.5;
        tiles[3].height = 0.4;
        tiles[4].texture = noise(Shape::Post);
        tiles[4].isTransparent = true;

        Layer ceilings{.name = "ceilings", .role = std::string(kPlaneRoles[1]), .cells = Grid(level.grid.size())};
        Layer heights{.name = "heights", .role = std::string(kHeightRoles[0]), .cells = ceilings.cells};
        ensureValue(ceilings, {std::string(kSkyValue)});
        ensureValue(heights, {0.125});
        ensureValue(heights, {0.25});
        const bool hasRooms = m_recipe.layout == SceneRecipe::Layout::Rooms;
        forEachCell(level.grid.area(), [&](Cell cell) {
            ceilings.cells.set(cell, TileIndex(!hasRooms || (cell.x / 8 + cell.y / 8) % 2 == 0));
            heights.cells.set(cell, TileIndex(hasRooms && cell.x % 8 > 4 && cell.y % 8 > 4 ? 1 + below(2) : 0));
        });
        level.layers.insert(level.layers.end(), {ceilings, heights});
    }

    Vec2 freeSpot()
    {
        for (;;) {
            const Cell cell{below(m_recipe.side), below(m_recipe.side)};
            if (m_scene.shot.level.tileAt(cell).kind == TileKind::Floor)
                return cornerOf(cell) + Vec2{0.3 + below(400) / 1000.0, 0.3 + below(400) / 1000.0};
        }
    }

    const SceneRecipe& m_recipe;
    Scene m_scene;
    std::mt19937 m_random{1};
};

} // namespace

Scene sceneOf(const SceneRecipe& recipe)
{
    return SceneBuilder(recipe).build();
}

} // namespace raywright
