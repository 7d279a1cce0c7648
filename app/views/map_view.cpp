#include "app/views/map_view.h"

#include "app/actions/long_edits.h"
#include "app/views/minimap.h"
#include "app/views/pointer_note.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/raise_tool.h"
#include "editor/tools/snapping.h"
#include "editor/tools/sprite_gestures.h"
#include "engine/level/changes.h"
#include "engine/level/palette.h"

#include <QMouseEvent>
#include <QWheelEvent>

namespace raywright {
namespace {

/// In pixels of the interface: how far an outline or a ring may reach past its cells.
constexpr int kMarkMargin = 6;

std::optional<Target> targetOnMap(const Level& level, const LayerName& layer, const Pointer& pointer)
{
    const Cell cell = pointer.cell();
    if (const auto sprite = spriteUnder(level, pointer))
        return Target{.kind = Target::Kind::Sprite, .cell = cell, .sprite = *sprite};
    if (!level.grid.contains(cell))
        return std::nullopt;
    const Target::Kind plane = layer.plane() == Plane::Ceiling ? Target::Kind::Ceiling : Target::Kind::Floor;
    return Target{.kind = level.tileAt(cell).isWallOrDoor() ? Target::Kind::Wall : plane, .cell = cell};
}

std::optional<Cell> arrowDirection(int key)
{
    static const std::map<int, Cell> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    return arrows.contains(key) ? std::optional(arrows.at(key)) : std::nullopt;
}

bool isModifierKey(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt;
}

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

Pointer MapView::pointer() const
{
    return {.at = toMap(m_mouse.value_or(QPointF())),
            .button = m_button,
            .modifiers = m_modifiers,
            .pixel = devicePixelRatio() / viewport().scale};
}

void MapView::followPointer()
{
    if (!m_mouse)
        return;
    if (m_button != Qt::NoButton && !m_isPanning)
        m_tools.move(pointer());
    const bool raises = m_tools.mapTool().uses == Tool::Uses::Height;
    if (m_tools.heldTarget())
        m_workspace.setHover(m_tools.heldTarget());
    else
        m_workspace.setHover(raises
                                 ? raisableAt(m_workspace.current().state(), pointer())
                                 : targetOnMap(m_workspace.level(), m_workspace.current().layers().active, pointer()));

    const bool canMove = m_tools.isOnMarker(pointer())
                         || (m_tools.mapTool().uses == Tool::Uses::Selection && !m_modifiers && m_button == Qt::NoButton
                             && m_workspace.current().selection().cells.contains(pointer().cell()));
    if (m_isPanning || m_isSpaceHeld)
        setCursor(m_isPanning ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(canMove ? Qt::SizeAllCursor : raises && m_workspace.hover() ? Qt::SizeVerCursor : Qt::ArrowCursor);
    followMarks();
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    // A second button during a drag calls the drag off.
    if (m_button != Qt::NoButton && event->buttons().testFlag(m_button) && event->button() != m_button) {
        if (event->button() != Qt::MiddleButton)
            m_tools.cancel();
        return;
    }
    m_mouse = event->position();
    m_modifiers = event->modifiers();
    if (event->button() == Qt::RightButton
        && (!m_tools.mapTool().erasesWithRightButton || m_modifiers.testFlag(Qt::ControlModifier)))
        return askForMenu();
    m_button = event->button();
    m_isPanning = m_button == Qt::MiddleButton || m_isSpaceHeld;
    holdStill();
    if (!m_isPanning && (m_button == Qt::LeftButton || m_button == Qt::RightButton))
        m_tools.pressOnMap(pointer());
    followPointer();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isPanning && m_mouse)
        panBy(event->position() - *m_mouse);
    if (m_tools.heldTarget() && m_tools.heldTarget()->cell != cellAt(toMap(event->position())))
        m_tools.endWheelRun();
    m_mouse = event->position();
    m_modifiers = event->modifiers();
    followPointer();
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    if (event->position() != m_mouse)
        mouseMoveEvent(event);
    m_tools.release();
    m_button = Qt::NoButton;
    m_isPanning = false;
    followPointer();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    m_mouse = event->position();
    if (m_tools.mapTool().uses == Tool::Uses::Height && !event->modifiers().testFlag(Qt::ControlModifier)
        && raisableAt(m_workspace.current().state(), pointer())) {
        m_tools.turnWheel(pointer(), event->angleDelta().y(), event->modifiers());
    } else {
        m_tools.endWheelRun();
        MapCanvas::wheelEvent(event);
    }
}

void MapView::leaveEvent(QEvent* /*event*/)
{
    m_tools.endWheelRun();
    m_mouse.reset();
    m_workspace.setHover(std::nullopt);
    followMarks();
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_tools.isBusy()) {
        m_tools.cancel();
    } else if (event->key() == Qt::Key_Escape) {
        m_workspace.current().select({});
    } else if (event->key() == Qt::Key_Menu && !m_tools.isBusy()) {
        askForMenu();
    } else if (const auto direction = arrowDirection(event->key())) {
        nudge(*direction);
    } else if (event->key() == Qt::Key_Space || isModifierKey(event->key())) {
        m_isSpaceHeld = m_isSpaceHeld || event->key() == Qt::Key_Space;
        m_modifiers = event->modifiers();
        followPointer();
    } else {
        MapCanvas::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || (event->key() != Qt::Key_Space && !isModifierKey(event->key())))
        return;
    m_isSpaceHeld = m_isSpaceHeld && event->key() != Qt::Key_Space;
    m_modifiers = event->modifiers();
    followPointer();
}

void MapView::focusOutEvent(QFocusEvent* /*event*/)
{
    // The release may never come, so keep what was drawn.
    if (std::exchange(m_button, Qt::NoButton) != Qt::NoButton)
        m_tools.release();
    m_isSpaceHeld = false;
    m_isPanning = false;
    m_modifiers = {};
    followMarks();
}

void MapView::askForMenu()
{
    const QPointF position = m_mouse.value_or(QRectF(rect()).center());
    m_menuPosition = toMap(position);
    Q_EMIT menuWanted({.at = *m_menuPosition, .pixel = pointer().pixel}, mapToGlobal(position).toPoint());
    m_menuPosition.reset();
}

void MapView::nudge(Cell direction)
{
    Document& document = m_workspace.current();
    if (document.selection().isEmpty()) {
        constexpr int scrollPixels = 48;
        panBy(QPointF(direction.x, direction.y) * -scrollPixels);
        return;
    }
    holdStill();
    editUnlessCancelled(
        *this, document, tr("Nudge"),
        [direction, distance = document.file().format->hasSymbols ? 1 : nudgeDistance(m_tools.options().snap)](
            const EditState& state) {
            return state.selection.cells.isEmpty() ? withSpritesMoved(state, cornerOf(direction) * distance)
                                                   : withSelectionMoved(state, direction);
        },
        "nudge");
}

} // namespace raywright
