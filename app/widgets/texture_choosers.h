#pragma once

#include "engine/level/surface.h"

#include <QStringList>

class QMimeData;
class QWidget;

namespace raywright {

class TextureLibrary;

std::optional<Colour> askForColour(QWidget* parent, const QString& title, Colour initial);
/// For a colour dialog: the surface's colour or average colour, or a mid colour where it has none.
Colour startingColour(const Surface& surface, TextureLibrary& textures);
QStringList localPathsIn(const QMimeData& data);

} // namespace raywright
