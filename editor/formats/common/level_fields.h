#pragma once

#include "editor/syntax/tree/spelling.h"
#include "engine/level/level.h"

#include <QString>

#include <type_traits>

namespace raywright {

// The parts of a level as flat, named values: JSON's members and Tiled's properties. Free properties are not among
// them, and what is not set is left out. `Thing` is a Tile, SpriteType, Sprite (without its type and pose), Pose, Fog,
// Bookmark, Zone or Level (what is one value each). A surface's own key gives its first picture. One that moves also
// has KEY_frames and KEY_fps, and one with views KEY_views. An entry of those lists is a picture's text, or a table of
// the fields that begin with "texture".

/// Image paths are spelled from `folder`.
template <typename Thing>
Fields fieldsOf(Thing thing, const QString& folder);

/// Where fields come from, for their paths and their faults.
struct FieldOrigin {
    QString folder;
    std::string_view place;
};

/// Moves the fields that the thing has into it, and leaves the others. Throws a Fault.
template <typename Thing>
void takeFields(Thing& thing, Properties& fields, const FieldOrigin& origin);

/// A surface by itself, as the fields that begin with "texture", and back. The latter throws a Fault.
Fields fieldsOfTexture(const Surface& surface, const QString& folder);
void takeTexture(Surface& surface, Properties fields, const FieldOrigin& origin);

/// A tile's height is no extent: a wall in a pit may end below 0.
template <typename Thing>
constexpr bool kHasExtents = !std::is_same_v<Thing, Tile>;

/// Whether a field of a thing that has extents cannot be below 0.
constexpr bool isExtent(std::string_view key)
{
    return key == "width" || key == "height";
}

/// Those that name a game setting and suit it.
Properties gameOverridesOf(Properties values);

std::optional<TileKind> tileKindNamed(std::string_view name);
std::optional<WallShape> wallShapeNamed(std::string_view name);
std::optional<Zone::Kind> zoneKindNamed(std::string_view name);

/// A zone's outline as [[x, y], ...], and back.
PropertyValue pointsValue(const std::vector<Vec2>& points);
std::optional<std::vector<Vec2>> pointsIn(const PropertyValue& value);
/// Empty where the zone has the points that its kind needs.
QString whyPointsAreWrong(const Zone& zone);

/// The zone of the cell that holds a point.
Zone cellZoneAt(Vec2 point);

/// The role that a layer has where its file names none.
std::string usualRoleOf(const std::string& layerName);

} // namespace raywright
