#include "editor/project/typed_text.h"

#include "editor/formats/common/notes.h"
#include "editor/project/file_problems.h"
#include "editor/project/moved_cells.h"
#include "editor/project/recognition.h"
#include "editor/syntax/text.h"
#include "editor/syntax/unified_diff.h"
#include "engine/level/reshape.h"

#include <QObject>

#include <algorithm>
#include <map>
#include <set>

namespace raywright {
namespace {

/// The lines of its file that are rows of the grid.
QByteArrayList rowLinesOf(const Snapshot& snapshot)
{
    const QByteArrayList lines = snapshot.bytes().split('\n');
    const CellLocator locate = locatorOf(snapshot);
    QByteArrayList rows;
    for (int y = 0; y < snapshot.level.grid.height(); ++y)
        rows << lines.value(locate({0, y}).line - 1);
    return rows;
}

std::set<QByteArray> simplifiedRowsOf(const Snapshot& snapshot)
{
    std::set<QByteArray> rows;
    for (const QByteArray& row : rowLinesOf(snapshot))
        rows.insert(row.simplified());
    return rows;
}

/// Empty for a row, and for a blank line.
QString unlessRow(const std::string& line, const std::set<QByteArray>& rows)
{
    const QByteArray text = QByteArray::fromStdString(line).simplified();
    return rows.contains(text) ? QString() : QString::fromUtf8(text);
}

Result<Snapshot> readingOf(const QByteArray& text, const Snapshot& disk, const Binding& told)
{
    FileSet files = disk.files.asSupposed();
    files.suppose({disk.path, text});
    return openMapAs(*disk.format, disk.path, told, files);
}

/// The known facts to which a newer reading gives another value, to be told to a reader.
std::map<QString, Fact> guessesNotIn(const Snapshot& newer, const Snapshot& known)
{
    std::map<QString, Fact> facts;
    for (const auto& [key, fact] : known.binding.facts) {
        if (const auto now = newer.binding.facts.find(key);
            now != newer.binding.facts.end() && now->second.value != fact.value)
            facts.emplace(key, fact).first->second.standing = Fact::Standing::Told;
    }
    return facts;
}

/// The rows lie as the level did when they were typed, which may have been before a flip, turn or shift, or after it.
Isometry frameOfTyped(const Snapshot& typed, const Snapshot& disk, const Level& level)
{
    if (rowLinesOf(typed) == rowLinesOf(disk))
        return *disk.level.frame;
    Reading rows{.level = typed.level};
    recognise(rows, {.tiles = level.tiles});
    const auto misfitOf = [&](const Isometry& frame) {
        rows.level.frame = {frame};
        const Level laid = laidOver(rows.level, level, level.grid.area());
        return changedCells(level, laid) + movedThings(level, laid);
    };
    const Isometry earlier = frameOfNewVersion(disk.level, rows.level);
    if (earlier == *level.frame)
        return earlier;
    const std::int64_t misfit = misfitOf(earlier);
    return misfit < misfitOf(*level.frame) ? earlier : *level.frame;
}

} // namespace

void keepAuthoredText(Snapshot& newer, const Snapshot& older)
{
    if (older.authoredText.isEmpty())
        return;
    newer.authoredText = QByteArray::fromStdString(
        mergedLines(viewOf(older.bytes()), viewOf(newer.bytes()), viewOf(older.authoredText)).text);
}

Snapshot asTyped(const Snapshot& disk, const Level& level)
{
    Binding told = toldApartFromProject(disk);
    auto typed = readingOf(disk.text(), disk, told);
    // A guess may also have changed through files that are not the map's, which is no cause to rewrite it.
    if (typed && !guessesNotIn(*typed, disk).empty()) {
        if (const auto untyped = readingOf(disk.bytes(), disk, told))
            told.facts.merge(guessesNotIn(*untyped, disk));
        typed = readingOf(disk.text(), disk, told);
    }
    if (!typed)
        return disk;
    typed->level.frame = {frameOfTyped(*typed, disk, level)};
    recognise(*typed, level);
    keepFormerEntries(*typed, disk);
    keepAuthoredText(*typed, disk);
    // Whether the level has moved is a matter of the file, not of the typing.
    typed->saved = typed->level;
    typed->saved->frame = disk.meant().frame;
    return std::move(*typed);
}

void mergeTyping(Update& update, const Snapshot& known)
{
    constexpr int kMostShown = 40;
    const QByteArray base = known.bytes();
    const QByteArray theirs = update.snapshot.bytes();
    const MergedLines mine = mergedLines(viewOf(base), viewOf(known.text()), viewOf(theirs));
    update.snapshot.setText(QByteArray::fromStdString(mine.text));
    if (mine.conflicts.empty() || !known.format->header)
        return;
    const std::vector<HeaderLine> header = known.format->header(base, known.binding);
    const std::set<QByteArray> baseRows = simplifiedRowsOf(known);
    const std::set<QByteArray> theirRows = simplifiedRowsOf(update.snapshot);
    const bool isAskedAlready = !update.conflicts.empty();
    for (const auto& [old, overruled] : mine.conflicts) {
        QString text = unlessRow(old, baseRows);
        if (text.isEmpty())
            text = unlessRow(overruled, theirRows);
        const auto line = std::ranges::find(header, text.section(' ', 0, 0), &HeaderLine::key);
        const bool isInLevel = line != header.end() && line->surface;
        if (!text.isEmpty() && !(isInLevel && isAskedAlready))
            update.conflicts.push_back(loss("conflict", QObject::tr("the line \"%1\"").arg(text.left(kMostShown))));
    }
    if (update.conflicts.empty())
        return;
    update.theirWay = update.theirWay.value_or(update.level);
    update.theirText = QByteArray::fromStdString(mergedLines(viewOf(base), viewOf(theirs), viewOf(known.text())).text);
}

} // namespace raywright
