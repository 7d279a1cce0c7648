#include "app/views/status_bar.h"

#include "app/preview/preview_view.h"
#include "app/views/map_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/thumbnails.h"
#include "editor/document/raising.h"
#include "editor/document/wall_heights.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

/// Of a fixed width, so that a new text does not lay the whole window out again.
QLabel* statusField(const QString& name, const QString& widestText, Qt::Alignment alignment)
{
    auto* label = new ElidedLabel;
    label->setAccessibleName(name);
    label->setToolTip(name);
    label->setAlignment(alignment | Qt::AlignVCenter);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    label->setFixedSize(label->fontMetrics().size(0, widestText) + QSize(8, 2));
    return label;
}

} // namespace

StatusBar::StatusBar(Workspace& workspace, ToolDriver& tools, MapView& map, PreviewView& preview)
    : m_workspace(workspace), m_tools(tools), m_preview(preview),
      m_place(statusField(tr("Under the pointer"), "888, 888  Mossy stone, 8.88 high ↑8.88 · 88 × 88", Qt::AlignLeft)),
      m_hint(new ElidedLabel)
{
    QLabel* frameTime = statusField(tr("Time to draw the last frame"), "88.8 ms", Qt::AlignRight);
    QLabel* zoom = statusField(tr("Zoom"), "888 %", Qt::AlignRight);
    m_place->setContentsMargins(6, 0, 0, 0);
    setSizeGripEnabled(false);
    addPermanentWidget(m_place);
    addPermanentWidget(m_hint, 1);
    addPermanentWidget(frameTime);
    addPermanentWidget(zoom);
    setContentsMargins(0, 0, 6, 0);

    m_announcing.setSingleShot(true);
    connect(&m_announcing, &QTimer::timeout, this, &StatusBar::showHint);
    for (const auto signal :
         {&Workspace::hoverChanged, &Workspace::levelChanged, &Workspace::selectionChanged, &Workspace::inkChanged})
        connect(&workspace, signal, this, &StatusBar::showPlace);
    connect(&workspace, &Workspace::metLockedLayer, this, [this](const std::string& layer) {
        announce(tr("The layer “%1” is locked, so it stays as it is.").arg(layerTitle({layer, layer})));
    });
    connect(&tools, &ToolDriver::refused, this, &StatusBar::announce);
    connect(&tools, &ToolDriver::reported, this, [this](QString text) {
        announce(text.replace('\n', " · "));
        if (text.isEmpty()) {
            m_announcing.stop();
            showHint();
        }
    });
    connect(&tools, &ToolDriver::draggedAreaChanged, this, &StatusBar::showPlace);
    connect(&tools, &ToolDriver::changed, this, [this] {
        m_announcing.stop();
        showHint();
    });
    connect(&preview, &PreviewView::pointerChanged, this, &StatusBar::showHint);
    connect(&preview, &FrameView::frameShown, this, [frameTime](const PreviewFrame& frame) {
        if (frame.milliseconds && !frame.isOnlyLater)
            frameTime->setText(tr("%1 ms").arg(*frame.milliseconds, 0, 'f', 1));
    });
    const auto showZoom = [zoom, &map] {
        zoom->setText(tr("%1 %").arg(100 * map.zoom(), 0, 'f', map.zoom() < 0.02 ? 1 : 0));
    };
    connect(&map, &MapCanvas::viewportChanged, this, showZoom);
    connect(&workspace, &Workspace::levelSettled, this, showZoom);
    showHint();
}

void StatusBar::announce(const QString& text)
{
    constexpr int milliseconds = 5000;
    m_announcing.start(milliseconds);
    m_hint->setForegroundRole(QPalette::WindowText);
    m_hint->setText(text);
}

void StatusBar::addIndicator(QWidget* widget)
{
    insertPermanentWidget(2, widget);
}

void StatusBar::showPlace()
{
    const Level& level = m_workspace.level();
    QStringList parts;
    if (const auto& hover = m_workspace.hover()) {
        const bool isSprite = hover->kind == Target::Kind::Sprite;
        const Layer* layer = hover->kind == Target::Kind::Ceiling
                                 ? planeLayer(level, Plane::Ceiling)
                                 : findLayer(level, m_workspace.current().layers().active.name);
        const TileIndex value = layer ? layer->cells.at(hover->cell) : kVoid;
        const Relief relief(level, gameOf(level));
        const bool isOnStorey = hover->storey > 0 && hover->storey <= relief.storeyCount();
        const Tile& tile =
            isOnStorey ? level.tile(relief.storeyAt(hover->storey, hover->cell)) : level.tileAt(hover->cell);
        const QString name = isSprite         ? QString::fromStdString((*level.sprites)[hover->sprite].type)
                             : value != kVoid ? valueTitle(level, layer->role, (*layer->values)[value])
                                              : tileTitle(tile);
        const int room = fontMetrics().horizontalAdvance("Mossy stone, 8.888 high");
        parts << QString("%1, %2  %3")
                     .arg(hover->cell.x)
                     .arg(hover->cell.y)
                     .arg(fontMetrics().elidedText(name, Qt::ElideRight, room));
        if (relief.features().heights && !isSprite && tile.kind != TileKind::Void)
            parts.back() += " ↑" + heightText(heightOfTarget(relief, *hover));
    }
    if (const Area area = m_tools.draggedArea().value_or(m_workspace.current().selection().cells.bounds());
        !area.isEmpty())
        parts << QString("%1 × %2").arg(area.width()).arg(area.height());
    m_place->setText(parts.join(" · "));
}

void StatusBar::showHint()
{
    if (m_announcing.isActive())
        return;
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setText((m_preview.underMouse() ? m_tools.previewTool() : m_tools.mapTool()).hint);
    m_hint->setToolTip(m_hint->text());
}

} // namespace raywright
