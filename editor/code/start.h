#pragma once

#include "editor/code/game_code.h"
#include "editor/formats/format.h"
#include "editor/syntax/source/axes.h"

namespace raywright::source {

// The keys of the start's facts. Those that name a number have its Given::id.

constexpr const char* kPlayerXFact = "player-x";
constexpr const char* kPlayerYFact = "player-y";
/// An angle, or a direction's x.
constexpr const char* kFacingFact = "facing";
/// "angle" or "direction", where that is a slot with a number after it.
constexpr const char* kFacingKindFact = "facing-is";
/// A number, or a constant's name.
constexpr const char* kCellSizeFact = "cell-size";
/// "0" or "1".
constexpr const char* kFirstCellFact = "first-cell";
/// "corner", or "middle" where whole numbers name a cell.
constexpr const char* kStartOriginFact = "start-origin";
/// "radians", "degrees", or the number of steps in a turn.
constexpr const char* kAngleUnitFact = "angle-unit";
/// What x and y take of the angle, such as "cos -sin".
constexpr const char* kAngleAxesFact = "angle-axes";
/// "x-across" or "x-down".
constexpr const char* kStartAxesFact = "axis-order";
/// The map that the game begins with.
constexpr const char* kStartMapFact = "start-map";
constexpr const char* kFovFact = "fov";
/// Present where only the running game knows the start.
constexpr const char* kUnknownStartFact = "start-unknown";
/// Each may name any slot of any file too: see slots.h.
constexpr std::array<const char*, 5> kNumberFacts{kPlayerXFact, kPlayerYFact, kFacingFact, kCellSizeFact, kFovFact};

/// The files of the map's repository in which the binding names a slot, for GameCode::of().
std::vector<OutputFile> filesNamedIn(const Binding& binding, const QString& mapPath);

/// What a game's number for an angle means, in its own x and y.
struct AngleConvention {
    /// How many units make a turn; 0 for radians.
    double turn = 0;
    /// The heading, in degrees from x towards y, of the number 0; and whether it rises with the number.
    double zero = 0;
    bool rises = true;

    double headingOf(double number) const;
    double numberOf(double heading) const;
};

constexpr double kFixedPointCell = 256;
constexpr double kFixedPointTurn = 1024;
/// sysprog21 gives x the sine.
constexpr AngleConvention kFixedPointAngles{kFixedPointTurn, 90, false};

/// One of the start's numbers.
struct StartValue {
    double value = 0;
    /// The first is the one that was read. Code that sets up a game may repeat it.
    std::vector<CodeSpan> expressions;
    /// Its variable holds no fraction.
    bool isWhole = false;
    /// The value is only what is shown.
    bool isUnknown = false;
};

struct StartPair {
    StartValue x;
    StartValue y;

    Vec2 value() const { return {x.value, y.value}; }
};

/// A game may count its rows from the bottom, or its columns from the right.
struct Reversal {
    bool hasRows = false;
    bool hasColumns = false;

    /// From the game's pose to ours, or back.
    Pose of(Pose pose, Size map) const;
};

/// Where the code puts the player, in the game's own axes and units.
struct PlayerStart {
    StartPair position;
    /// A game has an angle, or a direction and a camera plane.
    std::optional<StartValue> angle;
    std::optional<StartPair> direction;
    std::optional<StartPair> plane;
    AxisOrder order = AxisOrder::XAcross;
    double unitsPerCell = 1;
    /// What the game calls its first cell.
    int firstCell = 0;
    /// In cells: 0.5 where the place names a cell, and the player stands in its middle.
    double origin = 0;
    /// Other maps may begin by the same numbers.
    bool isShared = false;
    AngleConvention convention;
    Reversal reversal;
    /// Of the map, for the reversal.
    Size size;

    Pose pose() const;
    /// Whether the camera plane points to the player's left.
    bool isMirrored() const;
    const CodeFile& file() const;
};

/// The map that a start is looked for in.
struct StartSetting {
    Size size;
    /// Asked only of cells within the size.
    std::function<bool(Cell)> isFloor;
    /// Where the format has not settled it, it becomes a fact.
    std::optional<AxisOrder> order;
    /// It is only the usual one, and gives way to the other where that takes the start out of a wall.
    bool isOrderOpen = false;
    /// The code cannot show how a picture's pixels became its array.
    bool isPicture = false;
    Reversal reversal;
    /// Of a map that is source code: its variable, and where its cells start.
    std::string variable;
    std::size_t offset = 0;
    /// Where the game has several maps: this one's name, and all their names, that of the first to be played first.
    QString map;
    QStringList maps;
    /// Files like its own lie beside it, whether the code names them or not.
    bool hasFellows = false;
    /// The map has its own start, so only the field of view is looked for.
    bool hasOwnStart = false;
    /// That start is a marker, which does not say which way the player faces.
    bool lacksFacing = false;

    /// We wrote the start into the map's file.
    bool isGenerated = false;
    /// The game is sysprog21's, or follows it.
    bool isFixedPoint = false;
    /// An x or an angle with one of these names follows the usual convention, where the code shows none.
    std::string_view usualNames;
};

/// For a map that is a data file. Its fellows are the files of its kind beside it, and the game begins with the first,
/// by name, of those that the code names.
StartSetting settingOfDataFile(const GameCode& game, const QString& path, Size size, std::function<bool(Cell)> isFloor);

struct FoundStart {
    std::optional<PlayerStart> player;
    AxisOrder order = AxisOrder::XAcross;
    /// For a marker: a start of which only the angle counts, and whose place is never written.
    std::optional<PlayerStart> facing;
    /// In degrees.
    std::optional<double> fov;
    /// Of corrections that could not be followed.
    Diagnostics notes;

    /// Gives the level the player and the field of view, and the reading the notes.
    void addTo(Reading& reading) const;
};

/// Records each decision in the binding, and relies on the files that the result rests on. It points into the game.
FoundStart findStart(const GameCode& game, const StartSetting& setting, Binding& binding);

/// Moves the start to the pose, which is in the file's cells, and leaves each number that need not change. `written`
/// gets a warning for each expression that is replaced and each guess that is relied on, and the reason and the text
/// to paste for what cannot be done. Gives the nearest pose that the game's numbers hold, or none if nothing could be
/// written.
std::optional<Pose> rewriteStart(const GameCode& game, const PlayerStart& start, const Binding& binding,
                                 const Pose& pose, CodeEdits& edits, Written& written);

/// For a map that moves while its start is not known: a warning, if the code is that of a game with a player.
void warnOfUnknownStart(const GameCode& game, const Binding& binding, Written& written);

/// As sysprog21's fixed-point numbers hold it.
Pose fixedPointPose(const Pose& pose);

} // namespace raywright::source
