#include "editor/formats/source/resizing.h"

#include "editor/formats/common/notes.h"
#include "engine/level/limits.h"

#include <QObject>

namespace raywright::source {
namespace {

constexpr std::size_t kMostRepeats = 20;

QString namesInWords(const std::vector<std::string>& names)
{
    QStringList words;
    for (const std::string& name : names)
        words.append(stringOf(name));
    words.removeDuplicates();
    return words.mid(0, 8).join(", ");
}

std::vector<std::string> namesOfAlternatives(const Resizing& resizing)
{
    std::vector<std::string> names;
    names.reserve(resizing.alternatives.size());
    for (const auto& [other, size] : resizing.alternatives)
        names.push_back(other->array.name);
    return names;
}

bool isEdited(const Edits& edits, std::size_t offset)
{
    return std::ranges::any_of(edits, [&](const Edit& edit) { return edit.span.contains(offset); });
}

bool sharesAConstant(const SizeChange& a, const SizeChange& b)
{
    const auto isInBoth = [&](const auto& unwritten) { return std::ranges::count(b.unwritten, unwritten) > 0; };
    return std::ranges::any_of(a.edits, [&](const Edit& edit) { return isEdited(b.edits, edit.span.begin); })
           || std::ranges::any_of(a.unwritten, isInBoth);
}

void join(SizeChange& change, const SizeChange& other)
{
    std::ranges::copy_if(other.edits, std::back_inserter(change.edits),
                         [&](const Edit& edit) { return !isEdited(change.edits, edit.span.begin); });
    std::ranges::copy_if(other.unwritten, std::back_inserter(change.unwritten),
                         [&](const auto& one) { return std::ranges::count(change.unwritten, one) == 0; });
    change.sharers.insert(change.sharers.end(), other.sharers.begin(), other.sharers.end());
}

SizeChange changeOfWalls(const GameSource& source, Size size)
{
    const Outline& outline = source.file.document.outline;
    SizeChange change = sizeChangeOf(outline, source.walls(), source.order, size);
    if (!source.unpacked)
        return change;
    // The constants count cells, but a number in the array's own brackets counts bytes.
    const Size bytes{size.width / source.packing.cellsInByte(), size.height};
    for (const Edit& edit : sizeChangeOf(outline, source.file.map, source.order, bytes).edits) {
        if (std::ranges::any_of(source.file.map.dimensions, [&](Span own) { return own.contains(edit.span.begin); }))
            change.edits.push_back(edit);
    }
    return change;
}

} // namespace

Resizing resizingOf(const GameSource& source, Size size)
{
    const Size old = source.walls().size;
    Resizing resizing{changeOfWalls(source, size)};
    std::vector<std::string_view> followers;
    const auto changeOf = [&](const OtherArray& other, Size wanted) {
        return sizeChangeOf(source.file.outlineOf(other.isInactive), other.array, source.order, wanted);
    };
    for (const OtherArray& layer : source.others.layers) {
        join(resizing, changeOf(layer, size));
        followers.push_back(layer.array.variableName());
    }
    const SizeChange own = resizing;
    for (const OtherArray& other : source.others.alternatives) {
        const auto [width, height] = other.array.size;
        const Size wanted{width == old.width ? size.width : width, height == old.height ? size.height : height};
        if (const SizeChange change = wanted == other.array.size ? SizeChange() : changeOf(other, wanted);
            sharesAConstant(change, own)) {
            join(resizing, change);
            resizing.alternatives.emplace_back(&other, wanted);
            followers.push_back(other.array.variableName());
        }
    }
    if (!followers.empty())
        followers.push_back(source.file.map.variableName());
    std::erase_if(resizing.sharers, [&](const std::string& name) { return std::ranges::count(followers, name) > 0; });
    return resizing;
}

Size safeSizeFor(Rewrite& rewrite)
{
    const GameSource& source = rewrite.source;
    const Size old = source.walls().size;
    const Size wanted = rewrite.request.level.grid.size();
    if (source.file.map.layout == Layout::Packed || wanted == old)
        return wanted;
    const int cellsInByte = source.packing.cellsInByte();
    Size size{(wanted.width + cellsInByte - 1) / cellsInByte * cellsInByte, wanted.height};
    const Resizing resizing = resizingOf(source, size);
    std::vector<std::string> sharers = namesOfAlternatives(resizing);
    sharers.insert(sharers.end(), resizing.sharers.begin(), resizing.sharers.end());
    if (!sharers.empty())
        size = {std::max(size.width, old.width), std::max(size.height, old.height)};
    if (resizing.needsSquare)
        size.width = size.height = std::max(size.width, size.height);
    if (size == wanted || !isWithinLimits(size.width, size.height))
        return wanted;
    rewrite.note(
        "fixed-size",
        !sharers.empty()
            ? QObject::tr("the map is padded with wall, as it shares its size with %1").arg(namesInWords(sharers))
        : resizing.needsSquare
            ? QObject::tr("the map is padded with wall, as the code does not tell its width from its height")
            : QObject::tr("the map is padded with wall, as each byte holds %1 cells").arg(cellsInByte));
    return size;
}

void noteResizing(Rewrite& rewrite, const Resizing& resizing, Size size, const Edits& edits)
{
    Diagnostics& notes = rewrite.written.notes;
    for (const auto& [name, value] : resizing.unwritten) {
        notes.push_back(
            loss("size-elsewhere", QObject::tr("%1 is not a plain number in this file; make it %2 where it is defined")
                                       .arg(stringOf(name))
                                       .arg(value)));
        rewrite.written.toPaste += stringOf(name + " = " + std::to_string(value) + '\n');
    }
    if (resizing.isUnstated && resizing.unwritten.empty())
        notes.push_back(loss(
            "size-elsewhere",
            QObject::tr("the map is now %1 × %2, and no constant in this file says so; change the game's size to match")
                .arg(size.width)
                .arg(size.height)));
    if (!resizing.sharers.empty())
        notes.push_back(loss(
            "shared-size", QObject::tr("the map's size is also that of %1, which is left as it is; change it to match")
                               .arg(namesInWords(resizing.sharers))));
    if (!resizing.alternatives.empty())
        rewrite.note("grown-maps", QObject::tr("the map's size is also that of %1, which is padded to match")
                                       .arg(namesInWords(namesOfAlternatives(resizing))));

    const std::string& text = rewrite.source.file.document.text;
    const Size old = rewrite.source.walls().size;
    std::vector<int> lines;
    for (const std::size_t offset : resizing.repeats) {
        if (lines.size() >= kMostRepeats || isEdited(edits, offset))
            continue;
        // The line as it will be, with the rows that come and go.
        int line = lineAt(text, offset);
        for (const Edit& edit : edits)
            line += edit.span.begin < offset ? lineAt(edit.text, SIZE_MAX) - lineAt(edit.span.of(text), SIZE_MAX) : 0;
        if (!lines.empty() && lines.back() == line)
            continue;
        std::string_view rest = std::string_view(text).substr(text.rfind('\n', offset) + 1);
        notes.push_back(
            loss("size-in-code",
                 QObject::tr("this line seems to repeat the old size, %1 × %2, and the map is now %3 × %4: %5")
                     .arg(old.width)
                     .arg(old.height)
                     .arg(size.width)
                     .arg(size.height)
                     .arg(stringOf(trimmed(takeLine(rest).text)).left(100))));
        notes.back().line = lines.emplace_back(line);
    }
}

} // namespace raywright::source
