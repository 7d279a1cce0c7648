#pragma once

#include "editor/document/edit_state.h"
#include "editor/document/ink.h"
#include "editor/formats/format.h"
#include "engine/level/doors.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

namespace raywright {

/// Where a document is saved, and how it was read.
struct FileLink {
    /// Absolute; empty for a level that has never been saved.
    QString path;
    QString format = "level";
    Binding options;
    /// The user's game settings that the file's format has no place for.
    Properties gameOverrides;
    /// What the file held when it was last read or written.
    QByteArray bytes;
    /// The same for other files that hold part of the level.
    std::vector<OutputFile> neighbours;
    /// What the user has agreed that the file need not hold.
    QStringList acceptedLosses;
    /// The name to show and suggest while there is no path.
    QString suggestedName;

    /// With its extension.
    QString name() const;
    /// The path of a neighbour that another program has changed; empty where there is none.
    QString changedNeighbour() const;

    bool operator==(const FileLink&) const = default;
};

/// An open level with its history, selection, palette choice and camera. Only the first is saved, and only the first
/// two are undone.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Level level, FileLink file = {}, QObject* parent = nullptr);
    ~Document() override;

    /// With the gesture in progress, if there is one.
    const EditState& state() const { return m_draft ? *m_draft : m_state; }
    const Level& level() const { return state().level; }
    const Selection& selection() const { return state().selection; }
    /// Without it: this is what is saved.
    const Level& settledLevel() const { return m_state.level; }

    /// One undo step, unless nothing changed. Consecutive edits with the same `mergeKey` make one step together.
    void edit(const QString& name, const std::function<Level(Level)>& change, const QString& mergeKey = {});
    void editState(const QString& name, const std::function<EditState(EditState)>& change,
                   const QString& mergeKey = {});
    void select(Selection selection);

    /// A gesture shows drafts, then keeps the last as one step or drops it. Any other change drops it too.
    void showDraft(EditState draft);
    void keepDraft(const QString& name);
    void dropDraft();

    /// In mid-gesture, these only drop the draft.
    void undo();
    void redo();
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    const FileLink& file() const { return m_file; }
    QString fileName() const { return m_file.name(); }
    /// The folder that new image paths start from; empty for a level that has never been saved.
    QString folder() const;
    void setFile(FileLink file);
    /// The settled level is what that file now holds.
    void markSaved(FileLink file);

    const Ink& ink() const { return m_ink; }
    void chooseTiles(std::vector<TileIndex> tiles);
    void chooseSpriteType(std::string name);

    /// The camera rides with the player until it is set.
    Viewpoint camera() const;
    bool isCameraFree() const { return m_camera.has_value(); }
    void setCamera(std::optional<Viewpoint> camera);
    const DoorOpenings& doors() const { return m_doors; }
    void setDoors(DoorOpenings doors);

Q_SIGNALS:
    /// For drafts too. Compare with a copy of the last level that you saw to learn what changed.
    void levelChanged();
    /// Not for drafts.
    void levelSettled();
    void selectionChanged();
    void draftDropped();
    void drifted(raywright::Cell by);
    /// The path or the modified mark.
    void fileChanged();
    void inkChanged();
    /// The camera or the doors.
    void cameraChanged();

private:
    class Step;

    void settle(EditState state);
    void announce(const EditState& before);
    void setInk(Ink ink);

    EditState m_state;
    std::optional<EditState> m_draft;
    QUndoStack m_history;
    FileLink m_file;
    Ink m_ink;
    std::optional<Viewpoint> m_camera;
    DoorOpenings m_doors;
};

} // namespace raywright
