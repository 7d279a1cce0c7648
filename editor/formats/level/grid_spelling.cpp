#include "editor/formats/level/grid_spelling.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/text_grid.h"
#include "editor/syntax/text_patch.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

using Rows = std::vector<std::string>;

/// With a symbol for each index.
struct SymbolGrid {
    Grid cells;
    std::u32string symbols;

    bool looksLike(const SymbolGrid& old) const { return symbols.starts_with(old.symbols) && cells == old.cells; }
};

/// Each row keeps the length that it had, so that painting a cell void changes one character.
Rows rowsLike(const SymbolGrid& grid, const std::vector<TextLine>& oldRows)
{
    Rows rows = rowsOfGrid(grid.cells, grid.symbols);
    for (std::size_t y = 0; y < std::min(rows.size(), oldRows.size()); ++y) {
        if (rows[y] == oldRows[y].text)
            continue;
        const std::size_t length = std::min<std::size_t>(symbolCount(oldRows[y].text), grid.cells.width());
        rows[y].append(length - std::min(length, symbolCount(rows[y])), ' ');
    }
    return rows;
}

/// Adds what a layer's text has outside the map.
void keepOverhang(Rows& rows, const std::vector<TextLine>& oldRows, Size size)
{
    rows.resize(std::max(rows.size(), oldRows.size()));
    for (int y = 0; y < std::ssize(oldRows); ++y) {
        std::string_view rest = oldRows[y].text;
        for (int x = 0; y < size.height && x < size.width && !rest.empty(); ++x)
            takeSymbol(rest);
        rows[y] += rest;
    }
}

void dropEmptyRows(Rows& rows, const GridText& old)
{
    while (rows.size() > old.rows.size() && rows.back().empty())
        rows.pop_back();
}

/// The `size` key's value, where the file has the key or the rows do not show the size.
std::optional<Size> sizeToState(const Rows& rows, Size size, const LevelDocument& document)
{
    const bool hasFullRow =
        std::ranges::any_of(rows, [&](const std::string& row) { return int(symbolCount(row)) == size.width; });
    const bool hasLastRow = !rows.empty() && !rows.back().empty();
    const auto declared = document.declaredSize;
    if (!declared)
        return hasFullRow && hasLastRow && !rows.front().empty() ? std::nullopt : std::optional(size);
    // Rows typed past the stated size count, and a file that is so is left so.
    const bool stillHolds = size == document.size && (size.width == declared->width || hasFullRow)
                            && (size.height == declared->height || hasLastRow);
    return stillHolds ? declared : size;
}

bool fitsBetween(std::string_view quotes, std::u32string_view symbols, const Rows& rows)
{
    const auto isPresent = [&](std::string_view text) {
        return std::ranges::any_of(rows,
                                   [&](std::string_view row) { return row.find(text) != std::string_view::npos; });
    };
    return std::ranges::none_of(symbols, [&](char32_t symbol) {
        const bool needsEscape = symbol < ' ' || symbol == 0x7f || (symbol == '\\' && quotes[0] == '"');
        return needsEscape ? isPresent(utf8Of(symbol)) : symbol == char32_t(quotes[0]) && isPresent(quotes);
    });
}

TomlValue listOfRows(const auto& rows, const auto& textOf)
{
    TomlValue list = TomlValue::array();
    for (const auto& row : rows)
        list.children.push_back(TomlValue::spelled(tomlString(std::invoke(textOf, row))));
    return list;
}

TomlValue valueOf(const GridText& grid)
{
    return grid.isList() ? listOfRows(grid.rows, &TextLine::text) : TomlValue::spelled("' '");
}

std::string longStringOf(const Rows& rows, std::string_view opening, const GridText& like, std::string_view newline)
{
    const std::string_view quotes = opening.substr(0, 3);
    std::string text = std::string(opening).append(opening.ends_with('\n') ? "" : newline);
    text.reserve(rows.size() * (rows.empty() ? 0 : rows[0].size() + 2) + 64);
    const auto addLines = [&](std::span<const TextLine> lines) {
        for (const TextLine& line : like.plainBody ? lines : std::span<const TextLine>())
            text.append(line.text).append(line.ending);
    };
    addLines(like.linesAbove);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view ending = like.plainBody && y < like.rows.size() ? like.rows[y].ending : newline;
        const bool closes =
            y + 1 == rows.size() && !rows[y].empty() && rows[y].back() != quotes[0] && rows[y].back() != ' ';
        text.append(rows[y]).append(ending.ends_with('\n') || (ending.empty() && closes) ? ending : newline);
    }
    addLines(like.linesBelow);
    return std::move(text.append(quotes));
}

/// Adds a grid to those of the result: the file's own where there are no rows.
void addGrid(SpelledGrids& result, const std::optional<Rows>& rows, std::u32string_view symbols, const GridText& text,
             std::string_view toml)
{
    const std::string_view opening =
        text.plainBody ? std::string_view(&toml[text.piece->value.begin], text.plainBody->begin()) : "'''";
    const bool isList = rows && (text.isList() || !fitsBetween(opening.substr(0, 3), symbols, *rows));
    result.frame.grids.push_back(isList ? listOfRows(*rows, std::identity()) : valueOf(text));
    result.texts.push_back(!rows || isList ? "" : longStringOf(*rows, opening, text, lineEndingOf(toml)));
}

std::optional<Rows> ifChanged(Rows rows, const GridText& text)
{
    const bool isSame = text.piece && std::ranges::equal(rows, text.rows, {}, {}, &TextLine::text);
    return isSame ? std::nullopt : std::optional(std::move(rows));
}

void addWalls(SpelledGrids& result, const SymbolGrid& grid, const SymbolGrid& old, const LevelDocument& document)
{
    GridText text = document.walls;
    auto& size = result.frame.size = document.declaredSize;
    std::optional<Rows> rows;
    if (!text.piece || !grid.looksLike(old)) {
        rows = rowsLike(grid, text.rows);
        size = sizeToState(*rows, grid.cells.size(), document);
        if (document.declaredSize)
            dropEmptyRows(*rows, text);
        // Under a size, they would be rows.
        if (size && !document.declaredSize)
            text.linesAbove.clear();
        else
            rows = ifChanged(std::move(*rows), text);
    }
    addGrid(result, rows, grid.symbols, text, document.outline.text);
}

std::optional<Rows> changedRowsOfLayer(const SymbolGrid& grid, const SymbolGrid& old, const GridText& text)
{
    if (text.piece && grid.looksLike(old))
        return std::nullopt;
    Rows rows = rowsLike(grid, text.rows);
    if (grid.cells.size() == old.cells.size())
        keepOverhang(rows, text.rows, grid.cells.size());
    dropEmptyRows(rows, text);
    return ifChanged(std::move(rows), text);
}

} // namespace

LevelFrame frameOf(const LevelDocument& document)
{
    LevelFrame frame{document.format, document.declaredSize, {valueOf(document.walls)}};
    for (const Layer& layer : document.level.layers)
        frame.grids.push_back(valueOf(document.layers.at(layer.name)));
    return frame;
}

SpelledGrids spelledGrids(const Level& level, const LevelDocument& document, const Level& old)
{
    SpelledGrids result;
    addWalls(result, {level.grid, symbolsOf(*level.tiles)}, {old.grid, symbolsOf(*old.tiles)}, document);
    for (const Layer& layer : level.layers) {
        const SymbolGrid grid{layer.cells, symbolsOf(*layer.values)};
        const Layer* before = findLayer(old, layer.name);
        const GridText text = before ? document.layers.at(layer.name) : GridText();
        const SymbolGrid former = before ? SymbolGrid{before->cells, symbolsOf(*before->values)} : SymbolGrid();
        addGrid(result, changedRowsOfLayer(grid, former, text), grid.symbols, text, document.outline.text);
        if (text.overhangs && grid.cells.size() != former.cells.size()) {
            result.losses.push_back(
                loss("lost-layers", QObject::tr("the cells that the layer \"%1\" had outside the map are dropped")
                                        .arg(stringOf(layer.name))));
        }
    }
    return result;
}

QByteArray withGridTexts(const LevelDocument& document, const Level& level, std::vector<std::string> texts)
{
    std::vector<TextPatch> patches;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const GridText& grid = i == 0 ? document.walls : document.layers.at(level.layers[i - 1].name);
        if (!texts[i].empty())
            patches.push_back({grid.piece->value.of(document.outline.text), std::move(texts[i])});
    }
    return withPatches<QByteArray>(document.outline.text, std::move(patches));
}

} // namespace raywright
