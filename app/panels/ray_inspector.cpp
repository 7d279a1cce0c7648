#include "app/panels/ray_inspector.h"

#include "app/panels/span_list.h"
#include "app/views/map_painter.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QGridLayout>
#include <QSlider>
#include <QSpinBox>

namespace raywright {
namespace {

constexpr QColor kRayColour(0xff, 0x5c, 0xc8);

struct RayFigure {
    QString label;
    QString help;
    QString value;
};

std::vector<RayFigure> figuresOf(const RayReport& report)
{
    const auto number = [](double value) {
        return std::isfinite(value) ? QString::number(value + 0.0, 'f', 4) : QString("∞");
    };
    const auto pair = [&](Vec2 value) { return number(value.x) + ", " + number(value.y); };
    const Column& column = report.column;
    const Hit hit = column.cast.hit.value_or(Hit());
    const auto ifHit = [&](const QString& text) { return column.cast.hit ? text : RayInspector::tr("no wall"); };
    const std::string_view face = nameOf(hit.face);
    return {
        {RayInspector::tr("Direction"), RayInspector::tr("rayDir: x east, y south, with a depth of 1"),
         pair(column.ray.direction)},
        {RayInspector::tr("Side distances"), RayInspector::tr("sideDist: to the first lines of constant x and y"),
         pair(report.sideDistance)},
        {RayInspector::tr("Delta distances"), RayInspector::tr("deltaDist: from one such line to the next"),
         pair(report.deltaDistance)},
        {RayInspector::tr("Ray length"), RayInspector::tr("Straight from the camera to its end"),
         number(report.length)},
        {RayInspector::tr("Depth"), RayInspector::tr("perpWallDist: along the view direction"),
         number(column.cast.depth)},
        {RayInspector::tr("Steps"), RayInspector::tr("Cells entered, or points tested"),
         QString::number(std::max<std::ptrdiff_t>(std::ssize(report.steps) - 1, 0))},
        {RayInspector::tr("Cell and face"), RayInspector::tr("The outer side of the cell that it meets"),
         ifHit(QString("%1, %2 %3")
                   .arg(hit.cell.x)
                   .arg(hit.cell.y)
                   .arg(QString::fromUtf8(face.data(), std::ssize(face))))},
        {RayInspector::tr("Texture u"), RayInspector::tr("From 0 to 1 across the texture, as drawn"),
         ifHit(number(column.u))},
        {RayInspector::tr("Height"), RayInspector::tr("lineHeight: in pixels, before clipping"),
         ifHit(QString::number(column.slice.height, 'f', 2))},
        {RayInspector::tr("Drawn rows"),
         RayInspector::tr("drawStart and drawEnd: the first row, and the row after the last"),
         ifHit(RayInspector::tr("%1 to %2").arg(column.slice.top).arg(column.slice.bottom))},
    };
}

} // namespace

RayInspector::RayInspector(Workspace& workspace)
    : m_workspace(workspace), m_column(new QSpinBox), m_slider(new QSlider(Qt::Horizontal)), m_spans(new SpanList)
{
    auto* label = new QLabel(tr("Column"));
    m_column->setAccessibleName(label->text());
    m_slider->setAccessibleName(label->text());
    m_slider->setToolTip(tr("You can also click in the preview."));
    auto* chooser = new QHBoxLayout;
    chooser->addWidget(label);
    chooser->addWidget(m_column);
    chooser->addWidget(m_slider, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 6, 8, 6);
    grid->setVerticalSpacing(4);
    grid->addLayout(chooser, 0, 0, 1, 4);
    const std::vector<RayFigure> figures = figuresOf({});
    const int rows = int(figures.size() + 1) / 2;
    for (int index = 0; index < std::ssize(figures); ++index) {
        QLabel* name = noteLabel(figures[index].label);
        name->setWordWrap(false);
        name->setToolTip(figures[index].help);
        QLabel* value = m_values.emplace_back(plainLabel());
        value->setObjectName(figures[index].label);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(name, 1 + index % rows, index / rows * 2);
        grid->addWidget(value, 1 + index % rows, index / rows * 2 + 1);
        grid->setColumnStretch(index / rows * 2 + 1, 1);
    }
    m_spans->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_spans->setMinimumHeight(4 * fontMetrics().height());
    grid->addWidget(m_spans, 1 + rows, 0, 1, 4);
    m_spans->hide();
    grid->setRowStretch(1 + rows, 1);

    connect(m_slider, &QSlider::valueChanged, m_column, &QSpinBox::setValue);
    connect(m_column, &QSpinBox::valueChanged, this, &RayInspector::trace);
    connect(&workspace, &Workspace::levelChanged, this, &RayInspector::trace);
    connect(&workspace, &Workspace::cameraChanged, this, &RayInspector::trace);
}

void RayInspector::chooseAcross(double share)
{
    m_column->setValue(int(share * m_frame.width));
}

void RayInspector::trace()
{
    if (!isVisible())
        return;
    const Shot shot = m_workspace.shot();
    const QSignalBlocker quietColumn(m_column);
    const QSignalBlocker quietSlider(m_slider);
    if (const Size before = std::exchange(m_frame, shot.game.size); before.width != m_frame.width) {
        const int column = before.width == 0 ? m_frame.width / 2 : m_column->value() * m_frame.width / before.width;
        m_column->setRange(0, m_frame.width - 1);
        m_column->setSuffix(tr(" of %1").arg(m_frame.width));
        m_column->setValue(column);
        m_slider->setRange(0, m_frame.width - 1);
    }
    m_slider->setValue(m_column->value());
    m_report = traceColumn(shot, m_frame, m_column->value());
    const std::vector<RayFigure> figures = figuresOf(m_report);
    for (std::size_t index = 0; index < figures.size(); ++index)
        m_values[index]->setText(figures[index].value);
    m_spans->showColumn(shot.level, m_report);
    m_spans->setVisible(!m_report.spans.empty());
    Q_EMIT rayChanged();
}

void RayInspector::drawOnMap(MapPainter& map) const
{
    if (!isVisible())
        return;
    std::vector<CellSet::Run> visited;
    visited.reserve(m_report.steps.size());
    for (const RayStep& step : m_report.steps)
        visited.push_back({step.cell.y, step.cell.x, step.cell.x + 1});
    map.fillCells(CellSet(std::move(visited)), withAlpha(kRayColour, 60));
    map.drawPath(std::array{m_report.column.ray.origin, m_report.end}, map.pen(kRayColour, 1.5));

    // Steps that would overlap on the screen are drawn as one.
    std::optional<Vec2> last;
    const Area visible = map.visibleCells();
    for (const RayStep& step : m_report.steps) {
        if (visible.contains(step.cell) && (!last || length(step.point - *last) * map.viewport().scale >= 4)) {
            map.drawDot(step.point, 2.25, Qt::white);
            last = step.point;
        }
    }
    map.drawDot(m_report.end, 4, kRayColour);
}

void RayInspector::drawOnFrame(QPainter& painter, Size frame) const
{
    if (!isVisible())
        return;
    const double x = (m_column->value() + 0.5) * frame.width / m_frame.width;
    const double rows = double(frame.height) / m_frame.height;
    QPen pen(withAlpha(kRayColour, 170), 1);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.drawLine(QLineF(x, 0, x, frame.height));
    // A tick where each thing in the list begins.
    const double tick = frame.width / 120.0;
    for (const Span& span : m_report.spans)
        painter.drawLine(QLineF(x - tick, span.rows.first * rows, x + tick, span.rows.first * rows));
    if (m_report.column.cast.hit) {
        pen.setColor(kRayColour);
        pen.setWidth(3);
        painter.setPen(pen);
        painter.drawLine(QLineF(x, m_report.column.slice.top * rows, x, m_report.column.slice.bottom * rows));
    }
}

void RayInspector::showEvent(QShowEvent* /*event*/)
{
    trace();
}

void RayInspector::hideEvent(QHideEvent* /*event*/)
{
    Q_EMIT rayChanged();
}

} // namespace raywright
