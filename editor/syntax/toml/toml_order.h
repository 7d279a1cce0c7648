#pragma once

#include "editor/syntax/toml/toml_outline.h"

#include <span>

namespace raywright {

/// The text with these members of a table in this order, each with its comments. Members that have headers of their own
/// change places only with each other.
std::string withMembersInOrder(const TomlOutline& outline, const TomlPlace& table, std::span<const std::string> keys);

} // namespace raywright
