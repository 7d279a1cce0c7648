#include "editor/document/document.h"

#include <QFileInfo>

namespace raywright {

QString FileLink::changedNeighbour() const
{
    for (const OutputFile& neighbour : neighbours) {
        if (const auto now = readFile(neighbour.path); now && *now != neighbour.bytes)
            return neighbour.path;
    }
    return {};
}

QString FileLink::name() const
{
    if (!path.isEmpty())
        return QFileInfo(path).fileName();
    return suggestedName.isEmpty() ? Document::tr("untitled.level") : suggestedName;
}

/// The one kind of undo step: a state before and a state after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, EditState after, QString mergeKey)
        : QUndoCommand(name), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { m_document.settle(m_before); }
    void redo() override { m_document.settle(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Step&>(*command);
        if (next.m_mergeKey != m_mergeKey || next.m_before.selection != m_after.selection)
            return false;
        m_after = next.m_after;
        setObsolete(m_after.level == m_before.level);
        return true;
    }

private:
    Document& m_document;
    EditState m_before;
    EditState m_after;
    QString m_mergeKey;
};

Document::Document(Level level, FileLink file, QObject* parent)
    : QObject(parent), m_state{.level = std::move(level)}, m_file(std::move(file)), m_ink(fittedInk({}, m_state.level))
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document()
{
    // The stack signals as it empties, when half of this object is gone.
    m_history.disconnect();
}

void Document::edit(const QString& name, const std::function<Level(Level)>& change, const QString& mergeKey)
{
    editState(
        name,
        [&](EditState state) {
            Level level = change(state.level);
            if (level == state.level)
                return state;
            state.selection.floating.reset();
            state.selection.cells = state.selection.cells.clipped(level.grid.area());
            if (level.sprites->size() != state.level.sprites->size())
                state.selection.sprites.clear();
            state.level = std::move(level);
            return state;
        },
        mergeKey);
}

void Document::editState(const QString& name, const std::function<EditState(EditState)>& change,
                         const QString& mergeKey)
{
    dropDraft();
    EditState after = change(m_state);
    if (after.level == m_state.level)
        select(std::move(after.selection));
    else
        m_history.push(new Step(*this, name, std::move(after), mergeKey));
}

void Document::select(Selection selection)
{
    dropDraft();
    if (selection == m_state.selection)
        return;
    m_state.selection = std::move(selection);
    Q_EMIT selectionChanged();
}

void Document::showDraft(EditState draft)
{
    const EditState before = state();
    m_draft = std::move(draft);
    announce(before);
}

void Document::keepDraft(const QString& name)
{
    if (!m_draft)
        return;
    if (m_draft->level == m_state.level) {
        m_state.selection = m_draft->selection;
        const EditState before = *std::exchange(m_draft, std::nullopt);
        announce(before);
        return;
    }
    m_history.push(new Step(*this, name, *m_draft, {}));
}

void Document::dropDraft()
{
    if (!m_draft)
        return;
    const EditState before = *std::exchange(m_draft, std::nullopt);
    Q_EMIT draftDropped();
    announce(before);
}

void Document::undo()
{
    if (m_draft)
        dropDraft();
    else
        m_history.undo();
}

void Document::redo()
{
    if (m_draft)
        dropDraft();
    else
        m_history.redo();
}

void Document::settle(EditState state)
{
    const EditState before = this->state();
    m_state = std::move(state);
    if (std::exchange(m_draft, std::nullopt))
        Q_EMIT draftDropped();
    announce(before);
    Q_EMIT levelSettled();
}

void Document::announce(const EditState& before)
{
    // Before any signal, so that no listener meets a choice that the level no longer has.
    const Ink inkBefore = std::exchange(m_ink, fittedInk(m_ink, level()));
    if (const Cell drift = state().drift - before.drift; drift != Cell{}) {
        if (m_camera)
            m_camera->pose.position = m_camera->pose.position + cornerOf(drift);
        m_doors.clear();
        Q_EMIT drifted(drift);
    }
    if (level() != before.level)
        Q_EMIT levelChanged();
    if (selection() != before.selection)
        Q_EMIT selectionChanged();
    if (m_ink != inkBefore)
        Q_EMIT inkChanged();
}

QString Document::folder() const
{
    return m_file.path.isEmpty() ? QString() : QFileInfo(m_file.path).absolutePath();
}

void Document::setFile(FileLink file)
{
    m_file = std::move(file);
    Q_EMIT fileChanged();
}

void Document::markSaved(FileLink file)
{
    m_history.setClean();
    setFile(std::move(file));
}

void Document::chooseTiles(std::vector<TileIndex> tiles)
{
    Ink ink = m_ink;
    ink.tiles = std::move(tiles);
    setInk(std::move(ink));
}

void Document::chooseSpriteType(std::string name)
{
    Ink ink = m_ink;
    ink.spriteType = std::move(name);
    setInk(std::move(ink));
}

void Document::setInk(Ink ink)
{
    const Ink before = std::exchange(m_ink, fittedInk(std::move(ink), level()));
    if (m_ink != before)
        Q_EMIT inkChanged();
}

Viewpoint Document::camera() const
{
    if (m_camera)
        return *m_camera;
    const Size size = level().grid.size();
    return {.pose = level().player.value_or(Pose{.position = centreOf({size.width / 2, size.height / 2})})};
}

void Document::setCamera(std::optional<Viewpoint> camera)
{
    if (std::exchange(m_camera, camera) != camera)
        Q_EMIT cameraChanged();
}

void Document::setDoors(DoorOpenings doors)
{
    if (doors == m_doors)
        return;
    m_doors = std::move(doors);
    Q_EMIT cameraChanged();
}

} // namespace raywright
