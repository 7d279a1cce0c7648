#include "app/widgets/marks.h"

#include <QObject>

namespace raywright {

std::vector<Mark> marksOf(const Surface& surface, Features draws)
{
    std::vector<Mark> marks;
    if (draws.animation && !surface.laterFrames.empty())
        marks.push_back({"mark-frames", QObject::tr("Moves: %1 frames").arg(surface.laterFrames.size() + 1)});
    if (draws.views && !surface.otherViews.empty())
        marks.push_back({"mark-views", QObject::tr("Has eight views")});
    return marks;
}

std::vector<Mark> marksOf(const Tile& tile, Features draws)
{
    if (!tile.isWallOrDoor())
        return marksOf(tile.floor.orElse(tile.ceiling), draws);
    std::vector<Mark> marks = marksOf(tile.surfaceOf(Face::South), draws);
    if (draws.thinWalls && tile.kind == TileKind::Wall && tile.shape == WallShape::Thin)
        marks.push_back({"mark-thin", QObject::tr("Thin")});
    if (draws.thinWalls && tile.kind == TileKind::Wall && tile.shape == WallShape::Diagonal)
        marks.push_back({"mark-diagonal", QObject::tr("Diagonal")});
    if (draws.seeThrough && tile.isTransparent)
        marks.push_back({"shown", QObject::tr("See-through")});
    if (const double height = tile.height.value_or(1); draws.heights && height != 1)
        marks.push_back({"mark-height", QObject::tr("Height %1").arg(height)});
    return marks;
}

std::vector<Mark> marksOf(const SpriteType& type, Features draws)
{
    std::vector<Mark> marks = marksOf(type.texture, draws);
    if (draws.light && type.light && type.light->radius > 0)
        marks.push_back({"mark-light", QObject::tr("Gives light")});
    return marks;
}

} // namespace raywright
