#pragma once

#include "editor/formats/c_header/c_header_writer.h"
#include "editor/formats/c_header/c_tables.h"
#include "editor/formats/c_header/c_text.h"

namespace raywright {

// The sky, heights, shapes, animation and light. All headers share one set of structs, those of 0.1 too, so these are
// tables beside the others. A header has them only where it needs them.

/// By WallShape.
constexpr std::array<std::string_view, 3> kCShapeNames{"RW_BLOCK", "RW_THIN", "RW_DIAGONAL"};

/// Empty where there is no need for it. It adds to the textures.
std::string cSceneryText(const Level& level, const CHeaderStyle& style, CTextureRows& textures);
/// What we write above its declarations, and take away with them.
std::span<const std::string_view> cSceneryComments();
/// The refusal where the light alone would be more than a file may hold.
std::optional<Error> bakedLightSizeError(const Level& level);

// These throw a Fault.

/// Gives the textures their frames and views.
void readCAnimations(const CTables& tables, CPool<Surface>& textures);
void readCSky(const CTables& tables, CPool<Surface>& textures, Level& level);
void readCTileShape(const Node& row, Tile& tile);
void readCLights(const CTables& tables, Level& level);

} // namespace raywright
