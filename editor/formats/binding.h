#pragma once

#include "engine/level/surface.h"

#include <QStringList>

#include <array>
#include <map>

namespace raywright {

/// What one of a bonus game's own symbols stands for.
enum class SymbolMeaning : std::uint8_t { Wall, Door, Floor, Sprite };
constexpr std::array<std::string_view, 4> kMeaningNames{"wall", "door", "floor", "sprite"};

struct SymbolDefinition {
    SymbolMeaning meaning = SymbolMeaning::Wall;
    /// For a map that names no image of its own for the symbol.
    Surface texture;

    bool operator==(const SymbolDefinition&) const = default;
};

/// A place in one of a game's files.
struct FilePlace {
    /// Absolute; empty for the map's own file.
    QString path;
    /// From 1; 0 where there is none.
    int line = 0;
    int column = 0;

    bool operator==(const FilePlace&) const = default;
};

/// A value that the user may give a fact.
struct Choice {
    QString value;
    /// In the user's words; empty where the value says it.
    QString label;
    /// A click there chooses it.
    FilePlace place;

    bool operator==(const Choice&) const = default;
};

enum class Topic : std::uint8_t { Map, Values, Start, Sprites, Look, Rules };

/// How the user is shown a fact, and how they may change it.
struct Question {
    Topic topic = Topic::Map;
    /// A few words, such as "Unit of the angle". A fact without them is not shown.
    QString title;
    /// The likeliest first.
    std::vector<Choice> choices;
    /// What the user may type, where the choices are not all that can be: "Cells in a row", say.
    QString typed;
    /// Where it has any, a click on a number in any file answers it, as "PATH:LINE:COLUMN". These are the likely files.
    /// The reader then gives the fact a value that lasts.
    QStringList files;
    /// The answer holds for all of the game's maps.
    bool isOfGame = false;

    bool operator==(const Question&) const = default;
};

/// One decision about how to read the files, such as which value is floor.
struct Fact {
    enum class Standing : std::uint8_t {
        Found,
        /// The files do not settle it, so a value that rests on it is not written unasked.
        Unsure,
        /// It holds whatever the files suggest.
        Told,
        /// The same, for as long as the project file says so.
        Corrected,
    };

    /// Project files keep it, so it should stay right when the code is edited: a name, and not a line's number.
    QString value;
    /// A sentence for the user: what was decided, and what in the files says so.
    QString evidence;
    Standing standing = Standing::Found;
    /// Of the evidence.
    FilePlace place;
    Question question;
    /// Facts are shown in the order in which they were settled.
    int order = 0;

    bool isGiven() const { return standing == Standing::Told || standing == Standing::Corrected; }
    bool operator==(const Fact&) const = default;
};

/// The fact whose value is Binding::map.
constexpr const char* kMapFact = "map";

/// How the files were read. A reader is given what is known and fills in the rest; a writer guesses nothing.
struct Binding {
    /// Empty to go by the file.
    QString game;
    /// Which of several maps or layers is the walls; empty for the likeliest.
    QString map;
    std::map<char32_t, SymbolDefinition> symbols;
    /// By keys of the format's choosing, such as "floor" or "angle-unit". Project files keep these too.
    std::map<QString, Fact> facts;

    /// The value that is known, or else the guess, which is recorded. A known one takes the guess's question.
    QString settle(const QString& key, const Fact& guess);
    bool isUnsure(const QString& key) const;
    /// The evidence of each fact that is.
    QStringList unsure() const;
    /// Without the reader's guesses and the project's corrections, for reading files that have changed.
    Binding told() const;

    bool operator==(const Binding&) const = default;
};

} // namespace raywright
