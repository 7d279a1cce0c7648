#include "editor/formats/bare_grid/bare_grid_writer.h"

#include "editor/formats/bare_grid/bare_grid_reader.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/spelled_rows.h"
#include "engine/level/palette.h"

#include <QFileInfo>
#include <QObject>

namespace raywright {
namespace {

/// Each tile's number, where void takes that of the commonest wall unless it is kept.
std::vector<int> plainNumbersOf(const Level& level, bool keepsVoid)
{
    std::vector<int> numbers = numbersOfTiles(level);
    const std::vector<std::int64_t> counts = tileCounts(level);
    std::pair<std::int64_t, int> commonest{-1, std::ranges::find(numbers, 1) == numbers.end() ? 1 : 0};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (level.tile(i).kind == TileKind::Wall && counts[i] > commonest.first)
            commonest = {counts[i], numbers[i]};
    }
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = counts[i] == 0                            ? 0
                     : numbers[i] == kVoidNumber && !keepsVoid ? std::max(1, commonest.second)
                                                               : numbers[i];
    return numbers;
}

std::string plainRows(const Level& level, const std::vector<int>& numbers, char separator, std::string_view newline)
{
    constexpr int kLongestBetweenSpaces = 99'999;
    const auto [least, most] = std::ranges::minmax(numbers);
    if (separator == kPacked && (least < 0 || most > 9))
        separator = ' ';
    // A lone column needs a comma to be told from packed digits.
    const bool isOneColumn = level.grid.width() == 1 && separator != kPacked && (least < 0 || most > 9);
    if (isOneColumn || (separator == ' ' && most > kLongestBetweenSpaces))
        separator = ',';
    Pieces spellings;
    for (const int number : numbers) {
        std::string& spelling = spellings.emplace_back(std::to_string(number));
        if (separator == ' ')
            spelling.insert(0, std::max(std::to_string(most).size(), std::to_string(least).size()) - spelling.size(),
                            ' ');
        if (separator != kPacked)
            spelling += separator;
    }
    std::string text;
    for (std::string& row : spelledRows(level.grid, spellings)) {
        if (separator != kPacked && !isOneColumn && !row.empty())
            row.pop_back();
        text.append(text.empty() ? "" : newline).append(row);
    }
    return text;
}

/// Puts a level's cells into the lines of the file that it came from.
class GridRespeller {
public:
    GridRespeller(const Level& level, const BareGrid& original)
        : m_level(level), m_original(original), m_layout(original.layout)
    {
        const std::vector<int> numbers = plainNumbersOf(level, original.hasVoid);
        for (std::size_t i = 0; i < numbers.size(); ++i)
            m_codes.push_back(codeFor(level.tile(i), numbers[i]));
        if (keepsPlayer()) {
            const char32_t before = symbolOfCode(*original.playerCode);
            const char letter = compassLetterOf(level.player->angle);
            m_player = {cellAt(level.player->position),
                        codeOfSymbol(letter == 'E' && !angleOfCompassLetter(before) ? before : letter)};
        }
    }

    bool keepsPlayer() const
    {
        return m_original.playerCode && m_level.player
               && m_level.tileAt(cellAt(m_level.player->position)).kind == TileKind::Floor;
    }

    std::string rows(std::string_view newline) const
    {
        const auto& lines = m_layout.rows;
        std::string text;
        for (int y = 0; y < m_level.grid.height(); ++y) {
            if (y > 0)
                text += y < std::ssize(lines) ? std::string_view(lines[y - 1].end(), lines[y].begin()) : newline;
            text += row(lines[std::min<std::size_t>(y, lines.size() - 1)], y);
        }
        return text;
    }

    /// Whether reading the result gave what was meant.
    bool isReadBackBy(const BareGrid& result) const
    {
        const Level& read = result.loaded.level;
        if (read.grid.size() != m_level.grid.size() || read.player.has_value() != m_player.has_value())
            return false;
        std::vector<int> meant;
        for (std::size_t i = 0; i < m_codes.size(); ++i) {
            const auto found = result.tileOfCode.find(m_codes[i]);
            const TileKind kind = m_level.tile(i).kind;
            const bool isVoid = kind == TileKind::Void && m_original.hasVoid;
            meant.push_back(isVoid                                                   ? kVoid
                            : kind == TileKind::Floor                                ? 1
                            : found == result.tileOfCode.end() || found->second <= 1 ? -1
                                                                                     : found->second);
        }
        std::vector<TileIndex> ours(read.grid.width());
        std::vector<TileIndex> theirs(read.grid.width());
        for (int y = 0; y < read.grid.height(); ++y) {
            m_level.grid.readRow({0, y}, ours);
            read.grid.readRow({0, y}, theirs);
            if (!std::ranges::equal(ours, theirs, [&](TileIndex a, TileIndex b) { return meant[a] == b; }))
                return false;
        }
        return true;
    }

private:
    bool uses(CellCode code) const { return m_original.tileOfCode.contains(code); }

    CellCode codeFor(const Tile& tile, int number) const
    {
        const bool blankIsFloor = uses(kBlankCode) && m_original.tileOfCode.at(kBlankCode) != kVoid;
        if (tile.kind == TileKind::Floor)
            return blankIsFloor ? kBlankCode : uses(codeOfSymbol('.')) && !uses(0) ? codeOfSymbol('.') : 0;
        if (tile.kind == TileKind::Void)
            return number == kVoidNumber && !uses(kVoidNumber) ? kBlankCode : number;
        const CellCode symbol = codeOfSymbol(tile.symbol);
        const bool isOwnSymbol =
            symbol < kBlankCode && uses(symbol) && symbol != m_original.playerCode && tile.symbol != '.';
        const bool isDrawing = m_layout.separator == kPacked && uses(codeOfSymbol('#'));
        return isOwnSymbol || (isDrawing && (number > 9 || tile.symbol == 'D')) ? symbol : number;
    }

    std::string spellingOf(CellCode code) const
    {
        if (code == kBlankCode)
            return m_layout.separator == kPacked ? " " : m_layout.separator == ' ' ? "-1" : "";
        return code < kBlankCode ? utf8Of(symbolOfCode(code)) : std::to_string(code);
    }

    std::vector<CellCode> codesOfRow(int y) const
    {
        std::vector<TileIndex> tiles(m_level.grid.width());
        m_level.grid.readRow({0, y}, tiles);
        std::vector<CellCode> codes(m_layout.indent + tiles.size(), kBlankCode);
        std::ranges::transform(tiles, codes.begin() + m_layout.indent, [&](TileIndex tile) { return m_codes[tile]; });
        if (m_player && m_player->first.y == y)
            codes[m_layout.indent + m_player->first.x] = m_player->second;
        while (!codes.empty() && codes.back() == kBlankCode)
            codes.pop_back();
        return codes;
    }

    std::string row(std::string_view line, int y) const
    {
        const std::vector<CellCode> codes = codesOfRow(y);
        if (std::vector<CellCode> before; readPlainCodes(line, m_layout.separator, before) && before == codes)
            return std::string(line);
        const std::vector<GridToken> tokens = tokensOfLine(line, m_layout.separator);
        const std::string gap = tokens.size() > 1
                                    ? std::string(tokens[tokens.size() - 2].text.end(), tokens.back().text.begin())
                                    : std::string(m_layout.separator == kPacked ? 0 : 1, m_layout.separator);
        std::string text;
        const char* done = line.data();
        for (std::size_t x = 0; x < codes.size(); ++x) {
            if (x >= tokens.size()) {
                text.append(x > 0 ? gap : "").append(spellingOf(codes[x]));
                continue;
            }
            const auto& [old, code] = tokens[x];
            text.append(done, old.begin());
            done = old.end();
            if (code == codes[x] || (codes[x] == 0 && code == codeOfSymbol('.')))
                text += old;
            else
                replaceField(text, old, spellingOf(codes[x]));
        }
        return text.append(tokens.empty() ? line.begin() : tokens.back().text.end(), line.end());
    }

    /// A longer number takes padding, where there is some to spare, so that the columns stay in line.
    void replaceField(std::string& text, std::string_view old, const std::string& spelling) const
    {
        for (std::size_t size = old.size();
             size < spelling.size() && m_layout.separator != kPacked && text.ends_with("  "); ++size)
            text.pop_back();
        if (m_layout.separator == ' ' && spelling.size() < old.size() && old.size() <= 3)
            text.append(old.size() - spelling.size(), ' ');
        text += spelling;
    }

    const Level& m_level;
    const BareGrid& m_original;
    const GridLayout& m_layout;
    std::vector<CellCode> m_codes;
    std::optional<std::pair<Cell, CellCode>> m_player;
};

/// The original's title, with the new size where it gives the old one.
std::string textAboveGrid(std::string_view text, const BareGrid& original, Size size)
{
    std::string above(text.begin(), original.layout.rows[0].begin());
    const std::string_view line = original.layout.sizeLine;
    const Size before = original.loaded.level.grid.size();
    if (line.empty() || before == size)
        return above;
    constexpr std::string_view kDigits = "0123456789";
    const std::size_t first = line.find_first_of(kDigits);
    const std::size_t gap = line.find_first_not_of(kDigits, first);
    const std::size_t second = std::min(line.find_first_of(kDigits, gap), line.size());
    const std::size_t end = std::min(line.find_first_not_of(kDigits, second), line.size());
    if (line.substr(first, gap - first) != std::to_string(before.width))
        std::swap(size.width, size.height);
    return above.replace(line.data() - text.data() + first, end - first,
                         std::to_string(size.width).append(line.substr(std::min(gap, second), second - gap))
                             + std::to_string(size.height));
}

std::optional<BareGrid> gridIfReadable(std::string_view text)
{
    try {
        return readBareGrid(text);
    } catch (const Fault&) {
        return std::nullopt;
    }
}

Written respelledGrid(const WriteRequest& request, const DecodedText& decoded)
{
    const Level& level = request.level;
    const std::string_view text = viewOf(decoded.utf8);
    const BareGrid original = readBareGrid(text);
    const std::string above = textAboveGrid(text, original, level.grid.size());
    const std::string below(original.layout.rows.back().end(), text.end());
    const GridRespeller respeller(level, original);
    const Level& before = original.loaded.level;
    const bool isUnchanged = level.grid == before.grid && level.tiles == before.tiles && level.player == before.player;
    const std::string edited = isUnchanged ? std::string(text) : above + respeller.rows(lineEndingOf(text)) + below;
    if (const auto result = edited == text ? original : gridIfReadable(edited);
        result && (edited == text || respeller.isReadBackBy(*result))) {
        return {.map = {.bytes = encodeText(edited, decoded.marked)}};
    }
    const std::string rows =
        plainRows(level, plainNumbersOf(level, original.hasVoid), original.layout.separator, lineEndingOf(text));
    const std::string titled = above + rows + below;
    const auto result = gridIfReadable(titled);
    const bool keepsTitle = result && result->loaded.level.grid.size() == level.grid.size();
    Written written{
        .map = {.bytes = encodeText(keepsTitle ? titled : rows + std::string(lineEndingOf(text)), decoded.marked)}};
    written.notes.push_back(
        loss("respelled", QObject::tr("the file's own spelling cannot say this grid, so it becomes plain numbers")));
    if (!keepsTitle)
        written.notes.push_back(
            loss("lost-title", QObject::tr("the lines round the grid are dropped, as they would be read as rows")));
    return written;
}

bool isTabSeparatedFile(const QString& path)
{
    return QFileInfo(path).suffix().toLower() == "tsv";
}

} // namespace

Result<Written> writeBareGrid(const WriteRequest& request, char separator)
{
    const Level& level = request.level;
    const bool wantsTabs = isTabSeparatedFile(request.path);
    if (request.basis) {
        return withDecodedText<Written>(request.basis->bytes,
                                        [&](const DecodedText& text) { return respelledGrid(request, text); });
    }
    const std::string rows = plainRows(level, plainNumbersOf(level, false), wantsTabs ? '\t' : separator, "\n");
    return Written{.map = {.bytes = encodeText(rows + '\n')}};
}

} // namespace raywright
