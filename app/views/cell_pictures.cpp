#include "app/views/cell_pictures.h"

#include "app/widgets/layer_looks.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/common/companions.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QPainter>
#include <QPainterPath>

namespace raywright {
namespace {

constexpr int kLeastSideForLines = 10;
constexpr int kLeastSideForText = 12;
constexpr Colour kSkyOnTheMap = 0x6fa8dc;

bool drawsCellsAlike(const Level& a, const Level& b)
{
    const auto isAlike = [](const Layer& one, const Layer& other) {
        return one.name == other.name && one.role == other.role && one.values == other.values;
    };
    return a.tiles == b.tiles && a.floor == b.floor && a.ceiling == b.ceiling && a.game == b.game
           && a.ambient == b.ambient && a.sky == b.sky && a.gameOverrides == b.gameOverrides
           && std::ranges::equal(a.layers, b.layers, isAlike);
}

} // namespace

bool CellPictures::update(const Level& level, const CellStyle& style, int side)
{
    const bool isAlike = m_side != 0 && drawsCellsAlike(level, m_level) && style == m_style;
    if (!isAlike) {
        m_averages.assign(level.tiles->size(), {});
        m_style = style;
        m_game = gameOf(level);
    }
    if (std::exchange(m_side, side) != side || !isAlike) {
        m_pictures.clear();
        m_labels.clear();
    }
    m_level = level;
    findLayers();
    return isAlike;
}

void CellPictures::findLayers()
{
    const LayerChoice& choice = m_style.layers;
    const Layer* inHand = findLayer(m_level, choice.active.name);
    const auto shows = [&](const Layer& layer) {
        return choice.showingOf({layer.name, layer.role}) != Showing::Hidden;
    };
    m_ground = choice.active.plane() ? inHand : planeLayer(m_level, Plane::Floor);
    if (m_ground && m_ground != inHand && !shows(*m_ground))
        m_ground = nullptr;
    m_labelled.clear();
    for (const Layer& layer : m_level.layers) {
        if (&layer != inHand && layer.plane() != Plane::Floor && shows(layer) && !isDrawnWith(m_game.draws, layer.role))
            m_labelled.push_back(&layer);
    }
    if (inHand && !inHand->plane())
        m_labelled.push_back(inHand);
}

QImage CellPictures::shapeOf(TileIndex index, Face face, int side, const Ground& ground, Shapes shapes) const
{
    const Tile& tile = m_level.tile(index);
    const bool isThin = m_game.draws.thinWalls && tile.shape != WallShape::Block;
    const bool isClear = m_game.draws.seeThrough && tile.isTransparent;
    if (tile.kind != TileKind::Wall || shapes == Shapes::Blocks || (!isThin && !isClear))
        return planThumbnail(m_textures, m_level, index, side, face, ground);
    Level cleared = m_level;
    cleared.tiles.edit()[index].kind = TileKind::Floor;
    QImage picture = planThumbnail(m_textures, cleared, index, side, face, ground);
    if (!isThin) {
        // A block that can be seen through is a frame round its floor.
        const int rim = std::max(1, side / 5);
        QPainter painter(&picture);
        painter.setClipRegion(QRegion(picture.rect()) - picture.rect().adjusted(rim, rim, -rim, -rim));
        painter.drawImage(0, 0, planThumbnail(m_textures, m_level, index, side, face, ground));
    }
    return picture;
}

QImage CellPictures::drawn(TileIndex index, TileIndex value, Face face, int side, Shapes shapes) const
{
    const LayerChoice& choice = m_style.layers;
    const Tile& tile = m_level.tile(index);
    const LayerValue painted = m_ground ? (*m_ground->values)[value] : LayerValue();
    const Showing walls = choice.active.isWalls() ? Showing::Full : choice.showingOf({});
    const Surface& beneath = plane() == Plane::Floor ? tile.floor.orElse(m_level.floor).orElse(m_game.floor)
                                                     : tile.ceiling.orElse(m_level.ceiling).orElse(m_game.ceiling);
    const bool isSky =
        plane() == Plane::Ceiling && m_game.draws.sky
        && (painted.isSky()
            || (m_level.sky.isSet() && !painted.surface.orElse(tile.ceiling).orElse(m_level.ceiling).isSet()));
    const auto floor = firstTileOfKind(m_level, TileKind::Floor);
    const TileIndex shown = walls == Showing::Hidden && tile.isWallOrDoor() ? floor.value_or(kVoid) : index;

    // Void is a shade off the backdrop, so that the grid's extent shows.
    const QColor outside = m_style.backdrop.lighter(m_style.backdrop.lightness() < 128 ? 118 : 104);
    QImage picture(side, side, QImage::Format_RGB32);
    picture.fill(outside);
    QPainter painter(&picture);
    painter.drawImage(
        0, 0,
        shapeOf(shown, face, side,
                {(isSky ? Surface::ofColour(kSkyOnTheMap) : painted.surface).orElse(beneath), !choice.active.plane()},
                shapes));

    int fading = 0;
    if (m_level.tile(shown).kind == TileKind::Wall)
        fading = walls == Showing::Dimmed ? 205 : choice.active.plane() ? 140 : 0;
    else if (m_ground && m_ground->name != choice.active.name
             && choice.showingOf({m_ground->name, m_ground->role}) == Showing::Dimmed)
        fading = 150;
    painter.fillRect(picture.rect(), withAlpha(QColor(0x22, 0x24, 0x2c), shown == kVoid ? 0 : fading));
    if (value != kVoid && !painted.surface.isSet() && !isSky && m_level.tile(shown).isWalkable())
        painter.drawImage(side / 6, side / 6, valueLabel(painted, side - side / 6 * 2));
    return picture;
}

void CellPictures::addText(QImage& picture, const Tile& tile, TileIndex value) const
{
    const bool isNumber = m_style.text == CellText::Numbers;
    QString text = tile.kind == TileKind::Void ? QString()
                   : isNumber                  ? QString::number(tile.id)
                                               : symbolText(tile.symbol);
    if (m_style.layers.active.plane()) {
        const LayerValue own = m_ground ? (*m_ground->values)[value] : LayerValue();
        const auto* number = std::get_if<std::int64_t>(&own.value);
        text = number && (isNumber || own.symbol == 0) ? QString::number(*number) : symbolText(own.symbol);
    }
    QFont font;
    font.setBold(tile.isWallOrDoor());
    font.setPixelSize(
        std::max(1, std::min(m_side * 3 / 5, int(m_side * 1.3 / double(std::max<qsizetype>(text.size(), 1))))));
    const QFontMetricsF metrics(font);
    QPainterPath outline;
    outline.addText((m_side - metrics.horizontalAdvance(text)) / 2, (m_side + metrics.capHeight()) / 2, font, text);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(tile.kind == TileKind::Floor && !m_style.layers.active.plane() ? 0.6 : 1);
    painter.strokePath(
        outline, QPen(colours::kOutline, std::max(2.0, m_side / 9.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(outline, Qt::white);
}

const QImage& CellPictures::picture(TileIndex tile, TileIndex value, Face face)
{
    QImage& picture = m_pictures[std::uint64_t{value} << 32 | std::uint64_t{tile} << 2 | std::uint64_t(face)];
    if (!picture.isNull())
        return picture;
    picture = drawn(tile, value, face, m_side, m_side < kLeastSideForShapes ? Shapes::Blocks : Shapes::Own);
    if (m_style.text != CellText::None && m_side >= kLeastSideForText)
        addText(picture, m_level.tile(tile), value);
    if (m_style.gridLines && m_side >= kLeastSideForLines) {
        const QColor line = m_level.tile(tile).kind == TileKind::Wall ? QColor(0, 0, 0, 70) : QColor(150, 155, 170, 42);
        QPainter painter(&picture);
        painter.fillRect(0, 0, m_side, 1, line);
        painter.fillRect(0, 1, 1, m_side - 1, line);
    }
    return picture;
}

QRgb CellPictures::average(TileIndex tile, TileIndex value)
{
    std::vector<QRgb>& colours = m_averages[tile];
    if (value >= colours.size())
        colours.resize(value + 1);
    if (colours[value] == 0)
        colours[value] = QColor(averageColourOf(drawn(tile, value, Face::South, 8, Shapes::Blocks))).rgb();
    return colours[value];
}

const QImage& CellPictures::label(std::size_t layer, TileIndex value)
{
    QImage& image = m_labels[std::uint64_t{layer} << 32 | value];
    if (!image.isNull())
        return image;
    const Layer& own = *m_labelled[layer];
    const bool isInHand = own.name == m_style.layers.active.name;
    // The one in hand takes the middle, and the others a corner each.
    const int side = std::max(1, isInHand ? m_side - m_side / 8 * 2 : m_side * 9 / 20);
    const int spare = m_side - side;
    const QPoint corner =
        isInHand ? QPoint(spare / 2, spare / 2) : QPoint(layer % 2 == 0 ? spare : 0, layer % 4 < 2 ? 0 : spare);
    image = QImage(m_side, m_side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setOpacity(!isInHand && m_style.layers.showingOf({own.name, own.role}) == Showing::Dimmed ? 0.35 : 0.92);
    const LayerValue& shown = (*own.values)[value];
    painter.drawImage(corner, own.plane() || own.role == kStoreyRole
                                  ? valueThumbnail(m_textures, pictured(m_level, own.role, shown), side)
                                  : valueLabel(shown, side, own.role));
    return image;
}

} // namespace raywright
