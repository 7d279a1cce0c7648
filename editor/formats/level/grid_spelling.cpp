#include "editor/formats/level/grid_spelling.h"

#include "editor/formats/common/text_grid.h"

namespace raywright {
namespace {

/// Each row keeps the length that it had, so that painting a cell void changes one character.
std::vector<std::string> rowsLike(const Level& level, const std::vector<TextLine>& oldRows)
{
    std::u32string symbols;
    for (const Tile& tile : *level.tiles)
        symbols += tile.symbol;
    std::vector<std::string> rows = rowsOfGrid(level.grid, symbols);
    for (std::size_t y = 0; y < std::min(rows.size(), oldRows.size()); ++y) {
        if (rows[y] == oldRows[y].text)
            continue;
        const std::size_t length = std::min<std::size_t>(symbolCount(oldRows[y].text), level.grid.width());
        rows[y].append(length - std::min(length, symbolCount(rows[y])), ' ');
    }
    return rows;
}

bool hasFullRow(const std::vector<std::string>& rows, int width)
{
    return std::ranges::any_of(rows, [&](const std::string& row) { return int(symbolCount(row)) == width; });
}

bool showsSize(const std::vector<std::string>& rows, Size size)
{
    return !rows.empty() && !rows.front().empty() && !rows.back().empty() && hasFullRow(rows, size.width);
}

bool fitsBetween(std::string_view quotes, const Level& level, const std::vector<std::string>& rows)
{
    const auto isPresent = [&](std::string_view text) {
        return std::ranges::any_of(rows,
                                   [&](std::string_view row) { return row.find(text) != std::string_view::npos; });
    };
    return std::ranges::none_of(*level.tiles, [&](const Tile& tile) {
        const bool needsEscape = tile.symbol < ' ' || tile.symbol == 0x7f || (tile.symbol == '\\' && quotes[0] == '"');
        return needsEscape ? isPresent(utf8Of(tile.symbol)) : tile.symbol == char32_t(quotes[0]) && isPresent(quotes);
    });
}

template <typename Rows, typename TextOf>
TomlValue listOfRows(const Rows& rows, const TextOf& textOf)
{
    TomlValue list = TomlValue::array();
    for (const auto& row : rows) {
        list.children.push_back(TomlValue::spelled(tomlString(std::invoke(textOf, row))));
        list.children.back().origin = int(list.children.size() - 1);
    }
    return list;
}

bool isList(const TomlPiece* grid)
{
    return grid && grid->shape == TomlPiece::Shape::Array;
}

std::string longStringOf(const std::vector<std::string>& rows, std::string_view opening, const LevelDocument& like,
                         std::string_view newline, const GridSpelling& spelling)
{
    const std::string_view quotes = opening.substr(0, 3);
    std::string text = std::string(opening).append(opening.ends_with('\n') ? "" : newline);
    text.reserve(rows.size() * (rows.empty() ? 0 : rows[0].size() + 2) + 64);
    const auto addLines = [&](const std::vector<TextLine>& lines) {
        for (const TextLine& line : lines)
            text.append(line.text).append(line.ending);
    };
    if (like.plainBody && !spelling.size)
        addLines(like.linesAbove);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view ending = like.plainBody && y < like.rows.size() ? like.rows[y].ending : newline;
        const bool closes =
            y + 1 == rows.size() && !rows[y].empty() && rows[y].back() != quotes[0] && rows[y].back() != ' ';
        text.append(rows[y]).append(ending.ends_with('\n') || (ending.empty() && closes) ? ending : newline);
    }
    if (like.plainBody)
        addLines(like.linesBelow);
    return std::move(text.append(quotes));
}

} // namespace

TomlValue gridValueIn(const LevelDocument& document, std::string_view toml)
{
    const TomlPiece* grid = findTopLevel(document.outline, toml, "grid");
    return isList(grid) ? listOfRows(document.rows, &TextLine::text)
                        : TomlValue::spelled(std::string(grid->value.of(toml)));
}

GridSpelling gridSpellingOf(const Level& level, const LevelDocument& document, std::string_view toml)
{
    std::vector<std::string> rows = rowsLike(level, document.rows);
    GridSpelling spelling;
    if (document.declaredSize || !showsSize(rows, level.grid.size()))
        spelling.size = level.grid.size();
    // Rows typed past the stated size count, and a file that is so is left so.
    if (document.declaredSize && level.grid.size() == document.loaded.level.grid.size()
        && (level.grid.width() == document.declaredSize->width || hasFullRow(rows, level.grid.width()))
        && (level.grid.height() == document.declaredSize->height || !rows.back().empty()))
        spelling.size = document.declaredSize;
    while (document.declaredSize && rows.size() > document.rows.size() && rows.back().empty())
        rows.pop_back();

    const TomlPiece* old = toml.empty() ? nullptr : findTopLevel(document.outline, toml, "grid");
    const std::string_view opening =
        document.plainBody ? TextSpan{old->value.begin, document.plainBody->begin}.of(toml) : "'''";
    const bool keepsMeaning = spelling.size.has_value() == document.declaredSize.has_value();
    if (old && keepsMeaning && std::ranges::equal(rows, document.rows, {}, {}, &TextLine::text))
        spelling.rows = gridValueIn(document, toml);
    else if (isList(old) || !fitsBetween(opening.substr(0, 3), level, rows))
        spelling.rows = listOfRows(rows, std::identity());
    else
        spelling.rows = TomlValue::spelled(longStringOf(rows, opening, document, lineEndingOf(toml), spelling));
    return spelling;
}

} // namespace raywright
