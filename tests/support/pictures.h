#pragma once

#include "engine/level/level.h"

#include <QString>
#include <QStringList>

namespace raywright {

/// A level from rows of text: `.` is floor, a space void, `D` a door, and any other symbol a wall of its own.
/// `@` is the player, facing east, and `*` a sprite of the type "orb"; both stand in the middle of a floor cell.
Level levelOf(const QStringList& rows);

/// The inverse, with the player and any sprites drawn over their cells. Rows are joined as by picture().
QString pictureOf(const Level& level);

/// Rows joined so that a failed comparison shows them whole.
QString picture(const QStringList& rows);

} // namespace raywright
