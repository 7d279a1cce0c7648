#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/tree/node.h"

namespace raywright {

// What the readers of a game's code found in or for a JSON map, which its own writer must leave to theirs.

/// Those that hold a start which was found among the file's own keys.
std::vector<const Node*> membersOfStart(const Basis& basis, const Node& root, std::string_view text);

/// Takes from a level what only the game's code says, so that none of it is written into the file.
std::function<Level(Level)> withoutGameCode(const WriteRequest& request);

} // namespace raywright
