#include "app/views/cell_layer.h"

#include "app/widgets/thumbnails.h"
#include "editor/formats/common/companions.h"
#include "engine/level/doors.h"

#include <QPainter>

#include <cstring>

namespace raywright {
namespace {

constexpr int kLeastScaleForLines = 10;

bool drawsTilesAlike(const Level& a, const Level& b)
{
    return a.tiles == b.tiles && a.floor == b.floor && a.game == b.game && a.gameOverrides == b.gameOverrides;
}

/// One that the player could see.
Face faceShownAt(const Level& level, Cell cell)
{
    const Tile& tile = level.tileAt(cell);
    if (tile.kind == TileKind::Door)
        return doorRunAt(level, cell) == DoorRun::EastWest ? Face::South : Face::East;
    if (tile.kind == TileKind::Wall && std::ranges::any_of(tile.faces, &Surface::isSet)) {
        for (const Face face : {Face::South, Face::North, Face::East, Face::West}) {
            if (level.tileAt(neighbourOf(cell, face)).isWalkable())
                return face;
        }
    }
    return Face::South;
}

QRgb* rowOf(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

void darken(QImage& image, QRect pixels)
{
    pixels &= image.rect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (QRgb& pixel : std::span(rowOf(image, y) + pixels.left(), pixels.width()))
            pixel = 0xff000000 | (pixel >> 1 & 0x7f7f7f);
    }
}

} // namespace

const QImage& CellLayer::draw(const Level& level, const Look& look)
{
    const bool areThumbnailsGood = drawsTilesAlike(level, m_level) && look.backdrop == m_look.backdrop;
    if (!areThumbnailsGood)
        m_averages.clear();
    if (!areThumbnailsGood || look.viewport.scale != m_look.viewport.scale || look.gridLines != m_look.gridLines)
        m_thumbnails.assign(4 * level.tiles->size(), {});

    const bool isAllNew = !areThumbnailsGood || look != m_look || level.grid.size() != m_level.grid.size();
    QRect dirty;
    if (isAllNew) {
        if (m_image.size() != look.size)
            m_image = QImage(look.size, QImage::Format_RGB32);
        m_image.fill(look.backdrop);
        dirty = m_image.rect();
    } else {
        // A cell's shadow and the face that it shows depend on the neighbours.
        for (const Area& area : changedAreas(m_level.grid, level.grid))
            dirty |= look.viewport.toPixels(area.grown(1)).toAlignedRect() & m_image.rect();
    }
    m_level = level;
    m_look = look;

    dirty &= look.viewport.toPixels(level.grid.area()).toAlignedRect();
    if (!dirty.isEmpty())
        look.viewport.scale >= Viewport::kLeastTexturedScale ? drawTextured(dirty) : drawAveraged(dirty);
    return m_image;
}

void CellLayer::drawTextured(QRect pixels)
{
    const Area cells = m_look.viewport.cellsIn(pixels).intersected(m_level.grid.area());
    for (int y = cells.top; y < cells.bottom; ++y)
        drawCellRow(y, cells.left, cells.right);
    if (m_look.viewport.scale >= kLeastScaleForLines)
        shadeWallEdges(cells);
}

void CellLayer::drawCellRow(int y, int left, int right)
{
    const int side = int(m_look.viewport.scale);
    const QPoint corner = m_look.viewport.origin + QPoint(left, y) * side;
    std::vector<const QRgb*> pictures;
    for (Cell cell{left, y}; cell.x < right; ++cell.x) {
        const QImage& picture = thumbnail(m_level.grid.at(cell), faceShownAt(m_level, cell));
        pictures.push_back(reinterpret_cast<const QRgb*>(picture.constBits()));
    }

    for (int line = std::max(0, -corner.y()); line < std::min(side, m_image.height() - corner.y()); ++line) {
        QRgb* out = rowOf(m_image, corner.y() + line);
        int x = corner.x();
        for (const QRgb* picture : pictures) {
            const int from = std::max(0, -x);
            if (const int count = std::min(side, m_image.width() - x) - from; count > 0)
                std::memcpy(out + (x + from), picture + line * side + from, count * sizeof(QRgb));
            x += side;
        }
    }
}

/// A shadow along the foot of each wall makes rooms read at a glance, whatever the textures.
void CellLayer::shadeWallEdges(Area cells)
{
    const int side = int(m_look.viewport.scale);
    const int wide = std::max(2, side / 8);
    const int thin = std::max(1, side / 20);
    forEachCell(cells, [&](Cell cell) {
        if (m_level.tileAt(cell).kind != TileKind::Floor)
            return;
        const QPoint corner = m_look.viewport.origin + QPoint(cell.x, cell.y) * side;
        const auto shade = [&](Face face, QRect strip) {
            if (m_level.tileAt(neighbourOf(cell, face)).kind == TileKind::Wall)
                darken(m_image, strip.translated(corner));
        };
        shade(Face::North, {0, 0, side, wide});
        shade(Face::West, {0, 0, wide, side});
        shade(Face::South, {0, side - thin, side, thin});
        shade(Face::East, {side - thin, 0, thin, side});
    });
}

void CellLayer::drawAveraged(QRect pixels)
{
    for (std::size_t tile = m_averages.size(); tile < m_level.tiles->size(); ++tile) {
        const QImage picture = opaque(planThumbnail(m_textures, m_level, TileIndex(tile), 8));
        m_averages.push_back(QColor(averageColourOf(picture)).rgb());
    }

    const auto cellOf = [&](int x, int y) { return cellAt(m_look.viewport.toMap({x + 0.5, y + 0.5})); };
    std::vector<int> columns;
    for (int x = pixels.left(); x <= pixels.right(); ++x)
        columns.push_back(std::clamp(cellOf(x, 0).x, 0, m_level.grid.width() - 1));
    std::vector<TileIndex> row(columns.back() - columns.front() + 1);
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        m_level.grid.readRow({columns.front(), std::clamp(cellOf(0, y).y, 0, m_level.grid.height() - 1)}, row);
        QRgb* out = rowOf(m_image, y) + pixels.left();
        for (const int column : columns)
            *out++ = m_averages[row[column - columns.front()]];
    }
}

const QImage& CellLayer::thumbnail(TileIndex tile, Face face)
{
    QImage& picture = m_thumbnails[4 * tile + std::size_t(face)];
    if (!picture.isNull())
        return picture;
    const int side = int(m_look.viewport.scale);
    picture = opaque(planThumbnail(m_textures, m_level, tile, side, face));
    if (m_look.gridLines && side >= kLeastScaleForLines) {
        const bool isWall = m_level.tile(tile).kind == TileKind::Wall;
        const QColor line = isWall ? QColor(0, 0, 0, 70) : QColor(150, 155, 170, 42);
        QPainter painter(&picture);
        painter.fillRect(0, 0, side, 1, line);
        painter.fillRect(0, 1, 1, side - 1, line);
    }
    return picture;
}

QImage CellLayer::opaque(const QImage& picture) const
{
    // Void is a shade off the backdrop, so that the grid's extent shows.
    QImage result(picture.size(), QImage::Format_RGB32);
    result.fill(m_look.backdrop.lighter(m_look.backdrop.lightness() < 128 ? 118 : 104));
    QPainter(&result).drawImage(0, 0, picture);
    return result;
}

} // namespace raywright
