#include "app/browser/sheet_view.h"

#include "app/browser/chequer.h"
#include "app/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace raywright {

SheetView::SheetView()
{
    setAccessibleName(tr("Squares"));
    setMinimumSize(240, 160);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void SheetView::setSheet(Sheet sheet)
{
    m_sheet = std::move(sheet);
    m_current = {};
    m_anchor.reset();
    fit();
}

void SheetView::setMarks(std::map<int, Mark> marks)
{
    m_marks = std::move(marks);
    viewport()->update();
}

void SheetView::setCurrentSquare(int square)
{
    if (square < 0 || square >= m_sheet.count())
        return;
    m_current = {square % m_sheet.columns(), square / m_sheet.columns()};
    const QRect place = placeOf(square).toRect();
    const auto reveal = [](QScrollBar* bar, int start, int end, int room) {
        bar->setValue(bar->value() + std::min(start, 0) + std::max(end - room, 0));
    };
    reveal(horizontalScrollBar(), place.left(), place.right(), viewport()->width());
    reveal(verticalScrollBar(), place.top(), place.bottom(), viewport()->height());
    viewport()->update();
}

void SheetView::fit()
{
    if (m_sheet.image.isNull())
        return;
    constexpr double kLeastSquare = 28;
    constexpr double kMostSquare = 160;
    const QSizeF image = m_sheet.image.size();
    const QSizeF room = maximumViewportSize() - QSize(2, 2);
    const int side = std::min(m_sheet.grid.square.width(), m_sheet.grid.square.height());
    m_scale = std::clamp(std::min(room.width() / image.width(), room.height() / image.height()), kLeastSquare / side,
                         kMostSquare / side);
    const QSize beyond = (image * m_scale).toSize() - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, beyond.width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(0, beyond.height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(int(kLeastSquare));
    viewport()->update();
}

QRectF SheetView::imagePlace() const
{
    const QSizeF size = QSizeF(m_sheet.image.size()) * m_scale;
    const QSizeF spare = ((viewport()->size() - size) / 2).expandedTo({0, 0});
    return {QPointF(std::floor(spare.width()) - horizontalScrollBar()->value(),
                    std::floor(spare.height()) - verticalScrollBar()->value()),
            size};
}

QRectF SheetView::placeOf(int square) const
{
    const QRectF rect = m_sheet.rectOf(square);
    return {imagePlace().topLeft() + rect.topLeft() * m_scale, rect.size() * m_scale};
}

Cell SheetView::cellNear(QPointF point) const
{
    const QPointF pixel = (point - imagePlace().topLeft()) / m_scale;
    const SheetGrid& grid = m_sheet.grid;
    const auto along = [&](double at, int side, int count) {
        return std::clamp(int((at - grid.margin) / (side + grid.gap)), 0, std::max(0, count - 1));
    };
    return {along(pixel.x(), grid.square.width(), m_sheet.columns()),
            along(pixel.y(), grid.square.height(), m_sheet.rows())};
}

void SheetView::pickAll()
{
    pick({0, 0, m_sheet.columns(), m_sheet.rows()});
}

void SheetView::pick(Area cells)
{
    std::vector<int> squares;
    forEachCell(cells.intersected({0, 0, m_sheet.columns(), m_sheet.rows()}), [&](Cell cell) {
        if (!m_sheet.isEmpty(squareAt(cell)))
            squares.push_back(squareAt(cell));
    });
    if (!squares.empty())
        Q_EMIT picked(squares);
}

void SheetView::drawSquare(QPainter& painter, int square) const
{
    const QRect place = placeOf(square).toRect();
    painter.setPen(withAlpha(Qt::black, 170));
    painter.drawRect(place);
    painter.setPen(withAlpha(Qt::white, 110));
    painter.drawRect(place.adjusted(1, 1, -1, -1));
    const auto mark = m_marks.find(square);
    if (mark == m_marks.end())
        return;
    const auto& [colour, text] = mark->second;
    painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(place.adjusted(2, 2, -2, -2));
    if (text.isEmpty())
        return;
    const QString label = fontMetrics().horizontalAdvance(text) + 8 < place.width() ? text : text.left(1);
    const QRect badge(place.topLeft() + QPoint(1, 1), fontMetrics().size(0, label) + QSize(7, 0));
    painter.fillRect(badge, colour);
    painter.setPen(colours::kOutline);
    painter.drawText(badge, Qt::AlignCenter, label);
}

void SheetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(imagePlace() & viewport()->rect(), chequerBrush());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_scale * devicePixelRatio() < 1);
    painter.drawImage(imagePlace(), m_sheet.image);
    if (m_sheet.count() == 0)
        return;
    forEachCell(Area::between(cellNear({0, 0}), cellNear(viewport()->rect().bottomRight())),
                [&](Cell cell) { drawSquare(painter, squareAt(cell)); });
    const QRectF current = placeOf(squareAt(m_current));
    if (m_anchor) {
        painter.fillRect(current | placeOf(squareAt(*m_anchor)), withAlpha(colours::kSelection, 110));
    } else if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(Qt::white, 2, Qt::DotLine));
        painter.drawRect(current.adjusted(5, 5, -5, -5));
    }
}

void SheetView::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_sheet.count() == 0 || !imagePlace().contains(event->position()))
        return;
    m_anchor = m_current = cellNear(event->position());
    viewport()->update();
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_anchor)
        setCurrentSquare(squareAt(cellNear(event->position())));
}

void SheetView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_anchor)
        return;
    viewport()->update();
    pick(Area::between(*std::exchange(m_anchor, std::nullopt), cellNear(event->position())));
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const int square = squareAt(cellNear(event->position()));
    if (event->button() == Qt::LeftButton && m_marks.contains(square) && placeOf(square).contains(event->position()))
        Q_EMIT doubleClicked();
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    const Cell step{int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left),
                    int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up)};
    if (event->key() == Qt::Key_Space) {
        pick(Area::between(m_current, m_current));
    } else if (event->matches(QKeySequence::SelectAll)) {
        pickAll();
    } else if (step == Cell{}) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (Area{0, 0, m_sheet.columns(), m_sheet.rows()}.contains(m_current + step)) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        setCurrentSquare(squareAt(m_current + step));
        if (!m_sheet.isEmpty(squareAt(m_current)))
            Q_EMIT reached(squareAt(m_current));
    }
}

} // namespace raywright
