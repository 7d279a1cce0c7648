#include "app/actions/long_edits.h"
#include "app/dialogs/palette_dialogs.h"
#include "app/shell.h"
#include "app/views/map_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/waiting.h"
#include "editor/document/clipboard.h"
#include "editor/document/selection_edits.h"
#include "editor/document/stamp_library.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

namespace raywright {
namespace {

void copySelection(const Shell& shell)
{
    const auto copy = [state = shell.document().state()] { return copyOfSelection(state); };
    if (const auto clip = resultUnlessCancelled(shell.window, QObject::tr("Copy…"), copy))
        QGuiApplication::clipboard()->setMimeData(mimeDataOf(*clip).release());
}

void cutSelection(const Shell& shell)
{
    const auto clip = std::make_shared<Clip>();
    const auto cut = [clip](const EditState& state) {
        *clip = copyOfSelection(state);
        return withSelectionCut(state);
    };
    if (editUnlessCancelled(shell.window, shell.document(), QObject::tr("Cut"), cut))
        QGuiApplication::clipboard()->setMimeData(mimeDataOf(*clip).release());
}

/// The new selection is ready to be dragged.
void pasteAt(const Shell& shell, const QString& name, const std::function<Clip()>& makeClip, bool hasCells, Cell corner)
{
    shell.map.holdStill();
    if (!editUnlessCancelled(shell.window, shell.document(), name,
                             [=](const EditState& state) { return withClipPasted(state, makeClip(), corner); }))
        return;
    if (hasCells)
        shell.tools.setTool(*findTool("select"));
    else if (shell.tools.mapTool().uses != Tool::Uses::SpriteType)
        shell.tools.setTool(*findTool("select-sprites"));
    shell.map.setFocus();
}

void pasteClipboard(const Shell& shell)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    auto clip = data ? clipFrom(*data, shell.level()) : std::nullopt;
    if (!clip) {
        shell.messages.post(
            {.key = "paste",
             .text = QObject::tr("The clipboard holds no cells, and no rows of text that a level can hold.")});
        return;
    }
    // Round the pointer, but inside the level where it fits.
    const Size size = clip->level.grid.size();
    const Size room = shell.level().grid.size();
    const Cell corner =
        cellAt(shell.map.pointerPosition().value_or(shell.map.centre())) - Cell{size.width / 2, size.height / 2};
    if (!suitsLayerInHand(shell.document().state(), *clip))
        shell.document().chooseLayer({});
    clip = askAboutClashingTypes(&shell.window, shell.workspace, clipInHand(shell.document().state(), *clip));
    if (!clip)
        return;
    pasteAt(shell, QObject::tr("Paste"), [clip] { return *clip; }, !clip->outline.isEmpty(),
            {std::max(0, std::min(corner.x, room.width - size.width)),
             std::max(0, std::min(corner.y, room.height - size.height))});
}

void duplicateSelection(const Shell& shell)
{
    shell.document().dropDraft();
    const EditState state = shell.document().state();
    const Area area = boundsOf(state.level, state.selection.cells, state.selection.sprites);
    // Beside the original, on whichever side has room.
    const Area whole = state.level.grid.area();
    Cell offset{area.width(), 0};
    for (const Cell side :
         {Cell{0, -area.height()}, Cell{-area.width(), 0}, Cell{0, area.height()}, Cell{area.width(), 0}}) {
        if (const Area there = Area::of(area.corner() + side, area.size()); there.intersected(whole) == there)
            offset = side;
    }
    pasteAt(
        shell, QObject::tr("Duplicate"), [state] { return copyOfSelection(state); }, !state.selection.cells.isEmpty(),
        area.corner() + offset);
}

void keepAsStamp(const Shell& shell)
{
    const Clip clip = copyOfSelection(shell.document().state());
    QString name =
        QInputDialog::getText(&shell.window, QObject::tr("Keep as Stamp"), QObject::tr("Name of the stamp")).trimmed();
    if (name.isEmpty())
        return;
    const QStringList taken = shell.stamps.names();
    const QString stem = name;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + ' ' + QString::number(number);
    if (const auto error = shell.stamps.keep(name, clip)) {
        shell.messages.post({.key = "stamp", .severity = Severity::Error, .text = sentenceOf(*error, name)});
        return;
    }
    shell.document().select({});
    shell.tools.setStamp(clip);
    shell.tools.wantToolThatUses(Tool::Uses::Stamp);
}

/// A flip or turn of the stamp in hand, or else of the selection.
template <typename How>
Action transformAction(Shell& shell, Action action, How how, EditState (*onSelection)(const EditState&, How),
                       Clip (*onStamp)(const Clip&, How))
{
    const auto holdsStamp = [&shell] { return shell.tools.mapTool().uses == Tool::Uses::Stamp && shell.tools.stamp(); };
    action.icon = action.id;
    action.enabled = [&shell, holdsStamp] { return holdsStamp() || !shell.document().selection().isEmpty(); };
    action.run = [=, &shell, name = plainTitle(action.text)] {
        shell.map.holdStill();
        if (holdsStamp())
            shell.tools.setStamp(onStamp(*shell.tools.stamp(), how));
        else
            editUnlessCancelled(shell.window, shell.document(), name,
                                [=](const EditState& state) { return onSelection(state, how); });
    };
    return action;
}

} // namespace

void addEditActions(Shell& shell)
{
    const auto hasSelection = [&] { return !shell.document().selection().isEmpty(); };
    const auto select = [&](const CellSet& cells) {
        shell.document().select(
            selectionOf({.level = shell.document().settledLevel(), .layers = shell.document().layers()}, cells));
    };
    shell.actions.addGroup(Menu::Edit, {
                                           {.id = "undo",
                                            .text = QObject::tr("&Undo"),
                                            .icon = "undo",
                                            .keys = standardKeys(QKeySequence::Undo),
                                            .run = [&] { shell.document().undo(); },
                                            .enabled =
                                                [&] {
                                                    return shell.document().history().canUndo() || shell.tools.isBusy()
                                                           || shell.document().unusedText();
                                                },
                                            .liveText =
                                                [&] {
                                                    return QObject::tr("&Undo %1")
                                                        .arg(withoutMnemonics(shell.document().history().undoText()))
                                                        .trimmed();
                                                }},
                                           {.id = "redo",
                                            .text = QObject::tr("&Redo"),
                                            .icon = "redo",
                                            .keys = "Ctrl+Shift+Z; Ctrl+Y",
                                            .run = [&] { shell.document().redo(); },
                                            .enabled = [&] { return shell.document().history().canRedo(); },
                                            .liveText =
                                                [&] {
                                                    return QObject::tr("&Redo %1")
                                                        .arg(withoutMnemonics(shell.document().history().redoText()))
                                                        .trimmed();
                                                }},
                                       });
    shell.actions.addGroup(Menu::Edit, {
                                           {.id = "cut",
                                            .text = QObject::tr("Cu&t"),
                                            .icon = "cut",
                                            .keys = standardKeys(QKeySequence::Cut),
                                            .run = [&] { cutSelection(shell); },
                                            .enabled = hasSelection},
                                           {.id = "copy",
                                            .text = QObject::tr("&Copy"),
                                            .icon = "copy",
                                            .keys = standardKeys(QKeySequence::Copy),
                                            .run = [&] { copySelection(shell); },
                                            .enabled = hasSelection},
                                           {.id = "paste",
                                            .text = QObject::tr("&Paste"),
                                            .icon = "paste",
                                            .keys = standardKeys(QKeySequence::Paste),
                                            .run = [&] { pasteClipboard(shell); }},
                                           {.id = "duplicate",
                                            .text = QObject::tr("Dup&licate"),
                                            .icon = "duplicate",
                                            .keys = "Ctrl+D",
                                            .run = [&] { duplicateSelection(shell); },
                                            .enabled = hasSelection},
                                           // Not the standard key, which under X11 includes Ctrl+D.
                                           {.id = "delete",
                                            .text = QObject::tr("&Delete"),
                                            .icon = "delete",
                                            .keys = "Del; Backspace",
                                            .run =
                                                [&] {
                                                    editUnlessCancelled(shell.window, shell.document(),
                                                                        QObject::tr("Delete"), withSelectionDeleted);
                                                },
                                            .enabled = hasSelection},
                                       });
    shell.actions.addGroup(
        Menu::Edit, {
                        {.id = "select-all",
                         .text = QObject::tr("Select &All"),
                         .keys = standardKeys(QKeySequence::SelectAll),
                         .run = [&, select] { select(CellSet(shell.level().grid.area())); }},
                        {.id = "select-none",
                         .text = QObject::tr("Select &None"),
                         .keys = "Ctrl+Shift+A",
                         .run = [select] { select({}); },
                         .enabled = hasSelection},
                        {.id = "select-inverse",
                         .text = QObject::tr("&Invert Selection"),
                         .keys = "Ctrl+I",
                         .run =
                             [&, select] {
                                 select(CellSet(shell.level().grid.area()).without(shell.document().selection().cells));
                             }},
                    });
    shell.actions.addGroup(
        Menu::Edit, {
                        transformAction(shell, {.id = "flip-x", .text = QObject::tr("Flip Left to Right"), .keys = "X"},
                                        Axis::X, withSelectionMirrored, mirrored),
                        transformAction(shell, {.id = "flip-y", .text = QObject::tr("Flip Top to Bottom"), .keys = "Y"},
                                        Axis::Y, withSelectionMirrored, mirrored),
                        transformAction(shell, {.id = "turn-right", .text = QObject::tr("Turn Right"), .keys = "Z"},
                                        Turn::Clockwise, withSelectionTurned, turned),
                        transformAction(shell, {.id = "turn-left", .text = QObject::tr("Turn Left"), .keys = "Shift+Z"},
                                        Turn::Anticlockwise, withSelectionTurned, turned),
                        {.id = "keep-stamp",
                         .text = QObject::tr("&Keep as Stamp…"),
                         .icon = "stamp",
                         .keys = "Ctrl+K",
                         .run = [&] { keepAsStamp(shell); },
                         .enabled = hasSelection},
                    });
}

} // namespace raywright
