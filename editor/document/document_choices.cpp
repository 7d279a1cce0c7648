#include "editor/document/document.h"
#include "engine/checks/mends.h"
#include "engine/level/reshape.h"

#include <utility>

namespace raywright {

// What a document holds that is neither saved nor undone: the ink, the camera and the doors.

void Document::chooseTiles(std::vector<TileIndex> tiles)
{
    Ink ink = m_ink;
    ink.tiles = std::move(tiles);
    setInk(std::move(ink));
}

void Document::chooseSpriteType(std::string name)
{
    Ink ink = m_ink;
    ink.spriteType = std::move(name);
    setInk(std::move(ink));
}

void Document::chooseValues(const std::string& layer, std::vector<LayerValue> values)
{
    Ink ink = m_ink;
    ink.values[layer] = std::move(values);
    setInk(std::move(ink));
}

void Document::setInk(Ink ink)
{
    const Ink before = std::exchange(m_ink, fittedInk(std::move(ink), level()));
    if (m_ink != before)
        Q_EMIT inkChanged();
}

Viewpoint Document::camera() const
{
    if (m_camera)
        return *m_camera;
    const Size size = level().grid.size();
    if (level().player)
        return {.pose = *level().player};
    // On floor, as a view from inside a wall shows nothing.
    constexpr int kCameraReach = 16;
    const Cell middle{size.width / 2, size.height / 2};
    const Area near = Area::of(middle, {1, 1}).grown(kCameraReach);
    const Level part = reframed({.grid = level().grid, .tiles = level().tiles}, near);
    const auto floor = nearestFloor(part, middle - near.corner());
    return {.pose = {centreOf(floor ? *floor + near.corner() : middle)}};
}

void Document::setCamera(std::optional<Viewpoint> camera)
{
    if (std::exchange(m_camera, camera) != camera)
        Q_EMIT cameraChanged();
}

void Document::setDoors(DoorOpenings doors)
{
    if (doors == m_doors)
        return;
    m_doors = std::move(doors);
    Q_EMIT cameraChanged();
}

} // namespace raywright
