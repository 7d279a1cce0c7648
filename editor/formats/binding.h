#pragma once

#include "engine/level/surface.h"

#include <QStringList>

#include <map>

namespace raywright {

/// What one of a bonus game's own symbols stands for.
enum class SymbolMeaning : std::uint8_t { Wall, Door, Floor, Sprite };

struct SymbolDefinition {
    SymbolMeaning meaning = SymbolMeaning::Wall;
    /// For a map that names no image of its own for the symbol.
    Surface texture;

    bool operator==(const SymbolDefinition&) const = default;
};

/// One decision about how to read the files, such as which value is floor.
struct Fact {
    enum class Standing : std::uint8_t {
        Found,
        /// The files do not settle it, so a value that rests on it is not written unasked.
        Unsure,
        /// It holds whatever the files suggest.
        Told,
    };

    QString value;
    /// A sentence for the user: what was decided, and what in the files says so.
    QString evidence;
    Standing standing = Standing::Found;

    bool operator==(const Fact&) const = default;
};

/// How the files were read. A reader is given what is known and fills in the rest; a writer guesses nothing.
struct Binding {
    /// Empty to go by the file.
    QString game;
    /// Which of several maps or layers is the walls; empty for the likeliest.
    QString map;
    std::map<char32_t, SymbolDefinition> symbols;
    /// By keys of the format's choosing, such as "floor" or "angle-unit".
    std::map<QString, Fact> facts;

    /// The value that is known, or else the guess, which is recorded.
    QString settle(const QString& key, const Fact& guess);
    bool isUnsure(const QString& key) const;
    /// The evidence of each fact that is.
    QStringList unsure() const;
    /// Without the reader's guesses, for reading files that have changed.
    Binding told() const;

    bool operator==(const Binding&) const = default;
};

} // namespace raywright
