#pragma once

#include "editor/formats/level/toml_fields.h"

namespace raywright {

/// Warns of each value that means nothing in a layer of its role, and throws an Error for what is past a limit.
/// The level has its cells, and so all its tiles and values.
void checkLayers(const Level& level, const TomlFields& root);

} // namespace raywright
