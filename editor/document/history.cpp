#include "editor/document/history.h"

#include "editor/project/recognition.h"
#include "editor/syntax/text.h"
#include "editor/syntax/unified_diff.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/merge.h"
#include "engine/level/reshape.h"

namespace raywright {
namespace {

std::size_t unsharedBytes(const Grid& a, const Grid& b)
{
    std::size_t cells = 0;
    for (const Area area : changedAreas(a, b))
        cells += std::max(area.intersected(a.area()).cellCount(), area.intersected(b.area()).cellCount());
    return cells * sizeof(TileIndex);
}

template <typename Thing>
std::size_t unsharedBytes(const Shared<std::vector<Thing>>& a, const Shared<std::vector<Thing>>& b)
{
    constexpr std::size_t kBytesOfAProperty = 160;
    std::size_t bytes = 0;
    if (!a.isSameAs(b)) {
        for (const Thing& thing : a->size() > b->size() ? *a : *b)
            bytes += sizeof(Thing) + thing.properties.size() * kBytesOfAProperty;
    }
    return bytes;
}

/// About how much more it takes to keep both than to keep one.
std::size_t unsharedBytes(const Level& a, const Level& b)
{
    const Size chunks = a.grid.chunkCount();
    std::size_t bytes = sizeof(Level) + sizeof(void*) * chunks.width * chunks.height + unsharedBytes(a.grid, b.grid)
                        + unsharedBytes(a.tiles, b.tiles) + unsharedBytes(a.spriteTypes, b.spriteTypes)
                        + unsharedBytes(a.sprites, b.sprites) + unsharedBytes(a.zones, b.zones);
    for (std::size_t i = 0; i < a.layers.size(); ++i)
        bytes += unsharedBytes(a.layers[i].cells, i < b.layers.size() ? b.layers[i].cells : Grid());
    return bytes;
}

std::size_t unsharedBytes(const EditState& before, const EditState& after)
{
    std::size_t bytes = unsharedBytes(before.level, after.level);
    for (const EditState* state : {&before, &after})
        bytes += state->selection.cells.runs().size_bytes() + state->selection.sprites.size() * sizeof(int);
    if (const auto& floating = after.selection.floating) {
        const auto& earlier = before.selection.floating;
        bytes += unsharedBytes(floating->beneath, earlier ? earlier->beneath : before.level)
                 + unsharedBytes(floating->clip.level, earlier ? earlier->clip.level : Level());
    }
    return bytes;
}

/// Another program may have put back what a step brings back, as `git checkout` does. It is then the same thing.
template <typename Thing>
void adoptTwins(Shared<std::vector<Thing>>& brought, const std::vector<Thing>& before, const std::vector<Thing>& now)
{
    const auto old = byIdentity(before);
    const auto own = byIdentity(*brought);
    const auto present = byIdentity(now);
    std::vector<const Thing*> theirs;
    for (const Thing& thing : now) {
        if (!old.contains(*thing.identity) && !own.contains(*thing.identity))
            theirs.push_back(&thing);
    }
    constexpr std::size_t kMostCompared = 2000;
    theirs.resize(std::min(theirs.size(), kMostCompared));
    auto next = theirs.begin();
    for (Thing& thing : theirs.empty() ? std::span<Thing>() : std::span(brought.edit())) {
        if (old.contains(*thing.identity) || present.contains(*thing.identity))
            continue;
        if (const auto twin = std::find_if(next, theirs.end(), [&](const Thing* one) { return *one == thing; });
            twin != theirs.end()) {
            thing.identity = (*twin)->identity;
            std::iter_swap(twin, next++);
        }
    }
}

/// A step that takes a layer away takes only its own cells, where another program has painted in that layer since.
Level replayed(const Level& from, Level to, const Level& now)
{
    const Level things = laidOver({.sprites = now.sprites, .zones = now.zones, .frame = now.frame}, to, {});
    adoptTwins(to.sprites, *from.sprites, *things.sprites);
    adoptTwins(to.zones, *from.zones, *things.zones);
    const Partners partners = pairLayers(from.layers, to.layers);
    std::set<std::string> emptied;
    for (std::size_t i = 0; i < partners.size(); ++i) {
        if (!partners[i]) {
            to.layers.emplace_back(from.layers[i]).cells = Grid(to.grid.size());
            emptied.insert(from.layers[i].name);
        }
    }
    Level level = merged(from, to, now, Side::Theirs).level;
    std::erase_if(level.layers, [&](const Layer& layer) {
        return emptied.contains(layer.name) && layer.cells == Grid(layer.cells.size());
    });
    return level;
}

} // namespace

void History::push(const QString& name, EditState before, EditState after, const QString& mergeKey,
                   std::optional<Typing> typing)
{
    m_steps.resize(m_index);
    if (m_saved > m_index)
        m_saved.reset();
    if (canUndo() && !mergeKey.isEmpty() && m_saved != m_index && m_steps.back().mergeKey == mergeKey
        && m_steps.back().after.selection == before.selection
        && isSameVersion(m_steps.back().after.level, before.level)) {
        before = std::move(m_steps.back().before);
        if (const auto& earlier = m_steps.back().typing; earlier && typing)
            typing->before = earlier->before;
        m_steps.pop_back();
    }
    if (!isSameVersion(after.level, before.level) || (typing && typing->before != typing->after)) {
        const std::size_t bytes = unsharedBytes(before, after) + (typing ? typing->after.size() : 0);
        m_steps.push_back({name, mergeKey, std::move(before), std::move(after), bytes, std::move(typing)});
    }
    m_index = count();
    keepToBudget();
}

EditState History::undo(const EditState& now)
{
    Step& step = m_steps[--m_index];
    return replay(step, step.after, step.before, now);
}

EditState History::redo(const EditState& now)
{
    Step& step = m_steps[m_index++];
    return replay(step, step.before, step.after, now);
}

void History::splice(std::span<const Splice> splices)
{
    for (Step& step : m_steps)
        step.splices.insert(step.splices.end(), splices.begin(), splices.end());
}

void History::followText(const QByteArray& before, const QByteArray& after)
{
    // Each text takes the change from its neighbour. A distant one differs in so many lines that they may be mistaken.
    Typing change{before, after};
    const auto carryTo = [&](QByteArray& text) {
        const MergedLines merged = mergedLines(viewOf(change.before), viewOf(change.after), viewOf(text));
        change = {text, QByteArray::fromStdString(merged.text)};
        text = change.after;
    };
    for (int index = m_index - 1; index >= 0; --index) {
        if (auto& typing = m_steps[index].typing) {
            carryTo(typing->after);
            carryTo(typing->before);
        }
    }
    change = {before, after};
    for (int index = m_index; index < count(); ++index) {
        if (auto& typing = m_steps[index].typing) {
            carryTo(typing->before);
            carryTo(typing->after);
        }
    }
}

EditState History::replay(Step& step, EditState& from, EditState& to, const EditState& now)
{
    const std::vector<Splice> splices = std::exchange(step.splices, {});
    for (EditState* state : {&from, &to})
        *state = splices.empty() ? *state : withLevel(*state, spliced(state->level, splices));
    if (!isSameVersion(now.level, from.level)) {
        to = withLevel(to, replayed(from.level, to.level, now.level));
        from = now;
        step.bytes = unsharedBytes(step.before, step.after);
    }
    return to;
}

void History::keepToBudget()
{
    std::size_t bytes = 0;
    for (const Step& step : m_steps)
        bytes += step.bytes;
    for (; bytes > m_budget && m_index > 1; --m_index, ++m_dropped) {
        bytes -= m_steps.front().bytes;
        m_steps.pop_front();
        m_saved = m_saved > 0 ? std::optional(*m_saved - 1) : std::nullopt;
    }
}

} // namespace raywright
