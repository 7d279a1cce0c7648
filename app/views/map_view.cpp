#include "app/views/map_view.h"

#include "app/actions/long_edits.h"
#include "app/views/minimap.h"
#include "app/views/pointer_note.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "engine/level/changes.h"
#include "engine/level/palette.h"

#include <QPaintEvent>

namespace raywright {
namespace {

/// In pixels of the interface: how far an outline or a ring may reach past its cells.
constexpr int kMarkMargin = 6;

} // namespace

MapView::MapView(Workspace& workspace, ToolDriver& tools)
    : MapCanvas(workspace), m_workspace(workspace), m_tools(tools), m_cells(workspace.textures()),
      m_stampCells(workspace.textures()), m_minimap(new Minimap(workspace, this))
{
    setAccessibleName(tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    addPointerNote(*this, tools);

    const auto redraw = qOverload<>(&QWidget::update);
    // A save may change how the level is fitted, and whether sprites show a facing.
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::inkChanged, &Workspace::documentsChanged})
        connect(&workspace, signal, this, redraw);
    connect(&workspace, &Workspace::levelChanged, this, &MapView::followLevel);
    connect(&workspace, &Workspace::cameraChanged, this, &MapView::redrawAll);
    connect(&workspace, &Workspace::drifted, this, &MapView::redrawAll);
    connect(&workspace, &Workspace::hoverChanged, this, &MapView::followMarks);
    connect(&tools, &ToolDriver::busyChanged, this, &MapView::followMarks);
    connect(&workspace, &Workspace::inkChanged, this, [this] {
        if (m_button == Qt::NoButton)
            followPointer();
    });
    connect(&tools, &ToolDriver::changed, this, redraw);
    connect(&tools, &ToolDriver::draggedAreaChanged, this, redraw);
    connect(this, &MapCanvas::viewportChanged, this, &MapView::placeMinimap);
    connect(m_minimap, &Minimap::pointed, this, &MapCanvas::centreOn);
    connect(&workspace.textures(), &TextureLibrary::changed, this, [this] {
        m_cells.forget();
        m_spritePictures = {};
        m_stampCells.forget();
        m_stampSprites = {};
        redrawAll();
    });
}

void MapView::setShowsGrid(bool shows)
{
    m_showsGrid = shows;
    update();
}

void MapView::setShowsLight(bool shows)
{
    m_showsLight = shows;
    update();
}

void MapView::setShowsMinimap(bool shows)
{
    m_showsMinimap = shows;
    placeMinimap();
}

void MapView::setCellText(CellText text)
{
    m_cellText = text;
    update();
}

void MapView::addOverlay(std::function<void(MapPainter&)> draw)
{
    m_overlays.push_back(std::move(draw));
}

std::optional<Vec2> MapView::pointerPosition() const
{
    return m_mouse && !m_menuPosition ? toMap(*m_mouse) : m_menuPosition;
}

void MapView::placeMinimap()
{
    // It earns its corner only once most of the level is out of sight.
    const QSizeF level = viewport().toPixels(m_workspace.level().grid.area()).size();
    const bool isLarge = level.width() > 1.5 * pixelSize().width() || level.height() > 1.5 * pixelSize().height();
    m_minimap->setVisible(m_showsMinimap && isLarge);
    m_minimap->showView(visibleCells());
    m_minimap->move(width() - m_minimap->width() - 8, height() - m_minimap->height() - 8);
    update();
}

void MapView::redrawAll()
{
    m_cone.reset();
    placeMinimap();
}

void MapView::followLevel()
{
    const auto boxes = changedCells(std::exchange(m_followed, m_workspace.level()), m_workspace.level());
    if (!boxes || !m_cone)
        return redrawAll();
    for (const Area box : *boxes) {
        updatePixels(viewport().toPixels(m_cells.reachOf(box)));
        m_minimap->updateCells(m_cells.reachOf(box));
    }
    const ViewCone before = *std::exchange(m_cone, ViewCone(m_workspace.shot()));
    updatePixels(m_cone->changeFrom(before, viewport()));
    followMarks();
}

void MapView::followMarks()
{
    updatePixels(m_paintedMarks);
    updatePixels(pixelsOfMarks(shownGhost()));
}

Ghost MapView::shownGhost() const
{
    return m_mouse && !m_isPanning && !m_isSpaceHeld ? m_tools.ghost(pointer()) : Ghost();
}

QRectF MapView::pixelsOfMarks(const Ghost& ghost) const
{
    if (ghost.stamp)
        return {{}, pixelSize()};
    Area cells = ghost.cells.bounds();
    const auto addSprite = [&](const Sprite& sprite) {
        cells = cells.united(Area::of(cellAt(sprite.position), {1, 1}).grown(1));
    };
    std::ranges::for_each(ghost.sprites, addSprite);
    const std::vector<Sprite>& sprites = *m_workspace.level().sprites;
    if (const auto& hover = m_workspace.hover(); hover && hover->kind != Target::Kind::Sprite)
        cells = cells.united(Area::of(hover->cell, {1, 1}));
    else if (hover && hover->sprite < std::ssize(sprites))
        addSprite(sprites[hover->sprite]);
    return cells.isEmpty() ? QRectF()
                           : viewport().toPixels(cells) + QMarginsF(1, 1, 1, 1) * (kMarkMargin * devicePixelRatio());
}

void MapView::updatePixels(QRectF pixels)
{
    const double ratio = devicePixelRatio();
    if (const QRectF shown = QRectF(pixels.topLeft() / ratio, pixels.size() / ratio) & QRectF(rect()); !shown.isEmpty())
        update(shown.toAlignedRect().adjusted(-1, -1, 1, 1));
}

void MapView::paintEvent(QPaintEvent* event)
{
    const Level& level = m_workspace.level();
    const double ratio = devicePixelRatio();
    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    // A pixel to spare, as a fractional scale may round the widget up.
    painter.drawImage(0, 0,
                      m_cells.draw(level, {viewport(),
                                           pixelSize() + QSize(1, 1),
                                           {backdropColour(), m_showsGrid, m_cellText, m_workspace.current().layers(),
                                            m_showsLight}}));

    MapPainter map(painter, viewport(), pixelSize(), ratio);
    map.setExposed(
        QRectF(QPointF(event->rect().topLeft()) * ratio, QSizeF(event->rect().size()) * ratio).toAlignedRect());
    map.drawArea(level.grid.area(), map.pen(palette().color(QPalette::Mid), 1));
    if (!m_cone)
        m_cone.emplace(m_workspace.shot());
    map.drawViewCone(m_cone->outline(viewport()),
                     m_workspace.current().isCameraFree() ? colours::kCamera : colours::kPlayer,
                     m_cells.isShaded() ? 16 : 46);
    map.drawZones(*level.zones);
    painter.setOpacity(
        m_workspace.current().layers().active.isWalls() || m_tools.mapTool().uses != Tool::Uses::Tiles ? 1 : 0.5);
    map.drawSprites(level, *level.sprites, m_workspace.textures(), m_spritePictures);
    if (m_tools.turnsSprites())
        map.drawFacings(*level.sprites);
    painter.setOpacity(1);
    for (const auto& draw : m_overlays)
        draw(map);
    drawSelection(map);
    const Ghost ghost = shownGhost();
    m_paintedMarks = pixelsOfMarks(ghost);
    drawGhost(map, ghost);
    if (const auto& hover = m_workspace.hover())
        map.highlight(level, *hover);
    drawMarkers(map);
}

void MapView::drawSelection(MapPainter& map)
{
    const Selection& selection = m_workspace.current().selection();
    map.fillCells(selection.cells, withAlpha(colours::kSelection, 60));
    map.outlineCells(selection.cells, colours::kSelection);
    // Many circles would hide the map.
    constexpr std::size_t kMostCircles = 16;
    const bool circlesLamps = selection.sprites.size() <= kMostCircles && m_workspace.current().layers().offers.light;
    for (const int index : selection.sprites) {
        const Sprite& sprite = (*m_workspace.level().sprites)[index];
        map.markSprite(sprite, colours::kSelection);
        if (const auto light =
                circlesLamps ? bodyOf(sprite, findSpriteType(m_workspace.level(), sprite.type)).light : std::nullopt)
            map.drawReach(sprite.position, *light);
        if (m_tools.turnsSprites() && selection.cells.isEmpty())
            map.drawHandle(sprite, colours::kSelection);
    }
    if (const auto area = m_tools.draggedArea())
        map.drawArea(*area, map.pen(QColor(255, 255, 255, 150), 1, Qt::DashLine));
}

void MapView::drawGhost(MapPainter& map, const Ghost& ghost)
{
    const Level& level = m_workspace.level();
    if (m_tools.mapTool().options & Tool::Mirroring) {
        const Vec2 size = cornerOf({level.grid.width(), level.grid.height()});
        const QPen axis = map.pen(withAlpha(colours::kCamera, 190), 1);
        if (m_tools.options().mirrorX)
            map.drawPath(std::array{Vec2{size.x / 2, 0}, Vec2{size.x / 2, size.y}}, axis);
        if (m_tools.options().mirrorY)
            map.drawPath(std::array{Vec2{0, size.y / 2}, Vec2{size.x, size.y / 2}}, axis);
    }
    const std::string& role = m_workspace.current().layers().active.role;
    QBrush brush(Qt::white);
    if (ghost.tile && viewport().scale >= Viewport::kLeastTexturedScale
        && level.tile(*ghost.tile).kind != TileKind::Void)
        brush.setTextureImage(planThumbnail(m_workspace.textures(), level, *ghost.tile, int(viewport().scale)));
    if (ghost.value && viewport().scale >= Viewport::kLeastTexturedScale && !ghost.value->isSameAs({}))
        brush.setTextureImage(
            valueThumbnail(m_workspace.textures(), pictured(level, role, *ghost.value), int(viewport().scale), role));
    map.painter().setOpacity(brush.style() == Qt::TexturePattern || ghost.stamp ? 0.7 : 0.2);
    if (ghost.stamp)
        drawStamp(map, ghost.stamp->first, ghost.stamp->second);
    else
        map.fillCells(ghost.cells, brush);
    map.painter().setOpacity(0.7);
    map.outlineCells(ghost.cells, Qt::white);
    if (!ghost.sprites.empty() && !ghost.sprites.front().type.empty())
        map.drawSprites(level, ghost.sprites, m_workspace.textures(), m_spritePictures);
    map.painter().setOpacity(1);
}

void MapView::drawStamp(MapPainter& map, const Clip& stamp, Cell corner)
{
    // Only the part that is in view, as a stamp may be far larger.
    const QRect whole = viewport().toPixels(Area::of(corner, stamp.level.grid.size())).toRect();
    const QRect shown = whole & QRect({}, pixelSize());
    if (shown.isEmpty())
        return;
    QBrush picture(
        clipPicture(m_stampCells, stamp, {viewport().scale, whole.topLeft() - shown.topLeft()}, shown.size()));
    const QPoint offset = shown.topLeft() - viewport().origin;
    picture.setTransform(QTransform::fromTranslate(offset.x(), offset.y()));
    map.fillCells(stamp.outline.moved(corner), picture);
    MapPainter own(map.painter(), {viewport().scale, whole.topLeft()}, pixelSize(), devicePixelRatio());
    own.drawSprites(stamp.level, *stamp.level.sprites, m_workspace.textures(), m_stampSprites);
}

void MapView::drawMarkers(MapPainter& map)
{
    const Document& document = m_workspace.current();
    if (document.isCameraFree())
        map.drawMarker(document.camera().pose, colours::kCamera);
    if (document.level().player)
        map.drawMarker(*document.level().player, colours::kPlayer);
}

} // namespace raywright
