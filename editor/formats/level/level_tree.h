#pragma once

#include "editor/syntax/toml/toml_value.h"
#include "engine/level/level.h"

#include <QString>

namespace raywright {

/// The `grid` key's value, and the `size` key's if the rows do not show it.
struct GridSpelling {
    TomlValue rows;
    std::optional<Size> size;
};

/// A level as the keys of a file in `folder`, in our order. Lists and sections are there even when they are empty.
TomlValue treeOf(const Level& level, GridSpelling grid, const QString& folder);

} // namespace raywright
