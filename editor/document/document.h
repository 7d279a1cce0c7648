#pragma once

#include "editor/document/history.h"
#include "editor/document/ink.h"
#include "editor/project/file_link.h"
#include "editor/project/saving.h"
#include "engine/level/doors.h"

#include <QObject>

#include <functional>
#include <optional>

namespace raywright {

/// An open level with its history, selection, palette choice and camera. Only the first is saved, and only the first
/// two are undone.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Level level, FileLink file = {}, QObject* parent = nullptr);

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
    /// From now on what is moved snaps to where a symbol can stand. A script does without, and hears of the loss.
    void keepThingsInCells() { m_keepsThingsInCells = true; }
    /// One step that gives the map this text, and the level that goes with it. See typing.h.
    void takeTyping(const QString& name, Level level, const QByteArray& text, const QString& mergeKey);
    /// It stops a save, and lasts until the next edit or undo.
    const std::optional<UnusedText>& unusedText() const { return m_unusedText; }
    void setUnusedText(std::optional<UnusedText> text);

    /// A gesture shows drafts, then keeps the last as one step or drops it. Any other change drops it too.
    void showDraft(EditState draft);
    void keepDraft(const QString& name);
    void dropDraft();
    bool hasDraft() const { return m_draft.has_value(); }

    /// In mid-gesture, these only drop the draft.
    void undo();
    void redo();
    /// Undoes or redoes until that many steps are done.
    void goToStep(int index);
    const History& history() const { return m_history; }
    /// Whether the files fail to hold the level.
    bool isModified() const { return m_isModified; }

    const FileLink& file() const { return m_file; }
    QString fileName() const { return m_file.name(); }
    /// The folder that new image paths start from; empty for a level that has never been saved.
    QString folder() const;
    /// Takes in what other programs have changed. Where theirs wins a conflict, that is a step that can be undone.
    void takeUpdate(const Update& update, Side winner = Side::Mine);
    /// The plan, which was made for the level `planned`, is on the disk.
    void takeSave(const SavePlan& plan, const Level& planned, const QStringList& acceptedLosses);
    void forgetAcceptedLosses() { m_file.acceptedLosses.clear(); }
    /// One step that drops what the files could not hold, and keeps the edits made since.
    void takeLevelOfFile();
    /// The same level and files, read in another way. Like the way of reading, this is not undone.
    void takeReading(const Level& level, Snapshot disk);
    /// Unsaved work from a crash, in place of the level.
    void takeRecovered(const Level& level, FileLink file, std::optional<UnusedText> unusedText = {});
    /// The editor then holds the only copy.
    void setFileMissing(bool isMissing);

    const Ink& ink() const { return m_ink; }
    void chooseTiles(std::vector<TileIndex> tiles);
    void chooseSpriteType(std::string name);
    void chooseValues(const std::string& layer, std::vector<LayerValue> values);
    /// For the layer in hand.
    std::vector<LayerValue> values() const { return valuesInHand(m_ink, level(), layers(), layers().active); }

    const LayerChoice& layers() const { return m_state.layers; }
    void setLayers(LayerChoice choice);
    void chooseLayer(const LayerName& layer);
    /// Takes what an edit of cells has done to locked layers back. Drafts pass through this by themselves.
    EditState withLocksKept(EditState state);
    /// For an edit that is made whole or not at all.
    bool locksAllow(const Level& level);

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
    void historyChanged();
    void recovered();
    /// Or the choice of layers.
    void inkChanged();
    /// By its name: an edit would have changed it.
    void metLockedLayer(const std::string& layer);
    /// The camera or the doors.
    void cameraChanged();

private:
    void record(const QString& name, EditState after, const QString& mergeKey = {});
    void settle(EditState state);
    void followInHistory(const Update& update);
    void announce(const EditState& before);
    EditState fittedToCells(EditState state) const;
    bool isAsSaved() const;
    void judgeModified();
    void setInk(Ink ink);
    void fitLayers();

    EditState m_state;
    std::optional<EditState> m_draft;
    History m_history;
    FileLink m_file;
    /// The level that the files hold, as this document would have it; nothing where they hold none of its states.
    std::optional<Level> m_saved;
    std::optional<UnusedText> m_unusedText;
    bool m_isFileMissing = false;
    bool m_isModified = false;
    bool m_keepsThingsInCells = false;
    Ink m_ink;
    std::optional<Viewpoint> m_camera;
    DoorOpenings m_doors;
};

/// What the cells are that a level gains: void where its file has that, and otherwise wall.
TileKind kindOfNewCells(const Level& level, const Format& format);

} // namespace raywright
