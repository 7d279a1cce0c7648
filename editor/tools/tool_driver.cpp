#include "editor/tools/tool_driver.h"

#include "editor/tools/raise_tool.h"
#include "editor/tools/sprite_gestures.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "engine/level/storeys.h"
#include "engine/world/relief.h"

#include <cstdlib>

namespace raywright {

namespace {

/// On the map, the one in hand. In the preview, the one that gives the picture under the pointer.
LayerName layerPickedBy(const Document& document, const Pointer& pointer)
{
    const LayerName& active = document.layers().active;
    if (!pointer.target || (!active.isWalls() && !active.plane()))
        return active;
    const Target::Kind kind = pointer.target->kind;
    if (kind != Target::Kind::Floor && kind != Target::Kind::Ceiling)
        return {};
    const Layer* layer = planeLayer(document.level(), kind == Target::Kind::Floor ? Plane::Floor : Plane::Ceiling);
    return layer && layer->surfaceAt(pointer.target->cell).isSet() ? LayerName{layer->name, layer->role} : LayerName();
}

/// A storey's block is a tile too.
TileIndex tilePickedBy(const Level& level, const Pointer& pointer)
{
    if (pointer.target && pointer.target->storey > 0)
        return Relief(level, gameOf(level)).storeyAt(pointer.target->storey, pointer.target->cell);
    return level.grid.at(pointer.target ? pointer.target->cell : pointer.cell());
}

} // namespace

ToolDriver::ToolDriver(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::draftDropped, this, &ToolDriver::finish);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        finish();
        m_lastCell.reset();
    });
    for (const auto signal : {&Workspace::levelSettled, &Workspace::selectionChanged, &Workspace::cameraChanged})
        connect(&workspace, signal, this, &ToolDriver::endWheelRun);
    connect(&workspace, &Workspace::inkChanged, this, [this] {
        endWheelRun();
        if (!offers(*m_mapTool))
            setTool(mapTools().front());
        if (!offers(*m_previewTool))
            setTool(previewTools().front());
    });
}

void ToolDriver::setTool(const Tool& tool)
{
    const bool isForPreview = std::ranges::count(previewTools(), tool.id, &Tool::id) > 0;
    const Tool*& chosen = isForPreview ? m_previewTool : m_mapTool;
    if (chosen != &tool)
        cancel();
    chosen = &tool;
    Q_EMIT changed();
}

void ToolDriver::wantToolThatUses(Tool::Uses uses)
{
    if (m_mapTool->uses != uses)
        setTool(*std::ranges::find(mapTools(), uses, &Tool::uses));
}

void ToolDriver::setOptions(const ToolOptions& options)
{
    if (std::exchange(m_options, options) != options)
        Q_EMIT changed();
}

void ToolDriver::setStamp(std::optional<Clip> stamp)
{
    m_stamp = std::move(stamp);
    Q_EMIT changed();
}

void ToolDriver::pressOnMap(const Pointer& pointer)
{
    if (!isBusy() && !beginMarkerDrag(pointer))
        begin(*m_mapTool, pointer);
}

void ToolDriver::pressInPreview(const Pointer& pointer)
{
    if (!isBusy())
        begin(*m_previewTool, pointer);
}

void ToolDriver::begin(const Tool& tool, const Pointer& press)
{
    if (press.holds(Qt::AltModifier) || tool.uses == Tool::Uses::Picking)
        pick(press);
    else if (tool.begin)
        begin(tool.begin(context(), press), press);
}

void ToolDriver::begin(Gesture gesture, const Pointer& press)
{
    if (!gesture.refusal.isEmpty())
        Q_EMIT refused(gesture.refusal);
    if (!gesture.follow)
        return;
    endWheelRun();
    ++m_gestures;
    m_held = gesture.held;
    m_name = gesture.name;
    m_press = press;
    m_driftAtPress = m_workspace.current().state().drift;
    m_follow = [this, gesture = std::move(gesture)](const Pointer& pointer) {
        Document& document = m_workspace.current();
        document.showDraft(gesture.follow(pointer));
        const Cell drift = document.state().drift - m_driftAtPress;
        m_lastCell = pointer.cell() + drift;
        if (gesture.spansBox) {
            m_draggedArea = Area::between(m_press.cell() + drift, *m_lastCell);
            Q_EMIT draggedAreaChanged();
        }
        if (gesture.report)
            Q_EMIT reported(gesture.report(document.level(), pointer));
    };
    Q_EMIT busyChanged();
    move(press);
}

bool ToolDriver::isOnMarker(const Pointer& pointer) const
{
    const Document& document = m_workspace.current();
    const auto& player = document.level().player;
    return (player && markerPartAt(*player, pointer))
           || (document.isCameraFree() && markerPartAt(document.camera().pose, pointer))
           || (turnsSprites() && handleUnder(document.state(), pointer));
}

bool ToolDriver::beginMarkerDrag(const Pointer& press)
{
    if (press.button != Qt::LeftButton || press.holds(Qt::AltModifier))
        return false;
    Document& document = m_workspace.current();
    if (const auto sprite = turnsSprites() ? handleUnder(document.state(), press) : std::nullopt) {
        begin(turnSprites(document.state(), press, *sprite), press);
        return true;
    }
    const auto player = document.level().player;
    if (const auto part = player ? markerPartAt(*player, press) : std::nullopt) {
        // The preview follows the drag, wherever the camera had wandered.
        document.setCamera(std::nullopt);
        begin({.name = *part == MarkerPart::Body ? tr("Move Player") : tr("Turn Player"),
               .follow =
                   [=, start = document.state(), snap = m_options.snap](const Pointer& pointer) {
                       EditState draft = start;
                       draft.selection.floating.reset();
                       draft.level.player = draggedMarker(*player, *part, press, pointer, snap);
                       return draft;
                   }},
              press);
        return true;
    }

    const Viewpoint camera = document.camera();
    const auto part = document.isCameraFree() ? markerPartAt(camera.pose, press) : std::nullopt;
    if (!part)
        return false;
    m_press = press;
    m_driftAtPress = document.state().drift;
    m_follow = [&document, camera, part, press](const Pointer& pointer) {
        document.setCamera(
            Viewpoint{draggedMarker(camera.pose, *part, press, pointer, Snap::Off), camera.pitch, camera.eye});
    };
    m_revert = [&document, camera] { document.setCamera(camera); };
    return true;
}

void ToolDriver::move(Pointer pointer)
{
    if (!m_follow)
        return;
    pointer.button = m_press.button;
    pointer.at = pointer.at - cornerOf(m_workspace.current().state().drift - m_driftAtPress);
    // Far enough for any level, and near enough that a shape's rows stay few.
    pointer.at = {std::clamp<double>(pointer.at.x, -kMaxSide, 2 * kMaxSide),
                  std::clamp<double>(pointer.at.y, -kMaxSide, 2 * kMaxSide)};
    m_follow(pointer);
}

void ToolDriver::turnWheel(const std::optional<Pointer>& pointer, int angle, Qt::KeyboardModifiers modifiers)
{
    constexpr int kNotch = 120;
    if (isBusy())
        return;
    // Taken out, so that its own edit does not end it.
    std::optional<WheelRun> run = std::exchange(m_wheel, std::nullopt);
    if (!run && pointer) {
        run = WheelRun{beginRaising(context(), *pointer)};
        ++m_gestures;
    }
    if (run && !run->gesture.refusal.isEmpty())
        Q_EMIT refused(run->gesture.refusal);
    m_held = run ? run->gesture.held : std::nullopt;
    if (!run || !m_held)
        return;
    const std::div_t notches = std::div(run->angle + angle, kNotch);
    run->angle = notches.rem;
    Document& document = m_workspace.current();
    const Pointer turned{.modifiers = modifiers, .rise = run->rise + notches.quot * heightStepFor(*m_held, modifiers)};
    const Level before = document.level();
    if (notches.quot != 0) {
        document.editState(
            run->gesture.name, [&](const EditState&) { return document.withLocksKept(run->gesture.follow(turned)); },
            QString("wheel %1").arg(m_gestures));
    }
    // Turns past a limit do not count, so the first turn back shows.
    if (!isSameVersion(document.level(), before))
        run->rise = turned.rise.value_or(0);
    Q_EMIT reported(run->gesture.report(document.level(), turned));
    m_wheel = std::move(run);
}

void ToolDriver::endWheelRun()
{
    if (std::exchange(m_wheel, std::nullopt))
        m_held.reset();
}

void ToolDriver::release()
{
    if (!isBusy())
        return;
    finish();
    m_workspace.current().keepDraft(m_name);
}

void ToolDriver::cancel()
{
    if (m_revert)
        m_revert();
    if (isBusy())
        Q_EMIT reported({});
    finish();
    m_workspace.current().dropDraft();
}

void ToolDriver::finish()
{
    m_revert = nullptr;
    m_wheel.reset();
    m_held.reset();
    if (std::exchange(m_follow, nullptr))
        Q_EMIT busyChanged();
    if (std::exchange(m_draggedArea, std::nullopt))
        Q_EMIT draggedAreaChanged();
}

Ghost ToolDriver::ghost(const Pointer& pointer) const
{
    if (isBusy() || !m_mapTool->ghost || pointer.holds(Qt::AltModifier) || isOnMarker(pointer))
        return {};
    return m_mapTool->ghost(context(), pointer);
}

ToolContext ToolDriver::context() const
{
    const Document& document = m_workspace.current();
    return {.state = document.state(),
            .ink = document.ink(),
            .options = m_options,
            .stamp = m_stamp,
            .lastCell = m_lastCell,
            .seed = m_gestures};
}

void ToolDriver::pick(const Pointer& pointer)
{
    Document& document = m_workspace.current();
    const Level level = document.level();
    const Cell cell = pointer.target ? pointer.target->cell : pointer.cell();
    const LayerName layer = layerPickedBy(document, pointer);
    const auto sprite = layer.isWalls() || pointer.target ? spriteUnder(level, pointer) : std::nullopt;
    if (sprite) {
        document.chooseSpriteType((*level.sprites)[*sprite].type);
    } else if (layer.isWalls()) {
        document.chooseTiles({tilePickedBy(level, pointer)});
    } else if (layer.role == kStoreyRole && pointer.target && pointer.target->kind == Target::Kind::Wall) {
        document.chooseValues(layer.name,
                              {storeyValueOf(level, findLayer(level, layer.name), tilePickedBy(level, pointer))});
    } else {
        const Layer* own = findLayer(level, layer.name);
        document.chooseValues(layer.name, {own ? (*own->values)[own->cells.at(cell)] : LayerValue()});
    }
    if (!sprite)
        document.chooseLayer(layer);
    const Tool::Uses what = sprite ? Tool::Uses::SpriteType : Tool::Uses::Tiles;
    wantToolThatUses(what);
    Q_EMIT picked(what);
}

} // namespace raywright
