#include "editor/formats/cub/cub_writer.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/text_grid.h"
#include "editor/formats/cub/cub_game.h"
#include "editor/formats/cub/cub_header.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/cub_problems.h"
#include "editor/formats/cub/kept_spaces.h"
#include "editor/formats/cub/parser_rules.h"
#include "editor/formats/cub/row_writer.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>

namespace raywright {
namespace {

QString gameOfDialect(CubDialect dialect)
{
    return std::array{"cub3d", "cub3d-2020", "cub3d-bonus", "sysprog21"}[std::size_t(dialect)];
}

std::string cubText(const CubDocument& original, const CubHeaderEdits& header, std::span<std::string> rows,
                    const RowWriter& writer)
{
    while (!rows.empty() && rows.back().empty())
        rows = rows.first(rows.size() - 1);
    const std::string_view newline = lineEndingOf(viewOf(original.text.utf8));
    std::string text;
    // The last line's ending, which the original may lack.
    std::string_view pending;
    const auto add = [&](std::string_view line, std::string_view ending = {}) {
        text.append(std::exchange(pending, ending.empty() ? newline : ending)).append(line);
    };
    int y = 0;
    const auto addRemainingRows = [&] {
        for (; y < std::ssize(rows); ++y)
            add(writer.row(y, std::move(rows[y])));
    };
    if (original.lines.empty()) {
        std::ranges::for_each(header.added, add);
        add("");
        addRemainingRows();
        return text.append(pending);
    }
    // New keys go after the last one above the grid, or else first.
    int lineOfAdditions = 0;
    for (const CubElement& element : original.elements)
        lineOfAdditions = element.line < original.rowLines[0] ? element.line + 1 : lineOfAdditions;
    for (int line = 0; line < std::ssize(original.lines); ++line) {
        const auto& [old, ending] = original.lines[line];
        if (line == lineOfAdditions)
            std::ranges::for_each(header.added, add);
        if (y < original.grid.height() && line == original.rowLines[y]) {
            if (y < std::ssize(rows))
                add(writer.row(y, std::move(rows[y])), ending);
            if (++y == original.grid.height())
                addRemainingRows();
        } else if (const auto change = header.changed.find(line); change == header.changed.end()) {
            add(old, ending);
        } else if (change->second) {
            add(*change->second, ending);
        }
    }
    return std::move(text.append(original.lines.back().ending.empty() ? "" : pending));
}

/// A game's own line that may name a cell, as "PORTAL 2 1 4 2" does. Null where there is none.
const CubElement* lineWithPlace(const CubDocument& document)
{
    static const QRegularExpression pair(R"((?<![^\s(])(\d+(?:\.\d+)?)[ ,\t]+(\d+(?:\.\d+)?)(?![^\s,)]))");
    for (const CubElement& element : document.elements) {
        const auto numbers = pair.match(stringOf(element.value));
        const bool isKnown = element.key == "R" || element.key == "F" || element.key == "C" || declarationIn(element);
        if (numbers.hasMatch() && !isKnown && !parseCubColour(element.value) && QChar::isLetter(uchar(element.key[0]))
            && numbers.captured(1).toDouble() < document.grid.width()
            && numbers.captured(2).toDouble() < document.grid.height())
            return &element;
    }
    return nullptr;
}

/// What the game would refuse, at the level's cells.
Diagnostics refusalsOf(const WriteRequest& request, const CubTarget& target, const CubDocument& result,
                       const Written& written)
{
    Binding binding{.game = gameOfDialect(target.dialect), .symbols = written.binding.symbols};
    binding.symbols.insert(target.binding.symbols.begin(), target.binding.symbols.end());
    binding.facts = target.binding.facts;
    const ReadRequest judged{{}, request.path, binding, request.files};
    Diagnostics refusals = cubProblems(result, judged);
    std::erase_if(refusals, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
    // The game that another file was written for evidently takes that file's keys and symbols.
    const Diagnostics former = request.basis && !target.isOwn ? cubProblems(target.document, judged) : Diagnostics();
    for (Diagnostic& refusal : refusals) {
        if ((refusal.cells.empty() || refusal.code == "bad-glyph") && refusal.code != "no-player"
            && refusal.code != "bad-size" && std::ranges::count(former, refusal.message, &Diagnostic::message) > 0)
            refusal.severity = Severity::Warning;
        for (Cell& cell : refusal.cells)
            cell = cell + written.firstCell;
    }
    const Level& level = request.level;
    if (const Cell cell = level.player ? cellAt(level.player->position) : Cell{-1, -1};
        level.grid.contains(cell) && !level.tileAt(cell).isWalkable()) {
        refusals.push_back(
            {.message = QObject::tr("the player stands in a wall, which would become floor; move the player"),
             .code = "cell-under-player",
             .cells = {cell}});
    }
    return refusals;
}

} // namespace

Result<Written> writeCub(const WriteRequest& request, CubFamily family)
{
    auto original = readCubDocument(request.basis ? request.basis->bytes : QByteArray(), family);
    if (!original)
        return original.error();
    const CubTarget target = cubTargetOf(request, std::move(*original));
    const CubGrid grid = cubGridOf(request, target);
    Written written;
    if (const QString game = gameOfDialect(target.dialect);
        game == stringOf(request.level.game)
        && (!request.basis || request.basis->reading.level.game != request.level.game))
        written.binding.game = game;
    // It stays a bonus map when its last door is erased.
    if (const auto part = target.binding.facts.find(kPartFact);
        part != target.binding.facts.end() && target.dialect == CubDialect::Bonus && part->second.value == "bonus"
        && !part->second.isGiven())
        written.binding.facts.insert(*part).first->second.standing = Fact::Standing::Told;
    if (target.dialect != CubDialect::Mandatory && target.dialect != CubDialect::Ray)
        written.reasons[Part::Sprites] = QObject::tr("each needs a symbol, and a plain floor cell to itself");
    const CubHeaderEdits header = cubHeaderEdits(request, target, grid, written);
    const bool hasMoved = target.isOwn && *request.level.frame != *request.basis->earlier->frame;
    if (const CubElement* line = hasMoved ? lineWithPlace(target.document) : nullptr) {
        written.notes.push_back(
            loss("unsure", QObject::tr("the numbers in \"%1\" have no known meaning, so they do not move with the map")
                               .arg(stringOf(trimmed(target.document.lines[line->line].text)))));
    }

    std::vector<std::string> rows = rowsOfGrid(grid.grid, grid.symbols);
    written.firstCell.y = int(std::ranges::find_if_not(rows, &std::string::empty) - rows.begin());
    const bool hasPlainRow = std::ranges::any_of(rows, [](const std::string& row) {
        return row.find('1') != std::string::npos && row.find_first_not_of("01 ") == std::string::npos;
    });
    const int skipped = blanksToSkip(request.basis, written.firstCell).y;
    const Size size{grid.grid.width(), grid.grid.height() - skipped};
    const RowWriter writer(target, size, hasMoved ? RowWriter::Placing::Moved : RowWriter::Placing::AsBefore);
    const auto bytesWith = [&](std::vector<std::string> cells) {
        return encodeText(cubText(target.document, header, std::span(cells).subspan(skipped), writer),
                          target.document.text.marked);
    };
    if (family == CubFamily::Cub && hasSpacesAsCells(target.binding)) {
        const auto spell = [&](const SymbolGrid& cells) { return bytesWith(rowsOfGrid(cells.grid, cells.symbols)); };
        written.map.bytes = spelledWithSpaces(request, target, grid, skipped, spell, written);
    } else {
        written.map.bytes = bytesWith(std::move(rows));
    }

    const bool isJudged = !target.isOwn || request.options.purpose == WritePurpose::Export;
    if (!isJudged && hasPlainRow)
        return written;
    const auto result = readCubDocument(written.map.bytes, family);
    if (!result)
        return result.error();
    if (result->rowLines.empty())
        return Error{.message = QObject::tr("the file would not open again as a map; add a row of plain wall")};
    if (isJudged)
        std::ranges::move(refusalsOf(request, target, *result, written), std::back_inserter(written.notes));
    return written;
}

} // namespace raywright
