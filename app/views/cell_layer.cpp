#include "app/views/cell_layer.h"

#include "app/views/relief_painter.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/theme.h"
#include "editor/formats/common/companions.h"
#include "editor/preview/plan_shading.h"
#include "engine/level/changes.h"
#include "engine/level/doors.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"

#include <QPainter>

#include <algorithm>
#include <cstring>

namespace raywright {
namespace {

constexpr int kLeastScaleForShadows = 10;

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

/// The light map works in squares, and in each only so many lamps count.
Area squaresLitBy(const Lamp& lamp)
{
    constexpr int side = LightMap::kBlockSide;
    const Area reach = lamp.reach();
    return {reach.left & -side, reach.top & -side, (reach.right + side - 1) & -side, (reach.bottom + side - 1) & -side};
}

} // namespace

Area CellLayer::reachOf(Area changed) const
{
    // A cell's shadow and the face that it shows depend on the neighbours.
    const Area reshaped = changed.grown(m_light || ReliefPainter::hasMarks(m_features) ? ReliefPainter::kReach : 1);
    Area reach = reshaped;
    for (const Lamp& lamp : m_lamps) {
        if (!lamp.reach().intersected(reshaped).isEmpty())
            reach = reach.united(lamp.reach());
    }
    return reach;
}

Area CellLayer::followLight(const Level& level, const Look& look)
{
    const Layer* layer = layerOfRole(level, kLightRole);
    const bool isLit = look.style.light && m_features.light && (layer || level.ambient < 1)
                       && look.viewport.scale >= Viewport::kLeastTexturedScale;
    if (!isLit) {
        m_light.reset();
        m_lamps.clear();
        return {};
    }
    const bool hasSameLamps =
        m_light && level.sprites.isSameAs(m_level.sprites) && level.spriteTypes.isSameAs(m_level.spriteTypes);
    if (!m_light)
        m_light = std::make_unique<LightMap>();
    m_light->update(level, m_pictures.game());
    if (hasSameLamps)
        return {};
    const std::vector<Lamp> before = std::exchange(m_lamps, lampsOf(level));
    std::vector<Lamp> moved;
    std::ranges::set_symmetric_difference(before, m_lamps, std::back_inserter(moved), std::less<>());
    Area relit;
    for (const Lamp& lamp : moved)
        relit = relit.united(squaresLitBy(lamp));
    return relit;
}

const QImage& CellLayer::draw(const Level& level, const Look& look)
{
    const bool arePicturesGood = m_pictures.update(level, look.style, std::max(1, int(look.viewport.scale)));
    const bool isAllNew = !arePicturesGood || look != m_look || level.grid.size() != m_level.grid.size();
    if (isAllNew)
        m_features = Relief(level, m_pictures.game()).features();
    const Area relit = followLight(level, look);
    QRect dirty = look.viewport.toPixels(relit).toAlignedRect() & m_image.rect();
    if (isAllNew) {
        if (m_image.size() != look.size)
            m_image = QImage(look.size, QImage::Format_RGB32);
        m_image.fill(look.style.backdrop);
        dirty = m_image.rect();
    } else {
        const auto addChanges = [&](const Grid& before, const Grid& after) {
            for (const Area& area : changedBoxes(before, after))
                dirty |= look.viewport.toPixels(reachOf(area)).toAlignedRect() & m_image.rect();
        };
        addChanges(m_level.grid, level.grid);
        for (std::size_t i = 0; i < level.layers.size(); ++i)
            addChanges(m_level.layers[i].cells, level.layers[i].cells);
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
    const Relief relief(m_level, m_pictures.game());
    if (m_look.viewport.scale >= kLeastScaleForShadows && m_look.style.layers.shows({}))
        shadeWallEdges(cells, relief);
    if (m_light || ReliefPainter::hasMarks(m_features)) {
        ReliefPainter painter(m_image, m_look.viewport, relief, m_pictures);
        painter.drawShapes(cells);
        if (m_light)
            painter.drawLight(cells, *m_light);
        if (m_look.style.text == CellText::None)
            painter.drawNumbers(cells);
    }
    drawLabels(cells);
}

void CellLayer::drawCellRow(int y, int left, int right)
{
    const int side = int(m_look.viewport.scale);
    const QPoint corner = m_look.viewport.origin + QPoint(left, y) * side;
    std::vector<const QRgb*> pictures;
    for (Cell cell{left, y}; cell.x < right; ++cell.x) {
        const TileIndex value = m_pictures.ground() ? m_pictures.ground()->cells.at(cell) : kVoid;
        const QImage& picture = m_pictures.picture(m_level.grid.at(cell), value, faceShownAt(m_level, cell));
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
void CellLayer::shadeWallEdges(Area cells, const Relief& relief)
{
    const int side = int(m_look.viewport.scale);
    const int wide = std::max(2, side / 8);
    const int thin = std::max(1, side / 20);
    forEachCell(cells, [&](Cell cell) {
        if (m_level.tileAt(cell).kind != TileKind::Floor)
            return;
        const QPoint corner = m_look.viewport.origin + QPoint(cell.x, cell.y) * side;
        const auto shade = [&](Face face, QRect strip) {
            if (const Cell next = neighbourOf(cell, face);
                m_level.tileAt(next).kind == TileKind::Wall && relief.isBlock(next))
                darken(m_image, strip.translated(corner));
        };
        shade(Face::North, {0, 0, side, wide});
        shade(Face::West, {0, 0, wide, side});
        shade(Face::South, {0, side - thin, side, thin});
        shade(Face::East, {side - thin, 0, thin, side});
    });
}

void CellLayer::drawLabels(Area cells)
{
    if (m_pictures.labelled().empty())
        return;
    QPainter painter(&m_image);
    const int side = int(m_look.viewport.scale);
    for (std::size_t layer = 0; layer < m_pictures.labelled().size(); ++layer) {
        forEachCell(cells, [&](Cell cell) {
            if (const TileIndex value = m_pictures.labelled()[layer]->cells.at(cell); value != kVoid)
                painter.drawImage(m_look.viewport.origin + QPoint(cell.x, cell.y) * side,
                                  m_pictures.label(layer, value));
        });
    }
}

void CellLayer::drawAveraged(QRect pixels)
{
    const auto cellOf = [&](int x, int y) { return cellAt(m_look.viewport.toMap({x + 0.5, y + 0.5})); };
    std::vector<int> columns;
    for (int x = pixels.left(); x <= pixels.right(); ++x)
        columns.push_back(std::clamp(cellOf(x, 0).x, 0, m_level.grid.width() - 1));
    const Layer* inHand =
        m_look.style.layers.active.plane() ? nullptr : findLayer(m_level, m_look.style.layers.active.name);
    std::vector<QRgb> labels;
    for (const LayerValue& value : inHand ? std::span(*inHand->values) : std::span<const LayerValue>())
        labels.push_back(valueColour(value, inHand->role).rgb());
    const Relief relief(m_level, m_pictures.game());
    const Layer* heights = m_features.heights ? layerOfRole(m_level, kHeightRoles[std::size_t(Plane::Floor)]) : nullptr;
    const bool showsHeights = heights && heights != inHand && m_look.style.layers.shows({heights->name, heights->role});

    std::vector<TileIndex> tiles(columns.back() - columns.front() + 1);
    std::vector<TileIndex> values = tiles;
    std::vector<TileIndex> marks = tiles;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        const Cell start{columns.front(), std::clamp(cellOf(0, y).y, 0, m_level.grid.height() - 1)};
        m_level.grid.readRow(start, tiles);
        if (m_pictures.ground())
            m_pictures.ground()->cells.readRow(start, values);
        if (inHand)
            inHand->cells.readRow(start, marks);
        QRgb* out = rowOf(m_image, y) + pixels.left();
        for (const int column : columns) {
            const int at = column - start.x;
            *out++ = marks[at] != kVoid ? labels[marks[at]] : m_pictures.average(tiles[at], values[at]);
        }
        for (std::size_t x = 0; showsHeights && x < columns.size(); ++x) {
            QRgb& pixel = rowOf(m_image, y)[pixels.left() + x];
            pixel = HeightShade(relief.floorAt({columns[x], start.y}))(pixel);
        }
    }
}

QImage clipPicture(CellLayer& cells, const Clip& clip, const Viewport& viewport, QSize size)
{
    Level level = clip.level;
    CellStyle style{backdropColour()};
    // One that is a layer alone is shown on floor.
    if (!level.layers.empty() && tileCounts(level)[kVoid] == level.grid.area().cellCount()) {
        level.tiles.edit().push_back({.kind = TileKind::Floor, .identity = {}});
        level = painted(level, clip.outline, TileIndex(level.tiles->size() - 1));
        style.layers.active = {level.layers[0].name, level.layers[0].role};
    }
    return cells.draw(level, {viewport, size, style});
}

} // namespace raywright
