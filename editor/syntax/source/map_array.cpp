#include "editor/syntax/source/map_array.h"

#include "editor/syntax/map_size.h"
#include "editor/syntax/number_rows.h"
#include "editor/syntax/source/size_constants.h"
#include "editor/syntax/text.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>
#include <unordered_map>

namespace raywright::source {
namespace {

constexpr std::size_t kPackedByteCount = 128;

Error faultAt(std::size_t offset, const QString& message)
{
    return {.column = int(offset), .message = message};
}

std::optional<Error> limitFault(std::size_t offset, std::int64_t width, std::int64_t height)
{
    auto fault = sizeError(width, height);
    if (fault) {
        fault->column = int(offset);
        fault->code = "too-large";
    }
    return fault;
}

/// A row of a level has a run of one wall, or walls that are no letters.
bool mayBeRow(const Token& token)
{
    static const QRegularExpression row(R"((.)\1\1|^.(?=.{4}).*[#* ].*.$)");
    return token.kind == Token::Kind::Quoted && stringOf(token.text).contains(row);
}

/// `'stone'` or `Tile::Wall(RED)`: a cell that is known only by how it is spelled.
bool isSpelledCell(std::string_view code, Span cell)
{
    constexpr std::size_t kLongestCell = 60;
    const std::vector<Token> tokens = tokensOf(code, cell, kLongestCell);
    if (tokens.empty() || cell.size() > kLongestCell || containsOneOf(cell.of(code), "\n")
        || std::ranges::any_of(tokens, mayBeRow))
        return false;
    const auto call = std::ranges::find(tokens, "(", &Token::text);
    return tokens.size() == 1
               ? tokens[0].kind == Token::Kind::Quoted
               : call != tokens.end() && tokens.back().is(')') && soleName(code, {cell.begin, call->begin});
}

/// Turns cells into an array's values, and remembers how each was spelled.
class CellReader {
public:
    explicit CellReader(MapArray& array) : m_outline(*array.outline), m_array(array) {}

    /// Small plain numbers that have been met are most of a large map. Gives what is left of the row.
    Span addKnownNumbers(std::vector<int>& values, Span row) const
    {
        std::string_view rest = row.of(m_array.code());
        for (std::string_view after = rest; const SpelledNumber number = takePlainNumber(after); rest = after) {
            const bool isOctal = number.spelling.size() > 1 && number.spelling[0] == '0';
            if (isOctal || number.value >= std::ssize(m_isMet) || !m_isMet[number.value])
                break;
            values.push_back(int(number.value));
        }
        return {row.end - rest.size(), row.end};
    }

    std::optional<Error> add(std::vector<int>& values, const std::vector<Span>& cells)
    {
        throwIfStopped();
        values.resize(values.size() + cells.size());
        int* out = values.data() + values.size() - cells.size();
        const char* const code = m_array.code().data();
        for (const Span cell : cells) {
            const std::string_view text(code + cell.begin, cell.size());
            auto& [spelling, value] = m_recent[uchar(text.back() + 16 * text[text.size() / 2] + 64 * text.size())];
            if (text.size() == 1 ? spelling.size() != 1 || spelling[0] != text[0] : spelling != text) {
                spelling = text;
                value = valueOf(cell);
                if (!value)
                    return faultAt(cell.begin,
                                   QObject::tr("a cell must be a whole number, a character or a constant's name"));
                if (m_known.size() >= kMaxTiles / 2)
                    return faultAt(cell.begin,
                                   QObject::tr("the map has more than %1 kinds of cell").arg(kMaxTiles / 2));
            }
            *out++ = *value;
        }
        return std::nullopt;
    }

private:
    void addEnumerators(Span cell)
    {
        constexpr int kMostEnumerators = 256;
        const auto name = soleName(m_outline.code(), cell);
        const Assignment* own = name && m_array.enumerators.empty() ? m_outline.find(*name) : nullptr;
        if (!own || own->kind != Assignment::Kind::Enumerator)
            return;
        const std::vector<Assignment>& all = m_outline.assignments();
        const std::string scope(Span{cell.begin, name->begin}.of(m_outline.code()));
        const auto rest = std::span(all).subspan(
            std::ranges::lower_bound(all, own->enumeration, {}, &Assignment::offset) - all.begin());
        for (const Assignment& one : rest.first(std::min<std::size_t>(rest.size(), kMostEnumerators))) {
            const double value = one.enumeration == own->enumeration ? m_outline.valueOf(one).value_or(-1) : -1;
            // A last name such as TILE_COUNT is no cell.
            if (value >= 0 && value < kMaxTiles && !hasWord(one.name, "count num max"))
                m_array.enumerators.emplace(int(value), scope + one.name);
        }
    }

    std::optional<double> numberAt(Span cell) const
    {
        const std::string_view code = m_array.code();
        if (const auto number = m_array.radix == 0 ? m_outline.valueIn(code, cell) : std::nullopt)
            return number;
        // Rust's `1u8`.
        if (const std::size_t type = cell.of(code).find_last_of("iu"); type != std::string_view::npos
                                                                       && isDigit(code[cell.begin])
                                                                       && isWholeNumberType(cell.of(code).substr(type)))
            return m_outline.valueIn(code, {cell.begin, cell.begin + type});
        const Digits digits =
            m_array.radix > 0 ? Digits{m_array.radix, cell} : digitsOf(code, cell, grammarOf(m_outline.language()));
        bool isNumber = false;
        const int number = digits.radix == 0 ? 0 : stringOf(digits.span.of(code)).toInt(&isNumber, digits.radix);
        return isNumber ? std::optional<double>(number) : std::nullopt;
    }

    /// A flat list of strings or calls is all sorts of things, and so is one with many different ones.
    bool takesSpelling(Span cell) const
    {
        constexpr std::size_t kMostKinds = 64;
        return m_array.layout == Layout::Nested && m_array.rows.size() >= 4 && m_known.size() < kMostKinds
               && isSpelledCell(m_array.code(), cell);
    }

    std::optional<int> valueOf(Span cell)
    {
        const std::string_view text = cell.of(m_array.code());
        if (const auto known = m_known.find(text); known != m_known.end())
            return known->second;
        int value = 0;
        const auto number = m_array.isText() ? std::nullopt : numberAt(cell);
        if (m_array.isText()) {
            value = firstCharacter(m_array.code(), cell).code;
        } else if (number && *number == std::floor(*number)) {
            if (*number <= kFirstUnknownName || *number > -kFirstUnknownName)
                return std::nullopt;
            value = int(*number);
            addEnumerators(cell);
        } else if (number ? m_array.takesFractions : soleName(m_outline.code(), cell) || takesSpelling(cell)) {
            value = kFirstUnknownName - int(m_known.size());
        } else {
            return std::nullopt;
        }
        m_array.spellings.emplace(value, text);
        if (std::size_t(value) < m_isMet.size())
            m_isMet[value] = true;
        return m_known[text] = value;
    }

    const Outline& m_outline;
    MapArray& m_array;
    std::unordered_map<std::string_view, int> m_known;
    /// Quicker than m_known.
    std::array<std::pair<std::string_view, std::optional<int>>, 256> m_recent;
    /// By value.
    std::array<bool, 1024> m_isMet{};
};

/// A space, unless the map plainly uses a dot or a zero.
int floorCharacterOf(const MapArray& array)
{
    const std::int64_t spaces = countOf(array.values, ' ');
    if (spaces == 0 && array.spellings.contains('_') && closedness(array.values, '_') == 1
        && countOf(array.values, '_') > countOf(array.values, '.') && closedness(array.values, '0') < 1)
        return '_';
    for (const int other : {U'.', U'0', U'_'}) {
        const bool mayBeWall = array.layout == Layout::Joined && other == '0';
        const double closed = closedness(array.values, other);
        const bool isFloor = spaces == 0 ? !mayBeWall || closed == 1 : closed == 1 && closedness(array.values, ' ') < 1;
        if (array.spellings.contains(other) && isFloor && (!mayBeWall || spaces == 0))
            return other;
    }
    return ' ';
}

/// Names from another file have no values here, so the floor is told by its name or by its place.
int floorNumberOf(const MapArray& array)
{
    if (array.spellings.contains(0))
        return 0;
    std::pair<std::int64_t, int> named;
    for (const auto& [value, spelling] : array.spellings) {
        const bool isBlank = spelling.size() <= 3 && isOneOf(spelling.substr(0, 1), "' \"")
                             && spelling.find_first_not_of("'\" ._0") == std::string::npos;
        if (isBlank
            || (value <= kFirstUnknownName && hasWord(spelling, "empty floor none air space open ground")
                && !hasWord(spelling, "wall door")))
            named = std::max(named, {countOf(array.values, value), value});
    }
    if (named.first > 0)
        return named.second;
    if (array.spellings.begin()->first > 0)
        return 0;
    Census census = censusOf(array.values);
    std::erase_if(census.inside,
                  [&](const auto& entry) { return entry.first > 0 || census.onEdge.contains(entry.first); });
    const auto commonest = std::ranges::max_element(census.inside, {}, [](const auto& entry) { return entry.second; });
    return commonest == census.inside.end() ? 0 : commonest->first;
}

MapArray withAlphabet(MapArray array)
{
    const auto isQuoted = [](const auto& entry) {
        return entry.first > kFirstUnknownName && (entry.second.ends_with('\'') || entry.second.ends_with('"'));
    };
    array.size = sizeOf(array.values);
    if (array.isText() || std::ranges::all_of(array.spellings, isQuoted)) {
        array.floor = floorCharacterOf(array);
        const bool hasDigits = array.spellings.lower_bound('0') != array.spellings.upper_bound('9')
                               || array.spellings.rbegin()->first == ' ';
        array.alphabet =
            array.layout == Layout::Joined && array.floor == ' ' && hasDigits ? Alphabet::Digits : Alphabet::Characters;
    } else {
        array.floor = floorNumberOf(array);
        // Characters with `null` between them.
        const auto isCharacterOrNone = [&](const auto& entry) {
            return entry.first == array.floor ? !isQuoted(entry) : entry.first > ' ' && isQuoted(entry);
        };
        if (array.spellings.size() > 1 && std::ranges::all_of(array.spellings, isCharacterOrNone))
            array.alphabet = Alphabet::Characters;
    }
    return array;
}

Result<MapArray> withRowsRead(MapArray array)
{
    CellReader reader(array);
    std::int64_t width = 0;
    for (const Row& row : array.rows) {
        // No character takes more than six bytes, so a longer string need not be read to be refused.
        if (array.isText() && row.inner.size() > std::size_t{6} * kMaxSide)
            return *limitFault(row.whole.begin, std::int64_t(row.inner.size()), std::ssize(array.rows));
        std::vector<int>& values = array.values.emplace_back();
        values.reserve(width);
        const std::vector<Span> cells = array.cellsOf(
            array.hasCellPerCharacter() || array.isSpaced ? row.inner : reader.addKnownNumbers(values, row.inner));
        width = std::max(width, std::ssize(values) + std::ssize(cells));
        if (auto fault = limitFault(row.whole.begin, width, std::ssize(array.rows)))
            return *fault;
        if (auto fault = reader.add(values, cells))
            return *fault;
    }
    if (width == 0)
        return faultAt(array.inner.begin, QObject::tr("it has no cells"));
    return withAlphabet(std::move(array));
}

/// How many cells each line holds, where all hold the same.
std::size_t widthOfLines(std::string_view code, const std::vector<Span>& cells)
{
    std::size_t width = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const bool startsLine =
            std::any_of(&code[cells[i - 1].end], &code[cells[i].begin], [](char c) { return c == '\r' || c == '\n'; });
        width = width == 0 && startsLine ? i : width;
        if (width > 0 && startsLine != (i % width == 0))
            return 0;
    }
    return width > 1 && cells.size() % width == 0 ? width : 0;
}

/// The width at which walls stand all round a fair amount of floor; 0 where there is none.
std::size_t closedWidthOf(const std::vector<int>& cells, int floor)
{
    if (std::size_t(std::ranges::count(cells, floor)) * 5 < cells.size())
        return 0;
    for (auto width = std::size_t(std::ranges::find(cells, floor) - cells.begin()); width-- > 4;) {
        if (cells.size() % width == 0 && cells.size() >= 4 * width && closedness(foldedAt(cells, width), floor) == 1)
            return width;
    }
    return 0;
}

/// 0 where nothing tells.
std::size_t widthOfFlat(const MapArray& array, const std::vector<Span>& cells)
{
    if (const auto columns = array.dimensions.size() == 2 ? array.outline->valueOf(array.dimensions[1]) : std::nullopt)
        return std::size_t(std::clamp(*columns, 0.0, 1e9));
    const std::size_t ofLines = widthOfLines(array.code(), cells);
    std::vector<std::size_t> widths = widthsByConstants(*array.outline, array, cells.size());
    if (std::ranges::find(widths, ofLines) != widths.end())
        return ofLines;
    if (widths.empty()) {
        const auto side = std::size_t(std::lround(std::sqrt(cells.size())));
        widths = {ofLines, side * side == cells.size() ? side : 0,
                  ofLines == 0 ? closedWidthOf(array.values[0], array.floor) : 0};
        std::erase(widths, 0);
    }
    widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
    if (widths.size() == 1)
        return widths[0];
    const auto closed = [&](std::size_t width) { return closedness(foldedAt(array.values[0], width), array.floor); };
    return widths.empty() ? 0 : std::ranges::max(widths, {}, closed);
}

bool isPacked(const MapArray& array)
{
    const std::string key = keyOf(array.spellings.rbegin()->second);
    const bool areBytes = array.spellings.begin()->first >= 0 && array.spellings.rbegin()->first <= 0xff;
    const bool isGames = array.name == "g_map" && (key.starts_with("0x") || array.spellings.rbegin()->first > 15);
    return array.values[0].size() == kPackedByteCount && areBytes
           && (isGames || (key.starts_with("0b") && key.size() == 10));
}

Result<MapArray> flatArray(MapArray array, std::size_t width)
{
    const List& list = *array.list;
    if (list.itemCount > kMaxCells)
        return *limitFault(list.whole.begin, std::int64_t(list.itemCount), 1);
    array.layout = Layout::Flat;
    array.isFoldable = true;
    const std::vector<Span> cells = array.cellsOf(list.inner);
    if (auto fault = CellReader(array).add(array.values.emplace_back(), cells))
        return *fault;
    array = withAlphabet(std::move(array));
    if (isPacked(array)) {
        array.layout = Layout::Packed;
        array.isFoldable = false;
        width = cells.size();
    }
    width = width > 0 ? width : widthOfFlat(array, cells);
    if (width == 0) {
        return faultAt(list.whole.begin,
                       QObject::tr("nothing tells how wide its %1 cells are: put each row on a line of "
                                   "its own, or define mapWidth and mapHeight")
                           .arg(cells.size()));
    }
    if (auto fault =
            limitFault(list.whole.begin, std::int64_t(width), std::int64_t((cells.size() + width - 1) / width)))
        return *fault;
    for (std::size_t at = 0; at < cells.size(); at += width) {
        const Span row{cells[at].begin, cells[std::min(at + width, cells.size()) - 1].end};
        array.rows.push_back({row, row});
    }
    array.values = foldedAt(array.values[0], width);
    return withAlphabet(std::move(array));
}

/// The rows of the one string that an array is: between its line breaks, or at a width.
std::vector<Row> rowsOfOneString(MapArray& array, std::size_t width)
{
    constexpr std::size_t kLeastCells = 25;
    const Span inside = array.rows[0].inner;
    const std::string_view text = inside.of(array.code());
    std::vector<Row> rows = rowsBetweenEscapes(array.code(), inside);
    array.isFoldable =
        text.size() <= kMaxCells && std::ranges::all_of(text, [](char c) { return c != '\\' && uchar(c) < 0x80; });
    if (width == 0 && array.isFoldable && text.size() >= kLeastCells
        && std::ranges::count(text, text[0]) * 8 > std::ssize(text)) {
        const std::vector<int> cells(text.begin(), text.end());
        for (const int floor : {int{' '}, int{'.'}, int{'0'}})
            width = std::max(width, closedWidthOf(cells, floor));
    }
    if (array.isFoldable && width > 0 && text.size() % width == 0) {
        rows.clear();
        for (std::size_t at = inside.begin; at < inside.end && rows.size() <= kMaxSide; at += width)
            rows.push_back({{at, at + width}, {at, at + width}});
    }
    if (rows.size() < 3)
        return array.rows;
    array.inner = {rows[0].whole.begin, rows.back().whole.end};
    return rows;
}

/// A long string may hold numbers, with commas or spaces between.
Result<MapArray> longStringArray(MapArray array)
{
    array.rows = rowsOfLines(array.code(), array.inner);
    array.inner = {array.rows[0].whole.begin, array.rows.back().whole.end};
    const std::string_view all = array.inner.of(array.code());
    const std::string_view first = array.rows[0].inner.of(array.code());
    const bool areNumbers = all.find_first_not_of("0123456789-, \t\r\n\\") == std::string_view::npos;
    array.isSpaced =
        areNumbers && !containsOneOf(first, ",") && std::ranges::count(first, ' ') * 4 >= std::ssize(first);
    array.layout = areNumbers && (array.isSpaced || containsOneOf(first, ",")) ? Layout::Nested : Layout::Strings;
    return withRowsRead(std::move(array));
}

Result<MapArray> textArray(MapArray array, std::size_t width)
{
    array.layout = array.list ? Layout::Strings : Layout::Joined;
    array.rows = array.list ? rowsOfStrings(array.code(), *array.list) : rowsOfJoined(array.code(), array.inner);
    if (array.list && array.rows.empty())
        return faultAt(array.list->whole.begin, QObject::tr("each row must be one string, with a comma after it"));
    if (!array.list && array.rows.size() == 1)
        array.rows = rowsOfOneString(array, width);
    auto read = withRowsRead(std::move(array));
    for (std::size_t y = 1; read && !read->list && y < read->values.size(); ++y) {
        if (const std::size_t length = read->values[y].size(); length != read->values[0].size()) {
            return faultAt(
                read->rows[y].whole.begin,
                QObject::tr("this row has %1 characters and the first has %2; the rows join into one string, so "
                            "all must be as long")
                    .arg(length)
                    .arg(read->values[0].size()));
        }
    }
    return read;
}

Result<MapArray> nestedArray(MapArray array)
{
    std::size_t width = 0;
    for (const List& row : array.list->lists) {
        const List& cells = unwrapped(row);
        if (cells.listCount > 0)
            return faultAt(row.whole.begin, QObject::tr("its rows hold lists"));
        width = std::max(width, cells.itemCount);
        array.rows.push_back({row.whole, cells.inner});
    }
    const auto fault = limitFault(array.list->whole.begin, std::int64_t(width), std::int64_t(array.list->listCount));
    return fault ? *fault : withRowsRead(std::move(array));
}

} // namespace

Result<MapArray> readArray(const ArrayPlace& place, int width, bool takesFractions)
{
    const List* list = place.list;
    MapArray array{place};
    array.takesFractions = takesFractions;
    array.inner = list ? list->inner : place.assignment->value;
    if (place.assignment->kind == Assignment::Kind::Broken)
        return faultAt(array.inner.end, QObject::tr("the list breaks off here; is a bracket missing?"));
    if (place.assignment->unmasked)
        return longStringArray(std::move(array));
    if (WordRows words =
            list && width == 0 ? rowsOfWords(place.code(), *list, grammarOf(place.outline->language())) : WordRows();
        !words.rows.empty()) {
        array.layout = Layout::Words;
        array.radix = words.radix;
        array.rows = std::move(words.rows);
        return withRowsRead(std::move(array));
    }
    // Each string may stand in a call or in brackets of its own.
    const auto isLong = [](const Row& row) { return row.inner.size() > 2; };
    if (list
        && std::ranges::any_of(
            tokensOf(place.code(), list->inner, 12),
            [](const Token& token) { return token.kind == Token::Kind::Quoted && token.text.size() > 4; })
        && std::ranges::any_of(rowsOfStrings(place.code(), *list), isLong)
        && !place.outline->valueOf(Tokens(place.code(), list->inner).next().span()))
        return textArray(std::move(array), width);
    if (list && list->holdsOnlyLists())
        return nestedArray(std::move(array));
    if (list && (list->listCount > 0 || list->itemCount == 0))
        return faultAt(list->whole.begin,
                       QObject::tr("it must be a list of cells, or of rows that are each written out in full"));
    const Token first = Tokens(place.code(), array.inner).next();
    const bool isString =
        first.kind == Token::Kind::Quoted
        && (grammarOf(place.outline->language()).hasWholeTypes && place.outline->language() != Language::GdScript
                ? first.text.ends_with('"')
                : !place.outline->valueOf(first.span()));
    return !list || isString ? textArray(std::move(array), width) : flatArray(std::move(array), width);
}

Result<MapArray> withDeclaredSize(Result<MapArray> array)
{
    if (!array || array->dimensions.size() != 2 || array->layout == Layout::Packed || array->layout == Layout::Words
        || !grammarOf(array->outline->language()).padsArrays)
        return array;
    const auto declared = [&](std::size_t i) {
        return int(std::clamp(array->outline->valueOf(array->dimensions[i]).value_or(0), 0.0, 1e9));
    };
    const Size size{std::max(array->size.width, declared(1) - array->isText()),
                    std::max(array->size.height, declared(0))};
    if (auto fault = limitFault(array->dimensions[0].begin, size.width, size.height))
        return *fault;
    if (array->alphabet == Alphabet::Numbers && array->floor == 0) {
        array->size = size;
        array->values = paddedTo(std::move(array->values), size);
    }
    return array;
}

std::vector<Span> MapArray::cellsOf(Span row) const
{
    const std::string_view text = code();
    if (isSpaced) {
        std::vector<Span> numbers;
        for (std::size_t at = row.begin; (at = text.find_first_not_of(" \t", at)) < row.end; at = numbers.back().end)
            numbers.push_back({at, std::min(text.find_first_of(" \t", at), row.end)});
        return numbers;
    }
    if (!hasCellPerCharacter())
        return itemsOf(text, row);
    std::vector<Span> cells(row.size());
    Span* out = cells.data();
    for (std::size_t at = row.begin; at < row.end; at = (out++)->end) {
        const bool isPlain = uchar(text[at]) < 0x80 && text[at] != '\\';
        *out = isPlain ? Span{at, at + 1} : firstCharacter(text, {at, row.end}).span;
    }
    cells.resize(out - cells.data());
    return cells;
}

int MapArray::highestOfType() const
{
    if (radix > 0)
        return radix - 1;
    const std::string type = keyOf(assignment->type);
    if (containsOneOf(type, "bool"))
        return 1;
    // An array of an enum's type takes no plain number.
    if (!enumerators.empty() && !containsOneOf(type, "int char short long byte signed u8"))
        return std::max(enumerators.rbegin()->first, spellings.rbegin()->first);
    if (containsOneOf(type, "uint8 u8 byte") || type.find("unsigned char") != std::string::npos)
        return 255;
    if (containsOneOf(type, "char int8"))
        return 127;
    return containsOneOf(type, "short int16") ? 32'767 : 1'000'000'000;
}

} // namespace raywright::source
