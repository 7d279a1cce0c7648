#include "app/views/relief_painter.h"

#include "app/widgets/theme.h"
#include "editor/document/wall_heights.h"
#include "editor/preview/plan_shading.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"

#include <algorithm>
#include <span>

namespace raywright {
namespace {

constexpr int kLeastSideForStoreys = 12;
constexpr int kLeastSideForHeights = 28;

QRect stripAlong(QRect square, Face side, int width)
{
    const int rest = square.width() - width;
    return square.adjusted(side == Face::East ? rest : 0, side == Face::South ? rest : 0,
                           side == Face::West ? -rest : 0, side == Face::North ? -rest : 0);
}

void recolour(QImage& image, QRect pixels, const auto& change)
{
    pixels &= image.rect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)) + pixels.left(), pixels.width()))
            pixel = change(pixel);
    }
}

} // namespace

ReliefPainter::ReliefPainter(QImage& image, Viewport viewport, const Relief& relief, CellPictures& pictures)
    : m_image(image), m_painter(&image), m_viewport(viewport), m_side(int(viewport.scale)), m_relief(relief),
      m_level(relief.level()), m_pictures(pictures),
      m_showsFloors(shows(layerOfRole(m_level, kHeightRoles[std::size_t(Plane::Floor)]))),
      m_showsWalls(pictures.layers().shows({}))
{
}

bool ReliefPainter::shows(const Layer* layer) const
{
    return layer && m_pictures.layers().shows({layer->name, layer->role});
}

std::optional<double> ReliefPainter::markedHeightAt(Cell cell) const
{
    const Tile& tile = m_level.tileAt(cell);
    if (!m_relief.features().heights || tile.kind == TileKind::Void)
        return std::nullopt;
    if (m_relief.isBlock(cell))
        return m_showsWalls && tile.height.value_or(1) != 1 ? std::optional(m_relief.wallTopAt(cell)) : std::nullopt;
    return m_showsFloors && m_relief.floorAt(cell) != 0 ? std::optional(m_relief.floorAt(cell)) : std::nullopt;
}

std::optional<double> ReliefPainter::markedCeilingAt(Cell cell) const
{
    const bool isMarked =
        m_level.tileAt(cell).kind == TileKind::Floor && m_relief.ceilingAt(cell) != 1 && !m_relief.isOpenToSky(cell);
    return isMarked ? std::optional(m_relief.ceilingAt(cell)) : std::nullopt;
}

void ReliefPainter::drawShapes(Area cells)
{
    forEachCell(cells, [&](Cell cell) {
        shade(cell);
        if (m_side < CellPictures::kLeastSideForShapes)
            return;
        if (m_showsFloors && m_relief.features().heights)
            drawSteps(cell);
        if (m_showsWalls && m_level.tileAt(cell).kind == TileKind::Wall)
            drawPanels(cell);
        if (m_side >= kLeastSideForStoreys)
            drawStoreys(cell);
    });
}

void ReliefPainter::shade(Cell cell)
{
    // Walls differ by whole cells, and must keep their texture.
    if (const auto height = markedHeightAt(cell)) {
        const double ofWall = *height > 1 ? (*height - 1) / 6 : *height - 1;
        recolour(m_image, squareOf(cell), HeightShade(m_relief.isBlock(cell) ? ofWall : *height));
    }
}

/// The higher floor has a bright rim, and throws a shadow on the lower.
void ReliefPainter::drawSteps(Cell cell)
{
    const auto hasFloor = [&](Cell at) { return m_level.tileAt(at).kind != TileKind::Void && !m_relief.isBlock(at); };
    if (!hasFloor(cell))
        return;
    for (const Face side : {Face::North, Face::South, Face::East, Face::West}) {
        const Cell next = neighbourOf(cell, side);
        const double drop = hasFloor(next) ? m_relief.floorAt(cell) - m_relief.floorAt(next) : 0;
        const auto fill = [&](int width, const QColor& colour) {
            m_painter.fillRect(stripAlong(squareOf(cell), side, std::max(width, 1)), colour);
        };
        if (drop > m_pictures.game().movement.stepHeight + 1e-9)
            fill(m_side / 12, QColor(0xff, 0x8a, 0x4a));
        else if (drop > 0)
            fill(m_side / 32, QColor(255, 255, 255, 130));
        else if (drop < 0)
            fill(m_side / 10, QColor(0, 0, 0, 120));
    }
}

void ReliefPainter::drawPanels(Cell cell)
{
    const Panels panels = m_relief.panelsAt(cell);
    if (panels.count == 0)
        return;
    const double width = std::max(2.0, m_side / 6.0);
    const QColor colour = QColor(m_pictures.average(m_level.grid.at(cell), kVoid));
    QPen line(QColor::fromHsv(colour.hue(), colour.saturation(), std::max(colour.value(), 190)), width, Qt::SolidLine,
              Qt::FlatCap);
    if (m_relief.isSeeThrough(m_level.tileAt(cell)))
        line.setDashPattern({m_side / 6.0 / width, m_side / 12.0 / width});
    m_painter.save();
    m_painter.setClipRect(squareOf(cell));
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(colours::kOutline, width + 2), line}) {
        m_painter.setPen(pen);
        for (const Panel& panel : panels)
            m_painter.drawLine(m_viewport.toPixels(panel.from), m_viewport.toPixels(panel.to));
    }
    m_painter.restore();
}

/// One square inside another for each block overhead, like a tower seen from above.
void ReliefPainter::drawStoreys(Cell cell)
{
    const auto layers = m_relief.shapingLayers();
    for (int storey = 1; storey <= m_relief.storeyCount(); ++storey) {
        if (m_relief.storeyAt(storey, cell) == kVoid || !shows(layers[layers.size() - kMaxStoreys + storey - 1]))
            continue;
        const int inset = std::min(storey * std::max(2, m_side / 12), m_side / 2 - 1);
        m_painter.setPen(QColor(255, 255, 255, 150));
        m_painter.drawRect(squareOf(cell).adjusted(inset, inset, -inset - 1, -inset - 1));
    }
}

void ReliefPainter::drawLight(Area cells, const LightMap& light)
{
    // Light changes slowly, so a few pixels share one sample.
    const int step = std::max(2, m_side / 16);
    forEachCell(cells, [&](Cell cell) {
        if (m_level.tileAt(cell).kind == TileKind::Void || m_relief.isBlock(cell))
            return;
        const QRect square = squareOf(cell);
        for (int y = 0; y < m_side; y += step) {
            for (int x = 0; x < m_side; x += step) {
                const Brightness here = light.at(cornerOf(cell) + centreOf({x, y}) * (1.0 / m_side));
                recolour(m_image, QRect(square.left() + x, square.top() + y, step, step) & square,
                         [&](QRgb pixel) { return litFromAbove(pixel, here); });
            }
        }
    });
}

void ReliefPainter::drawNumbers(Area cells)
{
    // A layer of numbers that is in hand has its own in every cell.
    if (m_side < kLeastSideForHeights || holdsNumbers(m_pictures.layers().active.role))
        return;
    QFont font = m_painter.font();
    font.setPixelSize(std::clamp(m_side * 3 / 10, 9, 22));
    m_painter.setFont(font);
    const bool showsCeilings = shows(layerOfRole(m_level, kHeightRoles[std::size_t(Plane::Ceiling)]));
    forEachCell(cells, [&](Cell cell) {
        // Cells of one height share a number, at their north-west corner.
        const auto atCorner = [&](auto heightAt) {
            const std::optional<double> own = (this->*heightAt)(cell);
            const auto isSame = [&](Face side) { return (this->*heightAt)(neighbourOf(cell, side)) == own; };
            return own && !isSame(Face::North) && !isSame(Face::West) ? heightText(std::round(*own * 1000) / 1000)
                                                                      : QString();
        };
        drawNumber(cell, atCorner(&ReliefPainter::markedHeightAt), Qt::AlignLeft | Qt::AlignTop, Qt::white);
        if (const QString text = showsCeilings ? atCorner(&ReliefPainter::markedCeilingAt) : QString(); !text.isEmpty())
            drawNumber(cell, "↑" + text, Qt::AlignLeft | Qt::AlignBottom, colours::kCamera);
    });
}

void ReliefPainter::drawNumber(Cell cell, const QString& text, Qt::Alignment corner, const QColor& colour)
{
    if (text.isEmpty())
        return;
    const QRect square = squareOf(cell);
    m_painter.save();
    for (QFont font = m_painter.font();
         font.pixelSize() > 6 && m_painter.fontMetrics().horizontalAdvance(text) > m_side - 3;) {
        font.setPixelSize(font.pixelSize() - 1);
        m_painter.setFont(font);
    }
    const QRect box = m_painter.boundingRect(square.adjusted(2, 1, 0, -1), int(corner), text).adjusted(-1, 0, 1, 0);
    m_painter.setClipRect(square);
    m_painter.fillRect(box, QColor(0, 0, 0, 130));
    m_painter.setPen(colour);
    m_painter.drawText(box, Qt::AlignCenter, text);
    m_painter.restore();
}

} // namespace raywright
