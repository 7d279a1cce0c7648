#include "editor/formats/level/level_reader.h"

#include "editor/formats/common/text_grid.h"
#include "editor/formats/level/layer_limits.h"
#include "editor/formats/level/level_document.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/toml/toml_elements.h"
#include "engine/level/limits.h"

#include <QObject>

#include <unordered_map>

namespace raywright {
namespace {

/// `symbols` has one for each index, and gains those that it lacks. Throws an Error.
Grid cellsOf(const GridText& text, const LevelDocument& document, std::u32string& symbols)
{
    std::vector<std::string_view> rows;
    for (const TextLine& row :
         std::span(text.rows).first(std::min<std::size_t>(text.rows.size(), document.size.height)))
        rows.push_back(row.text);
    const auto fault = [&](const QString& why) { return errorAt(document.outline.text, text.piece->value.begin, why); };
    std::unordered_map<char32_t, std::size_t> indexes;
    for (const char32_t symbol : symbols)
        indexes.emplace(symbol, indexes.size());
    Grid grid = gridOfRows(rows, document.size, [&](char32_t symbol, Cell first) {
        const auto [entry, isNew] = indexes.emplace(symbol, symbols.size());
        if (isNew && symbol == '\t')
            throw fault(QObject::tr("row %1 of the grid holds a tab; use a space for each void cell").arg(first.y + 1));
        if (isNew)
            symbols += symbol;
        return TileIndex(entry->second);
    });
    if (symbols.size() > kMaxTiles)
        throw fault(QObject::tr("there are more than %1 kinds of tile").arg(kMaxTiles - 1));
    return grid;
}

/// A symbol that the layer does not define stands for itself: a digit for its number, and any other for its text.
void readLayerCells(Layer& layer, const LevelDocument& document)
{
    std::u32string symbols = symbolsOf(*layer.values);
    layer.cells = cellsOf(document.layers.at(layer.name), document, symbols);
    for (const char32_t symbol : symbols.substr(layer.values->size())) {
        const auto digit = parseInteger(utf8Of(symbol));
        layer.values.edit().push_back({digit ? PropertyValue(*digit) : utf8Of(symbol), symbol});
    }
}

std::vector<Entry> entriesOf(const LevelDocument& document, const std::string& key)
{
    std::vector<Entry> entries;
    for (const std::string& text : elementsAlone(document.outline, key))
        entries.push_back({.text = "format = " + std::to_string(document.format) + '\n' + text});
    return entries;
}

} // namespace

Result<Reading> readLevel(const ReadRequest& request)
try {
    const auto text = decodeText(request.bytes);
    if (!text)
        return text.error();
    const QString folder = folderOf(request.path);
    const LevelDocument document = parseLevelDocument(viewOf(text->utf8), folder);
    Reading reading{.level = document.level,
                    .binding = request.known,
                    .notes = document.notes,
                    .spriteEntries = entriesOf(document, "sprites"),
                    .bookmarkEntries = entriesOf(document, "bookmarks"),
                    .isHandMade = true};
    reading.binding.map.clear();
    if (document.format >= kLayeredFormat) {
        reading.zoneEntries = entriesOf(document, "zones");
        std::ranges::move(entriesOf(document, "cells"), std::back_inserter(reading.zoneEntries));
    }
    Level& level = reading.level;
    std::u32string symbols = symbolsOf(*level.tiles);
    level.grid = cellsOf(document.walls, document, symbols);
    level.tiles = tilesWith(document, symbols);
    for (Layer& layer : level.layers)
        readLayerCells(layer, document);
    checkLayers(level, {document.table, folder, reading.notes});
    return reading;
} catch (const Error& error) {
    return error;
}

CellLocator levelLocator(const ReadRequest& request)
try {
    const auto text = decodeText(request.bytes);
    const std::string_view toml = text ? viewOf(text->utf8) : "";
    const GridText walls = parseLevelDocument(toml, {}).walls;
    if (!walls.plainBody || walls.rows.empty())
        return {};
    const Error start = errorAt(toml, walls.rows[0].text.data() - toml.data(), {});
    return [start, area = Area::of({}, {kMaxSide, int(walls.rows.size())})](Cell cell) {
        return area.contains(cell) ? TextPlace{start.line + cell.y, (cell.y == 0 ? start.column : 1) + cell.x}
                                   : TextPlace{};
    };
} catch (const Error&) {
    return {};
}

} // namespace raywright
