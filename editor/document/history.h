#pragma once

#include "editor/document/edit_state.h"
#include "engine/level/splice.h"

#include <QString>

#include <deque>

namespace raywright {

constexpr std::size_t kHistoryBytes = std::size_t{512} << 20;

/// What a step does to the map's own text.
struct Typing {
    QByteArray before;
    QByteArray after;
};

/// The user's own edits, each a state before and a state after. What another program changes is no step, and no undo or
/// redo takes it back.
class History {
public:
    /// Past the budget, the oldest steps are dropped.
    explicit History(std::size_t budget = kHistoryBytes) : m_budget(budget) {}

    int count() const { return int(m_steps.size()); }
    /// How many of them are done.
    int index() const { return m_index; }
    int droppedCount() const { return m_dropped; }
    const QString& nameOf(int step) const { return m_steps[step].name; }
    const Level& levelBefore(int step) const { return m_steps[step].before.level; }
    const Level& levelAfter(int step) const { return m_steps[step].after.level; }
    const std::optional<Typing>& typingOf(int step) const { return m_steps[step].typing; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index < count(); }
    QString undoText() const { return canUndo() ? nameOf(m_index - 1) : QString(); }
    QString redoText() const { return canRedo() ? nameOf(m_index) : QString(); }

    /// Consecutive steps with the same `mergeKey` become one.
    void push(const QString& name, EditState before, EditState after, const QString& mergeKey = {},
              std::optional<Typing> typing = {});
    /// These give the new state.
    EditState undo(const EditState& now);
    EditState redo(const EditState& now);
    /// Each step's cells are now past these rows and columns of another program's.
    void splice(std::span<const Splice> splices);
    /// Another program has made this change to the text. Both sides of each typing get it, so that none takes it back.
    void followText(const QByteArray& before, const QByteArray& after);

    /// The index at which the level was last saved.
    std::optional<int> savedIndex() const { return m_saved; }
    void setSaved(bool isSaved) { m_saved = isSaved ? std::optional(m_index) : std::nullopt; }

private:
    struct Step {
        QString name;
        QString mergeKey;
        EditState before;
        EditState after;
        std::size_t bytes = 0;
        std::optional<Typing> typing;
        /// Made when the step is next replayed, as they unshare its chunks.
        std::vector<Splice> splices;
    };

    EditState replay(Step& step, EditState& from, EditState& to, const EditState& now);
    void keepToBudget();

    std::size_t m_budget;
    std::deque<Step> m_steps;
    int m_index = 0;
    int m_dropped = 0;
    std::optional<int> m_saved = 0;
};

} // namespace raywright
