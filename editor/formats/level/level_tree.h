#pragma once

#include "editor/syntax/toml/toml_value.h"
#include "engine/level/level.h"

#include <QString>

#include <set>

namespace raywright {

/// What a file says beside its level.
struct LevelFrame {
    int format = 1;
    /// The `size` key's.
    std::optional<Size> size;
    /// The `grid` keys' values: the level's, and then each layer's.
    std::vector<TomlValue> grids;
    /// By layer and symbol: surfaces and numbers that the file writes as tables. They stay so, as they may hold other
    /// keys too.
    std::set<std::pair<std::string, std::string>> valueTables;
};

/// A level as the keys of a file in `folder`, in our order. Lists and sections are there even when they are empty.
/// Each value of a layer needs a symbol of its own.
TomlValue treeOf(const Level& level, const LevelFrame& frame, const QString& folder);

} // namespace raywright
