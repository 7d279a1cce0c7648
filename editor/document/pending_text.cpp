#include "editor/document/pending_text.h"

#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"
#include "editor/syntax/unified_diff.h"

namespace raywright {
namespace {

constexpr qsizetype kMaxShownBytes = 1 << 20;
constexpr std::size_t kMaxShownChanges = 5000;

/// With LF for every line end. Nothing for bytes that are no text.
std::optional<std::string> plainLinesOf(const QByteArray& bytes)
{
    auto text = decodeText(bytes);
    if (!text || text->utf8.contains('\0'))
        return std::nullopt;
    return text->utf8.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

void addChangesInLine(std::vector<LineSpan>& changes, int line, const QString& before, const QString& after)
{
    // In a row of cells, each stays in its column.
    if (before.size() == after.size()) {
        for (int at = 0; at < after.size(); ++at) {
            if (before[at] == after[at])
                continue;
            if (at == 0 || before[at - 1] == after[at - 1])
                changes.push_back({line, at + 1});
            ++changes.back().length;
        }
        return;
    }
    const auto [first, own] = std::ranges::mismatch(before, after);
    const auto last =
        std::mismatch(before.rbegin(), std::reverse_iterator(first), after.rbegin(), std::reverse_iterator(own));
    changes.push_back({line, int(own - after.begin()) + 1, int(last.second.base() - own)});
}

} // namespace

int PendingFile::lineAfterSave(int line) const
{
    return line >= 1 && line <= std::ssize(newLines) ? newLines[line - 1] : line;
}

int PendingFile::lineBeforeSave(int line) const
{
    return newLines.empty() ? line : int(std::ranges::upper_bound(newLines, line) - newLines.begin());
}

PendingFile pendingFile(const QString& path, const QByteArray& before, const QByteArray& after)
{
    if (std::max(before.size(), after.size()) > kMaxShownBytes)
        return {.path = path, .absence = QObject::tr("This file is too large to show here.")};
    const auto text = plainLinesOf(after);
    if (!text)
        return {.path = path, .absence = QObject::tr("This file is not text.")};
    PendingFile file{path, stringOf(*text)};
    // In a new file, nothing stands out.
    const std::string old = before.isEmpty() ? *text : plainLinesOf(before).value_or("");
    const std::vector<DiffLine> diff = diffLinesOf(old, *text);
    int line = 1;
    for (auto next = diff.begin(); next != diff.end();) {
        if (next->mark == ' ') {
            file.newLines.push_back(line++);
            ++next;
            continue;
        }
        std::array<QStringList, 2> sides;
        for (; next != diff.end() && next->mark != ' '; ++next)
            sides[int(next->mark == '+')] << stringOf(next->text).remove('\n');
        const auto& [removed, added] = sides;
        for (int i = 0; i < std::max(removed.size(), added.size()); ++i) {
            const int own = line + std::min(i, int(added.size()));
            if (i < removed.size())
                file.newLines.push_back(own);
            if (i < added.size() && file.changes.size() < kMaxShownChanges)
                addChangesInLine(file.changes, own, removed.value(i), added[i]);
            else if (i == added.size())
                file.changes.push_back({own, 1});
        }
        line += int(added.size());
    }
    return file;
}

PendingText pendingText(const Level& level, const Snapshot& source, const Destination& destination)
{
    if (level.grid.area().cellCount() > kMaxShownBytes)
        return {{{.path = destination.path, .absence = QObject::tr("This map is too large to show as text.")}}};
    TextureLibrary textures;
    const auto plan = planSave(level, source, destination, textures);
    if (!plan) {
        const QString why = QObject::tr("The level cannot be saved as it is: %1.").arg(plan.error().message);
        return {{{.path = destination.path, .absence = why}}};
    }
    PendingText text;
    const FileSet& after = plan->after.files;
    QStringList paths = QStringList(plan->map.path) + after.paths();
    paths.removeDuplicates();
    for (const QString& path : std::as_const(paths)) {
        PendingFile file = pendingFile(path, plan->expected.bytesOf(path), after.bytesOf(path));
        if (text.files.empty() || !file.text.isEmpty())
            text.files.push_back(std::move(file));
    }
    FileSet files = after.asSupposed();
    const auto locator = plan->after.format->locator;
    if (auto locate = locator ? locator({plan->map.bytes, plan->map.path, plan->after.binding, files}) : CellLocator())
        text.locator = [locate = std::move(locate), first = plan->firstCell](Cell cell) {
            return locate(cell - first);
        };
    return text;
}

} // namespace raywright
