#pragma once

#include "editor/formats/level/toml_fields.h"

namespace raywright {

/// What suits a layer of heights, light or a storey, such as "a number from 0 to 1".
QString valueWantedFor(std::string_view role);

/// Warns of each value that means nothing in a layer of its role, and throws an Error for what is past a limit.
/// The level has its cells, and so all its tiles and values.
void checkLayers(const Level& level, const TomlFields& root);

} // namespace raywright
