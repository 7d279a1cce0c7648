#include "editor/formats/c_header/c_scenery.h"
#include "editor/formats/c_header/c_structs.h"
#include "editor/formats/common/later_fields.h"
#include "editor/syntax/numbers.h"
#include "engine/level/features.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/stopping.h"
#include "engine/world/light_map.h"
#include "engine/world/relief.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace raywright {
namespace {

constexpr std::string_view kSkyComment =
    "/* The sky and the sides of steps are places in the table of textures, or -1. */\n";
constexpr std::string_view kShapesComment = R"(#ifndef RAYWRIGHT_WALL_SHAPES
#define RAYWRIGHT_WALL_SHAPES 1
typedef enum { RW_BLOCK, RW_THIN, RW_DIAGONAL } rw_shape;
#endif
/* One for each tile. Where solid is -1, its kind decides. */
)";
constexpr std::string_view kLightsComment = "/* One for each sprite type, and then one for each sprite. */\n";
constexpr std::string_view kAnimationsComment =
    "/* One for each texture. Frames and views are places in the table of textures; a still one is its own. */\n";
constexpr std::string_view kHeightsComment = "/* [y][x]: in cells above 0. Not read back. */\n";
constexpr std::string_view kOpenSkyComment = "/* [y][x]: 1 where the sky shows. Not read back. */\n";
constexpr std::string_view kStoreysComment =
    "/* [n][y][x]: the place among the tiles of the block from height n + 1 to n + 2, or 0. Not read back. */\n";
constexpr std::string_view kBakedLightComment =
    "/* [y * steps][x * steps]: the light at a point as 0xRRGGBB, with doors shut. Not read back. */\n";

/// The header holds all that the level has, whatever its game draws.
Game gameThatDrawsAll(const Level& level)
{
    Game game = gameOf(level);
    game.draws = Features::all();
    game.look.drawsLevelFloors = true;
    return game;
}

std::string cFloat(double number)
{
    // A float has no more digits, and a far smaller number would not fit it.
    constexpr double kSteps = 1e6;
    const double rounded = std::round(number * kSteps) / kSteps + 0.0;
    return rounded == std::trunc(rounded) ? numberText(rounded) : floatText(rounded) + 'f';
}

std::string cLight(const std::optional<Light>& light)
{
    const auto [colour, radius] = light.value_or(Light{0, 0});
    return cBraces({light ? "1" : "0", cColour(colour), floatText(radius)});
}

Pieces cRowsOf(Size size, const auto& spell)
{
    Pieces rows(size.height);
    for (int y = 0; y < size.height; ++y) {
        throwIfStopped();
        for (int x = 0; x < size.width; ++x)
            rows[y].append(x == 0 ? "" : ",").append(spell(Cell{x, y}));
    }
    return rows;
}

class CSceneryWriter {
public:
    CSceneryWriter(const Level& level, const CHeaderStyle& style, CTextureRows& textures)
        : m_level(level), m_style(style), m_textures(textures), m_game(gameThatDrawsAll(level)),
          m_relief(level, m_game), m_out(style.prefix)
    {
    }

    std::string text()
    {
        addSky();
        addTileShapes();
        addLights();
        addAnimations();
        addHeights();
        addStoreys();
        if (m_style.hasBakedLight || isUsed("baked_light") || isUsed("LIGHT_STEPS"))
            addBakedLight();
        return std::move(m_out.text);
    }

private:
    bool isUsed(const std::string& name) const { return m_style.usedNames.contains(name); }
    std::string texture(const Surface& surface) { return std::to_string(m_textures.placeOf(surface)); }

    void addSky()
    {
        m_out.text += '\n';
        m_out.addConstant(kCSceneryMark, "2");
        m_out.addConstant("AMBIENT", floatText(m_level.ambient));
        m_out.text += kSkyComment;
        m_out.addConstant("SKY", texture(m_level.sky));
        m_out.addConstant("STEP", texture(m_level.step));
    }

    void addTileShapes()
    {
        Pieces rows;
        for (const Tile& tile : *m_level.tiles) {
            rows.push_back(cBraces({tile.height ? "1" : "0", floatText(tile.height.value_or(1)),
                                    std::string(kCShapeNames[std::size_t(tile.shape)]), tile.isTransparent ? "1" : "0",
                                    tile.solid ? std::to_string(int(*tile.solid)) : "-1"}));
        }
        m_out.addTable(cTableType(m_style.prefix, "tile_shape"), "tile_shapes", nullptr, rows, {}, kShapesComment);
    }

    void addLights()
    {
        const std::vector<SpriteType> types = cSpriteTypesOf(m_level);
        std::map<std::string_view, const SpriteType*> named;
        Pieces rows;
        for (const SpriteType& type : types) {
            named.emplace(type.name, &type);
            rows.push_back(cLight(type.light));
        }
        m_out.addTable(cTableType(m_style.prefix, "light"), "sprite_type_lights", nullptr, rows, cLight({}),
                       kLightsComment);
        rows.clear();
        for (const Sprite& sprite : *m_level.sprites)
            rows.push_back(cLight(bodyOf(sprite, named[sprite.type]).light));
        m_out.addTable("struct " + m_out.nameOf("light"), "sprite_lights", nullptr, rows, cLight({}));
    }

    void addAnimations()
    {
        Pieces frames;
        Pieces rows;
        // The frames and views of one row are further rows.
        while (rows.size() < m_textures.rows().size()) {
            const Surface surface = m_textures.rows()[rows.size()];
            const std::string own = std::to_string(rows.size());
            const std::size_t first = frames.size();
            for (const Surface& frame : framesOf(surface))
                frames.push_back(texture(frame));
            Pieces views(kViewCount, own);
            if (!surface.otherViews.empty())
                std::ranges::transform(viewsOf(surface), views.begin(),
                                       [&](const Surface& view) { return texture(view); });
            rows.push_back(cBraces({std::to_string(first), std::to_string(frames.size() - first),
                                    floatText(surface.laterFrames.empty() ? 0 : surface.fps), cBraces(views)}));
        }
        m_out.addTable(cTableType(m_style.prefix, "animation"), "animations", nullptr, rows, "{0, 1, 0.0, {0}}",
                       kAnimationsComment);
        m_out.addTable("int32_t", "frames", nullptr, frames, "-1");
    }

    void addHeights()
    {
        const Size size = m_level.grid.size();
        const auto add = [&](const std::string& name, double (Relief::*heightAt)(Cell) const) {
            if (m_relief.features().heights || isUsed(name)) {
                m_out.addGrid(kHeightsComment, "float", name,
                              cRowsOf(size, [&](Cell cell) { return cFloat((m_relief.*heightAt)(cell)); }));
            }
        };
        add("floor_heights", &Relief::floorAt);
        add("ceiling_heights", &Relief::ceilingAt);
        add("wall_heights", &Relief::wallTopAt);
        if (m_relief.features().sky || isUsed("open_sky")) {
            m_out.addGrid(kOpenSkyComment, "open_sky", 1,
                          cRowsOf(size, [&](Cell cell) { return m_relief.isOpenToSky(cell) ? "1" : "0"; }));
        }
    }

    void addStoreys()
    {
        const int count = m_relief.storeyCount();
        m_out.text += '\n';
        m_out.addConstant("STOREY_COUNT", std::to_string(count));
        if (count == 0 && !isUsed("storeys"))
            return;
        // C has no empty arrays.
        Pieces storeys(std::max(count, 1));
        for (int storey = 1; std::string & text : storeys) {
            const auto tileAt = [&](Cell cell) {
                return std::to_string(count > 0 ? m_relief.storeyAt(storey, cell) : kVoid);
            };
            for (const std::string& row : cRowsOf(m_level.grid.size(), tileAt))
                text.append("\n        {").append(row).append("},");
            text += "\n    ";
            ++storey;
        }
        m_out.addGrid(kStoreysComment, "uint16_t", "storeys", storeys,
                      "[][" + m_out.macroOf("HEIGHT") + "][" + m_out.macroOf("WIDTH") + ']');
    }

    void addBakedLight()
    {
        LightMap light;
        light.update(m_level, m_game);
        const auto colourAt = [&](Cell place) {
            return cColour(light.at(centreOf(place) * (1.0 / LightMap::kSteps)).colour());
        };
        const Size size{m_level.grid.width() * LightMap::kSteps, m_level.grid.height() * LightMap::kSteps};
        const auto side = [&](const char* name) {
            return '[' + m_out.macroOf(name) + " * " + m_out.macroOf("LIGHT_STEPS") + ']';
        };
        m_out.text += '\n';
        m_out.addConstant("LIGHT_STEPS", std::to_string(LightMap::kSteps));
        m_out.addGrid(kBakedLightComment, "uint32_t", "baked_light", cRowsOf(size, colourAt),
                      side("HEIGHT") + side("WIDTH"));
    }

    const Level& m_level;
    const CHeaderStyle& m_style;
    CTextureRows& m_textures;
    Game m_game;
    Relief m_relief;
    CText m_out;
};

} // namespace

std::string cSceneryText(const Level& level, const CHeaderStyle& style, CTextureRows& textures)
{
    const bool isNeeded = style.hasBakedLight || featuresOf(level) != Features() || hasLaterFields(level)
                          || std::ranges::any_of(style.usedNames, isSceneryName)
                          || !std::ranges::all_of(textures.rows(), &Surface::isStill);
    return isNeeded ? CSceneryWriter(level, style, textures).text() : std::string();
}

std::span<const std::string_view> cSceneryComments()
{
    static constexpr std::array kComments{kSkyComment,     kShapesComment,  kLightsComment,  kAnimationsComment,
                                          kHeightsComment, kOpenSkyComment, kStoreysComment, kBakedLightComment};
    return kComments;
}

std::optional<Error> bakedLightSizeError(const Level& level)
{
    constexpr std::int64_t kBytesPerCell = sizeof("0xrrggbb") * LightMap::kSteps * LightMap::kSteps;
    if (level.grid.area().cellCount() * kBytesPerCell <= kMaxFileBytes)
        return std::nullopt;
    return Error{.message = QObject::tr("a header holds the computed light of up to %1 cells; leave the light out")
                                .arg(kMaxFileBytes / kBytesPerCell)};
}

} // namespace raywright
