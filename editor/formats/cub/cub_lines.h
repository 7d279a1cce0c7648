#pragma once

#include "editor/formats/format.h"

namespace raywright {

// The lines of a .cub, for a user who edits them as lines.

/// The subject's six keys, whether the text has them or not, and then the game's own.
std::vector<HeaderLine> cubHeaderLines(const QByteArray& bytes, const Binding& binding);

/// For one of the problems that cubProblems() gives.
std::optional<TextFix> cubTextFix(const Diagnostic& problem);

} // namespace raywright
