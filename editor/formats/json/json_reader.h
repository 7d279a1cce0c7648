#pragma once

#include "editor/formats/format.h"
#include "editor/formats/json/json_keys.h"
#include "editor/formats/json/json_units.h"
#include "editor/syntax/tree/node.h"

namespace raywright {

Result<Reading> readJsonLevel(const ReadRequest& request);

/// A Tile, SpriteType, Zone or Bookmark, or a Layer without its cells. Throws a Fault.
template <typename Thing>
Thing thingOfJson(const Node& object, const JsonOrigin& origin);

/// An entry of "sprites", and one of "cell_properties". These throw a Fault.
Sprite spriteOfJson(const Node& object, const JsonOrigin& origin, const JsonUnits& units);
Zone cellOfJson(const Node& object, const JsonOrigin& origin);

/// Whether an entry of "tiles" is the one for void, which every level has.
inline bool isOutside(const Tile& tile)
{
    return tile.kind == TileKind::Void && tile.symbol == ' ';
}

} // namespace raywright
