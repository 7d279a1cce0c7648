#pragma once

#include "editor/code/givens.h"
#include "editor/code/start.h"
#include "editor/syntax/source/angle_use.h"

namespace raywright::source {

constexpr std::size_t kMostRanked = 48;
constexpr std::size_t kMostChoices = 60;
constexpr QLatin1StringView kNoGiven("none");

struct Point {
    const Given* x = nullptr;
    const Given* y = nullptr;
    int score = 0;

    Vec2 value() const { return {x->number, y->number}; }
};

/// The nearest y that goes with an x.
const Given* partnerOf(const Givens& givens, const Given& x);
std::vector<Point> pointsOf(const Givens& givens, Role role);

bool drawsSomething(const Scope& function);
/// A function whose locals last as long as the game.
bool runsTheGame(const Scope& function);
/// It is set before the game begins, and not when the player dies or goes through a door.
bool isSetAtFirst(const Given& given);
/// It may run only when the game is played again, so its numbers need not be the first.
bool isSetAgain(const Given& given);
/// A test, or another program that has a map of the same name.
bool isAnothers(const CodeFile& file, const StartSetting& setting);

struct CellSize {
    double units = 1;
    /// A constant's id, or the number.
    QString value;
    QString evidence;
    bool isSure = false;
    FilePlace place;
};

/// Whatever both an x and a y are divided by, as in `map[y / 50][x / 50]`.
std::optional<CellSize> commonDivisorOf(const GameCode& game);

/// What the steps of findStart() share.
struct StartSearch {
    const GameCode& game;
    const StartSetting& setting;
    Binding& binding;
    Givens givens;
    std::optional<CellSize> divisor;
    AxisOrder order = AxisOrder::XAcross;
    /// The start may change the order.
    bool isOrderOpen = false;
    Diagnostics notes;

    /// What is known, or else the guess. `isValid` says whether a value that the user gave can be followed.
    QString settle(const char* key, const Fact& guess, const std::function<bool(const QString&)>& isValid);
    /// By its id, or else its label or its name. Null where there is none.
    const Given* givenCalled(const QString& name) const;
    /// The guess may be null, and so may the result. `others` are offered after it.
    const Given* settleGiven(const char* key, const QString& title, const Given* guess, const QString& evidence,
                             bool isSure, std::vector<const Given*> others);

    /// One that a click on any number answers.
    Question questionOf(Topic topic, const QString& title, const QString& typed) const;

    /// For a place in the game's own axes, in cells.
    bool isInMap(Vec2 place) const;
    bool isOnFloor(Vec2 place) const;
};

Fact::Standing standingOf(bool isSure);

/// With each other place that sets up the game by the same number, in the company of the same start.
StartValue valueOf(const StartSearch& search, const Given& given, const Point& position);

/// Adds a given for each slot that the binding names, and puts its id in place of a line and a column.
void addNamedSlots(StartSearch& search);
/// Where no name tells the start: two numbers that stand on floor, among words that suggest it. Their givens are added.
std::optional<Point> likeliestSlots(StartSearch& search);

std::optional<Point> settlePosition(StartSearch& search);
void settleFacing(StartSearch& search, const Point& position, PlayerStart& start);
std::optional<double> settleFov(StartSearch& search, const std::optional<PlayerStart>& start);

/// Sets the search's order: the setting's, or else what the code shows of a data file.
void settleOrder(StartSearch& search);
/// A start in a wall, which would be on floor with x and y swapped, says that the order may be wrong.
void doubtOrder(StartSearch& search, PlayerStart& start);

/// What the code does with a position's x.
struct PositionUse {
    bool isMoved = false;
    bool picksCells = false;
    /// What it is divided by to give a cell, and whether that is by a shift.
    std::optional<Span> divisor;
    bool isShifted = false;
};

PositionUse useOfPosition(const Given& x, const StartSetting& setting);

/// None where no size puts the place on the map.
std::optional<CellSize> guessCellSize(const StartSearch& search, const Given& x, const Given& y);
/// Sets the size of a cell and the first cell's number.
void settleUnits(StartSearch& search, const Given& x, const Given& y, PlayerStart& start);

/// What one of the game's files does with an angle.
struct FileAngleUse {
    const CodeFile* file = nullptr;
    AngleUse use;
};

/// In every file, as far as its name leads.
std::vector<FileAngleUse> usesOfAngle(const GameCode& game, const Given& angle);
/// By the use that the code makes of the angle. Where it makes none, the start's own convention holds, and is sure if
/// the game is known to follow it.
void settleConvention(StartSearch& search, const Given& angle, PlayerStart& start, bool followsUsual);

} // namespace raywright::source
