#pragma once

#include "engine/cast/caster_tuning.h"
#include "engine/games/game_rules.h"
#include "engine/games/traits.h"
#include "engine/level/features.h"
#include "engine/level/level.h"
#include "engine/level/new_level.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace raywright {

constexpr int kMaxFrameSide = 8192;
constexpr double kMinFov = 1;
constexpr double kMaxFov = 179;

/// How a game's player moves.
struct Movement {
    /// Cells and degrees a second.
    double walkSpeed = 3;
    double turnSpeed = 140;
    /// Where these are above 0, the game moves in whole steps of this many cells and degrees.
    double walkStep = 0;
    double turnStep = 0;
    /// Half the side of the player's box; 0 collides as a point.
    double radius = 0.2;
    /// Otherwise a blocked step is cancelled whole.
    bool slides = true;
    /// The game treats everything past the grid as wall, so an open edge is no leak.
    bool outsideIsSolid = false;
    /// In cells: the highest step that the player climbs, and the lowest room that they fit in.
    double stepHeight = 0.3;
    double headroom = 0.75;

    bool operator==(const Movement&) const = default;
};

/// All that is known about one game: how it draws a level, moves through it, and what it can load.
struct Game {
    std::string name;
    std::string title;
    Size size{960, 600};
    double fov = 80;
    std::string caster = "dda";
    /// Facing north, west is on the right of the screen.
    bool mirrored = false;
    /// For levels that set none.
    Surface floor;
    Surface ceiling;
    Movement movement;
    Lens lens;
    Look look;
    Features draws;
    CasterTuning tuning;
    GameRules rules;
    Starter starter;
    /// How it is usually started on a map, in the words of Run Game.
    std::string startCommand;
    /// What `make` is given to build it, where that is not the Makefile's first rule.
    std::string makeTarget;
    /// The symbols that its maps are made of, where they are fixed, and the game that allows others.
    std::u32string standardSymbols;
    std::string withOwnSymbols;
    /// Its maps name a wall's texture by the way that the player looks, not by the side that it is on.
    bool namesFacesByView = false;

    bool operator==(const Game&) const = default;
};

/// One thing about a game that a level may override. The file format and the settings panel follow from these.
struct GameSetting {
    enum class Type : std::uint8_t { Flag, Integer, Number, Choice, Colour };

    std::string_view key;
    const char* group = "";
    const char* label = "";
    const char* help = "";
    Type type = Type::Number;
    double min = 0;
    double max = 0;
    /// A Choice's values; a Colour's is "#rrggbb".
    std::vector<std::string_view> choices;
    PropertyValue (*get)(const Game&) = nullptr;
    void (*set)(Game&, const PropertyValue&) = nullptr;

    bool accepts(const PropertyValue& value) const;
};

std::span<const Game> games();
const Game* findGame(std::string_view name);

std::span<const GameSetting> gameSettings();
const GameSetting* findGameSetting(std::string_view key);

/// The level's game with its overrides. Names and values that make no sense are passed over.
Game gameOf(const Level& level);

/// A new level that the game can load, and its own map can hold.
Level newLevelFor(const std::string& game);

/// The largest frame of the game's shape that fits. At any such size the picture is the game's, only finer.
Size frameWithin(const Game& game, Size room);

} // namespace raywright
