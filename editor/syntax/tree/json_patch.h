#pragma once

#include "editor/syntax/tree/tree_editor.h"

namespace raywright {

/// Makes in `file` the changes that lead from `before` to `after`, which are the same value as we spell it. What is
/// the same in both keeps the file's spelling, and keys that are in neither stay. For a list, `places` may say which
/// element of `before` each of `after` was; otherwise they pair in order. False where a list had to be replaced whole.
bool patchJson(TreeEditor& editor, const Node& file, const Node& before, const Node& after,
               const std::vector<std::optional<int>>& places = {});

} // namespace raywright
