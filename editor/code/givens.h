#pragma once

#include "editor/code/game_code.h"
#include "editor/code/roles.h"

#include <set>

namespace raywright::source {

/// A number that the code gives to a variable, a field, a list's item or a parameter.
struct Given {
    const CodeFile* file = nullptr;
    /// Of its name, or of the call that it is an argument of.
    int token = 0;
    /// Empty, just after the name, for a global that starts as 0 because it is given nothing.
    Span value;
    double number = 0;

    /// That of the variable, the list or the parameter.
    std::string name;
    /// The same wherever that variable is set: `posX`, `player.x`, `main:pos[0]` or `Player(1)`.
    std::string label;
    /// Its label, with the function that sets it where there are several. No other has it.
    std::string id;
    /// What an x shares with its y.
    std::string pair;
    /// What the player's place shares with their angle: the nearest owner that is no vector.
    std::string holder;
    NameMeaning meaning;
    Owner owner = Owner::Game;

    /// The function whose local it is, and the one that sets it.
    const Scope* function = nullptr;
    const Scope* site = nullptr;
    /// The thing of a list that it is a field of.
    std::optional<Scope> element;
    /// Where its type may stand, if not at its own name.
    const CodeFile* declaringFile = nullptr;
    int declaration = -1;

    bool isConditional = false;
    /// It is a parameter's default.
    bool isDefault = false;
    bool isArgument = false;
    /// Only its place in a list says what it is.
    bool isByPlace = false;
    /// It is multiplied by the size of a cell, which is not known.
    bool isInCells = false;
    /// Only the running game knows its number. A place is then taken for the middle of the map.
    bool isUnknown = false;
    /// It is taken for a y only as it comes next after an x.
    bool isOnlyNext = false;

    CodeSpan expression() const { return {file, value}; }
    FilePlace place() const { return file->placeOf(value.begin); }
    QString where() const { return file->whereIs(value.begin); }
};

using Givens = std::deque<Given>;

/// Those whose names have a role, go into a sine or are among `names`, and the arguments of what makes a player.
Givens givensOf(const GameCode& game, const std::set<std::string, std::less<>>& names);

/// Whether its variable can hold no fraction.
bool isWhole(const GameCode& game, const Given& given);

} // namespace raywright::source
