#pragma once

#include "editor/formats/common/value_meanings.h"

#include <memory>

namespace raywright {

namespace source {
class GameCode;
}

/// "yes" where the source files near a data file are its game's.
constexpr const char* kGameCodeFact = "game-code";

/// A reader sets it where the start is under keys that it does not know, such as "startX". The map is then read as code
/// too.
constexpr const char* kStartInKeysFact = "start-in-keys";

/// The code of the game that loads a map which is a data file. There may be none.
class DataGame {
public:
    /// What the file has a place for, which its level does not show.
    struct Holds {
        bool facing = false;
        /// It may be empty.
        bool spriteList = false;
    };

    /// The request must outlive it.
    DataGame(const ReadRequest& request, Binding& binding);

    /// What the code's comparisons and constants make of a symbol or a number, and where.
    std::optional<std::pair<MeaningGuess, FilePlace>> meaningOf(const QString& word, const ValueUse& use) const;
    /// Whether any code adds half a cell to a place, as it must to put the player in the middle of one.
    bool addsHalfACell() const;

    /// Gives the level the start, the sprites and the textures that its own file lacks.
    void addTo(Reading& reading, Holds holds) const;

private:
    const ReadRequest& m_request;
    std::shared_ptr<const source::GameCode> m_code;
};

bool hasGameCode(const Binding& binding);

/// Without the start, the facing and the sprites that the game's code holds. The basis may be null.
Level withoutPlacesInCode(Level level, const Basis* basis);
/// Writes those into the code. Call it last, as it goes by `firstCell`.
void rewritePlacesInCode(const WriteRequest& request, Written& written);

} // namespace raywright
