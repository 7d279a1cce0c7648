#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/layer.h"
#include "engine/level/surface.h"

namespace raywright {

/// Reads `#rrggbb`, `builtin:NAME`, `path` or `path#N`. A relative path starts from `folder`; no text is no surface.
Result<Surface> parseSurface(const QString& text, const QString& folder);
/// The inverse, as a map in `folder` would spell it.
QString surfaceText(const Surface& surface, const QString& folder);
/// An image's path from `folder`. One that a map spelled as absolute stays so; one with no folder of its own does not.
QString imagePathFrom(const Surface& image, const QString& folder);

/// A built-in texture, or none, which only stands in for the game's own.
bool isStandIn(const Surface& surface);

/// Any of x, y and d, for the diagonal.
std::string flipsText(Flips flips);
std::optional<Flips> parseFlips(std::string_view text);

/// With the path of each link to a file as a map in `folder` would write it.
PropertyValue withLinksFrom(const QString& folder, PropertyValue value);
/// The values of floors and ceilings are surfaces, so the paths of images among them become links from `folder`.
void linkImages(Layer& layer, const QString& folder);

/// x y width height
std::string regionText(const ImageRegion& region);
std::optional<ImageRegion> parseRegion(std::string_view text);

} // namespace raywright
