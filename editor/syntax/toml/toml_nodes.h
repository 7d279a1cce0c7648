#pragma once

#include "engine/level/properties.h"

#include <toml++/toml.h>

namespace raywright {

/// In the file's order.
std::vector<std::string> keysOf(const toml::table& table);

PropertyValue propertyOf(const toml::node& node);

} // namespace raywright
