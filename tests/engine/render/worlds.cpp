#include "tests/engine/render/worlds.h"

#include "engine/level/palette.h"
#include "engine/world/relief.h"

#include <random>

namespace raywright {
namespace {

class WorldMaker {
public:
    explicit WorldMaker(int largestSide) : m_size{anyInt(4, largestSide + 1), anyInt(4, largestSide + 1)} {}

    Shot make()
    {
        Level& level = m_shot.level;
        level.floor = surface();
        level.sky = chance(70) ? surface() : Surface();
        level.ceiling = !level.sky.isSet() || chance(40) ? surface() : Surface();
        level.step = chance(50) ? surface() : Surface();
        level.ambient = chance(60) ? 0.3 : 1;
        if (chance(25))
            level.fog = Fog{0x4080c0, 1, 9};
        layOut();
        addLayers();
        addSprites();
        m_shot.game = gameOf(level);
        m_shot.game.look.spritesOverWalls = false;
        m_shot.game.fov = between(50, 110);
        m_shot.seconds = between(0, 9);
        placeCamera();
        return m_shot;
    }

private:
    int below(int end) { return int(m_random() % end); }
    bool chance(int percent) { return below(100) < percent; }
    double between(double low, double high) { return low + (high - low) * (below(1'000'003) + 0.5) / 1'000'003; }
    Vec2 point() { return {between(1, m_size.width - 1), between(1, m_size.height - 1)}; }

    Surface picture(std::uint32_t otherAlpha)
    {
        constexpr std::array<Size, 6> sizes{{{1, 1}, {1, 5}, {7, 1}, {8, 8}, {300, 260}, {21, 13}}};
        const Size drawn = sizes[below(sizes.size())];
        // Large pictures are slow to make.
        const Size size = drawn.width > 100 && !chance(5) ? Size{32, 16} : drawn;
        Image image{size.width, size.height};
        forEachCell(Area::of({}, size), [&](Cell texel) {
            const std::uint32_t alpha = (texel.x / 3 + texel.y / 4) % 2 == 1 ? otherAlpha : 255;
            image.pixels.push_back(alpha << 24 | (m_random() & 0xffffff));
        });
        return addImage(m_shot, std::move(image));
    }

    Surface surface(std::uint32_t otherAlpha = 255)
    {
        const Surface first = picture(otherAlpha);
        return chance(25) ? surfaceOfFrames({first, picture(otherAlpha)}, 3) : first;
    }

    void layOut()
    {
        Level& level = m_shot.level;
        const TileIndex floor = addTile(level, {.kind = TileKind::Floor});
        const TileIndex edge =
            addTile(level, {.kind = TileKind::Wall, .texture = surface(), .height = level.sky.isSet() ? 1 : 9});
        std::vector<TileIndex> others{
            addTile(level, {.kind = TileKind::Floor, .floor = surface(), .ceiling = surface()})};
        for (int i = 0; i < 6; ++i) {
            Tile tile{.kind = i == 5 ? TileKind::Door : TileKind::Wall, .isTransparent = chance(35)};
            tile.texture = surface(chance(50) ? 0 : 90);
            tile.faces[below(4)] = chance(30) ? surface(0) : Surface();
            tile.floor = chance(30) ? surface() : Surface();
            tile.shape = WallShape(chance(50) ? below(3) : 0);
            tile.height = chance(60) ? std::optional(below(26) / 8.0) : std::nullopt;
            others.push_back(addTile(level, tile));
        }
        if (level.sky.isSet() && !level.ceiling.isSet())
            others.push_back(kVoid);
        level.grid = Grid(m_size, level.sky.isSet() && chance(40) ? floor : edge);
        // Large levels are emptier, so that rays cross whole squares in one step.
        const int crowding = 6 + 1500 / (m_size.width * m_size.height);
        forEachCell(level.grid.area().grown(-1), [&](Cell cell) {
            level.grid.set(cell,
                           chance(std::min(crowding, 40)) && cell.x < 9 ? others[below(int(others.size()))] : floor);
            if (level.tileAt(cell).kind == TileKind::Door)
                m_shot.doors[cell] = below(4) / 4.0;
        });
    }

    void addPatches(std::string_view role, const std::vector<LayerValue>& values)
    {
        Level& level = m_shot.level;
        Layer layer{.name = std::to_string(level.layers.size()), .role = std::string(role), .cells = Grid(m_size)};
        for (const LayerValue& value : values) {
            const Area patch =
                Area::of(cellAt(point()) - Cell{1, 1}, {1 + below(m_size.width / 2), 1 + below(m_size.height / 2)});
            layer.cells.fill(patch.intersected(layer.cells.area()), ensureValue(layer, value).value());
        }
        level.layers.push_back(std::move(layer));
    }

    void addLayers()
    {
        const auto numbers = [&](int low, int end) {
            std::vector<LayerValue> values(5);
            std::ranges::generate(values, [&] { return LayerValue{(low + below(end - low)) / 8.0}; });
            return values;
        };
        const auto wall = [&] { return LayerValue{std::string(1, char(m_shot.level.tile(4 + below(5)).symbol))}; };
        if (chance(70))
            addPatches(kHeightRoles[0], numbers(-6, 11));
        if (chance(50))
            addPatches(kHeightRoles[1], numbers(5, 25));
        if (chance(30))
            addPatches(kLightRole, numbers(0, 9));
        if (chance(30))
            addPatches(kPlaneRoles[0], {{.surface = surface()}, {.surface = surface()}});
        if (chance(60) && m_shot.level.sky.isSet())
            addPatches(kPlaneRoles[1], {{.surface = surface()}, {std::string(kSkyValue)}, {.surface = surface()}});
        for (int i = below(5) - 2; i > 0; --i)
            addPatches(kStoreyRole, {wall(), wall()});
    }

    void addSprites()
    {
        Level& level = m_shot.level;
        std::vector<Surface> views(kViewCount);
        std::ranges::generate(views, [&] { return surface(0); });
        level.spriteTypes = std::vector<SpriteType>{{"guard", surfaceOfViews(views)},
                                                    {"tree", surface(100), 1.5, 3},
                                                    {.name = "lamp",
                                                     .texture = surface(0),
                                                     .width = 0.4,
                                                     .light = Light{Colour(m_random() & 0xffffff), between(2, 7)}}};
        for (int i = chance(10) ? 40 : below(9); i > 0; --i)
            level.sprites.edit().push_back({(*level.spriteTypes)[i % 3].name, point(), between(0, 360)});
    }

    void placeCamera()
    {
        Level& level = m_shot.level;
        m_shot.camera = {{point(), between(0, 360)},
                         chance(50) ? between(-35, 35) : 0,
                         chance(70) ? between(0.1, 0.9) : between(1, 5)};
        const Cell cell = cellAt(m_shot.camera.pose.position);
        if (Relief(level, m_shot.game).roomAt(cell).isOpen() && level.tileAt(cell).kind != TileKind::Wall)
            return;
        level.grid.set(cell, 1);
        for (Layer& layer : level.layers)
            layer.cells.set(cell, kVoid);
    }

    Size m_size;
    std::mt19937 m_random{unsigned(anyInt(0, 1'000'000))};
    Shot m_shot;
};

} // namespace

Layer& addLayerOf(Level& level, std::string_view role, const QStringList& rows,
                  const std::vector<PropertyValue>& values)
{
    Layer layer{
        .name = std::to_string(level.layers.size()), .role = std::string(role), .cells = Grid(level.grid.size())};
    for (const PropertyValue& value : values)
        layer.values.edit().push_back({value});
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x)
            layer.cells.set({x, y}, TileIndex(std::max(rows[y][x].digitValue(), 0)));
    }
    return level.layers.emplace_back(std::move(layer));
}

Shot anyWorld(int largestSide)
{
    return WorldMaker(largestSide).make();
}

} // namespace raywright
