#pragma once

#include "engine/level/level.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace raywright {

/// English text, which the editor translates before it puts the arguments in place of %1, %2 and so on.
struct Phrase {
    const char* text = "";
    std::vector<std::string> arguments;
};

template <typename... Arguments>
Phrase phrase(const char* text, const Arguments&... arguments)
{
    [[maybe_unused]] const auto spell = []<typename T>(const T& argument) {
        if constexpr (std::is_integral_v<T>)
            return std::to_string(argument);
        else
            return std::string(argument);
    };
    return {text, {spell(arguments)...}};
}

/// An edit that removes a problem from the level that it was found in.
struct Mend {
    Phrase title;
    std::function<Level(Level)> apply;
};

/// One cause, however many cells it has.
struct Problem {
    /// With an error the game refuses the level or breaks on it.
    enum class Weight : std::uint8_t { Error, Warning };

    /// A stable name for scripts.
    std::string_view code;
    Weight weight = Weight::Warning;
    Phrase message;
    /// The first is the one to show.
    std::vector<Cell> cells;
    /// The corners of the shortest walk from the player to the first cell, for a leak.
    std::vector<Cell> path;
    std::optional<Mend> mend;
};

using Problems = std::vector<Problem>;

/// A check lists this many causes, and gathers any others into one more problem.
constexpr std::size_t kMaxListedCauses = 20;
/// A problem names no more cells than this, though its mend reaches them all.
constexpr std::size_t kMaxProblemCells = 50'000;
/// A longer path keeps only its end.
constexpr std::size_t kMaxPathCorners = 2'000;

} // namespace raywright
