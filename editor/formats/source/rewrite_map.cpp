#include "editor/formats/common/notes.h"
#include "editor/formats/source/cell_values.h"
#include "editor/formats/source/new_source.h"
#include "editor/formats/source/packed_map.h"
#include "editor/formats/source/rewrite.h"
#include "editor/syntax/source/array_writer.h"
#include "editor/syntax/source/size_constants.h"
#include "editor/syntax/text.h"

namespace raywright::source {
namespace {

int highestValueOf(const Assignment& array)
{
    const std::string type = keyOf(array.type);
    if (containsOneOf(type, "uint8 u8 byte") || type.find("unsigned char") != std::string::npos)
        return 255;
    if (containsOneOf(type, "char int8"))
        return 127;
    return containsOneOf(type, "short int16") ? 32'767 : 1'000'000'000;
}

QString namesInWords(const std::vector<std::string>& names)
{
    QStringList words;
    for (const std::string& name : names)
        words.append(stringOf(name));
    words.removeDuplicates();
    return words.mid(0, 8).join(", ");
}

/// The level's size, or a larger one where the code could not take that.
Size safeSizeFor(Rewrite& rewrite)
{
    const SourceFile& file = rewrite.source.file;
    const Size wanted = rewrite.request.level.grid.size();
    if (file.map.layout == Layout::Packed || wanted == file.map.size)
        return wanted;
    const SizeChange change = sizeChangeOf(file.document.outline, file.map, rewrite.source.order, wanted);
    Size size = wanted;
    if (!change.sharers.empty())
        size = {std::max(size.width, file.map.size.width), std::max(size.height, file.map.size.height)};
    if (change.needsSquare)
        size.width = size.height = std::max(size.width, size.height);
    if (size == wanted || !isWithinLimits(size.width, size.height))
        return wanted;
    const QString why = change.sharers.empty()
                            ? QObject::tr("the code does not tell its width from its height")
                            : QObject::tr("it shares its size with %1").arg(namesInWords(change.sharers));
    rewrite.written.notes.push_back(
        loss("padded",
             QObject::tr("the map is padded with wall to %1 × %2, as %3").arg(size.width).arg(size.height).arg(why)));
    return size;
}

Edits sizeEditsOf(Rewrite& rewrite, Size size)
{
    const SourceFile& file = rewrite.source.file;
    if (file.map.layout == Layout::Packed || size == file.map.size)
        return {};
    const SizeChange change = sizeChangeOf(file.document.outline, file.map, rewrite.source.order, size);
    Diagnostics& notes = rewrite.written.notes;
    for (const auto& [name, value] : change.unwritten) {
        rewrite.leave("size-elsewhere",
                      QObject::tr("%1 is not a plain number in this file; make it %2 where it is defined")
                          .arg(stringOf(name))
                          .arg(value),
                      name + " = " + std::to_string(value) + '\n');
    }
    if (change.isUnstated && change.unwritten.empty()) {
        notes.push_back(loss(
            "size-elsewhere",
            QObject::tr("the map is now %1 × %2, and no constant in this file says so; change the game's size to match")
                .arg(size.width)
                .arg(size.height)));
    }
    if (!change.sharers.empty()) {
        notes.push_back(
            refusal("shared-size", QObject::tr("the map's size is also that of %1, which would have to grow to match")
                                       .arg(namesInWords(change.sharers))));
    }
    int lastLine = 0;
    for (const std::size_t offset : std::span(change.repeats).first(std::min<std::size_t>(change.repeats.size(), 20))) {
        Diagnostic note =
            loss("size-in-code", QObject::tr("this line seems to repeat the old size, %1 × %2; the map is now %3 × %4")
                                     .arg(file.map.size.width)
                                     .arg(file.map.size.height)
                                     .arg(size.width)
                                     .arg(size.height));
        // The line as it will be, with the rows that come and go.
        note.line = lineAt(file.document.text, offset);
        note.line += offset > file.map.inner.begin ? size.height - int(file.map.rows.size()) : 0;
        if (std::exchange(lastLine, note.line) != note.line)
            notes.push_back(std::move(note));
    }
    return change.edits;
}

/// The last defence of the user's file: what was written must read back as what was meant.
bool readsBack(const SourceFile& file, const Edits& edits, const ValueRows& values)
{
    const Document& document = file.document;
    const auto again = readSourceFile(document.bytesOf(edited(document.text, edits)), document.outline.language(),
                                      {stringOf(file.map.name)});
    if (!again || again->map.values.size() < values.size())
        return false;
    // Names from another file take their values in the order in which they come.
    if (!file.map.spellings.empty() && file.map.spellings.begin()->first <= kFirstUnknownName)
        return true;
    // A size that is declared and could not be rewritten makes rows longer, or folds a flat list elsewhere.
    const auto flat = [&](const ValueRows& rows) {
        std::vector<int> cells;
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const std::size_t meant = y < values.size() ? values[y].size() : 0;
            cells.insert(cells.end(), rows[y].data(),
                         rows[y].data()
                             + (file.map.layout == Layout::Flat ? rows[y].size() : std::min(meant, rows[y].size())));
        }
        return cells;
    };
    return again->map.values == values || flat(again->map.values) == flat(values);
}

} // namespace

ValueRows rewriteMap(Rewrite& rewrite)
{
    const Document& document = rewrite.source.file.document;
    const MapArray& array = rewrite.source.file.map;
    Diagnostics& notes = rewrite.written.notes;
    const CellTarget target{array, rewrite.isOwn, safeSizeFor(rewrite),
                            highestValueOf(document.outline.assignments()[array.assignment])};
    CellValues values = cellValuesOf(rewrite.request.level, target, rewrite.request.options.purpose);
    rewrite.written.firstCell = values.firstCell;
    std::ranges::move(values.notes, std::back_inserter(notes));
    std::ranges::move(textureLossesOf(rewrite.request, rewrite.source.dialect()), std::back_inserter(notes));

    const bool isPacked = array.layout == Layout::Packed;
    const ValueRows bytes = isPacked ? ValueRows{packedMap(values.rows, array.values[0])} : ValueRows();
    const ValueRows& rows = isPacked ? bytes : values.rows;
    if (rows != array.values) {
        Edits edits = sizeEditsOf(rewrite, sizeOf(rows));
        edits.push_back({array.inner, rewrittenArray(document.source(), array, rows)});
        if (!document.outline.hasConditionalIn(array.inner) && readsBack(rewrite.source.file, edits, rows)) {
            rewrite.mapEdits = std::move(edits);
        } else {
            rewrite.leave(
                "map-not-written",
                QObject::tr("%1 cannot be rewritten safely, so it is left as it was; paste the new rows in by hand")
                    .arg(stringOf(array.name)),
                editedLines(document.text, edits));
            notes.back().severity = Severity::Error;
        }
    }
    return isPacked ? unpackedMap(bytes[0]) : std::move(values.rows);
}

} // namespace raywright::source
