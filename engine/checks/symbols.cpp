#include "engine/checks/check.h"
#include "engine/level/storeys.h"

#include <map>
#include <set>

namespace raywright {
namespace {

std::string spelledSymbol(char32_t symbol)
{
    if (symbol > ' ' && symbol < 0x7f)
        return {'"', char(symbol), '"'};
    std::string digits;
    for (; symbol != 0 || digits.size() < 4; symbol >>= 4)
        digits.insert(0, 1, "0123456789ABCDEF"[symbol & 15]);
    return "U+" + digits;
}

Problem guessProblem(const Level& level, TileIndex index, std::vector<Cell> cells)
{
    const Tile& tile = level.tile(index);
    const auto accept = [index](Level mended) {
        mended.tiles.edit()[index].isGuessed = false;
        return mended;
    };
    return {.code = "unknown-symbol",
            .weight = Problem::Weight::Error,
            .message = phrase("no tile has the symbol %1; define one, or paint over it", spelledSymbol(tile.symbol)),
            .cells = std::move(cells),
            .mend = Mend{tile.kind == TileKind::Wall   ? phrase("Define it as a wall")
                         : tile.kind == TileKind::Door ? phrase("Define it as a door")
                                                       : phrase("Define it as floor"),
                         accept}};
}

Problems guessedTiles(const Inspection& inspection)
{
    std::map<TileIndex, std::vector<Cell>> uses;
    std::vector<Cell> others;
    for (const int index : indexesOfTiles(inspection, [](const Tile& tile) { return tile.isGuessed; })) {
        const Cell cell = inspection.survey.cellOf(index);
        const TileIndex tile = inspection.level.grid.at(cell);
        (uses.size() < kMaxListedCauses || uses.contains(tile) ? uses[tile] : others).push_back(cell);
    }
    Problems problems;
    for (auto& [tile, cells] : uses) {
        if (!inspection.rules.takesAnySymbol || cells.size() < 3)
            problems.push_back(guessProblem(inspection.level, tile, std::move(cells)));
    }
    if (!others.empty()) {
        problems.push_back({.code = "unknown-symbol",
                            .weight = Problem::Weight::Error,
                            .message = phrase("still more symbols have no tile"),
                            .cells = others});
    }
    return problems;
}

Problems undefinedSpriteTypes(const Level& level)
{
    std::set<std::string_view> defined;
    for (const SpriteType& type : *level.spriteTypes)
        defined.insert(type.name);
    std::map<std::string_view, std::vector<Cell>> uses;
    for (const Sprite& sprite : *level.sprites) {
        if (!defined.contains(sprite.type) && (uses.size() < kMaxListedCauses || uses.contains(sprite.type)))
            uses[sprite.type].push_back(cellAt(sprite.position));
    }
    Problems problems;
    for (auto& [name, cells] : uses) {
        problems.push_back({.code = "unknown-sprite",
                            .message = phrase("there is no sprite type \"%1\"; define it, or choose another", name),
                            .cells = std::move(cells)});
    }
    return problems;
}

Problems undefinedStoreyWalls(const Level& level)
{
    Problems problems;
    for (const Layer* layer : storeysOf(level)) {
        TileMask isUnknown(layer->values->size());
        std::vector<TileIndex> kept(isUnknown.size(), kVoid);
        for (std::size_t index = 1; index < isUnknown.size(); ++index) {
            const LayerValue& value = (*layer->values)[index];
            isUnknown[index] = std::uint8_t(value.number() != 0 && tileOfStoreyValue(level, value.value) == kVoid);
            kept[index] = isUnknown[index] ? kVoid : TileIndex(index);
        }
        std::vector<Cell> cells = firstCellsMatching(layer->cells, isUnknown, kMaxProblemCells);
        if (cells.empty())
            continue;
        const auto clear = [place = layer - level.layers.data(), kept](Level mended) {
            mended.layers[place].cells = renumbered(mended.layers[place].cells, kept);
            return mended;
        };
        problems.push_back(
            {.code = "unknown-wall",
             .message = phrase("the value here in the storey \"%1\" names no wall, so nothing is drawn; define that "
                               "wall, or paint over it",
                               layer->name),
             .cells = std::move(cells),
             .mend = Mend{phrase("Clear these cells"), clear}});
    }
    return problems;
}

} // namespace

Problems checkSymbols(const Inspection& inspection)
{
    Problems problems = inspection.rules.hasOwnSymbols ? Problems() : guessedTiles(inspection);
    std::ranges::move(undefinedSpriteTypes(inspection.level), std::back_inserter(problems));
    std::ranges::move(undefinedStoreyWalls(inspection.level), std::back_inserter(problems));
    return problems;
}

} // namespace raywright
