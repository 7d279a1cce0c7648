#include "editor/formats/bare_grid/bare_grid_reader.h"

#include "editor/formats/common/default_tiles.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"

#include <QObject>

namespace raywright {
namespace {

using CodeRows = std::vector<std::vector<CellCode>>;

struct SymbolUse {
    int count = 0;
    Cell cell;
};

struct CodeCensus {
    CodeRows rows;
    int width = 0;
    std::map<char32_t, SymbolUse> symbols;
    bool hasZero = false;
    /// The first blank cell that has others on both sides.
    std::optional<std::string_view> innerBlank;
};

std::vector<CellCode> codesOfLine(std::string_view line, const GridLayout& layout)
{
    std::vector<CellCode> codes;
    if (!readPlainCodes(line, layout.separator, codes)) {
        codes.clear();
        for (const auto& [text, code] : tokensOfLine(line, layout.separator)) {
            if (!code) {
                throw Fault{text, QObject::tr("\"%1\" is not a cell; write 0 for floor, or a wall's whole number")
                                      .arg(stringOf(text.substr(0, 80)).left(20))};
            }
            codes.push_back(*code);
        }
    }
    codes.erase(codes.begin(), codes.begin() + std::min<std::ptrdiff_t>(layout.indent, std::ssize(codes)));
    return codes;
}

void countLastRow(CodeCensus& census, std::string_view line, const GridLayout& layout)
{
    const std::vector<CellCode>& row = census.rows.back();
    census.hasZero = census.hasZero || std::ranges::count(row, 0) > 0;
    if (std::ranges::count_if(row, [](CellCode code) { return code <= kBlankCode; }) == 0)
        return;
    const auto filled = std::ranges::find_if(row, [](CellCode code) { return code != kBlankCode; });
    if (const auto blank = std::find(filled, row.end(), kBlankCode); blank != row.end() && !census.innerBlank)
        census.innerBlank = tokensOfLine(line, layout.separator)[layout.indent + (blank - row.begin())].text;
    // A drawn maze is all symbols, too many to look each one up.
    std::array<SymbolUse*, 128> ascii{};
    for (int x = 0; x < std::ssize(row); ++x) {
        const char32_t symbol = symbolOfCode(row[x]);
        if (symbol == 0)
            continue;
        SymbolUse*& use = ascii[symbol < ascii.size() ? symbol : 0];
        if (!use || symbol >= ascii.size())
            use = &census.symbols[symbol];
        *use = {use->count + 1, {x, int(census.rows.size() - 1)}};
    }
}

CodeCensus censusOf(const GridLayout& layout)
{
    CodeCensus census;
    // From the separators alone, so that a grid past the limits is refused before it is read.
    for (const std::string_view line : layout.rows) {
        const std::string_view cells = line.substr(0, line.find_last_not_of(" \t,;|\"]})") + 1);
        const auto least = layout.separator == kPacked ? std::int64_t(symbolCount(cells))
                           : layout.separator == ' '   ? 1
                                                       : std::ranges::count(cells, layout.separator) + 1;
        requireSize(std::max<std::int64_t>(1, least - layout.indent), std::ssize(layout.rows), line);
    }
    for (const std::string_view line : layout.rows) {
        census.width = std::max(census.width, int(census.rows.emplace_back(codesOfLine(line, layout)).size()));
        requireSize(std::max(census.width, 1), std::ssize(layout.rows), line);
        countLastRow(census, line, layout);
    }
    requireSize(census.width, std::ssize(census.rows), {});
    return census;
}

/// A symbol that stands once. Of compass letters there must be only one, as S and E may also be a start and an exit.
std::optional<char32_t> playerSymbolOf(const CodeCensus& census)
{
    for (const std::u32string_view group : {U"@", U"P", U"NSEW"}) {
        int count = 0;
        char32_t found = 0;
        for (const char32_t symbol : group) {
            if (const auto use = census.symbols.find(symbol); use != census.symbols.end()) {
                count += use->second.count;
                found = symbol;
            }
        }
        if (count == 1)
            return found;
    }
    return std::nullopt;
}

Diagnostic gridNote(std::string_view text, std::string_view place, const QString& message)
{
    Diagnostic note = errorOf({place, message}, text);
    note.severity = Severity::Note;
    return note;
}

/// A table with its columns numbered 0, 1, 2... or from 1 might as well be a row of walls of each type.
bool isCountedOff(const std::vector<CellCode>& row)
{
    const auto jump = std::ranges::adjacent_find(row, [](CellCode a, CellCode b) { return b - 1 != a; });
    return row.size() > 3 && jump == row.end() && (row[0] == 0 || row[0] == 1);
}

Diagnostics readingNotes(std::string_view text, const BareGrid& grid, const CodeCensus& census, bool blankIsFloor)
{
    Diagnostics notes;
    const GridLayout& layout = grid.layout;
    if (!layout.otherLines.empty())
        notes.push_back(gridNote(text, layout.otherLines[0], QObject::tr("this line is not part of the grid")));
    if (census.innerBlank && layout.separator != kPacked) {
        notes.push_back(gridNote(text, *census.innerBlank,
                                 blankIsFloor ? QObject::tr("empty cells are floor, as the grid has no 0")
                                              : QObject::tr("empty cells are void; write 0 for floor")));
    }
    if (layout.separator != kPacked && isCountedOff(census.rows[0])) {
        notes.push_back(gridNote(text, layout.rows[0],
                                 QObject::tr("this is read as a row of the map; delete it if it numbers the columns")));
        notes.back().severity = Severity::Warning;
    }
    return notes;
}

} // namespace

BareGrid readBareGrid(std::string_view text)
{
    BareGrid grid{.layout = layoutOfGrid(text)};
    CodeCensus census = censusOf(grid.layout);
    Level& level = grid.loaded.level;
    const bool blankIsFloor = census.innerBlank && !census.hasZero && !census.symbols.contains('.');
    if (const auto symbol = playerSymbolOf(census)) {
        grid.playerCode = codeOfSymbol(*symbol);
        level.player = Pose{centreOf(census.symbols[*symbol].cell), angleOfCompassLetter(*symbol).value_or(0)};
    }
    grid.loaded.notes = readingNotes(text, grid, census, blankIsFloor);

    constexpr TileIndex kFloor = 1;
    std::vector<Tile> tiles{{}, tileOfNumber(0)};
    TileLookup tileOf([&](std::int64_t number) {
        const auto code = CellCode(number);
        const char32_t symbol = symbolOfCode(code);
        TileIndex& tile = grid.tileOfCode[code];
        if (code == 0 || symbol == '.' || code == grid.playerCode || (code == kBlankCode && blankIsFloor))
            tile = kFloor;
        else if (symbol != 0)
            tile = appendTile(tiles, defaultTile(symbol).value_or(guessedTile(symbol)));
        else if (code > 0)
            tile = appendTile(tiles, tileOfNumber(code));
        grid.hasVoid |= tile == kVoid;
        return tile;
    });
    // The palette lists the walls in the order of their numbers.
    std::array<bool, 1024> isUsed{};
    for (const std::vector<CellCode>& row : census.rows) {
        for (const CellCode code : row)
            isUsed[std::size_t(code) < isUsed.size() ? code : 0] = true;
    }
    for (int number = 1; number < std::ssize(isUsed); ++number) {
        if (isUsed[number])
            tileOf(number);
    }

    level.grid = Grid({census.width, int(census.rows.size())});
    std::vector<TileIndex> row(census.width);
    for (int y = 0; y < level.grid.height(); ++y) {
        census.rows[y].resize(census.width, kBlankCode);
        std::ranges::transform(census.rows[y], row.begin(), std::ref(tileOf));
        level.grid.writeRow({0, y}, row);
    }
    completePalette(tiles);
    level.tiles = std::move(tiles);
    return grid;
}

} // namespace raywright
