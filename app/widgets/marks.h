#pragma once

#include "engine/level/features.h"

#include <QString>

#include <vector>

namespace raywright {

/// Something about a palette's entry that its picture does not show.
struct Mark {
    QString icon;
    QString text;
};

// Only what the game draws is marked.
std::vector<Mark> marksOf(const Surface& surface, Features draws);
std::vector<Mark> marksOf(const Tile& tile, Features draws);
std::vector<Mark> marksOf(const SpriteType& type, Features draws);

} // namespace raywright
