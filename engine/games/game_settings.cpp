#include "engine/cast/caster.h"
#include "engine/games/game.h"
#include "engine/games/setting_fields.h"

#include <array>

namespace raywright {
namespace {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<2> kSpacings{"camera-plane", "equal-angles"};
constexpr Names<3> kPositions{"centre", "left-edge", "edge-to-edge"};
constexpr Names<3> kScales{"focal-length", "frame-height", "frame-width"};
constexpr Names<4> kRoundings{"none", "whole", "even", "halves"};
constexpr Names<3> kSpriteRules{"depth", "distance", "hidden"};
constexpr Names<3> kShadedFaces{"none", "north-south", "east-west"};
constexpr Names<4> kDirections{"forwards", "backwards", "along-axes", "from-nearest-line"};
constexpr Names<3> kFlatColours{"average", "by-number", "single"};
constexpr Names<3> kSpriteClears{"alpha", "half-alpha", "black"};
constexpr Names<2> kNorthTextures{"looking-north", "north-face"};

GameSetting casterSetting(const SettingText& text)
{
    GameSetting setting = settingOf(text, GameSetting::Type::Choice);
    for (const Caster& caster : casters())
        setting.choices.push_back(caster.name);
    setting.get = [](const Game& game) -> PropertyValue { return game.caster; };
    setting.set = [](Game& game, const PropertyValue& value) { game.caster = std::get<std::string>(value); };
    return setting;
}

std::vector<GameSetting> viewSettings()
{
    const char* group = "View";
    return {
        numberSetting<&Game::size, &Size::width>({"width", group, "Width", "The game's picture, in pixels."}, 1,
                                                 kMaxFrameSide),
        numberSetting<&Game::size, &Size::height>({"height", group, "Height", "The game's picture, in pixels."}, 1,
                                                  kMaxFrameSide),
        numberSetting<&Game::fov>(
            {"fov", group, "Field of view",
             "Degrees from the left edge to the right. A camera plane of length 0.66 gives 66.85."},
            kMinFov, kMaxFov),
        flagSetting<&Game::mirrored>(
            {"mirrored", group, "Mirrored", "Facing north, west is on the right of the screen."}),
        flagSetting<&Game::look, &Look::drawsFog>(
            {"fog", group, "Draw fog", "Switch off for a game that draws no fog, whatever the level says."}),
    };
}

std::vector<GameSetting> raySettings()
{
    const char* group = "Rays";
    return {
        casterSetting({"caster", group, "Caster",
                       "How a ray finds its wall: exactly (dda), in small steps (march) or in fixed point (fixed)."}),
        choiceSetting<kSpacings, &Game::lens, &Lens::spacing>(
            {"ray-spacing", group, "Spacing",
             "Rays spread evenly along a camera plane, or at equal angles, which bends straight walls."}),
        choiceSetting<kPositions, &Game::lens, &Lens::position>(
            {"ray-position", group, "Place in column",
             "Column i of w casts at (i + 0.5) / w of the view (centre), i / w (left-edge) or i / (w - 1) "
             "(edge-to-edge)."}),
        flagSetting<&Game::lens, &Lens::correctsFisheye>(
            {"fisheye-correction", group, "Correct fisheye",
             "Measure depth along the view. Without it, depth is the ray's length and walls bulge."}),
        numberSetting<&Game::tuning, &CasterTuning::marchStep>(
            {"march-step", group, "March step", "How far the march caster moves between tests, in cells."}, 0.001, 1),
        numberSetting<&Game::tuning, &CasterTuning::marchRange>(
            {"march-range", group, "March range", "Where the march caster gives up, in cells."}, 1, 1000),
        flagSetting<&Game::tuning, &CasterTuning::fixedWholeAngles>(
            {"fixed-whole-angles", group, "Whole fixed angles",
             "The fixed caster rounds each ray, and not only the camera, to one of 1,024 angles."}),
    };
}

std::vector<GameSetting> wallSettings()
{
    const char* group = "Walls";
    return {
        choiceSetting<kScales, &Game::lens, &Lens::scale>(
            {"wall-scale", group, "Height follows",
             "What is divided by the depth to give a wall's height. The focal length gives square pixels."}),
        numberSetting<&Game::lens, &Lens::wallHeight>(
            {"wall-height", group, "Height factor", "Multiplies the height of every wall and sprite."}, 0.01, 100),
        choiceSetting<kRoundings, &Game::lens, &Lens::rounding>(
            {"height-rounding", group, "Rounding",
             "Heights are exact (none) or cut to pixels: as one number (whole), to an even number of rows (even), or "
             "above and below the horizon (halves)."}),
        numberSetting<&Game::lens, &Lens::maxHeight>(
            {"max-height", group, "Tallest wall",
             "Walls and sprites grow no taller than this many frames; 0 for no limit."},
            0, 100),
        choiceSetting<kShadedFaces, &Game::look, &Look::shadedFaces>(
            {"shaded-faces", group, "Shaded faces", "Which faces of a wall are drawn darker."}),
        numberSetting<&Game::look, &Look::shade>(
            {"shade", group, "Their brightness", "From 0 for black to 1 for no shading."}, 0, 1),
    };
}

std::vector<GameSetting> textureSettings()
{
    const char* group = "Textures";
    return {
        flagSetting<&Game::look, &Look::textured>(
            {"textured", group, "Textured", "Switch off to draw everything in flat colours."}),
        choiceSetting<kFlatColours, &Game::look, &Look::flatColours>(
            {"flat-colours", group, "Flat colours",
             "An untextured wall takes its texture's average, a colour by its number (1 red, 2 green, 3 blue, 4 white, "
             "others yellow), or the single wall colour."}),
        colourSetting<&Game::look, &Look::wallColour>(
            {"wall-colour", group, "Single wall colour", "For untextured walls, where flat colours are single."}),
        choiceSetting<kDirections, &Game::look, &Look::direction>(
            {"texture-direction", group, "Direction",
             "Textures read left to right on every face (forwards), right to left (backwards), or run east and south "
             "on the map (along-axes; from-nearest-line also rounds as tinyraycaster does)."}),
        choiceSetting<kNorthTextures, &Game::look, &Look::northTexture>(
            {"north-texture", group, "NO texture shows",
             "When the player is looking north, or on the north face of a wall. SO, WE and EA follow suit."}),
    };
}

std::vector<GameSetting> backgroundSettings()
{
    const char* group = "Floor and ceiling";
    return {
        flagSetting<&Game::look, &Look::drawsLevelFloors>(
            {"level-floors", group, "Draw the level's",
             "Switch off for a game that always draws its own two colours."}),
        colourSetting<&Game::floor, &Surface::colour>(
            {"floor-colour", group, "Game's floor", "Shows where the level's floor is not set or not drawn."}),
        colourSetting<&Game::ceiling, &Surface::colour>(
            {"ceiling-colour", group, "Game's ceiling", "Shows where the level's ceiling is not set or not drawn."}),
        numberSetting<&Game::look, &Look::floorBrightness>(
            {"floor-brightness", group, "Brightness", "Of both floor and ceiling, from 0 for black to 1."}, 0, 1),
        flagSetting<&Game::look, &Look::transposesFloors>(
            {"transposed-floors", group, "Transposed",
             "Texture rows run north to south, as in a game that indexes its map [x][y]."}),
        flagSetting<&Game::look, &Look::hazy>({"haze", group, "Haze", "Floor and ceiling pale towards the horizon."}),
    };
}

std::vector<GameSetting> spriteSettings()
{
    const char* group = "Sprites";
    return {
        choiceSetting<kSpriteRules, &Game::lens, &Lens::sprites>(
            {"sprite-rule", group, "Sized by",
             "Depth along the view, or straight distance. A game without sprites has them hidden."}),
        choiceSetting<kSpriteClears, &Game::look, &Look::spriteClear>(
            {"sprite-transparency", group, "Transparency",
             "Pixels blend by their alpha, show only where alpha is over 128 (half-alpha), or are also clear where "
             "they are black."}),
        flagSetting<&Game::look, &Look::spritesOverWalls>(
            {"sprites-over-walls", group, "Show over walls",
             "A tall sprite shows over a wall where the ceiling is a plain colour. Otherwise a wall hides its whole "
             "column of the screen."}),
    };
}

std::vector<GameSetting> featureSettings()
{
    const char* group = "What the game can draw";
    return {
        flagSetting<&Game::draws, &Features::sky>(
            {"draws-sky", group, "Sky", "The game draws a picture round the horizon where there is no ceiling."}),
        flagSetting<&Game::draws, &Features::heights>(
            {"draws-heights", group, "Heights", "Walls, floors and ceilings may have any height."}),
        flagSetting<&Game::draws, &Features::storeys>(
            {"draws-storeys", group, "Upper storeys", "More layers of walls may stand on the first."}),
        flagSetting<&Game::draws, &Features::thinWalls>(
            {"draws-thin-walls", group, "Thin walls", "A wall may be thin, or cross its cell from corner to corner."}),
        flagSetting<&Game::draws, &Features::seeThrough>(
            {"draws-see-through", group, "See-through walls", "A wall's clear pixels may show what is behind it."}),
        flagSetting<&Game::draws, &Features::animation>(
            {"draws-animation", group, "Animation", "A texture may have frames, which show in turn."}),
        flagSetting<&Game::draws, &Features::views>(
            {"draws-views", group, "Eight views", "A sprite may look different from each of eight sides."}),
        flagSetting<&Game::draws, &Features::light>(
            {"draws-light", group, "Light", "A level may be dark, and sprites may give light."}),
    };
}

std::vector<GameSetting> movementSettings()
{
    const char* group = "Movement";
    return {
        numberSetting<&Game::movement, &Movement::walkSpeed>({"walk-speed", group, "Walking speed", "Cells a second."},
                                                             0.01, 100),
        numberSetting<&Game::movement, &Movement::turnSpeed>(
            {"turn-speed", group, "Turning speed", "Degrees a second."}, 1, 3600),
        numberSetting<&Game::movement, &Movement::walkStep>(
            {"walk-step", group, "Walking step",
             "The player moves in whole steps of this many cells; 0 moves smoothly."},
            0, 1),
        numberSetting<&Game::movement, &Movement::turnStep>(
            {"turn-step", group, "Turning step",
             "The player turns in whole steps of this many degrees; 0 turns smoothly."},
            0, 90),
        numberSetting<&Game::movement, &Movement::radius>(
            {"player-radius", group, "Player's radius",
             "How near the player comes to a wall, in cells; 0 collides as a point."},
            0, 0.49),
        numberSetting<&Game::movement, &Movement::stepHeight>(
            {"step-height", group, "Highest step", "The highest step that the player climbs, in cells."}, 0, 64),
        numberSetting<&Game::movement, &Movement::headroom>(
            {"headroom", group, "Headroom", "The least room from floor to ceiling that the player fits in, in cells."},
            0.01, 4),
        flagSetting<&Game::movement, &Movement::slides>(
            {"slides", group, "Slide along walls", "Otherwise a blocked step is cancelled whole."}),
        flagSetting<&Game::movement, &Movement::outsideIsSolid>(
            {"solid-outside", group, "Outside is solid",
             "Everything outside the level is wall, so an open edge is no leak."}),
    };
}

} // namespace

std::span<const GameSetting> gameSettings()
{
    static const std::vector<GameSetting> table = [] {
        std::vector<GameSetting> all;
        for (const auto& group : {viewSettings(), raySettings(), wallSettings(), textureSettings(),
                                  backgroundSettings(), spriteSettings(), featureSettings(), movementSettings()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return table;
}

const GameSetting* findGameSetting(std::string_view key)
{
    const auto found = std::ranges::find(gameSettings(), key, &GameSetting::key);
    return found == gameSettings().end() ? nullptr : &*found;
}

} // namespace raywright
