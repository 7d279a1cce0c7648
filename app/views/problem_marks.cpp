#include "app/views/problem_marks.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "engine/checks/problem.h"

#include <ranges>

namespace raywright {
namespace {

/// Below this many pixels a cell, a tinted cell is easy to miss.
constexpr double kLeastPlainCell = 10;

void drawLeakPath(MapPainter& map, const std::vector<Cell>& corners, double width)
{
    // Corners that would overlap on the screen are drawn as one. The legs run along the axes, so each is a rectangle,
    // which is many times faster to draw than a wide line.
    const QRectF view = map.viewport().toPixels(map.visibleCells().grown(1));
    std::vector<QRectF> legs;
    std::optional<QPointF> last;
    for (const Cell& corner : corners) {
        const QPointF point = map.viewport().toPixels(centreOf(corner));
        if (last && &corner != &corners.back() && (point - *last).manhattanLength() < 3)
            continue;
        if (last)
            legs.push_back(QRectF(*last, point).normalized());
        last = point;
    }
    for (const QPen& pen : {map.pen(colours::kError.darker(130), width + 2), map.pen(Qt::white, width)}) {
        const double half = pen.widthF() / 2;
        for (const QRectF& leg : legs)
            map.painter().fillRect((leg.adjusted(-half, -half, half, half) & view).toRect(), pen.color());
    }
}

void tintProblemCells(MapPainter& map, const CellSet& cells, const QColor& colour, int alpha)
{
    map.fillCells(cells, withAlpha(colour, alpha));
    if (map.viewport().scale >= kLeastPlainCell)
        map.outlineCells(cells, colour);
}

} // namespace

void drawProblemMarks(MapPainter& map, const LiveChecks::Report& report, const Finding* chosen)
{
    tintProblemCells(map, report.warningCells, colours::kWarning, 60);
    tintProblemCells(map, report.errorCells, colours::kError, 120);
    // Hatched, for floors that are red themselves and eyes that do not tell red from amber.
    if (map.viewport().scale >= kLeastPlainCell)
        map.fillCells(report.errorCells, QBrush(withAlpha(Qt::white, 200), Qt::BDiagPattern));

    // The map is drawn at every move of the mouse, so further leaks show their paths only when chosen.
    constexpr std::size_t kMostDrawnCorners = kMaxPathCorners;
    std::size_t corners = 0;
    for (const Finding& finding : report.findings) {
        if (&finding != chosen && corners < kMostDrawnCorners)
            drawLeakPath(map, finding.path, 2);
        corners += finding.path.size();
    }
    if (chosen)
        drawLeakPath(map, chosen->path, 4);

    for (const Finding& finding : std::views::reverse(report.findings)) {
        if (!finding.cells.empty() && (map.viewport().scale < kLeastPlainCell || !finding.path.empty()))
            map.drawDot(centreOf(finding.cells.front()), 4, colourOf(finding.severity));
    }
    if (chosen && !chosen->cells.empty()) {
        const double radius = 0.75 * map.viewport().scale + map.pen({}, 7).widthF();
        QPainter& painter = map.painter();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {map.pen(colours::kOutline, 4), map.pen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(map.viewport().toPixels(centreOf(chosen->cells.front())), radius, radius);
        }
    }
}

} // namespace raywright
