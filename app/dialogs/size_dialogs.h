#pragma once

#include "engine/level/level.h"

#include <optional>

class QWidget;

namespace raywright {

struct Resize {
    /// The new level, in the old one's cells.
    Area frame;
    TileKind fill = TileKind::Void;
};

std::optional<Resize> askToResize(QWidget* parent, Size size, TileKind usualFill);
std::optional<Cell> askForShift(QWidget* parent, Size size);

} // namespace raywright
