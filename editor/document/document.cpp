#include "editor/document/document.h"

#include "editor/document/selection_edits.h"
#include "editor/document/wall_heights.h"
#include "editor/syntax/text.h"
#include "editor/syntax/unified_diff.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "engine/level/storeys.h"

#include <QFileInfo>

namespace raywright {
namespace {

/// What a selection holds depends on the layer in hand and the locks when it was made.
EditState withChoice(EditState state, LayerChoice choice)
{
    const LayerChoice earlier = std::exchange(state.layers, std::move(choice));
    if (state.layers.active != earlier.active && !state.selection.cells.isEmpty())
        state.selection = selectionOf(state, state.selection.cells);
    else if (state.layers.locked != earlier.locked)
        state.selection.floating.reset();
    return state;
}

std::vector<Tile> tilesInHand(const Document& document)
{
    std::vector<Tile> tiles;
    for (const TileIndex tile : document.ink().tiles)
        tiles.push_back(document.level().tile(tile));
    return tiles;
}

} // namespace

Document::Document(Level level, FileLink file, QObject* parent)
    : QObject(parent), m_state{.level = std::move(level)}, m_file(std::move(file)), m_saved(m_state.level),
      m_ink(fittedInk({}, m_state.level))
{
    m_state.layers = firstChoice(m_state.level, *m_file.format);
}

void Document::edit(const QString& name, const std::function<Level(Level)>& change, const QString& mergeKey)
{
    editState(
        name,
        [&](EditState state) {
            Level level = change(state.level);
            if (isSameVersion(level, state.level))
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
    EditState after = fittedToCells(change(m_state));
    after.level = withStoreysFollowing(std::move(after.level), m_state.level);
    after.level = withoutSpentVariants(std::move(after.level), m_state.level, tilesInHand(*this));
    if (isSameVersion(after.level, m_state.level))
        select(std::move(after.selection));
    else
        record(name, std::move(after), mergeKey);
}

EditState Document::fittedToCells(EditState state) const
{
    if (!m_keepsThingsInCells || !m_file.format->hasSymbols)
        return state;
    if (auto& player = state.level.player; player && player != m_state.level.player)
        player = Pose{centreOf(cellAt(player->position)), normalisedAngle(std::round(player->angle / 90) * 90)};
    if (!state.level.sprites.isSameAs(m_state.level.sprites)) {
        for (Sprite& sprite : state.level.sprites.edit())
            sprite.position = centreOf(cellAt(sprite.position));
    }
    return state;
}

void Document::takeTyping(const QString& name, Level level, const QByteArray& text, const QString& mergeKey)
{
    dropDraft();
    EditState after = withLevel(m_state, std::move(level));
    m_history.push(name, m_state, after, mergeKey, Typing{m_file.disk->text(), text});
    m_file.disk.edit().setText(text);
    settle(std::move(after));
    Q_EMIT fileChanged();
}

void Document::setUnusedText(std::optional<UnusedText> text)
{
    m_unusedText = std::move(text);
    judgeModified();
    Q_EMIT fileChanged();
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
    draft.layers = layers();
    m_draft = withLocksKept(fittedToCells(std::move(draft)));
    announce(before);
}

void Document::keepDraft(const QString& name)
{
    if (!m_draft)
        return;
    if (isSameVersion(m_draft->level, m_state.level)) {
        m_state.selection = m_draft->selection;
        const EditState before = *std::exchange(m_draft, std::nullopt);
        announce(before);
        return;
    }
    EditState after = *m_draft;
    after.level = withoutSpentVariants(std::move(after.level), m_state.level, tilesInHand(*this));
    record(name, std::move(after));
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
    if (m_unusedText)
        return setUnusedText({});
    m_draft ? dropDraft() : goToStep(m_history.index() - 1);
}

void Document::redo()
{
    m_draft ? dropDraft() : goToStep(m_history.index() + 1);
}

void Document::goToStep(int index)
{
    if (index < 0 || index > m_history.count() || index == m_history.index())
        return;
    EditState state = m_state;
    const Shared<Snapshot> disk = m_file.disk;
    while (m_history.index() != index) {
        const bool isUndo = index < m_history.index();
        if (const auto& typing = m_history.typingOf(m_history.index() - int(isUndo)); typing && m_file.format->header) {
            const auto [from, to] =
                isUndo ? std::tie(typing->after, typing->before) : std::tie(typing->before, typing->after);
            // A line that differs from the step's own is one that a save has rewritten, so the step wins.
            m_file.disk.edit().setText(
                QByteArray::fromStdString(mergedLines(viewOf(from), viewOf(to), viewOf(m_file.disk->text())).text));
        }
        state = isUndo ? m_history.undo(state) : m_history.redo(state);
    }
    settle(withChoice(std::move(state), layers()));
    if (!disk.isSameAs(m_file.disk))
        Q_EMIT fileChanged();
}

void Document::record(const QString& name, EditState after, const QString& mergeKey)
{
    after.layers = layers();
    m_history.push(name, m_state, after, mergeKey);
    settle(std::move(after));
}

void Document::settle(EditState state)
{
    if (!isSameVersion(state.level, m_state.level))
        m_unusedText.reset();
    const EditState before = this->state();
    state.layers = fittedChoice(withSameLayers(layers(), m_state.level, state.level), state.level, *m_file.format);
    m_state = std::move(state);
    if (std::exchange(m_draft, std::nullopt))
        Q_EMIT draftDropped();
    announce(before);
    judgeModified();
    Q_EMIT levelSettled();
    Q_EMIT historyChanged();
}

bool Document::isAsSaved() const
{
    return m_saved && isSameVersion(*m_saved, m_state.level);
}

void Document::judgeModified()
{
    const bool isModified = m_isFileMissing || !isAsSaved() || m_file.disk->typed || m_unusedText;
    if (std::exchange(m_isModified, isModified) != isModified)
        Q_EMIT fileChanged();
}

void Document::announce(const EditState& before)
{
    // Before any signal, so that no listener meets a choice that the level no longer has.
    const Ink inkBefore = std::exchange(m_ink, fittedInk(followedInk(m_ink, before.level, level()), level()));
    if (const Cell drift = state().drift - before.drift; drift != Cell{}) {
        if (m_camera)
            m_camera->pose.position = m_camera->pose.position + cornerOf(drift);
        m_doors.clear();
        Q_EMIT drifted(drift);
    }
    if (!isSameVersion(level(), before.level))
        Q_EMIT levelChanged();
    if (selection() != before.selection)
        Q_EMIT selectionChanged();
    if (m_ink != inkBefore || layers() != before.layers)
        Q_EMIT inkChanged();
}

QString Document::folder() const
{
    return m_file.path.isEmpty() ? QString() : QFileInfo(m_file.path).absolutePath();
}

void Document::followInHistory(const Update& update)
{
    m_history.splice(update.splices);
    if (m_file.format->header)
        m_history.followText(m_file.disk->text(), update.snapshot.text());
}

void Document::takeUpdate(const Update& update, Side winner)
{
    if (update.isSaved || isAsSaved())
        m_saved = update.level;
    else if (m_saved)
        m_saved = merged(spliced(m_file.disk->meant(), update.splices), spliced(*m_saved, update.splices),
                         update.snapshot.meant(), Side::Theirs)
                      .level;
    followInHistory(update);
    m_file.disk = update.snapshot;
    m_file.format = update.snapshot.format;
    if (!isSameVersion(update.level, m_state.level))
        settle(withLevel(m_state, update.level));
    if (winner == Side::Theirs && update.theirWay && update.theirText)
        takeTyping(tr("Take the File’s Changes"), *update.theirWay, *update.theirText, {});
    else if (winner == Side::Theirs && update.theirWay)
        record(tr("Take the File’s Changes"), withLevel(m_state, *update.theirWay));

    judgeModified();
    Q_EMIT fileChanged();
}

void Document::takeSave(const SavePlan& plan, const Level& planned, const QStringList& acceptedLosses)
{
    const bool isAsPlanned = isSameVersion(m_state.level, planned);
    const Level level = isAsPlanned ? plan.level : merged(planned, m_state.level, plan.level, Side::Mine).level;
    if (plan.update)
        followInHistory(*plan.update);
    m_file = {plan.after.path, plan.after.format, plan.after, acceptedLosses};
    m_saved = plan.holdsLevel ? std::optional(plan.level) : std::nullopt;
    m_isFileMissing = false;
    m_history.setSaved(plan.holdsLevel && isAsPlanned);
    if (!isSameVersion(level, m_state.level))
        settle(withLevel(m_state, level));
    fitLayers();
    judgeModified();
    Q_EMIT fileChanged();
    Q_EMIT historyChanged();
}

void Document::takeLevelOfFile()
{
    Level held = m_file.disk->level;
    // The user's settings hold these.
    held.game = m_state.level.game;
    held.gameOverrides = m_state.level.gameOverrides;
    Level level = merged(m_file.disk->meant(), m_state.level, held, Side::Mine).level;
    m_saved = merged(m_file.disk->meant(), m_file.disk->meant(), held, Side::Mine).level;
    m_file.disk.edit().saved = m_saved;
    record(tr("Use What the File Holds"), withLevel(m_state, std::move(level)));
    m_history.setSaved(!m_isModified);
    Q_EMIT historyChanged();
}

void Document::takeReading(const Level& level, Snapshot disk)
{
    m_saved = isAsSaved() ? std::optional(level) : std::nullopt;
    disk.typed = m_file.disk->typed;
    disk.authoredText = m_file.disk->authoredText;
    m_file.disk = std::move(disk);
    settle(withLevel(m_state, level));
    Q_EMIT fileChanged();
}

void Document::takeRecovered(const Level& level, FileLink file, std::optional<UnusedText> unusedText)
{
    // The steps so far belong to another reading of the files, whose things the recovered level does not know.
    m_history = History();
    m_history.setSaved(false);
    m_saved.reset();
    m_file = std::move(file);
    settle({.level = level, .drift = m_state.drift});
    setUnusedText(std::move(unusedText));
    Q_EMIT recovered();
}

void Document::setFileMissing(bool isMissing)
{
    m_isFileMissing = isMissing;
    judgeModified();
}

void Document::setLayers(LayerChoice choice)
{
    dropDraft();
    const EditState before = m_state;
    m_state = withChoice(before, fittedChoice(std::move(choice), before.level, *m_file.format));
    announce(before);
}

void Document::fitLayers()
{
    if (fittedChoice(layers(), m_state.level, *m_file.format) != layers())
        setLayers(layers());
}

void Document::chooseLayer(const LayerName& layer)
{
    LayerChoice choice = layers();
    choice.active = layer;
    setLayers(std::move(choice));
}

EditState Document::withLocksKept(EditState state)
{
    if (const auto layer = restoreLayers(state.level, m_state.level, layers().locked))
        Q_EMIT metLockedLayer(*layer);
    return state;
}

bool Document::locksAllow(const Level& level)
{
    return withLocksKept({level}).level == level;
}

TileKind kindOfNewCells(const Level& level, const Format& format)
{
    const bool isRagged = &format == &ownFormat() || (format.hasSymbols && !gameOf(level).movement.outsideIsSolid);
    return isRagged || (!format.holdsCode && tileCounts(level)[kVoid] > 0) ? TileKind::Void : TileKind::Wall;
}

} // namespace raywright
