#pragma once

#include "app/cli/command.h"
#include "engine/render/shot.h"

#include <optional>
#include <vector>

namespace raywright {

/// The command's own options, followed by --pose, --size, --fov, --caster and those of withMapOptions().
std::vector<Option> withViewOptions(std::vector<Option> options = {});
/// --poses
Option poseListOption();
/// --time
Option timeOption();

/// The command's map as its options ask to see it, with no images yet. --size, --fov and --caster are in the shot's
/// game. Reports what is wrong, and then gives nothing.
std::optional<Shot> openShot(const Arguments& arguments);
/// Warns of each that is missing.
void loadImages(Shot& shot, const Arguments& arguments);

/// Those of --poses, or else the shot's own. Reports what is wrong, and then gives nothing.
std::optional<std::vector<Viewpoint>> viewpointsOf(const Arguments& arguments, const Shot& shot);
/// The value of an option that must be a whole number from 1 to `most`. Reports what is wrong, and then gives nothing.
std::optional<int> countOf(const Arguments& arguments, const QString& option, int most);

} // namespace raywright
