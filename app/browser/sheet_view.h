#pragma once

#include "editor/images/sheet.h"

#include <QAbstractScrollArea>

#include <map>

namespace raywright {

/// A sheet with its cuts. Squares that are not empty are picked by a click, a drag, or the arrow keys and Space.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Mark {
        QColor colour;
        QString text;
    };

    SheetView();

    const Sheet& sheet() const { return m_sheet; }
    void setSheet(Sheet sheet);
    /// By square.
    void setMarks(std::map<int, Mark> marks);
    void setCurrentSquare(int square);
    /// Where a square is drawn in the viewport.
    QRectF placeOf(int square) const;
    void pickAll();

Q_SIGNALS:
    /// In reading order, and never none.
    void picked(const std::vector<int>& squares);
    /// The arrow keys led to a square that is not empty.
    void reached(int square);
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fit();
    QRectF imagePlace() const;
    /// The nearest, as a column and a row.
    Cell cellNear(QPointF point) const;
    int squareAt(Cell cell) const { return cell.y * m_sheet.columns() + cell.x; }
    void pick(Area cells);
    void drawSquare(QPainter& painter, int square) const;

    Sheet m_sheet;
    std::map<int, Mark> m_marks;
    double m_scale = 1;
    Cell m_current;
    /// Where the drag began.
    std::optional<Cell> m_anchor;
};

} // namespace raywright
