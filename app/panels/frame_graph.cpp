#include "app/panels/frame_graph.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "engine/cast/caster.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>

namespace raywright {
namespace {

/// Two minutes of two views at 60 frames a second.
constexpr std::size_t kFramesKept = 16'384;
/// Frames further apart than this were not one movement, and no line joins them.
constexpr double kIdleSeconds = 0.5;

/// The least of 1, 2 or 5 times a power of ten that is at least the value.
double roundedUp(double value)
{
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= value)
            return factor * power;
    }
    return 10 * power;
}

struct Chart {
    QRectF plot;
    double seconds = 0;
    double milliseconds = 0;
    double end = 0;

    QPointF at(double time, double height) const
    {
        return {plot.right() - (end - time) / seconds * plot.width(),
                plot.bottom() - height / milliseconds * plot.height()};
    }
};

void drawAxes(QPainter& painter, const Chart& chart, const QPalette& palette)
{
    const int line = painter.fontMetrics().height();
    const auto label = [&](const QRectF& box, Qt::Alignment alignment, const QString& text) {
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(box, int(alignment) | Qt::TextDontClip, text);
        painter.setPen(palette.color(QPalette::Mid));
    };
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = chart.at(0, share * chart.milliseconds).y();
        label({0, y, chart.plot.left() - 6, 0}, Qt::AlignRight | Qt::AlignVCenter,
              FrameGraph::tr("%1 ms").arg(share * chart.milliseconds));
        painter.drawLine(QLineF(chart.plot.left(), y, chart.plot.right(), y));
    }
    for (int fifth = 0; fifth <= 5; ++fifth) {
        const double ago = chart.seconds * fifth / 5;
        const double x = chart.at(chart.end - ago, 0).x();
        label({x, chart.plot.bottom() + 3, 0, double(line)}, Qt::AlignHCenter,
              fifth == 0 ? FrameGraph::tr("latest") : FrameGraph::tr("−%1 s").arg(ago));
        painter.drawLine(QLineF(x, chart.plot.top(), x, chart.plot.bottom() + 3));
    }
}

/// Returns the mean, if the caster drew any of the frames.
std::optional<double> drawCasterLine(QPainter& painter, const Chart& chart, const std::vector<FrameSample>& samples,
                                     std::string_view caster)
{
    const FrameSample* last = nullptr;
    double total = 0;
    int count = 0;
    for (const FrameSample& sample : samples) {
        if (sample.caster != caster)
            continue;
        const QPointF point = chart.at(sample.time, sample.milliseconds);
        if (last && sample.time - last->time < kIdleSeconds)
            painter.drawLine(chart.at(last->time, last->milliseconds), point);
        else
            painter.drawEllipse(point, 1.5, 1.5);
        last = &sample;
        total += sample.milliseconds;
        ++count;
    }
    return count > 0 ? std::optional(total / count) : std::nullopt;
}

} // namespace

FrameGraph::FrameGraph() : m_log(kFramesKept), m_span(new QComboBox), m_bar(new QWidget)
{
    setAccessibleName(tr("Frame graph"));
    setMinimumHeight(140);
    m_clock.start();
    for (const int seconds : {5, 30, 120})
        m_span->addItem(tr("Last %1 s").arg(seconds), seconds);
    m_span->setAccessibleName(tr("Time span"));
    m_span->setFocusPolicy(Qt::TabFocus);
    connect(m_span, &QComboBox::activated, this, qOverload<>(&QWidget::update));

    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins(8, 4, 8, 0);
    row->addStretch();
    row->addWidget(m_span);
    QBoxLayout* layout = tightColumn(this);
    layout->addWidget(m_bar);
    layout->addStretch();
}

void FrameGraph::record(const PreviewFrame& frame)
{
    // Animation would push the frames of a walk out of the graph.
    if (!frame.milliseconds || frame.isOnlyLater)
        return;
    m_log.add({double(m_clock.nsecsElapsed()) / 1e9, *frame.milliseconds, frame.shot.game.caster});
    update();
}

void FrameGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double total = m_log.totalMilliseconds() / 1000;
    const QString totals = m_log.frames() == 0 ? tr("Walk or paint, and the time that each frame takes shows here.")
                                               : tr("%L1 frames rendered in %L2 s of drawing: %L3 frames a second")
                                                     .arg(m_log.frames())
                                                     .arg(total, 0, 'f', 3)
                                                     .arg(double(m_log.frames()) / total, 0, 'f', 0);
    const QRect header(8, m_span->y(), m_span->x() - 16, m_span->height());
    painter.drawText(header, Qt::AlignVCenter, fontMetrics().elidedText(totals, Qt::ElideRight, header.width()));

    const double seconds = m_span->currentData().toDouble();
    const std::vector<FrameSample> samples = m_log.latest(seconds);
    const int line = fontMetrics().height();
    const int legendWidth = fontMetrics().horizontalAdvance("march 88.88 ms") + 40;
    Chart chart{.plot = rect().adjusted(fontMetrics().horizontalAdvance("0.25 ms") + 14, m_bar->height() + line,
                                        -legendWidth, -line - 8),
                .seconds = seconds,
                .milliseconds = 0.5};
    for (const FrameSample& sample : samples) {
        chart.milliseconds = std::max(chart.milliseconds, sample.milliseconds);
        chart.end = sample.time;
    }
    chart.milliseconds = roundedUp(chart.milliseconds);
    drawAxes(painter, chart, palette());

    painter.setRenderHint(QPainter::Antialiasing);
    constexpr std::array inks{colours::kSelection, colours::kWarning, colours::kGood, colours::kError};
    for (int index = 0; index < std::ssize(casters()); ++index) {
        const std::string_view name = casters()[index].name;
        const QColor ink = inks[index % inks.size()];
        painter.setPen(QPen(ink, 0));
        painter.setBrush(ink);
        const auto mean = drawCasterLine(painter, chart, samples, name);
        const QPointF key(chart.plot.right() + 10, chart.plot.top() + (index + 0.5) * (line + 2));
        painter.drawRect(QRectF(key - QPointF(0, 1), QSizeF(12, 2)));
        painter.setPen(palette().color(mean ? QPalette::WindowText : QPalette::PlaceholderText));
        painter.drawText(QRectF(key + QPointF(18, 0), QSizeF()), Qt::AlignVCenter | Qt::TextDontClip,
                         QString::fromUtf8(name.data(), std::ssize(name))
                             + (mean ? tr(" %1 ms").arg(*mean, 0, 'f', 2) : QString()));
    }
}

} // namespace raywright
