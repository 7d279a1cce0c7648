#pragma once

#include "editor/images/texture_library.h"
#include "engine/level/layer_edits.h"

#include <QColor>
#include <QImage>

namespace raywright {

/// "Walls", "Floors", "Light" and so on, or the name that the user gave it.
QString layerTitle(const LayerName& layer);
/// What the game knows it by, or else its picture's name.
QString valueTitle(const LayerValue& value);
/// A storey's value has its wall's name.
QString valueTitle(const Level& level, std::string_view role, const LayerValue& value);
/// The value with the picture that shows it: a storey's wall, or the sky.
LayerValue pictured(const Level& level, std::string_view role, LayerValue value);
/// The same value has the same colour in every level. Heights and light go from dark to pale.
QColor valueColour(const LayerValue& value, std::string_view role = {});
/// A coloured label, clear at its corners. One that is too small for its text is only the colour.
QImage valueLabel(const LayerValue& value, int side, std::string_view role = {});
/// As the palette shows it: its surface, or else its label. The empty cell is clear.
QImage valueThumbnail(TextureLibrary& textures, const LayerValue& value, int side, std::string_view role = {});

} // namespace raywright
