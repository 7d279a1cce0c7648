#pragma once

#include "app/cli/command.h"
#include "editor/project/snapshot.h"

namespace raywright {

/// --game and --map, followed by the command's own options.
std::vector<Option> withMapOptions(std::vector<Option> options = {});
/// -o, --output: required.
Option outputOption(const QString& valueName, const QString& help);

Binding readOptionsOf(const Arguments& arguments);

/// Opens the command's file and reports what the reader says. Gives nothing where it cannot be read.
std::optional<Snapshot> openFile(const Arguments& arguments);

/// The surfaces that draw as the placeholder.
std::vector<Surface> missingTextures(const Level& level, TextureLibrary& textures);
/// Warns of each.
void reportMissingTextures(const Level& level, TextureLibrary& textures, const QString& file);

} // namespace raywright
