#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace raywright {

struct DiffLine {
    /// A space, + or -.
    char mark = ' ';
    std::string_view text;
};

/// Every line of both, with its ending.
std::vector<DiffLine> diffLinesOf(std::string_view before, std::string_view after);

struct MergedLines {
    /// A line that both have changed, in two ways.
    struct Conflict {
        std::string base;
        /// What the loser has in its place; empty where it has removed it.
        std::string overruled;
    };

    std::string text;
    std::vector<Conflict> conflicts;
};

/// The changes of both sides. Where they conflict, the winner's.
MergedLines mergedLines(std::string_view base, std::string_view winner, std::string_view loser);

/// As `diff -u` prints it, so that `patch` can apply it. Empty where the texts are the same.
std::string unifiedDiff(std::string_view before, std::string_view after, std::string_view oldName,
                        std::string_view newName);

} // namespace raywright
