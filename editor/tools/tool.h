#pragma once

#include "editor/document/edit_state.h"
#include "editor/document/ink.h"
#include "engine/level/shapes.h"
#include "engine/render/picking.h"

#include <QCoreApplication>
#include <QString>

#include <functional>
#include <span>

namespace raywright {

/// The mouse, on the map.
struct Pointer {
    Vec2 at;
    /// For a whole gesture, the button that began it.
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
    /// How many cells one pixel of the view covers, for things that are grabbed by sight.
    double pixel = 1.0 / 32;
    /// What is under it, where it is in the preview.
    std::optional<Target> target;
    /// Of the spot on that target.
    double height = 0;
    /// In cells, how far the wheel or a drag in the preview has gone up since the press.
    std::optional<double> rise;

    Cell cell() const { return cellAt(at); }
    bool erases() const { return button == Qt::RightButton; }
    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

enum class Snap : std::uint8_t { Cell, Half, Quarter, Off };

struct ToolOptions {
    static constexpr int kLargestBrush = 32;

    int brushSize = 1;
    Fill fill = Fill::Outline;
    bool mirrorX = false;
    bool mirrorY = false;
    Snap snap = Snap::Cell;

    bool operator==(const ToolOptions&) const = default;
};

/// All that a tool knows. Its coordinates stay those of `state` for a whole gesture, even if the level grows.
struct ToolContext {
    EditState state;
    Ink ink;
    ToolOptions options;
    std::optional<Clip> stamp;
    /// Where the last gesture ended.
    std::optional<Cell> lastCell;
    std::uint32_t seed = 0;

    const LayerName& layer() const { return state.layers.active; }
    std::vector<LayerValue> valuesFor(const LayerName& name) const
    {
        return valuesInHand(ink, state.level, state.layers, name);
    }
};

/// From a press to a release. One that has no `follow` does nothing.
struct Gesture {
    /// For the history.
    QString name;
    /// Called for the press and for each move, it returns the draft so far.
    std::function<EditState(const Pointer&)> follow;
    /// The status bar gives the size of the box between the press and the pointer.
    bool spansBox = false;
    /// Why it does nothing, for the status bar.
    QString refusal;
    /// What the draft has come to, for the user to read. Any line after the first is a note.
    std::function<QString(const Level& draft, const Pointer&)> report;
    /// What it works on, even when that has moved from under the pointer.
    std::optional<Target> held;
};

/// What a click would do.
struct Ghost {
    CellSet cells;
    /// What the cells would become, where that is one picture.
    std::optional<TileIndex> tile;
    std::optional<LayerValue> value;
    std::vector<Sprite> sprites;
    /// With its corner.
    std::optional<std::pair<Clip, Cell>> stamp;
};

struct Tool {
    /// Which of the options it heeds.
    enum Option : std::uint8_t { BrushSize = 1, Filling = 2, Mirroring = 4, Snapping = 8, RoomSurfaces = 16 };
    enum class Uses : std::uint8_t { Nothing, Tiles, SpriteType, Stamp, Selection, Picking, Height, Slope };

    QString id;
    /// Where it is not named as the tool is.
    QString icon;
    QString title;
    QString shortcut;
    QString hint;
    Uses uses = Uses::Nothing;
    unsigned options = 0;
    Gesture (*begin)(const ToolContext& context, const Pointer& press) = nullptr;
    Ghost (*ghost)(const ToolContext& context, const Pointer& pointer) = nullptr;
    /// Otherwise the right button opens the map's menu.
    bool erasesWithRightButton = true;

    bool needsHeights() const { return uses == Uses::Height || uses == Uses::Slope; }

    Q_DECLARE_TR_FUNCTIONS(raywright::Tool)
};

std::span<const Tool> mapTools();
/// Their pointers carry a target.
std::span<const Tool> previewTools();
/// In either list.
const Tool* findTool(const QString& id);

} // namespace raywright
