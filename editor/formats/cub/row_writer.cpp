#include "editor/formats/cub/row_writer.h"

#include "editor/formats/cub/cub_rows.h"
#include "editor/syntax/text.h"

#include <algorithm>

namespace raywright {
namespace {

std::string_view rowOrNothing(const CubDocument& document, int y)
{
    return y < document.grid.height() ? document.row(y) : "";
}

bool hasPaddedRows(const CubDocument& document)
{
    return std::ranges::any_of(document.rowLines, [&](int line) {
        return trimmedRight(document.lines[line].text) != document.lines[line].text;
    });
}

/// In a .ray, any space or the lack of one at a row's end is a wall.
std::string withBlankWallsKept(std::string_view cells, std::string_view before)
{
    std::string spelled;
    while (!cells.empty()) {
        const char32_t symbol = takeSymbol(cells);
        const bool wasBlank = before.empty() || takeSymbol(before) == ' ';
        spelled += wasBlank && symbol == '1' ? " " : utf8Of(symbol);
    }
    return std::string(trimmedRight(spelled));
}

} // namespace

RowWriter::RowWriter(const CubTarget& target, Size size, Placing placing)
    : m_target(target), m_keepsSize(size == target.document.grid.size()),
      // One erased cell changes one character, but a flip fills out no rows.
      m_keepsPadding(m_keepsSize && (placing == Placing::AsBefore || hasPaddedRows(target.document)))
{
}

std::string RowWriter::row(int y, std::string cells) const
{
    const CubDocument& original = m_target.document;
    const RowSpacing spacing = original.spacing;
    std::string_view model = rowOrNothing(original, y);
    const std::string before = cellsOfRow(model, spacing);
    if (cells != before && original.family == CubFamily::Ray && m_keepsSize)
        cells = withBlankWallsKept(cells, before);
    if (cells == before)
        return std::string(model);
    // The row that this one was made from still has the tabs that were painted over.
    if (const auto& authored = m_target.authored;
        authored && y < authored->grid.height() && rowWithCells(authored->row(y), spacing, before) == model) {
        model = authored->row(y);
        if (cells == cellsOfRow(model, spacing))
            return std::string(model);
    }
    std::string edited = rowWithCells(model, spacing, cells);
    if (!m_keepsPadding)
        edited.resize(trimmedRight(edited).size());
    return edited;
}

} // namespace raywright
