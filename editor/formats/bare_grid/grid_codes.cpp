#include "editor/formats/bare_grid/grid_codes.h"

#include "editor/formats/bare_grid/grid_meanings.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"

#include <algorithm>
#include <set>

namespace raywright {
namespace {

/// Whether the reader made it of a symbol, and not of a number.
bool isDrawn(const Tile& tile)
{
    return tile.isWallOrDoor() && (tile.isGuessed || tile.symbol == '#');
}

std::optional<TileIndex> commonestWallOf(const Level& level, const std::vector<std::int64_t>& counts)
{
    std::optional<TileIndex> best;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (level.tile(i).kind == TileKind::Wall && (!best || counts[i] > counts[*best]))
            best = TileIndex(i);
    }
    return best;
}

class TileCoder {
public:
    TileCoder(const Level& level, const Basis& basis, char separator)
        : m_level(level), m_before(basis.reading.level), m_binding(basis.reading.binding), m_isOwn(basis.isOwn),
          m_isPacked(separator == kPacked), m_counts(tileCounts(level)), m_numbers(numbersOfTiles(level)),
          m_codes(m_counts.size(), kNone),
          m_floor(codeThatMeans(m_binding, ValueMeaning::Floor).value_or(0)), m_taken{m_floor, codeOfSymbol('.'),
                                                                                      kBlankCode}
    {
        const auto wall = commonestWallOf(m_before, tileCounts(m_before));
        if (wall && isDrawn(m_before.tile(*wall)))
            m_drawnWall =
                codeOfShortWord(m_before.tile(*wall).name).value_or(codeOfSymbol(m_before.tile(*wall).symbol));
        for (const char32_t symbol : std::u32string_view(U"@PpNSEW"))
            m_taken.insert(codeOfSymbol(symbol));
        using enum ValueMeaning;
        for (const ValueMeaning meaning : {Floor, Void, Start, Sprite}) {
            for (const QString& word : wordsThatMean(m_binding, meaning))
                m_taken.insert(codeOfWord(word));
        }
    }

    std::vector<CellCode> codes()
    {
        const auto wall = commonestWallOf(m_level, m_counts);
        for (std::size_t i = 0; i < m_codes.size(); ++i) {
            if (m_counts[i] > 0 || m_isOwn)
                give(i, keptCode(m_level.tile(i)));
        }
        if (wall && m_drawnWall && !m_taken.contains(*m_drawnWall))
            give(*wall, m_drawnWall);
        for (const auto choose : {&TileCoder::ownCode, &TileCoder::spareCode}) {
            for (std::size_t i = 0; i < m_codes.size(); ++i) {
                if (m_codes[i] == kNone && m_level.tile(i).isWallOrDoor() && (m_counts[i] > 0 || i == wall))
                    give(i, (this->*choose)(i));
            }
        }
        // What is left is void in a file that has none, or a wall past the symbols that there are.
        const CellCode solid = wall && m_codes[*wall] != kNone ? m_codes[*wall] : m_drawnWall.value_or(1);
        std::ranges::replace(m_codes, kNone, solid);
        return m_codes;
    }

private:
    static constexpr CellCode kNone = std::numeric_limits<CellCode>::min();

    void give(std::size_t tile, std::optional<CellCode> code)
    {
        if (code && m_codes[tile] == kNone)
            m_taken.insert(m_codes[tile] = *code);
    }

    /// The reader names such a wall after its word. A save may have taken the last of them out of the file.
    std::optional<CellCode> wordOf(const Tile& tile) const
    {
        const auto place = tiesBetween<Tile>({tile}, *m_before.tiles)[0].place;
        const Tile& read = place ? m_before.tile(*place) : tile;
        return !m_isPacked && m_isOwn && isDrawn(read) ? codeOfShortWord(read.name) : std::nullopt;
    }

    std::optional<CellCode> keptCode(const Tile& tile) const
    {
        if (tile.kind == TileKind::Void)
            return codeThatMeans(m_binding, ValueMeaning::Void);
        if (const auto word = wordOf(tile))
            return word;
        const auto index = findTile(m_before, tile.symbol);
        const Tile* former = index ? &m_before.tile(*index) : nullptr;
        if (tile.kind == TileKind::Floor) {
            const bool isSecondFloor = former && former->kind == TileKind::Floor
                                       && index != firstTileOfKind(m_before, TileKind::Floor)
                                       && findTile(m_level, m_before.tile(1).symbol);
            return !isSecondFloor         ? m_floor
                   : former->name.empty() ? codeOfSymbol(tile.symbol)
                                          : codeOfWord(stringOf(former->name));
        }
        return former && isDrawn(*former) && !codeOfShortWord(former->name) ? std::optional(codeOfSymbol(tile.symbol))
                                                                            : std::nullopt;
    }

    /// Its number, or in a drawing its symbol.
    std::optional<CellCode> ownCode(std::size_t i) const
    {
        const Tile& tile = m_level.tile(i);
        const CellCode symbol = codeOfSymbol(tile.kind == TileKind::Door ? 'D' : tile.symbol);
        const bool isLetter = symbol < kBlankCode && (tile.symbol == '#' || QChar::isLetter(symbolOfCode(symbol)));
        const auto former = std::ranges::find(*m_before.tiles, m_numbers[i], &Tile::id);
        const bool isNumberInFile = former != m_before.tiles->end() && !isDrawn(*former);
        if (m_drawnWall && isLetter && !isNumberInFile && !m_taken.contains(symbol))
            return symbol;
        const bool fits = (!m_isPacked || m_numbers[i] <= 9) && !m_taken.contains(m_numbers[i]);
        return fits ? std::optional(m_numbers[i]) : std::nullopt;
    }

    /// A file of one character a cell stays so.
    std::optional<CellCode> spareCode(std::size_t /*tile*/) const
    {
        for (const char32_t symbol : std::u32string_view(U"123456789ABCFGHIJKLMOQRTUVXYZ")) {
            if (!m_taken.contains(codeOfSymbol(symbol)))
                return codeOfSymbol(symbol);
        }
        return std::nullopt;
    }

    const Level& m_level;
    const Level& m_before;
    const Binding& m_binding;
    bool m_isOwn;
    bool m_isPacked;
    std::vector<std::int64_t> m_counts;
    std::vector<int> m_numbers;
    std::vector<CellCode> m_codes;
    CellCode m_floor;
    std::set<CellCode> m_taken;
    /// The commonest wall of a file that is a drawing.
    std::optional<CellCode> m_drawnWall;
};

std::optional<CellCode> codeOfValue(const PropertyValue& value, char separator)
{
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        const bool fits =
            separator == kPacked ? *number >= 0 && *number <= 9 : *number >= -1 && std::in_range<CellCode>(*number);
        return fits ? std::optional(CellCode(*number)) : std::nullopt;
    }
    const auto* text = std::get_if<std::string>(&value);
    if (const auto word = text && separator != kPacked ? codeOfShortWord(*text) : std::nullopt)
        return word;
    const std::vector<GridToken> tokens = text ? tokensOfLine(*text, separator) : std::vector<GridToken>();
    return tokens.size() == 1 && uchar((*text)[0]) > ' ' ? tokens[0].code : std::nullopt;
}

} // namespace

std::vector<CellCode> CodedGrid::row(int y, int indent) const
{
    std::vector<TileIndex> tiles(cells.width());
    cells.readRow({0, y}, tiles);
    std::vector<CellCode> row(indent + tiles.size(), kBlankCode);
    std::ranges::transform(tiles, row.begin() + indent, [&](TileIndex tile) { return codes[tile]; });
    for (auto mark = marks.lower_bound({y, 0}); mark != marks.lower_bound({y, cells.width()}); ++mark)
        row[indent + mark->first.second] = mark->second;
    return row;
}

std::vector<int> plainNumbersOf(const Level& level)
{
    std::vector<int> numbers = numbersOfTiles(level);
    const std::vector<std::int64_t> counts = tileCounts(level);
    const auto wall = commonestWallOf(level, counts);
    const int solid = wall ? numbers[*wall] : 1;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = counts[i] == 0 ? 0 : numbers[i] == kVoidNumber ? solid : numbers[i];
    return numbers;
}

std::optional<CellCode> codeOfSprite(const Sprite& sprite, const Level& level, const Basis& basis)
{
    const Binding& binding = basis.reading.binding;
    const SpriteType* type = findSpriteType(level, sprite.type);
    const QString name = stringOf(sprite.type);
    const QString symbol = type && type->symbol != 0 ? stringOf(utf8Of(type->symbol)) : QString();
    for (const QString& word : {name, symbol}) {
        if (meaningOf(binding, word) == ValueMeaning::Sprite)
            return codeOfWord(word);
    }
    // A save may have removed the last of its type, and an undo brought it back.
    const auto hadLine = [](const Tie& tie) { return !tie.formerText.empty(); };
    const bool wasWord = type && isStandIn(type->texture) && codeOfShortWord(sprite.type)
                         && basis.reading.spriteEntries.empty() && std::ranges::none_of(basis.sprites, hadLine);
    const bool wasInGrid = basis.isOwn && (name == symbol || wasWord) && !meaningOf(binding, name);
    return wasInGrid ? std::optional(codeOfWord(name)) : std::nullopt;
}

CodedGrid codedWalls(const Level& level, const Basis& basis, char separator)
{
    const Reading& file = basis.reading;
    CodedGrid grid{level.grid, TileCoder(level, basis, separator).codes()};
    const auto mark = [&](Vec2 place, CellCode code) {
        const Cell cell = cellAt(place);
        if (level.tileAt(cell).kind == TileKind::Floor)
            grid.marks[{cell.y, cell.x}] = code;
        return level.tileAt(cell).kind == TileKind::Floor;
    };
    for (const Sprite& sprite : *level.sprites) {
        if (const auto code = codeOfSprite(sprite, level, basis))
            mark(sprite.position, *code);
    }
    const auto symbol = codeThatMeans(file.binding, ValueMeaning::Start);
    if (symbol && level.player) {
        const auto turns = file.binding.facts.find(kStartTurnsFact);
        const bool isTurned = turns != file.binding.facts.end() && turns->second.value == "yes" && file.level.player
                              && level.player->angle != file.level.player->angle;
        if (const CellCode code = isTurned ? turnedStart(*symbol, level.player->angle) : *symbol;
            mark(level.player->position, code))
            grid.start = code;
    }
    return grid;
}

CodedGrid codedLayer(const Layer& layer, const Reading& file, char separator)
{
    const auto fact = file.binding.facts.find("empty " + stringOf(layer.name));
    const CellCode empty = fact == file.binding.facts.end() ? 0 : codeOfWord(fact->second.value);
    CodedGrid grid{layer.cells};
    for (const LayerValue& value : *layer.values)
        grid.codes.push_back(codeOfValue(value.value, separator).value_or(empty));
    return grid;
}

} // namespace raywright
