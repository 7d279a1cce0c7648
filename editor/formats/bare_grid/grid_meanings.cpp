#include "editor/formats/bare_grid/grid_meanings.h"

#include "editor/formats/common/default_tiles.h"
#include "editor/formats/common/fact_places.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "engine/level/cell_set.h"

#include <QObject>

#include <algorithm>
#include <ranges>

namespace raywright {
namespace {

/// Each from the east, clockwise.
constexpr std::array<std::u32string_view, 3> kFacingSymbols{U"ESWN", U">v<^", U"→↓←↑"};

std::optional<double> angleOfStart(char32_t symbol)
{
    for (const std::u32string_view symbols : kFacingSymbols) {
        if (const std::size_t quarter = symbols.find(symbol); quarter != std::u32string_view::npos)
            return 90.0 * double(quarter);
    }
    return std::nullopt;
}

/// No blank lies on the grid's edge, as the void round a map would.
bool isBlankInside(const CodeGrid& grid)
{
    const TileIndex blank = grid.uses.at(kBlankCode).index;
    const Area area = grid.cells.area();
    bool isInside = true;
    forEachCell(CellSet(area).without(CellSet(area.grown(-1))),
                [&](Cell cell) { isInside &= grid.cells.at(cell) != blank; });
    return isInside;
}

std::pair<CellCode, MeaningGuess> guessedFloor(const CodeGrid& grid)
{
    const auto guess = [](CellCode code, const QString& why, bool isSure = true) {
        return std::pair(code, MeaningGuess{ValueMeaning::Floor, why, isSure});
    };
    std::pair<std::int64_t, CellCode> inner{0, 0};
    for (const auto& [code, use] : grid.uses) {
        if (code < 0 && code != kBlankCode && use.onBorder == 0 && use.count > 1)
            inner = std::max(inner, {use.count, code});
    }
    const QString isInner = QObject::tr("it fills the inside and is never on the border");
    // As Tiled writes a layer: -1 is an empty cell, and 0 the first tile.
    if (inner.second == kVoidNumber && (!grid.has(0) || grid.uses.at(0).onBorder > 0) && !grid.has(codeOfSymbol('.')))
        return guess(kVoidNumber, isInner, false);
    // As in tinyraycaster, where 0 is the first wall.
    if (grid.innerBlank && grid.has(0) && !grid.has(codeOfSymbol('.'))
        && grid.uses.at(kBlankCode).count > grid.uses.at(0).count - grid.uses.at(0).onBorder
        && grid.uses.at(0).onBorder > 0 && !grid.uses.at(0).standsAlone() && isBlankInside(grid))
        return guess(kBlankCode, QObject::tr("the inside is blank, and 0 is on the border"));
    if (grid.has(0) || grid.has(codeOfSymbol('.')))
        return guess(grid.has(0) ? 0 : codeOfSymbol('.'), QObject::tr("it is in most games"));
    if (grid.innerBlank)
        return guess(kBlankCode, QObject::tr("the grid has no 0"));
    if (inner.second == codeOfSymbol('_') || inner.second == codeOfSymbol('-'))
        return guess(inner.second, isInner);
    const Size size = grid.cells.size();
    if (inner.first > 0 && 4 * inner.first >= std::int64_t(size.width - 2) * (size.height - 2))
        return guess(inner.second, isInner, false);
    // Any number may be floor, where a table gives each its picture.
    for (const auto& [code, use] : grid.uses) {
        if (code > 0 && use.onBorder == 0 && 4 * use.count >= std::int64_t(size.width - 2) * (size.height - 2)
            && use.count > 3)
            return guess(code, isInner, false);
    }
    return guess(grid.has(codeOfSymbol('#')) ? codeOfSymbol('.') : 0, QObject::tr("it is in most games"));
}

/// A symbol that stands once. Of compass letters there must be only one, as S and E may also be a start and an exit.
std::optional<CellCode> guessedStart(const CodeGrid& grid)
{
    // Among numbers a compass letter is the start, where in a drawn maze it may be the exit.
    const auto* const amongNumbers = grid.has(0) || grid.has(1) ? U"NSEW" : U"";
    for (const std::u32string_view group : {U"@", U"P", U"p", amongNumbers, U">v<^→↓←↑", U"NSEW", U"S", U"#"}) {
        std::int64_t count = 0;
        CellCode found = 0;
        for (const char32_t symbol : group) {
            if (grid.has(codeOfSymbol(symbol))) {
                found = codeOfSymbol(symbol);
                count += grid.uses.at(found).count;
            }
        }
        // Among walls that are letters, # is no wall.
        const auto isLetterWall = [](const auto& entry) {
            return QChar::isLetter(symbolOfCode(entry.first)) && entry.second.onBorder > 0;
        };
        const bool needsMore = group == U"#" || group.starts_with('>');
        if (count == 1 && (!needsMore || grid.uses.at(found).onBorder == 0)
            && (group != U"#" || std::ranges::any_of(grid.uses, isLetterWall)))
            return found;
    }
    return std::nullopt;
}

MeaningGuess guessedOther(const CodeGrid& grid, CellCode code, const CodeUse& use)
{
    using enum ValueMeaning;
    const char32_t symbol = symbolOfCode(code);
    if (code == kBlankCode || code == kVoidNumber)
        return {Void, QObject::tr("it is neither the floor nor a wall")};
    if (symbol == '.')
        return {Floor, QObject::tr("it is in most games")};
    if (symbol == 'D' || symbol == 'd')
        return {Door, QObject::tr("it is in most games")};
    if (code <= kFirstWordCode && use.onBorder == 0)
        return use.standsAlone() ? MeaningGuess{Sprite, QObject::tr("it stands alone, and never on the border"), false}
                                 : MeaningGuess{Wall, QObject::tr("nothing says otherwise"), false};
    // Capitals go on where the digits end.
    const bool isNumbered = symbol == 0 || symbol == '#' || (QChar::isUpper(symbol) && grid.has(9));
    if (!isNumbered && use.standsAlone())
        return {Sprite, QObject::tr("it stands alone, and never on the border"), false};
    return {Wall, use.onBorder > 0 ? QObject::tr("it is on the border") : QObject::tr("nothing says otherwise")};
}

void settleTurning(const CodeGrid& grid, char32_t start, const FilePlace& place, Binding& binding)
{
    if (!angleOfStart(start))
        return;
    // In a drawn maze, S is usually "start".
    const bool turns = (start != 'S' && start != 'E') || grid.has(0) || grid.has(1);
    binding.settle(kStartTurnsFact, {turns ? "yes" : "no",
                                     turns ? QObject::tr("the start's symbol says where it faces")
                                           : QObject::tr("the start's letter has no direction"),
                                     Fact::Standing::Found,
                                     place,
                                     {Topic::Start, QObject::tr("The symbol turns"), {{"yes"}, {"no"}}}});
}

MeaningGuess meaningOfGuessedStart(CellCode start)
{
    if (start == codeOfSymbol('#'))
        return {ValueMeaning::Start, QObject::tr("it stands once, and the walls are letters"), false};
    return {ValueMeaning::Start, QObject::tr("it stands once, and is in many games")};
}

/// For a value whose fact was not worth showing too.
ValueMeaning meaningOfCode(const Binding& binding, CellCode code)
{
    return meaningOf(binding, wordOfCode(code)).value_or(code == kBlankCode ? ValueMeaning::Void : ValueMeaning::Wall);
}

Tile solidTileOf(CellCode code, TileKind kind)
{
    const char32_t symbol = code == 0 ? '0' : symbolOfCode(code);
    Tile tile = code > 0 ? tileOfNumber(code) : defaultTile(symbol).value_or(guessedTile(symbol));
    if (code <= kFirstWordCode)
        tile.name = spellingOfCode(code);
    if (tile.kind != kind) {
        tile.kind = kind;
        tile.texture = kind == TileKind::Door ? Surface::ofBuiltin("door") : tileOfNumber(1).texture;
        tile.isGuessed = code <= 0;
    }
    return tile;
}

} // namespace

QString wordOfCode(CellCode code)
{
    return code == kBlankCode ? "blank" : code < kBlankCode ? stringOf(spellingOfCode(code)) : QString::number(code);
}

CellCode codeOfWord(const QString& word)
{
    if (const auto code = codeOfShortWord(word.toStdString()))
        return *code;
    bool isNumber = false;
    const int number = word.toInt(&isNumber);
    return isNumber                            ? std::max(number, kVoidNumber)
           : word == "blank" || word.isEmpty() ? kBlankCode
                                               : codeOfSymbol(word.toUcs4()[0]);
}

std::optional<CellCode> codeThatMeans(const Binding& binding, ValueMeaning meaning)
{
    const QStringList words = wordsThatMean(binding, meaning);
    return words.isEmpty() ? std::nullopt : std::optional(codeOfWord(words[0]));
}

CellCode turnedStart(CellCode start, double angle)
{
    const std::size_t quarter = kFacingSymbols[0].find(char32_t(compassLetterOf(angle)));
    for (const std::u32string_view symbols : kFacingSymbols) {
        if (symbols.find(symbolOfCode(start)) != std::u32string_view::npos)
            return codeOfSymbol(symbols[quarter]);
    }
    return start;
}

void settleCodes(const CodeGrid& grid, std::string_view text, const DataGame& game, Binding& binding)
{
    using enum ValueMeaning;
    const LineIndex lines(text);
    const auto placeOf = [&](CellCode code) {
        const TextPlace place = grid.has(code) ? lines.placeOf(grid.uses.at(code).text) : TextPlace();
        return FilePlace{{}, place.line, place.column};
    };
    const auto settle = [&](CellCode code, const MeaningGuess& guess) {
        const bool isEmpty = code == kBlankCode || code == kVoidNumber;
        settleMeaning(binding, wordOfCode(code), guess, placeOf(code),
                      isEmpty ? std::vector{Floor, Void} : std::vector<ValueMeaning>());
    };
    const auto isTold = [&](ValueMeaning meaning) {
        return std::ranges::any_of(wordsThatMean(binding, meaning),
                                   [&](const QString& word) { return grid.has(codeOfWord(word)); });
    };
    // The order of the facts says which value is written, where several mean the same.
    for (auto& [key, fact] : binding.facts)
        fact.order = key.startsWith(keyOfValue({})) ? 0 : fact.order;
    const auto [floor, guess] = guessedFloor(grid);
    std::map<CellCode, std::pair<MeaningGuess, FilePlace>> inCode;
    for (const auto& [code, use] : grid.uses | std::views::take(kMostAskedValues)) {
        if (const auto found =
                code == floor || code == kVoidNumber ? std::nullopt : game.meaningOf(wordOfCode(code), use))
            inCode.emplace(code, *found);
    }
    if (!isTold(Floor) || (guess.isSure && grid.has(floor) && floor != kBlankCode))
        settle(floor, guess);
    for (const auto& [code, found] : inCode) {
        if (found.first.meaning != Start || !isTold(Start))
            settleMeaning(binding, wordOfCode(code), found.first, found.second);
    }
    if (const auto start = guessedStart(grid); start && !isTold(Start))
        settle(*start, meaningOfGuessedStart(*start));
    std::vector<std::pair<CellCode, CodeUse>> uses(grid.uses.begin(), grid.uses.end());
    std::ranges::stable_sort(uses, {}, [](const auto& entry) {
        return std::tuple(entry.first != kVoidNumber, entry.first >= 0, std::abs(entry.first));
    });
    for (std::size_t asked = 0; const auto& [code, use] : uses) {
        if (use.count > 0 && (asked++ < kMostAskedValues || meaningOf(binding, wordOfCode(code))))
            settle(code, guessedOther(grid, code, use));
    }
    const CellCode start = codeThatMeans(binding, Start).value_or(0);
    settleTurning(grid, symbolOfCode(start), placeOf(start), binding);
}

void readWalls(const CodeGrid& grid, const Binding& binding, Level& level)
{
    using enum ValueMeaning;
    constexpr TileIndex kFloor = 1;
    const auto floor = codeThatMeans(binding, Floor);
    const auto start = codeThatMeans(binding, Start);
    std::vector<Tile> tiles{{}, tileOfNumber(0)};
    if (const CellCode dot = codeOfSymbol('.'); grid.has(dot) && floor != dot)
        tiles[kFloor].symbol = floor == 0 ? '0' : 0;
    std::vector<TileIndex> tileOfIndex(grid.uses.size(), kFloor);
    std::vector<std::string> typeOfIndex(grid.uses.size());
    // Numbers first, so that the palette lists the walls in their order.
    std::vector<std::pair<CellCode, CodeUse>> uses(grid.uses.begin(), grid.uses.end());
    std::ranges::sort(uses, {}, [](const auto& entry) { return std::pair(entry.first < 0, std::abs(entry.first)); });
    for (const auto& [code, use] : uses) {
        const char32_t symbol = code >= 0 && code <= 9 ? '0' + code : symbolOfCode(code);
        const ValueMeaning meaning = meaningOfCode(binding, code);
        TileIndex& tile = tileOfIndex[use.index];
        if (code == start)
            level.player = Pose{centreOf(use.first), angleOfStart(symbol).value_or(0)};
        if (meaning == Void) {
            tile = kVoid;
        } else if (meaning == Wall || meaning == Door) {
            tile = appendTile(tiles, solidTileOf(code, meaning == Door ? TileKind::Door : TileKind::Wall));
        } else if (meaning == Sprite) {
            SpriteType& type = level.spriteTypes.edit().emplace_back(standInSpriteType(wordOfCode(code)));
            type.symbol = symbol;
            typeOfIndex[use.index] = type.name;
        } else if (code != floor && (code != start || use.count > 1)) {
            const std::string name = symbol == 0 ? wordOfCode(code).toStdString() : "";
            tile = appendTile(tiles, {.symbol = symbol, .kind = TileKind::Floor, .name = name});
        }
    }
    forEachCell(level.spriteTypes->empty() ? Area() : grid.cells.area(), [&](Cell cell) {
        if (const std::string& type = typeOfIndex[grid.cells.at(cell)]; !type.empty()) {
            requireRoomForSprite(level, {});
            level.sprites.edit().push_back({.type = type, .position = centreOf(cell)});
        }
    });
    level.grid = renumbered(grid.cells, tileOfIndex);
    if (level.player)
        level.grid.set(cellAt(level.player->position), kFloor);
    completePalette(tiles);
    level.tiles = std::move(tiles);
}

} // namespace raywright
