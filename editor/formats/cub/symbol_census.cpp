#include "editor/formats/cub/symbol_census.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/cub_keys.h"

namespace raywright {

std::vector<SymbolUse> censusOf(const SymbolGrid& cells, CubFamily family)
{
    std::vector<SymbolUse> census(cells.symbols.size());
    enum Interest : std::uint8_t { kNever, kWhereExposed, kAlways };
    std::vector<Interest> interest;
    for (const char32_t symbol : cells.symbols)
        interest.push_back(symbol == ' ' || symbol == '1' ? kNever : symbol == '0' ? kWhereExposed : kAlways);
    const bool isRay = family == CubFamily::Ray;
    const Grid& grid = cells.grid;
    const Area inside = grid.area().grown(-1);
    // A cell wider at each end, so that every cell has neighbours.
    std::vector<TileIndex> above(grid.width() + 2);
    std::vector<TileIndex> row = above;
    std::vector<TileIndex> below = above;
    grid.readRow({-1, 0}, below);
    for (int y = 0; y < grid.height(); ++y) {
        above.swap(row);
        row.swap(below);
        grid.readRow({-1, y + 1}, below);
        for (int x = 0; x < grid.width(); ++x) {
            const bool isExposed =
                isRay ? !inside.contains({x, y})
                      : std::min(std::min(row[x], row[x + 2]), std::min(above[x + 1], below[x + 1])) == kVoid;
            if (interest[row[x + 1]] + isExposed < kAlways)
                continue;
            SymbolUse& use = census[row[x + 1]];
            if (++use.count <= std::int64_t{kMaxNotedCells})
                use.cells.push_back({x, y});
            if (isExposed && use.exposed.size() < kMaxNotedCells)
                use.exposed.push_back({x, y});
        }
    }
    return census;
}

std::optional<std::size_t> playerSymbolOf(const CubDocument& document, const std::vector<SymbolUse>& census,
                                          const Binding& options)
{
    const auto rank = [&](std::size_t i) {
        return std::pair(knownMeaningOf(document.symbols[i], document, options).has_value(), census[i].count);
    };
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < census.size(); ++i) {
        if (angleOfCompassLetter(document.symbols[i]) && (!best || rank(i) < rank(*best)))
            best = i;
    }
    return best;
}

SymbolMeaning guessedMeaningOf(char32_t symbol, const SymbolUse& use, std::string_view game)
{
    if (symbol == 'D' || symbol == 'd')
        return SymbolMeaning::Door;
    if (symbol == '2' && (game == "cub3d-2020" || use.exposed.empty()))
        return SymbolMeaning::Sprite;
    if (angleOfCompassLetter(symbol))
        return SymbolMeaning::Floor;
    // What helps to close the map is a wall.
    return !use.exposed.empty() || (symbol >= '2' && symbol <= '9') ? SymbolMeaning::Wall : SymbolMeaning::Floor;
}

std::optional<SymbolMeaning> knownMeaningOf(char32_t symbol, const CubDocument& document, const Binding& binding)
{
    if (document.declared.contains(symbol))
        return declarationIn(*lineOfSymbol(document, symbol, binding)).value_or(CubDeclaration{}).meaning;
    const auto told = binding.symbols.find(symbol);
    const auto fact = binding.facts.find(keyOfSymbol(symbol));
    // A second player is the game's own only by the user's word.
    const bool goesByFact =
        fact != binding.facts.end()
        && (fact->second.isGiven() || (told == binding.symbols.end() && !angleOfCompassLetter(symbol)));
    if (!goesByFact)
        return told == binding.symbols.end() ? std::nullopt : std::optional(told->second.meaning);
    const auto* name = std::ranges::find(kMeaningNames, fact->second.value.toStdString());
    return name == kMeaningNames.end() ? std::nullopt : std::optional(SymbolMeaning(name - kMeaningNames.begin()));
}

} // namespace raywright
