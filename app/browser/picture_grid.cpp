#include "app/browser/picture_grid.h"

#include "app/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <set>

namespace raywright {
namespace {

QRect tickBoxIn(const QRect& cell)
{
    return {cell.topLeft() + QPoint(4, 4), QSize(16, 16)};
}

class PictureDelegate : public QStyledItemDelegate {
public:
    PictureDelegate(PictureModel& model, QListView& view) : QStyledItemDelegate(&view), m_model(model), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {PictureModel::kSide + 18, PictureModel::kSide + 12 + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(option.palette.text(), 1) : Qt::NoPen);
        painter->setBrush(withAlpha(accent, isChosen ? 255 : 60 * int(option.state.testFlag(QStyle::State_MouseOver))));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        const QRect frame(option.rect.topLeft() + QPoint(9, 6), QSize(PictureModel::kSide, PictureModel::kSide));
        if (const QPixmap thumbnail = m_model.thumbnail(index.row()); thumbnail.isNull())
            painter->fillRect(frame, withAlpha(Qt::gray, 40));
        else
            m_view.style()->drawItemPixmap(painter, frame, Qt::AlignCenter, thumbnail);
        const QRect label = option.rect.adjusted(2, PictureModel::kSide + 8, -2, 0);
        painter->setPen(option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(label, Qt::AlignHCenter | Qt::AlignTop,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, label.width()));
        painter->restore();

        if (m_view.selectionMode() == QAbstractItemView::ExtendedSelection) {
            QStyleOptionButton box;
            box.palette = option.palette;
            box.rect = tickBoxIn(option.rect);
            box.state = QStyle::State_Enabled | (isChosen ? QStyle::State_On : QStyle::State_Off);
            m_view.style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter);
        }
    }

private:
    PictureModel& m_model;
    QListView& m_view;
};

/// Its signal does not say whether a selection was added to or begun again.
class WatchedSelection : public QItemSelectionModel {
public:
    WatchedSelection(QAbstractItemModel* model, bool& isClearing)
        : QItemSelectionModel(model, model), m_isClearing(isClearing)
    {
    }

    using QItemSelectionModel::select;
    void select(const QItemSelection& selection, SelectionFlags command) override
    {
        const QScopedValueRollback clearing(m_isClearing, command.testFlag(Clear));
        QItemSelectionModel::select(selection, command);
    }

private:
    bool& m_isClearing;
};

} // namespace

PictureGrid::PictureGrid(TextureLibrary& textures, Choosing choosing, QWidget* parent)
    : QListView(parent), m_model(new PictureModel(textures, devicePixelRatio(), this))
{
    setAccessibleName(tr("Pictures"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(1);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(choosing == Choosing::One ? SingleSelection : ExtendedSelection);
    setSelectionRectVisible(choosing == Choosing::Several);
    viewport()->setAttribute(Qt::WA_Hover);
    setItemDelegate(new PictureDelegate(*m_model, *this));
    setModel(m_model);
    setSelectionModel(new WatchedSelection(m_model, m_startsAfresh));
    connect(m_model, &PictureModel::thumbnailMade, viewport(), qOverload<>(&QWidget::update));
}

void PictureGrid::showPictures(Pictures pictures)
{
    {
        const QScopedValueRollback selecting(m_isSelectingChosen, true);
        m_model->setPictures(std::move(pictures));
    }
    selectChosen();
}

void PictureGrid::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void PictureGrid::setChosen(Pictures pictures)
{
    m_chosen = std::move(pictures);
    selectChosen();
    Q_EMIT chosenChanged();
}

void PictureGrid::enter()
{
    setFocus();
    if (!selectionModel()->hasSelection() && m_model->rowCount() > 0) {
        selectionModel()->setCurrentIndex(m_model->index(0), m_chosen.size() > 1 ? QItemSelectionModel::Select
                                                                                 : QItemSelectionModel::ClearAndSelect);
    }
}

void PictureGrid::selectChosen()
{
    const QScopedValueRollback selecting(m_isSelectingChosen, true);
    std::set<Surface> keys;
    for (const Picture& picture : m_chosen)
        keys.insert(picture.key);
    QItemSelection selection;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!keys.contains(m_model->pictures()[row].key))
            continue;
        if (!selection.isEmpty() && selection.last().bottom() == row - 1)
            selection.last() = {selection.last().topLeft(), m_model->index(row)};
        else
            selection.select(m_model->index(row), m_model->index(row));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty() && !selection.contains(currentIndex()))
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void PictureGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (m_isSelectingChosen)
        return;
    std::set<Surface> dropped;
    for (const QModelIndex& index : deselected.indexes())
        dropped.insert(m_model->pictures()[index.row()].key);
    std::erase_if(m_chosen, [&](const Picture& picture) { return m_startsAfresh || dropped.contains(picture.key); });
    QModelIndexList added = m_startsAfresh ? selectionModel()->selectedIndexes() : selected.indexes();
    std::sort(added.begin(), added.end());
    for (const QModelIndex& index : std::as_const(added))
        m_chosen.push_back(m_model->pictures()[index.row()]);
    Q_EMIT chosenChanged();
}

bool PictureGrid::isOnTickBox(const QEvent* event) const
{
    if (selectionMode() != ExtendedSelection || !event || !event->isSinglePointEvent())
        return false;
    const QPoint point = static_cast<const QSinglePointEvent*>(event)->position().toPoint();
    const QModelIndex index = indexAt(point);
    return index.isValid() && tickBoxIn(visualRect(index)).marginsAdded({4, 4, 6, 6}).contains(point);
}

QItemSelectionModel::SelectionFlags PictureGrid::selectionCommand(const QModelIndex& index, const QEvent* event) const
{
    if (!isOnTickBox(event))
        return QListView::selectionCommand(index, event);
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    return isPress ? QItemSelectionModel::Toggle : QItemSelectionModel::NoUpdate;
}

void PictureGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && !isOnTickBox(event) && selectionModel()->isSelected(index))
        Q_EMIT taken();
    else
        mousePressEvent(event);
}

void PictureGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace raywright
