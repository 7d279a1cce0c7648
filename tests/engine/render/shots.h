#pragma once

#include "engine/render/frame_buffer.h"
#include "engine/render/shot.h"

#include <QStringList>

#include <functional>

namespace raywright {

/// The level that levelOf() makes, from its player.
Shot shotOf(const QStringList& rows, const char* game = "raywright");
/// Puts an image among the shot's, and gives the surface that shows it.
Surface addImage(Shot& shot, Image image);
Tile& tileOf(Shot& shot, char32_t symbol);

FrameBuffer frameOf(const Shot& shot, Size size);
Colour colourAt(const FrameBuffer& frame, Cell pixel);
int differingPixels(const FrameBuffer& a, const FrameBuffer& b);

// These draw on RapidCheck's generators, so they are for properties only.

/// From `low` up to `end`, however small the test case.
int anyInt(int low, int end);
double anyNumber(double low, double high);
/// Walls, doors and void among floor, with no border, seen from anywhere in it or a little outside.
Shot anyMaze(int largestSide);
/// The same with any game, textures of any size, floors by the tile, layers, sprites, fog, pitch and eye height.
Shot anyScene();
/// Of floors, ceilings and data. A role may be missing, or be there twice.
void addAnyLayers(Shot& shot);

/// Checks a property on fewer cases than RapidCheck's hundred, for those that draw whole frames.
bool holdsForCases(int count, const std::function<void()>& property);

} // namespace raywright
