#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

Result<Reading> levelOfCub(CubDocument document, const ReadRequest& request);

/// The picture of a symbol for which nothing names one.
Surface standInFor(SymbolMeaning meaning, char32_t symbol);
/// The R line as overrides of the game's width and height, as far as they are in range.
Properties resolutionOverridesOf(const CubDocument& document);

Error noMapError(const CubDocument& document);

} // namespace raywright
