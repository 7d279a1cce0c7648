#include "editor/formats/cub/parser_tests/case_list.h"

#include <QObject>

#include <algorithm>
#include <array>
#include <set>

namespace raywright {
namespace {

// Every leak here can be walked to, and leads to the outside. Parsers rightly differ on floor that the player cannot
// reach, and on a space in the middle of a room.

struct MapSide {
    const char* name;
    Cell step;
};

constexpr std::array<MapSide, 4> kMapSides{
    {{"top", {0, -1}}, {"bottom", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}}};

/// With the start, which is first.
std::vector<Cell> floorReachedFrom(const Draft& draft, Cell start)
{
    std::vector<Cell> reached{start};
    std::set<std::pair<int, int>> seen;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const MapSide& side : kMapSides) {
            const Cell cell = reached[next] + side.step;
            if (draft.at(cell) == '0' && seen.emplace(cell.x, cell.y).second)
                reached.push_back(cell);
        }
    }
    return reached;
}

/// The cells from beside the outermost floor to the last symbol in that direction.
std::vector<Cell> tunnelOut(const Draft& draft, const std::vector<Cell>& floor, Cell step)
{
    const Cell start = std::ranges::max(floor, {}, [&](Cell cell) { return cell.x * step.x + cell.y * step.y; });
    std::vector<Cell> tunnel;
    const std::size_t longest = std::max(draft.rows.size(), draft.rows[start.y].size());
    for (Cell cell = start + step; tunnel.size() < longest; cell = cell + step)
        tunnel.push_back(cell);
    while (!tunnel.empty() && draft.at(tunnel.back()) == ' ')
        tunnel.pop_back();
    return tunnel;
}

void addLeaks(CaseList& list, Cell player)
{
    const std::vector<Cell> floor = floorReachedFrom(list.base, player);
    for (const auto& [side, step] : kMapSides) {
        const std::vector<Cell> tunnel = tunnelOut(list.base, floor, step);
        if (tunnel.empty())
            continue;
        Draft open = list.base;
        for (const Cell cell : tunnel)
            open = open.with(cell, '0');
        list.refuse(QString("open-") + side, "open-map", QObject::tr("The outer wall has a hole."), open);
        list.refuse(QString("player-on-edge-") + side, "open-map", QObject::tr("The player stands in the outer wall."),
                    open.with(player, '0').with(tunnel.back(), list.player));
        if (list.is2020() && step.y < 0) {
            list.refuse("sprite-on-edge", "open-map", QObject::tr("A sprite stands in the outer wall."),
                        open.with(tunnel.back(), '2'));
        }
    }
}

/// P stands for the player.
Draft withPicture(const CaseList& list, DraftRows rows)
{
    for (std::u32string& row : rows)
        std::ranges::replace(row, U'P', list.player);
    return list.base.withRows(std::move(rows));
}

void addBadShapes(CaseList& list)
{
    const auto open = [&](const char* name, const QString& about, DraftRows rows) {
        list.refuse(name, "open-map", about, withPicture(list, std::move(rows)));
    };
    open("open-under-short-row", QObject::tr("A row is too short to cover the floor below it."),
         {U"1111", U"1P00001", U"1000001", U"1111111"});
    open("open-over-short-row", QObject::tr("A row is too short to cover the floor above it."),
         {U"1111111", U"1P00001", U"1000001", U"1111"});
    open("open-under-indent", QObject::tr("A row begins too far right to cover the floor below it."),
         {U"   1111", U"1000001", U"1000P01", U"1111111"});
    open("open-after-indent", QObject::tr("A row begins with spaces, and then floor."),
         {U"1111111", U"1110P01", U"  00001", U"1111111"});
    open("open-at-space-in-wall", QObject::tr("The outer wall has a space in it, with floor behind."),
         {U"111 111", U"1P00001", U"1000001", U"1111111"});
    open("open-at-end-of-long-row", QObject::tr("One row is longer than the rows above and below it."),
         {U"11111", U"1P001", U"100000001", U"10001", U"11111"});
    open("no-walls", QObject::tr("The map is all floor."), {U"000", U"0P0", U"000"});
    open("one-row", QObject::tr("The map is one row."), {U"10P01"});
    open("no-last-row", QObject::tr("The last row of walls is missing."), {U"11111", U"1P001", U"10001"});
    open("player-outside", QObject::tr("The player stands outside the walls."), {U"11111", U"10001 P", U"11111"});
    list.refuse("only-walls", "no-player", QObject::tr("The map is all wall."),
                withPicture(list, {U"111", U"111", U"111"}));
}

void addBlankLines(CaseList& list)
{
    Draft cut = list.base;
    cut.rows.insert(cut.rows.begin() + std::ssize(cut.rows) / 2, U"");
    list.refuse("blank-line-in-map", "blank-line-in-map", QObject::tr("A blank line cuts the map in two."), cut);
    list.refuse("blank-line-between-walls", "blank-line-in-map",
                QObject::tr("A blank line lies between two rows of walls, so both parts are closed."),
                withPicture(list, {U"11111", U"11111", U"", U"11111", U"1P001", U"11111"}));
    list.refuse("second-map", "blank-line-in-map", QObject::tr("A blank line and a second map follow the map."),
                list.base.withFooter({"", "1111", "1001", "1111"}));
}

void addBadSymbols(CaseList& list, Cell player)
{
    const Draft& base = list.base;
    const std::vector<Cell> floor = base.cellsOf('0');
    const Cell middle = floor[floor.size() / 2];
    list.refuse("no-player", "no-player", QObject::tr("There is no player."), base.with(player, '0'));
    list.refuse("two-players-alike", "many-players", QObject::tr("There are two players with the same letter."),
                base.with(floor.back(), list.player));
    list.refuse("two-players-side-by-side", "many-players", QObject::tr("There are two players in one row."),
                withPicture(list, {U"111111", U"10PP01", U"111111"}));
    if (list.isBonus())
        return;
    list.refuse("two-players-unlike", "many-players", QObject::tr("There are two players with different letters."),
                base.with(floor.front(), list.player == 'W' ? 'E' : 'W'));
    const auto bad = [&](const char* name, Cell cell, char32_t symbol) {
        list.refuse(name, "bad-glyph", QObject::tr("The map holds the symbol %1.").arg(QString::fromUcs4(&symbol, 1)),
                    base.with(cell, symbol));
    };
    bad("symbol-letter", middle, 'X');
    bad("symbol-digit", middle, '7');
    bad("symbol-punctuation", middle, '?');
    bad("symbol-not-ascii", middle, U'é');
    bad("symbol-in-last-row", {int(base.rows.back().size()), int(base.rows.size()) - 1}, 'Z');
    bad("player-lower-case", player, list.player - 'A' + 'a');
}

void addAwkwardShapes(CaseList& list)
{
    const auto shape = [&](const char* name, const QString& about, DraftRows rows) {
        list.accept(name, about, withPicture(list, std::move(rows)));
    };
    shape("smallest-map", QObject::tr("The player has one cell."), {U"111", U"1P1", U"111"});
    shape("player-in-first-corner", QObject::tr("The player is on the first cell of floor."),
          {U"11111", U"1P001", U"10001", U"11111"});
    shape("player-in-last-corner", QObject::tr("The player is on the last cell of floor."),
          {U"11111", U"10001", U"100P1", U"11111"});
    // The player now stands clear of the walls, or a game that cannot draw one so near would fail all of these.
    shape("rows-of-different-lengths", QObject::tr("Rows may have different lengths."),
          {U"11111", U"1000111", U"10P0001111", U"1000000001", U"1001111111", U"1111"});
    shape("indented-rows", QObject::tr("Rows may begin with spaces."),
          {U"    11111", U"  1110001", U"111000P01", U"100000001", U"111111111"});
    shape("spaces-after-rows", QObject::tr("Spaces fill the short rows, so that all have one length."),
          {U"11111  ", U"1000111", U"10P0001", U"1000001", U"1111111"});
    shape("spaces-inside-walls", QObject::tr("There are spaces in the middle, with walls all round them."),
          {U"1111111111", U"1000000001", U"1000111101", U"10P01  101", U"1000111101", U"1000000001", U"1111111111"});
    shape("gap-in-first-row", QObject::tr("The map is shaped like a U, so its first rows have spaces in the middle."),
          {U"11111  111", U"10001  101", U"10P0111101", U"1000000001", U"1111111111"});
    shape("room-out-of-reach", QObject::tr("One room is closed, and has no way in."),
          {U"11111111", U"10001001", U"10P01001", U"10001001", U"11111111"});
    shape("thick-walls", QObject::tr("Some rows in the middle are all wall."),
          {U"1111111", U"1111111", U"1100011", U"110P011", U"1100011", U"1111111", U"1111111"});
    shape("very-wide", QObject::tr("The rows are 500 cells long."), roomRows({500, 5}, 'P'));
    shape("very-tall", QObject::tr("There are 500 rows."), roomRows({5, 500}, 'P'));
    shape("large-room", QObject::tr("One room is 150 × 150 cells."), roomRows({150, 150}, 'P'));
}

void addFacings(CaseList& list, Cell player)
{
    for (const auto& [name, letter] : {std::pair("north", U'N'), {"south", U'S'}, {"east", U'E'}, {"west", U'W'}}) {
        // A bonus game may use the letter for something else.
        if (letter == list.player
            || (list.base.cellsOf(letter).empty() && !list.suite.binding.symbols.contains(letter))) {
            list.accept(QString("player-faces-") + name, QObject::tr("The player is %1.").arg(QChar(letter)),
                        list.base.with(player, letter));
        }
    }
}

} // namespace

void addGridCases(CaseList& list)
{
    const Cell player = list.base.cellsOf(list.player).front();
    addLeaks(list, player);
    addBadShapes(list);
    addBlankLines(list);
    addBadSymbols(list, player);
    addAwkwardShapes(list);
    addFacings(list, player);
}

} // namespace raywright
