#pragma once

#include "editor/formats/level/level_reader.h"
#include "editor/formats/level/level_tree.h"

namespace raywright {

/// The `grid` key's value as a file has it.
TomlValue gridValueIn(const LevelDocument& document, std::string_view toml);

/// A level's grid, as much like that of the document as it can be. For a new file, the document and text are empty.
GridSpelling gridSpellingOf(const Level& level, const LevelDocument& document, std::string_view toml);

} // namespace raywright
