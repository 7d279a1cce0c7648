#pragma once

#include "app/views/cell_pictures.h"
#include "app/views/viewport.h"
#include "engine/world/light_map.h"
#include "engine/world/relief.h"

#include <QImage>
#include <QPainter>

namespace raywright {

/// Draws heights, storeys, thin walls and light over the cells of a map. Each cell's marks stay within its own square,
/// so any cells can be drawn again by themselves.
class ReliefPainter {
public:
    /// How far from a changed cell the marks may change.
    static constexpr int kReach = 2;

    static bool hasMarks(Features features) { return features.heights || features.storeys || features.thinWalls; }

    ReliefPainter(QImage& image, Viewport viewport, const Relief& relief, CellPictures& pictures);

    void drawShapes(Area cells);
    void drawLight(Area cells, const LightMap& light);
    void drawNumbers(Area cells);

private:
    QRect squareOf(Cell cell) const
    {
        return {m_viewport.origin + QPoint(cell.x, cell.y) * m_side, QSize(m_side, m_side)};
    }
    bool shows(const Layer* layer) const;
    /// Of a wall's top or else of the floor; nothing where it is the usual one, or is not shown.
    std::optional<double> markedHeightAt(Cell cell) const;
    std::optional<double> markedCeilingAt(Cell cell) const;
    void shade(Cell cell);
    void drawSteps(Cell cell);
    void drawPanels(Cell cell);
    void drawStoreys(Cell cell);
    void drawNumber(Cell cell, const QString& text, Qt::Alignment corner, const QColor& colour);

    QImage& m_image;
    QPainter m_painter;
    Viewport m_viewport;
    int m_side;
    const Relief& m_relief;
    const Level& m_level;
    CellPictures& m_pictures;
    bool m_showsFloors;
    bool m_showsWalls;
};

} // namespace raywright
