#include "editor/formats/cub/cub_rows.h"

#include "editor/syntax/text.h"

#include <numeric>

namespace raywright {
namespace {

constexpr int kTabStop = 4;
/// Stands in the columns that a tab covers, after its first.
constexpr char32_t kUnderTab = 0;

bool isGap(char32_t symbol)
{
    return symbol == ' ' || symbol == '\t' || symbol == kUnderTab;
}

std::int64_t columnAfter(std::int64_t column, char32_t symbol)
{
    return symbol == '\t' ? (column / kTabStop + 1) * kTabStop : column + 1;
}

std::u32string columnsOf(std::string_view row)
{
    std::u32string columns;
    while (!row.empty()) {
        const char32_t symbol = takeSymbol(row);
        const std::int64_t end = columnAfter(std::ssize(columns), symbol);
        columns += symbol;
        columns.resize(end, kUnderTab);
    }
    return columns;
}

std::string textOfColumns(std::u32string_view columns)
{
    std::string text;
    for (const char32_t symbol : columns) {
        if (symbol != kUnderTab)
            text += utf8Of(symbol);
    }
    return text;
}

/// Where a cell's symbol is, or would be.
std::size_t columnOfCell(std::u32string_view columns, RowSpacing spacing, std::size_t x)
{
    for (std::size_t column = x * spacing.pitch; column < std::min(columns.size(), (x + 1) * spacing.pitch); ++column) {
        if (!isGap(columns[column]))
            return column;
    }
    return x * spacing.pitch + spacing.offset;
}

char32_t symbolInColumn(std::u32string_view columns, std::size_t column)
{
    return column >= columns.size() || isGap(columns[column]) ? ' ' : columns[column];
}

void putInColumn(std::u32string& columns, std::size_t column, char32_t symbol)
{
    columns.resize(std::max(columns.size(), column + 1), ' ');
    // A tab that is painted over turns into the spaces that it looked like.
    std::size_t first = column;
    while (columns[first] == kUnderTab)
        --first;
    columns[first] = ' ';
    for (++first; first < columns.size() && columns[first] == kUnderTab; ++first)
        columns[first] = ' ';
    columns[column] = symbol;
}

} // namespace

RowSpacing spacingOf(std::span<const std::string_view> rows)
{
    constexpr int kWidestPitch = 8;
    std::int64_t pitch = 0;
    std::int64_t firstColumn = -1;
    for (std::string_view row : rows) {
        for (std::int64_t column = 0, previous = -1; !row.empty();) {
            const char32_t symbol = takeSymbol(row);
            if (!isGap(symbol)) {
                pitch = previous < 0 ? pitch : std::gcd(pitch, column - previous);
                firstColumn = firstColumn < 0 ? column : firstColumn;
                previous = column;
            }
            if (pitch == 1)
                return {};
            column = columnAfter(column, symbol);
        }
    }
    return pitch == 0 || pitch > kWidestPitch ? RowSpacing{} : RowSpacing{int(pitch), int(firstColumn % pitch)};
}

std::int64_t cellCountOf(std::string_view row, RowSpacing spacing)
{
    row = trimmedRight(row);
    std::int64_t columns = 0;
    if (row.find('\t') == std::string_view::npos)
        columns = std::int64_t(symbolCount(std::exchange(row, {})));
    while (!row.empty())
        columns = columnAfter(columns, takeSymbol(row));
    return (columns + spacing.pitch - 1) / spacing.pitch;
}

std::string cellsOfRow(std::string_view row, RowSpacing spacing)
{
    row = trimmedRight(row);
    if (spacing.pitch == 1 && row.find('\t') == std::string_view::npos)
        return std::string(row);
    const std::u32string columns = columnsOf(row);
    std::u32string cells;
    while (cells.size() * spacing.pitch < columns.size())
        cells += symbolInColumn(columns, columnOfCell(columns, spacing, cells.size()));
    return textOfColumns(cells);
}

std::string rowWithCells(std::string_view row, RowSpacing spacing, std::string_view cells)
{
    if (row.empty() && spacing.pitch == 1)
        return std::string(cells);
    std::u32string columns = columnsOf(row);
    for (std::size_t x = 0; !cells.empty() || x * spacing.pitch < columns.size(); ++x) {
        const char32_t symbol = cells.empty() ? ' ' : takeSymbol(cells);
        const std::size_t column = columnOfCell(columns, spacing, x);
        if (symbolInColumn(columns, column) != symbol)
            putInColumn(columns, column, symbol);
    }
    return textOfColumns(columns);
}

int textColumnOf(std::string_view row, RowSpacing spacing, int x)
{
    const std::u32string columns = columnsOf(row);
    const std::size_t column = columnOfCell(columns, spacing, x);
    return int(column + 1 - std::ranges::count(std::u32string_view(columns).substr(0, column + 1), kUnderTab));
}

} // namespace raywright
