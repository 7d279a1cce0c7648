#pragma once

#include "editor/images/texture_library.h"
#include "engine/level/layer_edits.h"

#include <QColor>
#include <QImage>

namespace raywright {

/// "Walls", "Floors" and "Ceilings", or the name that the user gave it.
QString layerTitle(const LayerName& layer);
/// What the game knows it by, or else its picture's name.
QString valueTitle(const LayerValue& value);
/// The same value has the same colour in every level.
QColor valueColour(const LayerValue& value);
/// A coloured label, clear at its corners. One that is too small for its text is only the colour.
QImage valueLabel(const LayerValue& value, int side);
/// As the palette shows it: its surface, or else its label. The empty cell is clear.
QImage valueThumbnail(TextureLibrary& textures, const LayerValue& value, int side);

} // namespace raywright
