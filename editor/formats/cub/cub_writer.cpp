#include "editor/formats/cub/cub_writer.h"

#include "editor/formats/cub/cub_header.h"
#include "editor/formats/cub/cub_problems.h"

#include <QObject>

namespace raywright {
namespace {

CubDialect dialectFor(const Level& level, const CubDocument& original)
{
    if (original.family == CubFamily::Ray)
        return CubDialect::Ray;
    const std::string game = level.game.starts_with("cub3d") ? level.game : original.game();
    return game == "cub3d-bonus"  ? CubDialect::Bonus
           : game == "cub3d-2020" ? CubDialect::Of2020
                                  : CubDialect::Mandatory;
}

/// Joins lines in the way of the original, which may lack the last line's ending.
class LineJoiner {
public:
    explicit LineJoiner(const CubDocument& original)
        : m_newline(lineEndingOf(viewOf(original.text.utf8))),
          m_endsBare(!original.lines.empty() && original.lines.back().ending.empty())
    {
        m_text.reserve(original.text.utf8.size() + 256);
    }

    void add(std::string_view text, std::string_view ending = {})
    {
        m_text.append(std::exchange(m_pending, ending.empty() ? m_newline : ending)).append(text);
    }

    std::string finish() { return std::move(m_text.append(m_endsBare ? "" : m_pending)); }

private:
    std::string_view m_newline;
    bool m_endsBare;
    std::string m_text;
    std::string_view m_pending;
};

/// In a .ray a space, or the lack of one at a row's end, is a wall as it stands.
std::string withWallsLeftBlank(std::string_view cells, std::string_view before)
{
    std::string spelled;
    while (!cells.empty()) {
        const char32_t symbol = takeSymbol(cells);
        const bool wasBlank = before.empty() || takeSymbol(before) == ' ';
        spelled += symbol == '1' && wasBlank ? " " : utf8Of(symbol);
    }
    return std::string(trimmedRight(spelled));
}

std::string editedRow(const CubDocument& original, int y, std::string cells, Size size)
{
    const std::string_view row = y < original.grid.height() ? original.row(y) : "";
    const std::string before = cellsOfRow(row, original.spacing);
    if (cells != before && original.family == CubFamily::Ray && size == original.grid.size())
        cells = withWallsLeftBlank(cells, before);
    if (cells == before)
        return std::string(row);
    std::string edited = rowWithCells(row, original.spacing, cells);
    if (size != original.grid.size())
        edited.resize(trimmedRight(edited).size());
    return edited;
}

std::string cubText(const CubDocument& original, const CubHeaderEdits& header, std::vector<std::string> rows, Size size)
{
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    LineJoiner out(original);
    int y = 0;
    const auto addRemainingRows = [&] {
        for (; y < std::ssize(rows); ++y)
            out.add(editedRow(original, y, rows[y], size));
    };
    // New keys go after the last one above the grid, or else first.
    int lineOfAdditions = 0;
    for (const CubElement& element : original.elements)
        lineOfAdditions = element.line < original.rowLines[0] ? element.line + 1 : lineOfAdditions;
    const auto addKeys = [&] { std::ranges::for_each(header.added, [&](const std::string& line) { out.add(line); }); };

    if (original.lines.empty()) {
        addKeys();
        out.add("");
        y = int(std::ranges::find_if_not(rows, &std::string::empty) - rows.begin());
        addRemainingRows();
    }
    for (int line = 0; line < std::ssize(original.lines); ++line) {
        const auto& [text, ending] = original.lines[line];
        if (line == lineOfAdditions)
            addKeys();
        if (y < original.grid.height() && line == original.rowLines[y]) {
            if (y < std::ssize(rows))
                out.add(editedRow(original, y, rows[y], size), ending);
            if (++y == original.grid.height())
                addRemainingRows();
        } else if (const auto change = header.changed.find(line); change == header.changed.end()) {
            out.add(text, ending);
        } else if (change->second) {
            out.add(*change->second, ending);
        }
    }
    return out.finish();
}

/// What the game would refuse, at the level's cells.
Diagnostics refusalsOf(const CubDocument& result, const Level& level, Cell firstCell)
{
    Diagnostics refusals = cubProblems(result, {.game = stringOf(level.game)});
    std::erase_if(refusals, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
    for (Diagnostic& refusal : refusals) {
        for (Cell& cell : refusal.cells)
            cell = cell + firstCell;
    }
    return refusals;
}

} // namespace

Result<Written> writeCub(const WriteRequest& request, CubFamily family)
{
    const Level& level = request.level;
    const bool isOwn = request.basis != nullptr;
    const auto original = readCubDocument(isOwn ? request.basis->bytes : QByteArray(), family);
    if (!original)
        return original.error();
    if (isOwn && original->rowLines.empty())
        return Error{.message = QObject::tr("the file that the level was read from holds no map")};

    const CubDialect dialect = dialectFor(level, *original);
    std::u32string kept = original->symbols;
    if (leaves2020(request, *original, dialect))
        std::erase(kept, U'2');
    if (isOwn && dialect == CubDialect::Of2020 && original->find("S"))
        kept += '2';

    CubGrid grid = cubGridOf(request, dialect, kept);
    Written written{.notes = std::move(grid.notes)};
    const CubHeaderEdits header = cubHeaderEdits(request, *original, dialect, grid, written);
    written.firstCell.y = int(std::ranges::find_if_not(grid.rows, &std::string::empty) - grid.rows.begin());
    if (std::ranges::none_of(grid.rows,
                             [](const std::string& row) { return row.find_first_of("01") != std::string::npos; }))
        return Error{.message = QObject::tr("the map has no plain wall or floor, so the file would not open again")};
    const bool hasPlainRow = std::ranges::any_of(grid.rows, [](const std::string& row) {
        return row.find('1') != std::string::npos && row.find_first_not_of("01 ") == std::string::npos;
    });
    written.map.bytes =
        encodeText(cubText(*original, header, std::move(grid.rows), level.grid.size()), original->text.marked);

    const bool isJudged = !isOwn || request.options.purpose == WritePurpose::Export;
    if (!isJudged && hasPlainRow)
        return written;
    const auto result = readCubDocument(written.map.bytes, family);
    if (!result)
        return result.error();
    if (result->rowLines.empty())
        return Error{
            .message = QObject::tr(
                "no row would be read as part of a map, so the file would not open again; add a row of plain wall")};
    if (isJudged)
        std::ranges::move(refusalsOf(*result, level, written.firstCell), std::back_inserter(written.notes));
    return written;
}

} // namespace raywright
