#pragma once

#include "editor/document/document.h"
#include "editor/images/series.h"

#include <QStringList>

namespace raywright {

class TextureLibrary;

enum class PaletteRole : std::uint8_t { Wall, Door, Floor, Sprite, Ceiling };

struct PaletteEntry {
    QString name;
    Surface surface;
    PaletteRole role = PaletteRole::Wall;
    /// Its picture's width over its height. A sprite type takes that shape, at the most that fits in a cell.
    double aspect = 1;
};

SurfaceUse useOf(PaletteRole role);

/// As people number files: 2 before 10.
QStringList inNaturalOrder(QStringList files);
/// The images among the paths and in the folders among them, in that order.
QStringList imageFilesAmong(const QStringList& paths);

/// An image file as a map in `folder` would name it. The folder is empty for a map that has none yet.
Surface imageSurface(const QString& file, const QString& folder);

/// Entries for images that can be read, with long strips sliced. Where no role is given, an image with clear pixels is
/// a sprite and any other a wall. An animated GIF gives its frames where they are drawn.
std::vector<PaletteEntry> entriesForImages(const QStringList& files, const QString& folder,
                                           std::optional<PaletteRole> role, TextureLibrary& textures,
                                           Features draws = {});

/// One entry for frames or views, named as its first picture is, less the number at the end. If that name is only a
/// number, it is named as the folder is. Views make a sprite.
PaletteEntry entryForSeries(const PaletteEntry& first, const Surface& surface);

/// With the shapes of the sprites' images, unless the file is a game's own, whose sprites are square.
std::vector<PaletteEntry> withAspects(std::vector<PaletteEntry> entries, const Document& document,
                                      TextureLibrary& textures);

/// None for what becomes a tile or a sprite type.
std::optional<LayerName> layerOfRole(const LayerChoice& choice, PaletteRole role);

/// In a map whose header has an image for each side of its walls, and no other wall: up to four images go to the sides
/// that their names ask for, and the rest in order. Says which went where; empty where the map is not such a one.
QString putOnWallSides(Document& document, const std::vector<PaletteEntry>& entries);

/// Adds them as one undo step, and chooses the first. Floors and ceilings are tiles only where the level has no layers.
void addToPalette(Document& document, const std::vector<PaletteEntry>& entries);

} // namespace raywright
