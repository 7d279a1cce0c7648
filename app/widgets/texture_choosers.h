#pragma once

#include "editor/document/palette_import.h"

#include <functional>

class QMenu;
class QMimeData;
class QWidget;

namespace raywright {

/// Adds a submenu with pictures for each group of built-in textures.
void addBuiltinMenus(QMenu& menu, TextureLibrary& textures, const std::vector<PaletteRole>& roles,
                     const std::function<void(const PaletteEntry&)>& choose);
QStringList askForImages(QWidget* parent, const QString& folder);
std::optional<Colour> askForColour(QWidget* parent, const QString& title, Colour initial);
/// For a colour dialog: the surface's colour or average colour, or a mid colour where it has none.
Colour startingColour(const Surface& surface, TextureLibrary& textures);
QStringList localPathsIn(const QMimeData& data);

} // namespace raywright
