#pragma once

#include "editor/code/game_code.h"

namespace raywright::source {

/// Some tokens, with both ends.
struct Phrase {
    int first = 0;
    int last = -1;

    bool isEmpty() const { return last < first; }
};

Phrase expressionFrom(const Code& code, int first);
/// The expressions that follow each other with commas between; at most a few.
std::vector<Phrase> expressionsFrom(const Code& code, int first);
/// The bracket of `(1, 2)`, `{1, 2}`, `(Vec){1, 2}` or `new Vec(1, 2)`, where that is all of the phrase; otherwise -1.
int openerOf(const Code& code, Phrase phrase);

/// The names before a bracket.
struct Head {
    /// `Player` of `Player(`, `(Player){` or `Player player = {`, and `new` of `Player::new(`.
    int callee = -1;
    /// `Player` of `Player::new(`.
    int qualifier = -1;
    /// What it is given to, or the key that it has.
    int target = -1;
};

Head headOf(const Code& code, int opener);

/// The tokens that name a function's or a constructor's parameters, or a struct's fields.
struct Parameters {
    const CodeFile* file = nullptr;
    std::vector<int> names;
};

/// Of several with that name, the first that takes so many arguments.
Parameters parametersOf(const GameCode& game, std::string_view callee, std::size_t count);
/// The name that its function gives a parameter to, unchanged; -1 where there is none.
int fieldOfParameter(const Code& code, int parameter);

/// The parameter that the name at a token stands for; -1 where it is none.
int parameterNamedAt(const Code& code, int use);
/// What each call of its function, or each making of its class, gives a parameter. None where the function changes it.
std::vector<CodeSpan> argumentsFor(const GameCode& game, const CodeFile& file, int parameter);

} // namespace raywright::source
