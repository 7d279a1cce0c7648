#pragma once

#include "engine/level/level.h"

#include <concepts>

namespace raywright {

// Each field of a thing is listed here once. Reading, writing, merging and the search for losses follow from that.
// forEachField(visit, a, b...) calls visit(key, a.field, b.field...). Free properties are not among the fields.

template <typename T, typename Thing>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Thing>;

/// By TileKind, by Face, by Zone::Kind and by WallShape.
constexpr std::array<std::string_view, 4> kTileKindNames{"void", "floor", "wall", "door"};
constexpr std::array<std::string_view, 4> kFaceKeys{"north", "south", "east", "west"};
constexpr std::array<std::string_view, 5> kZoneKindNames{"box", "ellipse", "polygon", "line", "cell"};
constexpr std::array<std::string_view, 3> kWallShapeNames{"block", "thin", "diagonal"};

void forEachField(auto&& visit, MaybeConst<Tile> auto&... tile)
{
    visit("id", tile.id...);
    visit("kind", tile.kind...);
    visit("symbol", tile.symbol...);
    visit("name", tile.name...);
    visit("texture", tile.texture...);
    for (std::size_t face = 0; face < kFaceKeys.size(); ++face)
        visit(kFaceKeys[face], tile.faces[face]...);
    visit("floor", tile.floor...);
    visit("ceiling", tile.ceiling...);
    visit("height", tile.height...);
    visit("shape", tile.shape...);
    visit("transparent", tile.isTransparent...);
    visit("solid", tile.solid...);
    visit("guessed", tile.isGuessed...);
}

void forEachField(auto&& visit, MaybeConst<Light> auto&... light)
{
    visit("colour", light.colour...);
    visit("radius", light.radius...);
}

void forEachBodyField(auto&& visit, auto&... body)
{
    visit("width", body.width...);
    visit("height", body.height...);
    visit("lift", body.lift...);
    visit("solid", body.solid...);
    visit("light", body.light...);
}

void forEachField(auto&& visit, MaybeConst<SpriteType> auto&... type)
{
    visit("name", type.name...);
    visit("texture", type.texture...);
    forEachBodyField(visit, type...);
    visit("symbol", type.symbol...);
    visit("id", type.id...);
}

/// A position is one field, which files write as `x` and `y`.
void forEachField(auto&& visit, MaybeConst<Pose> auto&... pose)
{
    visit("position", pose.position...);
    visit("angle", pose.angle...);
}

void forEachField(auto&& visit, MaybeConst<Sprite> auto&... sprite)
{
    visit("type", sprite.type...);
    visit("position", sprite.position...);
    visit("angle", sprite.angle...);
    forEachBodyField(visit, sprite...);
    visit("id", sprite.name...);
}

void forEachField(auto&& visit, MaybeConst<Zone> auto&... zone)
{
    visit("id", zone.name...);
    visit("type", zone.type...);
    visit("kind", zone.kind...);
    visit("points", zone.points...);
    visit("key", zone.key...);
}

void forEachField(auto&& visit, MaybeConst<Fog> auto&... fog)
{
    visit("colour", fog.colour...);
    visit("start", fog.start...);
    visit("end", fog.end...);
}

void forEachField(auto&& visit, MaybeConst<Bookmark> auto&... bookmark)
{
    visit("name", bookmark.name...);
    forEachField(visit, bookmark.viewpoint.pose...);
    visit("pitch", bookmark.viewpoint.pitch...);
    visit("eye", bookmark.viewpoint.eye...);
}

/// Only those that are one value each.
void forEachField(auto&& visit, MaybeConst<Level> auto&... level)
{
    visit("name", level.name...);
    visit("game", level.game...);
    visit("floor", level.floor...);
    visit("ceiling", level.ceiling...);
    visit("sky", level.sky...);
    visit("step", level.step...);
    visit("ambient", level.ambient...);
}

} // namespace raywright
