#pragma once

#include "app/views/viewport.h"
#include "editor/images/texture_library.h"
#include "engine/level/cell_set.h"
#include "engine/render/picking.h"

#include <QPainter>

#include <map>

namespace raywright {

/// Sprite pictures at the size in which the map last drew them.
struct SpritePictures {
    int side = 0;
    Shared<std::vector<SpriteType>> types;
    std::map<std::string, QImage> images;
};

/// Draws what lies over the cells of a map, given in map coordinates. Its painter works in the device's pixels.
class MapPainter {
public:
    /// `ratio` is device pixels to one pixel of the interface, and sets the widths of lines.
    MapPainter(QPainter& painter, Viewport viewport, QSize size, double ratio);

    QPainter& painter() { return m_painter; }
    const Viewport& viewport() const { return m_viewport; }
    Area visibleCells() const { return m_viewport.cellsIn({{}, m_size}); }
    /// Where only part of the view is being painted, what lies elsewhere may be left out.
    void setExposed(QRect pixels) { m_exposed = pixels; }
    /// With room for what is drawn round a cell's middle.
    Area exposedCells() const;
    /// A pen whose width is in pixels of the interface.
    QPen pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;

    void fillCells(const CellSet& cells, const QBrush& brush);
    void outlineCells(const CellSet& cells, const QColor& colour);
    void drawArea(Area area, const QPen& pen);
    void drawPath(std::span<const Vec2> points, const QPen& pen);
    void drawDot(Vec2 centre, double pixels, const QColor& colour);
    void drawSprites(const Level& level, std::span<const Sprite> sprites, TextureLibrary& textures,
                     SpritePictures& pictures);
    void drawZones(std::span<const Zone> zones);
    /// A small arrow on each sprite's edge.
    void drawFacings(std::span<const Sprite> sprites);
    /// A ring round a sprite.
    void markSprite(const Sprite& sprite, const QColor& colour);
    /// A circle as far as a lamp shines.
    void drawReach(Vec2 lamp, const Light& light);
    void drawHandle(const Sprite& sprite, const QColor& colour);
    void drawViewCone(const QPolygonF& outline, const QColor& colour, int fillAlpha = 46);
    void drawMarker(Pose pose, const QColor& colour);
    void highlight(const Level& level, const Target& target);

private:
    double spriteSide() const;
    /// `margin` is in pixels of the interface.
    bool isExposed(QRectF pixels, double margin) const;

    QPainter& m_painter;
    Viewport m_viewport;
    QSize m_size;
    double m_ratio;
    QRect m_exposed{{}, m_size};
};

} // namespace raywright
