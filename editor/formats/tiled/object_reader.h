#pragma once

#include "editor/formats/tiled/tiled_map.h"

namespace raywright {

/// In cells. Tiled saves six digits.
constexpr double kSizeTolerance = 1e-5;

/// Objects that have a picture, are points, or are small and named become sprites or the player. All others are zones.
void readTiledObjects(TiledMap& map);

/// What a node says, over what `pattern` does.
TiledObject objectOf(const TiledMap& map, const Node& node, const LinkBase& base, TiledObject pattern);
/// The object of a node's template; an empty one where it has none.
TiledObject templateOf(TiledMap& map, const Node& node, const LinkBase& base);

/// Were it not marked, the object would be the player if it came first, or else a sprite.
bool looksLikePlayer(const TiledMap& map, const TiledObject& object);
bool looksLikeSprite(const TiledMap& map, const TiledObject& object);
ObjectLook lookOf(const TiledMap& map, const TiledObject& object);
/// The player's heading, where a property gives it and not the rotation.
std::optional<double> anglePropertyOf(const TiledObject& object);

std::string prefixOfSpriteType(const std::string& name);
/// It has no name yet.
SpriteType spriteTypeOf(const TiledMap& map, Gid gid, const Properties& overrides = {});

/// Objects of one class with different pictures are different types. Each but the first has a name of its own, which
/// the binding keeps, so that it stays the same as the others come and go.
std::pair<QString, Fact> factOfTypeName(const ObjectLook& look, const std::string& name);
std::map<std::string, ObjectLook> namedLooksOf(const Binding& binding);

/// Clockwise, by degrees.
Vec2 rotated(Vec2 point, double angle);
/// Of a `polygon` or a `polyline`.
std::vector<Vec2> pointsOfShape(const Node& shape);
/// In the layer's pixels.
std::vector<Vec2> outlineOf(const TiledObject& object);

} // namespace raywright
