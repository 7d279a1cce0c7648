#include "app/panels/palette_list.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace raywright {
namespace {

constexpr int kPictureSide = 44;
constexpr int kLeastItemWidth = 62;

QString shortCount(std::int64_t count)
{
    if (count >= 1'000'000)
        return QString::number(count / 1'000'000) + 'M';
    return count >= 1'000 ? QString::number(count / 1'000) + 'k' : QString::number(count);
}

void drawTag(QPainter& painter, QRect picture, Qt::Alignment corner, const QString& text, const QColor& colour)
{
    const QRect box =
        QStyle::alignedRect(Qt::LeftToRight, corner, painter.fontMetrics().size(0, text) + QSize(5, 0), picture);
    painter.fillRect(box, QColor(0, 0, 0, 175));
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter, text);
}

/// Down the right edge, as many as fit above the count.
void drawMarks(QPainter& painter, QRect picture, const std::vector<Mark>& marks)
{
    constexpr int kMarkSide = 14;
    constexpr std::size_t kMostMarks = 2;
    QRect box(picture.right() + 1 - kMarkSide, picture.top(), kMarkSide, kMarkSide);
    for (std::size_t index = 0; index < std::min(marks.size(), kMostMarks); ++index) {
        painter.fillRect(box, QColor(0, 0, 0, 175));
        icon(marks[index].icon, Qt::white).paint(&painter, box.adjusted(1, 1, -1, -1));
        box.translate(0, kMarkSide);
    }
}

} // namespace

class PaletteList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PaletteList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PaletteItem& item = m_list.m_items[index.row()];
        const QRect picture(option.rect.center().x() - kPictureSide / 2 + 1, option.rect.top() + 5, kPictureSide,
                            kPictureSide);
        const bool isChosen = option.state & QStyle::State_Selected;
        painter->save();
        if (isChosen || option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(isChosen ? QPen(accent, 1.5) : QPen(Qt::NoPen));
            painter->setBrush(withAlpha(accent, isChosen ? 80 : 36));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
            painter->setRenderHint(QPainter::Antialiasing, false);
        }

        QImage& image = m_list.m_pictures[index.row()];
        const double ratio = m_list.devicePixelRatio();
        if (image.isNull() || image.devicePixelRatio() != ratio) {
            image = item.picture(int(kPictureSide * ratio));
            image.setDevicePixelRatio(ratio);
        }
        painter->fillRect(picture, backdropColour());
        painter->drawImage(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, image.deviceIndependentSize().toSize(), picture)
                .topLeft(),
            image);

        drawMarks(*painter, picture, item.marks);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter->setFont(small);
        if (!item.badge.isEmpty())
            drawTag(*painter, picture, Qt::AlignTop | Qt::AlignLeft, item.badge, Qt::white);
        if (index.row() < std::ssize(m_list.m_counts) && m_list.m_counts[index.row()] > 0)
            drawTag(*painter, picture, Qt::AlignBottom | Qt::AlignRight, "×" + shortCount(m_list.m_counts[index.row()]),
                    Qt::lightGray);
        painter->setPen(option.palette.color(QPalette::Text));
        const QRect label(option.rect.left() + 3, picture.bottom() + 2, option.rect.width() - 6,
                          painter->fontMetrics().height());
        painter->drawText(label, Qt::AlignCenter,
                          painter->fontMetrics().elidedText(item.name, Qt::ElideRight, label.width()));
        painter->restore();
    }

private:
    PaletteList& m_list;
};

PaletteList::PaletteList(const QString& name, QString emptyText) : m_emptyText(std::move(emptyText))
{
    setAccessibleName(name);
    setItemDelegate(new Delegate(*this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_Hover);

    const auto announce = [this] {
        std::vector<int> rows;
        for (const QModelIndex& index : selectedIndexes())
            rows.push_back(index.row());
        Q_EMIT chosen(rows);
    };
    connect(this, &QListWidget::itemSelectionChanged, this, announce);
    connect(this, &QListWidget::itemClicked, this, announce);
}

void PaletteList::setItems(std::vector<PaletteItem> items)
{
    const QSignalBlocker quiet(this);
    m_pictures.clear();
    while (count() > std::ssize(items))
        delete takeItem(count() - 1);
    m_items = std::move(items);
    for (int row = 0; row < std::ssize(m_items); ++row) {
        if (row == count())
            addItem(QString());
        item(row)->setText(m_items[row].name);
        QStringList lines{m_items[row].name};
        for (const Mark& mark : m_items[row].marks)
            lines << mark.text;
        item(row)->setToolTip(plainToolTip((lines << m_items[row].details).join('\n')));
    }
    setFilter(m_filter);
    viewport()->update();
}

void PaletteList::setCounts(std::vector<std::int64_t> counts)
{
    m_counts = std::move(counts);
    viewport()->update();
}

void PaletteList::setFilter(const QString& filter)
{
    m_filter = filter.trimmed();
    for (int row = 0; row < count(); ++row) {
        const PaletteItem& shown = m_items[row];
        if (const bool hides = !(shown.name + ' ' + shown.badge).contains(m_filter, Qt::CaseInsensitive);
            hides != isRowHidden(row))
            setRowHidden(row, hides);
    }
}

void PaletteList::showChosen(const std::vector<int>& rows)
{
    const QSignalBlocker quiet(this);
    QItemSelection selection;
    for (const int row : rows)
        selection.select(model()->index(row, 0), model()->index(row, 0));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (rows.size() == 1) {
        selectionModel()->setCurrentIndex(model()->index(rows.front(), 0), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

bool PaletteList::hasBadgeStartingWith(const QString& digits) const
{
    return std::ranges::any_of(m_items, [&](const PaletteItem& one) { return one.badge.startsWith(digits); });
}

std::optional<int> PaletteList::nextRowWithBadge(const QString& badge) const
{
    const int first = currentRow() >= 0 && m_items[currentRow()].badge == badge ? currentRow() + 1 : 0;
    for (int step = 0; step < count(); ++step) {
        if (const int row = (first + step) % count(); m_items[row].badge == badge)
            return row;
    }
    return std::nullopt;
}

void PaletteList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    for (int row = 0; row < count(); ++row) {
        if (!isRowHidden(row))
            return;
    }
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     count() > 0 ? tr("Nothing matches the search.") : m_emptyText);
}

void PaletteList::resizeEvent(QResizeEvent* event)
{
    // The columns share the whole width, less a scroll bar's whether or not it shows.
    const int room = std::max(width() - verticalScrollBar()->sizeHint().width() - 2, kLeastItemWidth);
    setGridSize({room / (room / kLeastItemWidth), kPictureSide + fontMetrics().height() + 9});
    QListWidget::resizeEvent(event);
}

} // namespace raywright
