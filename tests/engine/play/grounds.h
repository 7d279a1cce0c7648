#pragma once

#include "engine/generate/dice.h"
#include "engine/level/level.h"

#include <QString>

namespace raywright {

/// A level under the sky, from rows that are joined by `|`. As levelOf(), and:
/// `f` is a fence, `l` a low fence, `/` a diagonal wall, `w` a wall 0.25 high, `h` one 0.5 high, `c` a curtain and `~`
/// deep water. In `floors` and `ceilings` a digit is so many tenths, and `a` to `z` are 1.0 to 3.5. A cell with a
/// ceiling height has a ceiling.
Level groundOf(const QString& rows, const QString& floors = {}, const QString& ceilings = {});

Tile& tileOf(Level& level, char32_t symbol);
void addStorey(Level& level, Cell cell, const char* symbol);

/// Small, with everything that shapes a walk, and a player on a floor.
Level roughGround(Dice& dice);
/// Any radius, speed, step and headroom.
void moveAnyhow(Level& level, Dice& dice);

} // namespace raywright
