#include "editor/formats/cub/parser_rules.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/game_files.h"
#include "engine/level/regions.h"
#include "engine/level/shapes.h"

#include <QObject>

#include <algorithm>

namespace raywright {
namespace {

constexpr const char* kSpacesFact = "spaces";

CellSet innerSpaces(const CubDocument& document)
{
    const CellSet spaces = cellsOf(document, ' ');
    const CellSet border = boxCells(document.grid.area().grown(1), Fill::Outline);
    return spaces.without(connectedPart(spaces.united(border), {-1, -1}));
}

/// The patches of inner spaces that touch more than walls: how many there are, up to a few, and their cells.
std::pair<int, std::int64_t> spacesInRooms(const CubDocument& document)
{
    constexpr int kMostCounted = 8;
    TileMask isSpace(document.symbols.size());
    TileMask isOpen(document.symbols.size());
    for (std::size_t i = 0; i < document.symbols.size(); ++i)
        (i == kVoid ? isSpace : isOpen)[i] = document.symbols[i] != '1';
    CellSet rest = innerSpaces(document);
    if (rest.isEmpty())
        return {};
    const CellSet touching = cellsMatchingBeside(document.grid, isSpace, isOpen);
    std::pair<int, std::int64_t> found;
    forEachCell(touching, [&](Cell cell) {
        if (found.first == kMostCounted || !rest.contains(cell))
            return;
        const CellSet patch = connectedPart(rest, cell);
        found = {found.first + 1, found.second + patch.count()};
        rest = rest.without(patch);
    });
    return found;
}

/// Empty where they may be slips.
QString whySpacesAreFloor(const CubDocument& document, const QString& mapPath, const std::function<bool()>& isBonus)
{
    constexpr int kHabit = 3;
    constexpr int kRoom = 8;
    if (document.rowLines.empty())
        return {};
    const auto [patches, cells] = spacesInRooms(document);
    if (cells >= kRoom && cells > cellsOf(document, '0').count() && isBonus())
        return QObject::tr("the rooms of this bonus map have more spaces than 0s");
    const auto hasHabit = [](const CubDocument& map) { return spacesInRooms(map).first >= kHabit; };
    if (patches >= kHabit && isBonus() && std::ranges::any_of(siblingsOf(mapPath), hasHabit))
        return QObject::tr("this bonus map and another in its folder have spaces all through their rooms");
    return {};
}

} // namespace

CellSet cellsOf(const SymbolGrid& cells, char32_t symbol)
{
    TileMask mask(cells.symbols.size());
    if (cells.holds(symbol))
        mask[cells.symbols.find(symbol)] = 1;
    return cellsMatching(cells.grid, mask, cells.grid.area());
}

void settleParserRules(const CubDocument& document, const QString& mapPath, Binding& binding,
                       const std::function<bool()>& isBonus)
{
    const QString why = binding.facts.contains(kSpacesFact) ? QString() : whySpacesAreFloor(document, mapPath, isBonus);
    binding.settle(kSpacesFact, {why.isEmpty() ? "outside" : "floor",
                                 why.isEmpty() ? QObject::tr("in the subject, floor must not touch a space") : why,
                                 Fact::Standing::Found,
                                 {},
                                 {.topic = Topic::Rules,
                                  .title = QObject::tr("Spaces within the walls"),
                                  .choices = {{"outside", QObject::tr("Are outside")},
                                              {"floor", QObject::tr("Are floor")},
                                              {"wall", QObject::tr("Are wall")}},
                                  .isOfGame = true}});
    settleRule(binding, "diagonal-gap", QObject::tr("Open corners"));
    settleRule(binding, "tab-in-map", QObject::tr("Tabs in the map"));
    settleRule(binding, "blank-line-in-map", QObject::tr("Empty lines in the map"));
    settleRule(binding, "carriage-return", QObject::tr("Windows line ends"));
}

bool hasSpacesAsCells(const Binding& binding)
{
    const auto fact = binding.facts.find(kSpacesFact);
    return fact != binding.facts.end() && (fact->second.value == "floor" || fact->second.value == "wall");
}

char32_t symbolOfInnerSpaces(const Binding& binding)
{
    return binding.facts.at(kSpacesFact).value == "floor" ? '0' : '1';
}

CellSet fillInnerSpaces(CubDocument& document, const Binding& binding)
{
    if (!hasSpacesAsCells(binding) || document.family == CubFamily::Ray || document.rowLines.empty())
        return {};
    const char32_t symbol = symbolOfInnerSpaces(binding);
    if (!document.holds(symbol))
        document.symbols += symbol;
    const auto index = TileIndex(document.symbols.find(symbol));
    CellSet spaces = innerSpaces(document);
    forEachCell(spaces, [&](Cell cell) { document.grid.set(cell, index); });
    return spaces;
}

} // namespace raywright
