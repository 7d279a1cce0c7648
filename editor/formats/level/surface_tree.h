#pragma once

#include "editor/syntax/toml/toml_value.h"
#include "engine/level/surface.h"

#include <QString>

#include <toml++/toml.h>

namespace raywright {

/// A surface as a file in `folder` has it. Views hold frames, and never the other way round.
TomlValue treeOfSurface(const Surface& surface, const QString& folder);

/// A file may write its frames and views in other ways than ours. For each such surface that differs between two trees
/// of a level, this gives both the file's way, and ties each frame to its place, so that a patch touches the least.
void followFilesSurfaces(TomlValue& found, TomlValue& wanted, const toml::table& file, const QString& folder);

} // namespace raywright
