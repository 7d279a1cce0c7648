#pragma once

#include "editor/images/texture_library.h"

#include <QImage>

namespace raywright {

/// The surface's first picture; of a built-in sky or strip, one square.
QImage thumbnailSource(TextureLibrary& textures, const Surface& surface);
/// A square of `side` pixels, premultiplied: smooth where it shrinks and sharp where it grows.
QImage surfaceThumbnail(TextureLibrary& textures, const Surface& surface, int side);

/// A tile as the palette shows it. Void is clear.
QImage tileThumbnail(TextureLibrary& textures, const Level& level, TileIndex tile, int side);
/// What a floor or a door stands on, in a picture from above.
struct Ground {
    /// Where it is not set, the tile's floor.
    Surface surface;
    bool isDimmed = true;
};
/// A tile from above, as the map shows it: a wall is one of its faces, a door a bar with that face, and floors are
/// dimmed so that walls stand out.
QImage planThumbnail(TextureLibrary& textures, const Level& level, TileIndex tile, int side, Face face = Face::South,
                     const Ground& ground = {});

/// Keeps the image's shape. A type that the level does not define shows the placeholder.
QImage spriteThumbnail(TextureLibrary& textures, const Level& level, const std::string& type, int side);

/// The tile's name, or else its kind and symbol.
QString tileTitle(const Tile& tile);
QString kindTitle(TileKind kind);
QString symbolText(char32_t symbol);

} // namespace raywright
