#pragma once

#include "editor/formats/format.h"

#include <functional>

namespace raywright {

/// Asks whether the game's parser refuses what has that problem's code, or takes it.
void settleRule(Binding& binding, const QString& code, const QString& title);
/// What the answer makes of a problem; none where the game takes it.
std::optional<Severity> severityUnder(const Binding& binding, const Diagnostic& problem);

template <typename Problem>
void followRules(std::vector<Problem>& problems, const Binding& binding)
{
    std::erase_if(problems, [&](const Problem& problem) { return !severityUnder(binding, problem); });
    for (Problem& problem : problems)
        problem.severity = severityUnder(binding, problem).value_or(problem.severity);
}

/// A warning with a code and, at most, the first kMaxNotedCells of the cells.
Diagnostic loss(const QString& code, const QString& message, std::vector<Cell> cells = {});
constexpr std::size_t kMaxNotedCells = 1000;

/// Warns once of each of these facts that is unsure, as a value that rests on them is written.
void warnOfGuesses(const Binding& binding, const QStringList& facts, Written& written);
void addToPaste(Written& written, std::string_view code);

/// The first kMaxNotedCells cells whose tile matches.
std::vector<Cell> cellsWhere(const Level& level, const std::function<bool(const Tile&)>& matches);

/// "1 sprite" or "3 sprites".
QString counted(std::int64_t count, const QString& one, const QString& many);

/// E, S, W or N: whichever is nearest. And back.
char compassLetterOf(double angle);
std::optional<double> angleOfCompassLetter(char32_t letter);

} // namespace raywright
