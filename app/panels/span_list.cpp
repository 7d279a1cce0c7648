#include "app/panels/span_list.h"

#include "app/widgets/controls.h"
#include "app/widgets/thumbnails.h"

#include <QHeaderView>

#include <array>

namespace raywright {
namespace {

QString wordsForSide(const Level& level, const Span& span)
{
    if (span.of == Slab::Kind::Floor)
        return SpanList::tr("The side of a step");
    if (span.of == Slab::Kind::Ceiling)
        return SpanList::tr("The edge of a ceiling");
    const Tile& tile = level.tile(span.tile);
    const std::array faces{SpanList::tr("north face"), SpanList::tr("south face"), SpanList::tr("east face"),
                           SpanList::tr("west face")};
    QStringList words{tileTitle(tile)};
    if (span.stand == Span::Stand::OnEdge)
        words << faces[std::size_t(span.face)];
    else if (tile.kind == TileKind::Door)
        words << SpanList::tr("a door");
    else
        words << (span.stand == Span::Stand::Straight ? SpanList::tr("a thin wall") : SpanList::tr("a diagonal wall"));
    if (span.of == Slab::Kind::Storey)
        words << SpanList::tr("in an upper storey");
    return words.join(", ");
}

QString wordsForFlat(const Level& level, const Span& span)
{
    const bool isTop = span.form == Span::Form::Top;
    QString what = SpanList::tr("Floor");
    if (span.of == Slab::Kind::Ceiling)
        what = isTop ? SpanList::tr("Roof") : SpanList::tr("Ceiling");
    else if (span.of != Slab::Kind::Floor)
        what = (isTop ? SpanList::tr("The top of %1") : SpanList::tr("The underside of %1"))
                   .arg(tileTitle(level.tile(span.tile)));
    return SpanList::tr("%1, at height %2").arg(what, QString::number(span.height, 'g', 4));
}

QStringList rowForSpan(const Level& level, const Span& span)
{
    const QString rows = SpanList::tr("%1 to %2").arg(span.rows.first).arg(span.rows.end);
    if (span.form == Span::Form::Sky)
        return {rows, SpanList::tr("Sky")};
    if (span.isFlat())
        return {rows, wordsForFlat(level, span)};
    return {rows, wordsForSide(level, span), QString("%1, %2").arg(span.cell.x).arg(span.cell.y),
            QString::number(span.depth, 'f', 4)};
}

} // namespace

SpanList::SpanList()
{
    setAccessibleName(tr("What the column shows"));
    setHeaderLabels({tr("Rows"), tr("The column shows"), tr("Cell"), tr("Depth")});
    headerItem()->setToolTip(0, tr("The first row, and the row after the last"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
}

void SpanList::showColumn(const Level& level, const RayReport& report)
{
    clear();
    const auto add = [this](const QStringList& row) {
        (new QTreeWidgetItem(this, row))->setToolTip(1, plainToolTip(row[1]));
    };
    for (const Span& span : report.spans)
        add(rowForSpan(level, span));
    for (const Span& screen : report.screens) {
        QStringList row = rowForSpan(level, screen);
        row[1] = tr("In front, see-through: %1").arg(row[1]);
        add(row);
    }
}

} // namespace raywright
