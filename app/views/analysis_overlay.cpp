#include "app/views/analysis_overlay.h"

#include "app/widgets/theme.h"

namespace raywright {
namespace {

/// In pixels of the interface.
constexpr double kLeastNumberedCell = 18;

double screenRatioOf(const MapPainter& map)
{
    return map.pen({}, 1).widthF();
}

} // namespace

AnalysisOverlay::AnalysisOverlay(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::currentChanged, this, [this] { m_values.reset(); });
    connect(&workspace, &Workspace::drifted, this, [this] { m_values.reset(); });
    for (const auto signal : {&Workspace::levelSettled, &Workspace::draftDropped})
        connect(&workspace, signal, this, &AnalysisOverlay::analyse);
    for (const auto signal : {&Workspace::cameraChanged, &Workspace::levelChanged}) {
        connect(&workspace, signal, this, [this] {
            if (m_kind == Kind::Visible)
                analyse();
        });
    }
}

void AnalysisOverlay::setKind(Kind kind)
{
    m_kind = kind;
    m_values.reset();
    analyse();
    Q_EMIT changed();
}

void AnalysisOverlay::analyse()
{
    if (m_kind == Kind::Off || m_workspace.count() == 0)
        return m_job.cancel();
    m_job.start([this, kind = m_kind, shot = m_workspace.shot()](const std::stop_token& stop) {
        const Shared<CellValues> values = kind == Kind::Reachable  ? reachability(shot.level, stop)
                                          : kind == Kind::Distance ? walkingDistances(shot.level, stop)
                                                                   : visibility(shot, stop);
        return [this, values] {
            m_values = values;
            Q_EMIT changed();
        };
    });
}

QColor AnalysisOverlay::colourAt(double share) const
{
    if (m_kind == Kind::Reachable)
        return share > 0 ? withAlpha(colours::kGood, 170) : QColor(0xc0, 0x50, 0xe0, 150);
    if (m_kind == Kind::Visible)
        return withAlpha(colours::kCamera, 120);
    // From yellow through green and blue to violet, growing darker, so that it reads without its hues too.
    return QColor::fromHsv(int(55 + 225 * share), 200, int(255 - 90 * share), 175);
}

QString AnalysisOverlay::caption() const
{
    if (!m_values)
        return tr("Working…");
    const CellValues& values = **m_values;
    if (m_kind == Kind::Visible)
        return tr("Cells in the camera’s view: %L1").arg(values.marked);
    if (values.marked == 0)
        return tr("The player is not on a floor cell");
    return m_kind == Kind::Reachable ? tr("Cells within reach, in green: %L1").arg(values.marked)
                                     : tr("Steps from the start: 0 (yellow) to %L1 (violet)").arg(values.highest);
}

void AnalysisOverlay::draw(MapPainter& map) const
{
    if (m_kind == Kind::Off)
        return;
    map.painter().save();
    if (const Area visible = m_values ? map.visibleCells().intersected((*m_values)->area) : Area();
        !visible.isEmpty()) {
        drawTints(map, visible);
        if (m_kind == Kind::Distance && map.viewport().scale >= kLeastNumberedCell * screenRatioOf(map))
            drawNumbers(map, visible.intersected(map.exposedCells()));
    }
    map.painter().restore();
    drawCaption(map);
}

void AnalysisOverlay::drawTints(MapPainter& map, Area visible) const
{
    constexpr int kShades = 64;
    const CellValues& values = **m_values;
    std::array<QRgb, kShades + 1> shades{};
    for (int shade = 0; shade <= kShades; ++shade)
        shades[shade] = qPremultiply(colourAt(double(shade) / kShades).rgba());
    const double shadesPerStep = double(kShades) / std::max(values.highest, 1);

    // One sample a cell, or one a pixel where cells are smaller.
    const QRectF box = map.viewport().toPixels(visible);
    QImage tints(QSize(visible.width(), visible.height()).boundedTo(box.toAlignedRect().size()),
                 QImage::Format_ARGB32_Premultiplied);
    const int width = tints.width();
    for (int line = 0; line < tints.height(); ++line) {
        auto* out = reinterpret_cast<QRgb*>(tints.scanLine(line));
        const int y = visible.top + line * visible.height() / tints.height();
        for (int i = 0; i < width; ++i) {
            const int value = values.at({visible.left + i * visible.width() / width, y});
            out[i] = value == CellValues::kNone ? 0 : shades[int(value * shadesPerStep)];
        }
    }
    map.painter().setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    map.painter().drawImage(box, tints);
}

void AnalysisOverlay::drawNumbers(MapPainter& map, Area visible) const
{
    const CellValues& values = **m_values;
    QPainter& painter = map.painter();
    QFont font = painter.font();
    const auto digits = double(QString::number(values.highest).size());
    font.setPixelSize(int(std::min(map.viewport().scale * 1.4 / std::max(digits, 2.8), 13 * screenRatioOf(map))));
    if (font.pixelSize() < 8)
        return;
    painter.setFont(font);
    forEachCell(visible, [&](Cell cell) {
        if (const int steps = values.at(cell); steps != CellValues::kNone) {
            painter.setPen(steps > 0.6 * values.highest ? QColor(Qt::white) : colours::kOutline);
            painter.drawText(map.viewport().toPixels(Area::between(cell, cell)), Qt::AlignCenter,
                             QString::number(steps));
        }
    });
}

void AnalysisOverlay::drawCaption(MapPainter& map) const
{
    QPainter& painter = map.painter();
    painter.save();
    painter.scale(screenRatioOf(map), screenRatioOf(map));
    const QRect box(QPoint(8, 8), painter.fontMetrics().size(0, caption()) + QSize(12, 6));
    painter.fillRect(box, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, caption());
    painter.restore();
}

} // namespace raywright
