#pragma once

#include "editor/formats/level/format_keys.h"
#include "editor/formats/level/grid_text.h"

namespace raywright {

/// A .level file with its cells still as text. Views point into the text.
struct LevelDocument {
    TomlOutline outline;
    /// Without the grids' plain bodies.
    toml::table table;
    int format = 1;
    /// Its grids are empty, and it has only the tiles and the layers' values that the file defines.
    Level level;
    Diagnostics notes;
    Size size;
    /// The `size` key's.
    std::optional<Size> declaredSize;
    GridText walls;
    std::map<std::string, GridText> layers;
};

/// Throws an Error.
LevelDocument parseLevelDocument(std::string_view toml, const QString& folder);

/// Of tiles or of a layer's values, the first of which is a space.
template <typename Item>
std::u32string symbolsOf(const std::vector<Item>& items)
{
    std::u32string symbols = U" ";
    std::ranges::transform(std::span(items).subspan(1), std::back_inserter(symbols), &Item::symbol);
    return symbols;
}

/// The file's tiles, with those that it implies where its grid holds these symbols, in this order.
std::vector<Tile> tilesWith(const LevelDocument& document, std::u32string_view symbols);

} // namespace raywright
