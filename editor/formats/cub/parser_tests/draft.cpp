#include "editor/formats/cub/parser_tests/draft.h"

#include "editor/formats/common/notes.h"
#include "editor/syntax/text.h"

#include <utility>

namespace raywright {
namespace {

QString plainLineOf(const CubElement& element)
{
    QString value = stringOf(element.value);
    if (const auto colour = parseCubColour(element.value); colour && (element.key == "F" || element.key == "C"))
        value = QString("%1,%2,%3").arg(*colour >> 16 & 255).arg(*colour >> 8 & 255).arg(*colour & 255);
    return (stringOf(element.key) + ' ' + value).simplified();
}

void putSymbol(DraftRows& rows, Cell cell, char32_t symbol)
{
    std::u32string& row = rows[cell.y];
    if (std::ssize(row) <= cell.x)
        row.resize(cell.x + 1, ' ');
    row[cell.x] = symbol;
}

void closeCorners(Draft& draft, const Area& area)
{
    forEachCell(area, [&](Cell cell) {
        if (draft.at(cell) != '0' && draft.at(cell) != '2' && !angleOfCompassLetter(draft.at(cell)))
            return;
        for (const Cell step : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
            if (area.contains(cell + step) && draft.at(cell + step) == ' ')
                putSymbol(draft.rows, cell + step, '1');
        }
    });
}

} // namespace

QByteArray Draft::bytes() const
{
    QStringList lines = header;
    for (const std::u32string& row : rows)
        lines << QString::fromStdU32String(row);
    lines << footer;
    return lines.join('\n').toUtf8() + (endsWithNewline && !lines.isEmpty() ? "\n" : "");
}

int Draft::lineOf(const QString& key) const
{
    for (int line = 0; line < header.size(); ++line) {
        if (header[line].section(' ', 0, 0) == key)
            return line;
    }
    return -1;
}

QString Draft::valueOf(const QString& key) const
{
    return header.value(lineOf(key)).section(' ', 1);
}

QStringList Draft::elements() const
{
    QStringList lines = header;
    lines.removeAll(QString());
    return lines;
}

char32_t Draft::at(Cell cell) const
{
    const bool isInside = cell.y >= 0 && cell.y < std::ssize(rows) && cell.x >= 0 && cell.x < std::ssize(rows[cell.y]);
    return isInside ? rows[cell.y][cell.x] : U' ';
}

std::vector<Cell> Draft::cellsOf(char32_t symbol) const
{
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == symbol)
                cells.push_back({x, y});
        }
    }
    return cells;
}

Draft Draft::with(const QString& key, const QString& value) const
{
    const QString line = (key + ' ' + value).trimmed();
    if (lineOf(key) < 0)
        return withLine(line);
    Draft changed = *this;
    changed.header[lineOf(key)] = line;
    return changed;
}

Draft Draft::with(Cell cell, char32_t symbol) const
{
    Draft changed = *this;
    putSymbol(changed.rows, cell, symbol);
    return changed;
}

Draft Draft::without(const QString& key) const
{
    Draft changed = *this;
    while (changed.lineOf(key) >= 0)
        changed.header.removeAt(changed.lineOf(key));
    return changed;
}

Draft Draft::withHeader(QStringList lines) const
{
    return {std::move(lines), rows, footer, endsWithNewline};
}

Draft Draft::withLine(const QString& line) const
{
    QStringList lines = header;
    qsizetype end = lines.size();
    while (end > 0 && lines[end - 1].isEmpty())
        --end;
    lines.insert(end, line);
    return withHeader(lines);
}

Draft Draft::withRows(DraftRows others) const
{
    return {header, std::move(others), footer, endsWithNewline};
}

Draft Draft::withFooter(QStringList lines) const
{
    return {header, rows, std::move(lines), endsWithNewline};
}

Draft plainDraftOf(const CubDocument& document)
{
    Draft draft{.endsWithNewline = !document.lines[document.rowLines.back()].ending.empty()};
    const int first = document.elements.empty() ? document.rowLines[0] : document.elements[0].line;
    draft.header.resize(std::max(document.rowLines[0] - first, 0));
    for (const CubElement& element : document.elements) {
        if (element.line < document.rowLines[0])
            draft.header[element.line - first] = plainLineOf(element);
    }
    draft.rows.resize(document.grid.height());
    forEachCell(document.grid.area(), [&](Cell cell) {
        if (const char32_t symbol = document.symbols[document.grid.at(cell)]; symbol != ' ')
            putSymbol(draft.rows, cell, symbol);
    });
    closeCorners(draft, document.grid.area());
    std::erase(draft.rows, std::u32string());
    return draft;
}

DraftRows roomRows(Size size, char32_t player)
{
    DraftRows rows(size.height, U'1' + std::u32string(size.width - 2, '0') + U'1');
    rows.front() = rows.back() = std::u32string(size.width, '1');
    rows[2][2] = player;
    return rows;
}

} // namespace raywright
