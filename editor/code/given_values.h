#pragma once

#include "editor/code/givens.h"
#include "editor/code/phrases.h"

#include <unordered_map>

namespace raywright::source {

/// What is asked again in each file.
struct GivenSearch {
    const GameCode& game;
    const std::set<std::string, std::less<>>& names;
    Givens givens;
    std::unordered_map<std::string_view, NameMeaning> meanings;
    std::map<std::pair<std::string_view, std::size_t>, Parameters> parameters;

    NameMeaning meaning(std::string_view name);
    const Parameters& parametersFor(std::string_view callee, std::size_t count);
};

/// Reads the numbers that one file gives, and adds them to the search. What they are given to is for others to find.
class GivenValues {
public:
    GivenValues(GivenSearch& search, const CodeFile& file) : m_search(search), m_file(file), m_code(file.code()) {}

protected:
    std::string_view nameAt(int at) const;
    std::optional<double> numberIn(Phrase phrase) const;
    /// `1.5` of `1.5 * game.tileSize`; empty for anything else.
    Phrase cellsIn(Phrase value) const;
    /// `canvas.width / 2`
    bool isHalfOfASize(Phrase value) const;
    /// The bracket round its numbers, within any others as in `array([1, 2])`; -1 where it is no vector.
    int openerOfVector(Phrase value) const;
    bool isUnitVector(std::span<const Phrase> values) const;

    void addItem(Given given, int item, int axis, Phrase value);
    /// One number, or a vector's.
    void addValues(Given given, std::vector<Phrase> values);

    GivenSearch& m_search;
    const CodeFile& m_file;
    const Code& m_code;

private:
    /// A name in `player.x = x` or `pos = oldPos` holds now one number and now another.
    bool varies(int at) const;
    void add(Given given, Phrase value);
};

/// For `Player(3, 4, 0)`, `Player player = {3, 4}`, and any call that is given a place and a direction. False where the
/// bracket opens none of these.
bool addArguments(GivenSearch& search, const CodeFile& file, int opener);

} // namespace raywright::source
