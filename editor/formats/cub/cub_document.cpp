#include "editor/formats/cub/cub_document.h"

#include "editor/formats/common/text_grid.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/syntax/number_rows.h"
#include "editor/syntax/numbers.h"
#include "engine/level/stopping.h"

#include <QObject>
#include <QRegularExpression>

#include <bitset>

namespace raywright {
namespace {

constexpr std::size_t kMaxCubLines = 1'000'000;

enum class LineKind : std::uint8_t { Blank, Element, Row };

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

bool contains(std::string_view text, char c)
{
    return text.find(c) != std::string_view::npos;
}

/// Words have many different small letters; a row has few, or more digits.
bool looksLikeWords(std::string_view text)
{
    std::bitset<26> small;
    for (const char c : text) {
        if (c >= 'a' && c <= 'z')
            small.set(c - 'a');
    }
    return small.count() >= 3 && std::ranges::count_if(text, isLetter) > std::ranges::count_if(text, isDecimalDigit);
}

CubElement elementOf(std::string_view text, int line)
{
    text = trimmed(text);
    std::size_t keySize = std::min(text.find_first_of(" \t"), text.size());
    // As in "F220,100,0" and "NO./north.xpm".
    const std::size_t letters = std::ranges::find_if_not(text, isLetter) - text.begin();
    if (letters > 0 && text.substr(0, keySize).find_first_of(",/") != std::string_view::npos)
        keySize = letters;
    return {line, text.substr(0, keySize), trimmed(text.substr(keySize))};
}

/// S, F and C are both keys and symbols, and a game may use a digit as a key, so the rest of the line decides.
LineKind kindOfLine(std::string_view line, LineKind previous, CubFamily family)
{
    // Enough to tell, however long the row.
    const std::string_view text = trimmed(line).substr(0, 512);
    if (text.empty())
        return LineKind::Blank;
    const bool isInGrid = previous == LineKind::Row;
    if (isDecimalDigit(text[0]) && (isInGrid || text[0] <= '1') && !contains(text, '.') && !contains(text, '/'))
        return LineKind::Row;
    const CubElement element = elementOf(text, 0);
    const auto faceKeys = faceKeysOf(family);
    const bool hasValue = !element.value.empty();
    const bool isNamed = std::ranges::all_of(element.key, isLetter);
    if (std::ranges::find(faceKeys, element.key) != faceKeys.end() || looksLikePath(element.value)
        || looksLikePath(firstPathOf(element)) || (isNamed && parseBonusColour(element.value)))
        return LineKind::Element;
    if (hasValue && isNamed) {
        const bool goesOnLikeRow = element.value.find_first_of(",3456789") == std::string_view::npos
                                   && element.value.find_first_of("01") != std::string_view::npos;
        return isInGrid && goesOnLikeRow && !looksLikeWords(text) ? LineKind::Row : LineKind::Element;
    }
    const bool isComment = text.starts_with("//") || (text.starts_with("# ") && !isInGrid);
    const bool isBareKey = !isInGrid && (text == "F" || text == "C" || text == "R");
    return isComment || isBareKey || (!isDecimalDigit(text[0]) && looksLikeWords(text)) ? LineKind::Element
                                                                                        : LineKind::Row;
}

/// Corrects what each line looks like by itself, by the symbols that the rest of the file has.
class LineSorter {
public:
    explicit LineSorter(const CubDocument& document) : m_document(document), m_kinds(document.lines.size())
    {
        learn("01NSEW \t");
        for (std::size_t line = 0; line < m_kinds.size(); ++line) {
            throwIfStopped();
            m_kinds[line] = kindOfLine(textOf(line), kindBefore(line), document.family);
            learnFrom(line);
        }
    }

    std::vector<LineKind> kinds()
    {
        for (std::size_t line = 0; line < m_kinds.size() && m_hasDeclarations; ++line) {
            throwIfStopped();
            m_kinds[line] = kindOfLine(textOf(line), kindBefore(line), m_document.family);
            if (m_kinds[line] == LineKind::Element && isRowOfSymbols(line))
                m_kinds[line] = LineKind::Row;
        }
        for (std::size_t begin = 0, end = 0; begin < m_kinds.size(); begin = end + 1) {
            for (end = begin; end < m_kinds.size() && m_kinds[end] == LineKind::Row;)
                ++end;
            std::fill_n(&m_kinds[begin], firstRowAmong(begin, end) - begin, LineKind::Element);
        }
        return std::move(m_kinds);
    }

private:
    /// By their bytes.
    using Symbols = std::bitset<256>;

    static Symbols symbolsIn(std::string_view text)
    {
        Symbols symbols;
        for (const char c : text)
            symbols[uchar(c)] = true;
        return symbols;
    }

    std::string_view textOf(std::size_t line) const { return trimmed(m_document.lines[line].text); }
    LineKind kindBefore(std::size_t line) const { return line == 0 ? LineKind::Blank : m_kinds[line - 1]; }
    void learn(std::string_view symbols) { m_known |= symbolsIn(symbols); }
    std::size_t unknownCountIn(std::size_t line) const { return (symbolsIn(textOf(line)) & ~m_known).count(); }

    /// As "KEY12 v12" and "LEVEL1" do.
    bool beginsLikeKey(std::size_t line) const
    {
        const std::string_view text = textOf(line);
        return text.size() > 1 && isLetter(text[0]) && (isLetter(text[1]) || !elementOf(text, 0).value.empty());
    }

    void learnFrom(std::size_t line)
    {
        const std::string_view text = textOf(line);
        if (m_kinds[line] == LineKind::Row && !beginsLikeKey(line)) {
            // A long row has shown enough by then.
            learn(text.substr(0, 512));
            m_hasSureRow = m_hasSureRow || contains(text, '1') || contains(text, '0');
        } else if (m_kinds[line] == LineKind::Element) {
            if (const auto declaration = declarationIn(elementOf(text, 0))) {
                learn(utf8Of(declaration->symbol));
                m_hasDeclarations = true;
            }
        }
    }

    bool hasOnlySymbols(std::size_t line) const
    {
        if (line >= m_kinds.size() || m_kinds[line] == LineKind::Blank || unknownCountIn(line) > 0)
            return false;
        const CubElement element = elementOf(textOf(line), 0);
        return !declarationIn(element) && !looksLikePath(element.value) && !parseCubColour(element.value);
    }

    /// A key may be spelled with symbols too, as in "SPEED 10", but it follows no row.
    bool isRowOfSymbols(std::size_t line) const
    {
        if (!hasOnlySymbols(line))
            return false;
        const CubElement element = elementOf(textOf(line), 0);
        const bool isSetting = std::ranges::all_of(element.key, isLetter) && !element.value.empty()
                               && element.value.find_first_not_of("0123456789 ") == std::string_view::npos;
        if (isSetting && kindBefore(line) != LineKind::Row)
            return false;
        return kindBefore(line) == LineKind::Row || hasOnlySymbols(line + 1)
               || (line + 1 < m_kinds.size() && m_kinds[line + 1] == LineKind::Row);
    }

    /// Of lines that look like rows and follow one another. `end` where they are all keys or stray text.
    std::size_t firstRowAmong(std::size_t begin, std::size_t end) const
    {
        const auto isKey = [&](std::size_t line, std::size_t unknown) {
            const auto cells = std::ranges::count_if(textOf(line), [](char c) { return c == '0' || c == '1'; });
            const bool isFullOfCells = cells >= 3 && 5 * cells >= 2 * std::ssize(textOf(line));
            return m_hasSureRow && beginsLikeKey(line) && !isFullOfCells && unknownCountIn(line) >= unknown;
        };
        bool hasCells = false;
        bool areAllKeys = true;
        for (std::size_t line = begin; line < end; ++line) {
            hasCells = hasCells || contains(textOf(line), '1') || contains(textOf(line), '0')
                       || (m_hasDeclarations && end - begin > 1 && hasOnlySymbols(line));
            areAllKeys = areAllKeys && isKey(line, 1);
        }
        if (!hasCells || areAllKeys)
            return end;
        // The top row may have a wall or two of its own, so a key that touches it must be plainly one.
        const bool isUnderKeys = kindBefore(begin) == LineKind::Element;
        while (begin < end && isUnderKeys && isKey(begin, 2) && !elementOf(textOf(begin), 0).value.empty())
            ++begin;
        return begin;
    }

    const CubDocument& m_document;
    std::vector<LineKind> m_kinds;
    Symbols m_known;
    bool m_hasDeclarations = false;
    bool m_hasSureRow = false;
};

void sortLines(CubDocument& document)
{
    const std::vector<LineKind> kinds = LineSorter(document).kinds();
    std::vector<int> blanks;
    for (int line = 0; line < std::ssize(kinds); ++line) {
        if (kinds[line] == LineKind::Element) {
            document.elements.push_back(elementOf(document.lines[line].text, line));
            if (const auto declaration = declarationIn(document.elements.back()))
                document.declared.emplace(declaration->symbol, document.elements.size() - 1);
        } else if (kinds[line] == LineKind::Row) {
            document.rowLines.insert(document.rowLines.end(), blanks.begin(), blanks.end());
            document.rowLines.push_back(line);
            blanks.clear();
        } else if (!document.rowLines.empty() && document.family == CubFamily::Cub) {
            blanks.push_back(line);
        }
    }
}

std::optional<Error> readCubGrid(CubDocument& document)
{
    std::vector<std::string_view> rows;
    rows.reserve(document.rowLines.size());
    for (const int line : document.rowLines)
        rows.push_back(document.lines[line].text);
    if (document.family == CubFamily::Cub)
        document.spacing = spacingOf(rows);
    std::int64_t width = 0;
    for (const std::string_view row : rows)
        width = std::max(width, cellCountOf(row, document.spacing));
    if (auto refusal = sizeError(width, std::ssize(rows))) {
        refusal->line = document.rowLines[0] + 1;
        return refusal;
    }

    std::vector<std::string> respelled(rows.size());
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (document.spacing.pitch > 1 || contains(rows[y], '\t'))
            rows[y] = respelled[y] = cellsOfRow(rows[y], document.spacing);
    }
    // The level adds a floor and a wall to what the file has.
    constexpr std::size_t kMaxSymbols = kMaxTiles - 2;
    document.grid = gridOfRows(rows, {int(width), int(rows.size())}, [&](char32_t symbol, Cell) {
        if (symbol == ' ' || document.symbols.size() > kMaxSymbols)
            return kVoid;
        document.symbols += symbol;
        return TileIndex(document.symbols.size() - 1);
    });
    if (document.symbols.size() > kMaxSymbols)
        return Error{.line = document.rowLines[0] + 1,
                     .message = QObject::tr("the grid has too many different symbols")};
    return std::nullopt;
}

std::optional<int> plainNumber(std::string_view text, int most)
{
    text = trimmed(text);
    const auto number = std::ranges::all_of(text, isDecimalDigit) ? parseInteger(text) : std::nullopt;
    return number && *number <= most ? std::optional(int(*number)) : std::nullopt;
}

} // namespace

std::array<std::string_view, 4> faceKeysOf(CubFamily family)
{
    if (family == CubFamily::Ray)
        return {"T_S", "T_N", "T_W", "T_E"};
    return {"SO", "NO", "WE", "EA"};
}

const CubElement* CubDocument::find(std::string_view key) const
{
    const auto found = std::ranges::find(elements, key, &CubElement::key);
    return found == elements.end() ? nullptr : &*found;
}

TextPlace CubDocument::placeOf(Cell cell) const
{
    return grid.contains(cell) ? TextPlace{rowLines[cell.y] + 1, textColumnOf(row(cell.y), spacing, cell.x)}
                               : TextPlace{};
}

TextPlace CubDocument::placeOf(const CubElement& element, std::string_view part) const
{
    const std::string_view line = lines[element.line].text;
    return {element.line + 1, int(symbolCount(line.substr(0, part.data() - line.data()))) + 1};
}

std::string CubDocument::game() const
{
    if (family == CubFamily::Ray)
        return "sysprog21";
    return !declared.empty() ? "cub3d-bonus" : find("R") && find("S") ? "cub3d-2020" : "cub3d";
}

Result<CubDocument> readCubDocument(const QByteArray& bytes, CubFamily family)
{
    auto text = decodeText(bytes);
    if (!text)
        return text.error();
    CubDocument document;
    document.family = family;
    document.text = std::move(*text);
    for (std::string_view rest = viewOf(document.text.utf8); !rest.empty();) {
        if (document.lines.size() == kMaxCubLines)
            return Error{.line = kMaxCubLines,
                         .message = QObject::tr("the file has more than %1 lines").arg(kMaxCubLines)};
        document.lines.push_back(takeLine(rest));
    }
    sortLines(document);
    if (const auto refusal = readCubGrid(document))
        return *refusal;
    return document;
}

std::optional<Colour> parseCubColour(std::string_view value)
{
    if (std::ranges::count(value, ',') != 2)
        return std::nullopt;
    const std::size_t first = value.find(',');
    const std::size_t last = value.rfind(',');
    const auto red = plainNumber(value.substr(0, first), 255);
    const auto green = plainNumber(value.substr(first + 1, last - first - 1), 255);
    const auto blue = plainNumber(value.substr(last + 1), 255);
    return red && green && blue ? std::optional(Colour(*red << 16 | *green << 8 | *blue)) : std::nullopt;
}

std::optional<Colour> parseBonusColour(std::string_view value)
{
    static const QRegularExpression hex(R"(^(?:#|0x)([\da-f]{2})(?: *, *0x)?([\da-f]{2})(?: *, *0x)?([\da-f]{2})$)",
                                        QRegularExpression::CaseInsensitiveOption);
    const auto parts = hex.match(stringOf(value));
    return parts.hasMatch() ? parts.capturedTexts().mid(1).join("").toUInt(nullptr, 16) : parseCubColour(value);
}

std::string cubColourText(Colour colour, std::string_view former)
{
    const bool isHex = parseBonusColour(former) && !parseCubColour(former);
    const std::string digits = colourText(colour).substr(1);
    if (isHex && !contains(former, ','))
        return (former.starts_with('#') ? "#" : "0x") + digits;
    const auto part = [&](int i) {
        return isHex ? "0x" + digits.substr(2 * std::size_t(i), 2) : std::to_string(colour >> (16 - 8 * i) & 0xff);
    };
    return part(0) + ',' + part(1) + ',' + part(2);
}

std::optional<Size> parseCubResolution(std::string_view value)
{
    const std::size_t gap = std::min(value.find_first_of(" \t"), value.size());
    const int width = plainNumber(value.substr(0, gap), std::numeric_limits<int>::max()).value_or(0);
    const int height = plainNumber(value.substr(gap), std::numeric_limits<int>::max()).value_or(0);
    return width > 0 && height > 0 ? std::optional(Size{width, height}) : std::nullopt;
}

bool looksLikePath(std::string_view value)
{
    const std::size_t dot = value.rfind('.');
    const std::string_view extension = dot == std::string_view::npos ? "" : value.substr(dot + 1);
    const bool hasExtension =
        extension.size() >= 3 && extension.size() <= 5 && std::ranges::all_of(extension.substr(0, 3), isLetter);
    return hasExtension || (contains(value, '/') && looksLikeWords(value)) || value.starts_with("./");
}

} // namespace raywright
