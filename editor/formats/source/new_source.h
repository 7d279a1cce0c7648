#pragma once

#include "editor/formats/format.h"
#include "editor/formats/source/dialect.h"
#include "editor/formats/source/sprite_table.h"

namespace raywright::source {

/// A small source file that compiles as it is, with its images.
Result<Written> newSource(const WriteRequest& request, Dialect dialect);

/// Parts of such a file, for pasting into one that lacks them.
std::string playerCode(const Pose& player, Dialect dialect, Language language);
std::string spriteCode(const std::vector<NumberedSprite>& sprites, Dialect dialect, Language language);

/// For a level whose cell `firstCell` is the file's first.
Pose movedPose(Pose pose, Cell firstCell);

} // namespace raywright::source
