#include "app/preview/their_view.h"

#include "app/widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace raywright {

void markColumns(QPainter& painter, const QRectF& picture, const std::vector<bool>& differs)
{
    const double width = picture.width() / double(std::max<std::size_t>(differs.size(), 1));
    const double height = 0.06 * picture.height();
    for (auto first = std::ranges::find(differs, true); first != differs.end();) {
        const auto end = std::find(first, differs.end(), false);
        painter.fillRect(QRectF(picture.left() + double(first - differs.begin()) * width, picture.bottom() - height,
                                std::max(1.0, double(end - first) * width), height),
                         colours::kError);
        first = std::find(end, differs.end(), true);
    }
}

TheirView::TheirView()
{
    setAccessibleName(tr("Your game's frame"));
    setMinimumSize(120, 90);
    setFocusPolicy(Qt::ClickFocus);
}

void TheirView::setPicture(QImage picture, std::vector<bool> differs)
{
    m_picture = std::move(picture);
    m_differs = std::move(differs);
    update();
}

void TheirView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), backdropColour());
    if (m_picture.isNull()) {
        painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DashLine));
        painter.drawRect(rect().adjusted(6, 6, -7, -7));
        painter.drawText(rect().adjusted(14, 8, -14, -8), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drop a screenshot of your game here, or a CSV of its columns"));
        return;
    }
    QRectF shown({}, QSizeF(m_picture.size()).scaled(size(), Qt::KeepAspectRatio));
    shown.moveCenter(QRectF(rect()).center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shown.width() < m_picture.width());
    painter.drawImage(shown, m_picture);
    markColumns(painter, shown, m_differs);
}

} // namespace raywright
