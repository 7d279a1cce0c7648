#include "editor/formats/level/grid_spelling.h"

#include "editor/formats/common/text_grid.h"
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

template <typename Item>
SymbolGrid symbolGridOf(const Grid& cells, const std::vector<Item>& items)
{
    SymbolGrid grid{cells, U" "};
    for (const Item& item : std::span(items).subspan(1))
        grid.symbols += item.symbol;
    return grid;
}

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

std::string longStringOf(const Rows& rows, std::string_view opening, const GridText& like, std::string_view newline,
                         std::span<const TextLine> linesAbove)
{
    const std::string_view quotes = opening.substr(0, 3);
    std::string text = std::string(opening).append(opening.ends_with('\n') ? "" : newline);
    text.reserve(rows.size() * (rows.empty() ? 0 : rows[0].size() + 2) + 64);
    const auto addLines = [&](std::span<const TextLine> lines) {
        for (const TextLine& line : like.plainBody ? lines : std::span<const TextLine>())
            text.append(line.text).append(line.ending);
    };
    addLines(linesAbove);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view ending = like.plainBody && y < like.rows.size() ? like.rows[y].ending : newline;
        const bool closes =
            y + 1 == rows.size() && !rows[y].empty() && rows[y].back() != quotes[0] && rows[y].back() != ' ';
        text.append(rows[y]).append(ending.ends_with('\n') || (ending.empty() && closes) ? ending : newline);
    }
    addLines(like.linesBelow);
    return std::move(text.append(quotes));
}

class GridSpeller {
public:
    explicit GridSpeller(const LevelDocument& document) : m_document(document) {}

    SpelledGrids result;

    void addWalls(const SymbolGrid& grid, const SymbolGrid& old)
    {
        const GridText& text = m_document.walls;
        auto& size = result.frame.size = m_document.declaredSize;
        if (text.piece && grid.looksLike(old))
            return keep(text);
        Rows rows = rowsLike(grid, text.rows);
        size = sizeToState(rows, grid.cells.size(), m_document);
        if (m_document.declaredSize)
            dropEmptyRows(rows, text);
        if (size && !m_document.declaredSize)
            rewrite(rows, grid.symbols, text, {});
        else
            rewriteIfChanged(rows, grid.symbols, text);
    }

    void addLayer(const SymbolGrid& grid, const SymbolGrid& old, const GridText& text)
    {
        if (text.piece && grid.looksLike(old))
            return keep(text);
        Rows rows = rowsLike(grid, text.rows);
        if (grid.cells.size() == old.cells.size())
            keepOverhang(rows, text.rows, grid.cells.size());
        dropEmptyRows(rows, text);
        rewriteIfChanged(rows, grid.symbols, text);
    }

private:
    void keep(const GridText& text)
    {
        result.frame.grids.push_back(valueOf(text));
        result.texts.emplace_back();
    }

    void rewriteIfChanged(const Rows& rows, std::u32string_view symbols, const GridText& text)
    {
        if (text.piece && std::ranges::equal(rows, text.rows, {}, {}, &TextLine::text))
            keep(text);
        else
            rewrite(rows, symbols, text, text.linesAbove);
    }

    void rewrite(const Rows& rows, std::u32string_view symbols, const GridText& text, std::span<const TextLine> above)
    {
        const std::string_view toml = m_document.outline.text;
        const std::string_view opening =
            text.plainBody ? TextSpan{text.piece->value.begin, text.plainBody->begin}.of(toml) : "'''";
        const bool isList = text.isList() || !fitsBetween(opening.substr(0, 3), symbols, rows);
        result.frame.grids.push_back(isList ? listOfRows(rows, std::identity()) : valueOf({}));
        result.texts.push_back(isList ? "" : longStringOf(rows, opening, text, lineEndingOf(toml), above));
    }

    const LevelDocument& m_document;
};

} // namespace

LevelFrame frameOf(const LevelDocument& document)
{
    LevelFrame frame{document.format, document.declaredSize, {valueOf(document.walls)}};
    for (const Layer& layer : document.level.layers) {
        frame.grids.push_back(valueOf(document.layers.at(layer.name)));
        for (const LayerValue& value : *layer.values) {
            std::string key = utf8Of(value.symbol);
            const auto entry = document.table["layers"][layer.name]["values"][key];
            if (entry.is_table() && (value.surface.isSet() || entry["value"]))
                frame.valueTables.emplace(layer.name, std::move(key));
        }
    }
    return frame;
}

SpelledGrids spelledGrids(const Level& level, const LevelDocument& document, const Level& old)
{
    GridSpeller speller(document);
    speller.addWalls(symbolGridOf(level.grid, *level.tiles), symbolGridOf(old.grid, *old.tiles));
    for (const Layer& layer : level.layers) {
        const SymbolGrid grid = symbolGridOf(layer.cells, *layer.values);
        if (const Layer* before = findLayer(old, layer.name))
            speller.addLayer(grid, symbolGridOf(before->cells, *before->values), document.layers.at(layer.name));
        else
            speller.addLayer(grid, {}, {});
    }
    return std::move(speller.result);
}

QByteArray withGridTexts(const LevelDocument& document, const Level& level, const std::vector<std::string>& texts)
{
    const std::string_view toml = document.outline.text;
    std::map<std::size_t, std::pair<std::size_t, std::string_view>> parts;
    std::size_t size = toml.size();
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const TextSpan value = (i == 0 ? document.walls : document.layers.at(level.layers[i - 1].name)).piece->value;
        if (!texts[i].empty())
            parts[value.begin] = {value.end, texts[i]};
        size += texts[i].size();
    }
    QByteArray bytes;
    bytes.reserve(qsizetype(size));
    std::size_t done = 0;
    for (const auto& [begin, part] : parts) {
        bytes.append(toml.substr(done, begin - done)).append(part.second);
        done = part.first;
    }
    return std::move(bytes.append(toml.substr(done)));
}

} // namespace raywright
