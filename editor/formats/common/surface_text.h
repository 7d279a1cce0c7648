#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/layer.h"
#include "engine/level/surface.h"

namespace raywright {

/// The game setting that holds a ceiling's colour where a file has a sky that shows in its place.
inline const std::string kCeilingSetting = "ceiling-colour";

/// Reads `#rrggbb`, `builtin:NAME`, `path` or `path#N`. A relative path starts from `folder`; no text is no surface.
Result<Surface> parseSurface(const QString& text, const QString& folder);
/// The inverse, as a map in `folder` would spell it. Of frames or views it gives the first.
QString surfaceText(const Surface& surface, const QString& folder);
/// An image's path from `folder`. One that a map spelled as absolute stays so; one with no folder of its own does not.
QString imagePathFrom(const Surface& image, const QString& folder);

/// Whether any text is plainly meant as one: a colour, a built-in texture, or a path with an image's extension.
bool looksLikeSurface(const std::string& text);

/// A built-in texture, or none, which only stands in for the game's own.
bool isStandIn(const Surface& surface);

/// Any of x, y and d, for the diagonal.
std::string flipsText(Flips flips);
std::optional<Flips> parseFlips(std::string_view text);

/// With the path of each link to a file as a map in `folder` would write it.
PropertyValue withLinksFrom(const QString& folder, PropertyValue value);

/// A surface as a table of a .level file has it: "image", "frames" or "views", and whichever other keys it needs.
std::vector<Member> partsOfSurface(const Surface& surface, const QString& folder);
/// That table, or the text alone where it says all.
PropertyValue valueOfSurface(const Surface& surface, const QString& folder);
/// From such a table, or from text that looks like a surface. Not set for any other value.
Surface surfaceSpelledBy(const PropertyValue& value, const QString& folder);
/// From the items of such a table's "frames" or "views". An error's subject is the key that is wrong.
Result<Surface> seriesOf(std::string_view key, const std::vector<Surface>& items, double fps);
/// In any of its views.
bool hasTooManyFrames(const Surface& surface);
/// With another first frame of view 0, where `picture` is set.
Surface withFirstPicture(Surface series, const Surface& picture);

/// Only floors and ceilings hold a value that is just a surface. In any other layer it becomes its text or its table.
Layer withoutBareSurfaces(Layer layer, const QString& folder);
/// For a layer whose role has been changed: that, and in floors and ceilings the reverse.
Layer withValuesForRole(Layer layer, const QString& folder);

/// x y width height
std::string regionText(const ImageRegion& region);
std::optional<ImageRegion> parseRegion(std::string_view text);

} // namespace raywright
