#pragma once

#include "editor/formats/source/game_source.h"

namespace raywright::source {

/// One of the source's layers, with the game's textures where it is floors or ceilings.
Layer layerOfSource(const GameSource& source, std::size_t index);

/// The image that the game loads for a number of that layer; null where the code names none.
const ImageName* imageOfNumber(const GameSource& source, const LayerMeaning& meaning, std::int64_t number);
/// Whether the code names all the textures that the layer can have.
bool knowsTexturesOf(const GameSource& source, const LayerMeaning& meaning);

Surface surfaceOfImage(const GameSource& source, const ImageName& image);

} // namespace raywright::source
