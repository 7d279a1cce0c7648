#include "editor/formats/cub/kept_spaces.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/parser_rules.h"
#include "editor/syntax/text.h"
#include "engine/level/cell_set.h"
#include "engine/level/regions.h"
#include "engine/level/reshape.h"

#include <QObject>

namespace raywright {
namespace {

CellSet cellsInBoth(const CellSet& a, const CellSet& b)
{
    return a.without(a.without(b));
}

/// As the next to open the file will settle them.
Binding rulesFoundIn(const CubDocument& document, const CubTarget& target, const QString& path)
{
    Binding next = target.binding;
    std::erase_if(next.facts, [](const auto& entry) { return !entry.second.isGiven(); });
    settleParserRules(document, path, next, [&] { return target.dialect == CubDialect::Bonus; });
    return next;
}

/// As when another map that the guess rested on has gone. No edit is the cause, so the file is not respelled for it,
/// and reading back warns of it.
bool hasGuessEndedAlready(const WriteRequest& request, const CubTarget& target)
{
    if (!target.isOwn || request.path != request.basis->path)
        return false;
    const auto document = readCubDocument(request.basis->bytes, CubFamily::Cub);
    return document && !hasSpacesAsCells(rulesFoundIn(*document, target, request.path));
}

/// With those that an earlier save has painted over, which an undo may bring back.
CellSet spacesSoFar(const CubTarget& target)
{
    if (!target.authored)
        return target.filledSpaces;
    CubDocument authored = *target.authored;
    const CellSet unchanged = cellsOf(target.document, symbolOfInnerSpaces(target.binding));
    return target.filledSpaces.united(fillInnerSpaces(authored, target.binding).without(unchanged));
}

/// Cells of the file, where the level now has them.
CellSet inLevel(const CellSet& cells, const WriteRequest& request, const CubTarget& target, int top)
{
    if (!target.isOwn)
        return cells.moved({0, top});
    constexpr TileIndex kMark = 1;
    Level marks{.grid = Grid(target.document.grid.size()), .frame = request.basis->reading.level.frame};
    forEachCell(cells.clipped(marks.grid.area()), [&](Cell cell) { marks.grid.set(cell, kMark); });
    const Area area = request.level.grid.area();
    return cellsMatching(laidOver(marks, request.level, area).grid, {0, 1}, area);
}

Diagnostic noteOfRespelling(const CellSet& cells, char32_t symbol)
{
    Diagnostic note{.severity = Severity::Note, .code = "respelled-spaces"};
    note.message =
        QObject::tr("%1 is written for %2 that would no longer be read as %3")
            .arg(stringOf(utf8Of(symbol)), counted(cells.count(), QObject::tr("space"), QObject::tr("spaces")),
                 symbol == '0' ? QObject::tr("floor") : QObject::tr("wall"));
    forEachCell(cells, [&](Cell cell) {
        if (note.cells.size() < kMaxNotedCells)
            note.cells.push_back(cell);
    });
    return note;
}

} // namespace

QByteArray spelledWithSpaces(const WriteRequest& request, const CubTarget& target, const SymbolGrid& wanted, int top,
                             const GridSpelling& spell, Written& written)
{
    const char32_t symbol = symbolOfInnerSpaces(target.binding);
    const CellSet alike = cellsOf(wanted, symbol);
    const bool keepsGuess = hasGuessEndedAlready(request, target);
    CellSet spaces = cellsInBoth(alike, inLevel(spacesSoFar(target), request, target, top));
    QByteArray bytes;
    // To spell out one room may end the guess for the others.
    for (bool isReadRight = false; !isReadRight;) {
        SymbolGrid spelled = wanted;
        forEachCell(spaces, [&](Cell cell) { spelled.grid.set(cell, kVoid); });
        bytes = spell(spelled);
        auto result = readCubDocument(bytes, CubFamily::Cub);
        if (!result)
            break;
        const Binding rules = keepsGuess ? target.binding : rulesFoundIn(*result, target, request.path);
        const CellSet misread = spaces.without(fillInnerSpaces(*result, rules).moved(written.firstCell));
        spaces = spaces.without(misread);
        isReadRight = misread.isEmpty();
    }
    if (const CellSet respelled =
            cellsInBoth(alike, inLevel(target.filledSpaces, request, target, top)).without(spaces);
        !respelled.isEmpty())
        written.notes.push_back(noteOfRespelling(respelled, symbol));
    return bytes;
}

} // namespace raywright
