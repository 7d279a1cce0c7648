#pragma once

#include "editor/project/saving.h"

namespace raywright {

// Which of the user's images a game's converted copies came from. It is kept in the user's settings, as no file from a
// stranger may choose what is copied into a game.

void rememberImageSources(const SavePlan& plan);
/// The level with each such image in the place of its copy, where nobody has changed the copy since.
Level withImageSources(Level level);

} // namespace raywright
