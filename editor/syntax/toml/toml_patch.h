#pragma once

#include "editor/syntax/toml/toml_outline.h"
#include "editor/syntax/toml/toml_value.h"

namespace raywright {

/// Edits a valid TOML text that means `before` so that it means `after`. Only what differs between the two is touched,
/// so comments, spelling, and keys that neither knows stay as they are.
std::string patchedToml(const TomlOutline& outline, const TomlValue& before, const TomlValue& after);

} // namespace raywright
