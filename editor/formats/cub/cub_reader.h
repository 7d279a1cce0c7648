#pragma once

#include "editor/formats/cub/cub_document.h"
#include "editor/formats/cub/game_folder.h"

namespace raywright {

Result<Reading> levelOfCub(const CubDocument& document, const QString& path, const Binding& options);

/// What an F or C line shows: a colour, an image, or nothing where it is neither.
Surface backgroundOf(const CubElement* element, const ImageFinder& finder);
/// The line that names the image of one of a game's own symbols, if there is one.
const CubElement* imageLineOf(const CubDocument& document, char32_t symbol);
/// The R line as overrides of the game's width and height, as far as they are in range.
Properties resolutionOverridesOf(const CubDocument& document);

Error noMapError(const CubDocument& document);

} // namespace raywright
