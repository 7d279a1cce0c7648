#pragma once

#include "editor/document/workspace.h"
#include "editor/tools/markers.h"
#include "editor/tools/tool.h"

namespace raywright {

/// Holds the chosen tools and their options, and turns presses and moves into drafts of the current document.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    explicit ToolDriver(Workspace& workspace, QObject* parent = nullptr);

    const Tool& mapTool() const { return *m_mapTool; }
    const Tool& previewTool() const { return *m_previewTool; }
    /// From either list. A gesture in progress is dropped.
    void setTool(const Tool& tool);
    /// Changes to the first tool that uses it, unless the map's tool does already.
    void wantToolThatUses(Tool::Uses uses);
    const ToolOptions& options() const { return m_options; }
    void setOptions(const ToolOptions& options);

    const std::optional<Clip>& stamp() const { return m_stamp; }
    void setStamp(std::optional<Clip> stamp);

    void pressOnMap(const Pointer& pointer);
    void pressInPreview(const Pointer& pointer);
    void move(Pointer pointer);
    void release();
    /// Back to how things were at the press.
    void cancel();

    /// Raises what is under the pointer, by 120 to a notch as Qt counts. Until the run ends the target stays the same,
    /// and all its turns are one undo step. `pointer` is nothing where there is nothing to point at.
    void turnWheel(const std::optional<Pointer>& pointer, int angle, Qt::KeyboardModifiers modifiers);
    /// For when the pointer has moved on. Any other change of the level or the camera does this too.
    void endWheelRun();
    /// What a drag or the wheel is raising.
    const std::optional<Target>& heldTarget() const { return m_held; }
    /// Whether the open level has a use for it.
    bool offers(const Tool& tool) const
    {
        return !tool.needsHeights() || m_workspace.current().layers().offers.heights;
    }

    bool isBusy() const { return bool(m_follow); }
    /// From the press to the pointer, for gestures whose size is worth showing.
    std::optional<Area> draggedArea() const { return m_draggedArea; }
    Ghost ghost(const Pointer& pointer) const;
    /// Whether a press would take hold of the player, the camera or a sprite's handle.
    bool isOnMarker(const Pointer& pointer) const;
    /// Only where the file has a place for it do sprites face some way.
    bool turnsSprites() const { return m_workspace.current().file().format->holdsAnyLevel; }
    /// Chooses what is under the pointer.
    void pick(const Pointer& pointer);

Q_SIGNALS:
    /// A tool or an option.
    void changed();
    void busyChanged();
    void draggedAreaChanged();
    void refused(const QString& why);
    /// See Gesture::report. It is empty when the gesture is dropped.
    void reported(const QString& text);
    /// A tile or a sprite type was picked from a view.
    void picked(raywright::Tool::Uses what);

private:
    struct WheelRun {
        Gesture gesture;
        double rise = 0;
        /// Less than a notch, from a wheel or a touchpad that turns smoothly.
        int angle = 0;
    };

    ToolContext context() const;
    void begin(const Tool& tool, const Pointer& press);
    void begin(Gesture gesture, const Pointer& press);
    bool beginMarkerDrag(const Pointer& press);
    void finish();

    Workspace& m_workspace;
    const Tool* m_mapTool = &mapTools().front();
    const Tool* m_previewTool = &previewTools().front();
    ToolOptions m_options;
    std::optional<Clip> m_stamp;
    std::optional<Cell> m_lastCell;
    std::uint32_t m_gestures = 0;

    std::function<void(const Pointer&)> m_follow;
    /// Undoes what a gesture did outside the draft.
    std::function<void()> m_revert;
    QString m_name;
    Pointer m_press;
    Cell m_driftAtPress;
    std::optional<Area> m_draggedArea;
    std::optional<Target> m_held;
    std::optional<WheelRun> m_wheel;
};

} // namespace raywright
