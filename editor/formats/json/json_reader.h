#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/tree/node.h"

namespace raywright {

constexpr int kJsonFormatVersion = 1;

Result<Reading> readJsonLevel(const ReadRequest& request);

/// A Tile, SpriteType, Sprite, Zone or Bookmark, or a Layer without its cells. Throws a Fault.
template <typename Thing>
Thing thingOfJson(const Node& object, const QString& folder);

/// An entry of "cell_properties". Throws a Fault.
Zone cellOfJson(const Node& object, const QString& folder);

/// Whether an entry of "tiles" is the one for void, which every level has.
inline bool isOutside(const Tile& tile)
{
    return tile.kind == TileKind::Void && tile.symbol == ' ';
}

} // namespace raywright
