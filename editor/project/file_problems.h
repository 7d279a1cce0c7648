#pragma once

#include "editor/project/snapshot.h"

namespace raywright {

// What a game's own parser would hold against a map's text, each with a code, and with its line, column and cells
// where it has them. Formats without such rules give nothing. Textures are not looked at. For any thread.

/// By the rules of `known.game`, or of the file's own game. The file need not open.
Diagnostics fileProblems(const QByteArray& bytes, const QString& path, const Binding& known);
/// Those of the file that saving the level into its own would give.
Diagnostics fileProblems(const Level& level, const Snapshot& source);

/// Where a level's cells stand in its file. Never empty; a place that is unknown has line 0.
CellLocator locatorOf(const Snapshot& snapshot);

/// What the level's symbols stand for, apart from those that are only guessed.
std::map<char32_t, SymbolDefinition> symbolsOf(const Level& level);

} // namespace raywright
