#include "editor/syntax/grid_tokens.h"

#include "editor/syntax/number_rows.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/limits.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace raywright {
namespace {

constexpr std::string_view kWordCharacters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ/-_:#";
constexpr auto kWordBase = CellCode(kWordCharacters.size()) + 1;
/// With room for an indent.
constexpr std::size_t kMostPieces = kMaxSide + 1000;

constexpr bool isPadding(char c)
{
    return c == ' ' || c == '\t' || c == '"' || c == '\'' || c == '{' || c == '}' || c == '[' || c == ']' || c == '('
           || c == ')' || c == ',' || c == ';' || c == '|';
}

std::vector<GridToken> packedTokensOf(std::string_view line)
{
    std::vector<GridToken> tokens;
    line = trimmedRight(line);
    tokens.reserve(std::min(line.size(), kMostPieces));
    while (!line.empty() && tokens.size() < kMostPieces) {
        const char* const start = line.data();
        const char32_t symbol = takeSymbol(line);
        const bool isBlank = symbol == ' ' || symbol == '\t' || symbol == QChar::Nbsp;
        tokens.push_back({{start, line.begin()}, isBlank ? kBlankCode : codeOfSymbol(symbol)});
    }
    while (line.empty() && !tokens.empty() && tokens.back().code == kBlankCode)
        tokens.pop_back();
    return tokens;
}

/// The end of a name such as "E1M4" whose first digit is there, or else that place. "7x4" is no name.
std::size_t endOfCodeAt(std::string_view line, std::size_t at)
{
    const auto isLetter = [&](std::size_t i) {
        return i < line.size() && uchar(line[i]) < 0x80 && QChar::isLetter(line[i]);
    };
    std::size_t end = line.find_first_not_of("0123456789", at);
    if (at == 0 || !isLetter(at - 1) || !isLetter(end) || QChar::toLower(line[end]) == 'x')
        return at;
    while (end < line.size() && (isLetter(end) || isDecimalDigit(line[end])))
        ++end;
    return end;
}

} // namespace

std::string_view withoutPadding(std::string_view field)
{
    constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
    const char* first = field.data();
    const char* last = first + field.size();
    // YAML starts a row with a dash.
    const auto isDash = [](std::string_view rest) {
        return rest.starts_with("- [") && !std::ranges::all_of(rest.substr(1), isPadding);
    };
    while (first != last && (isPadding(*first) || isDash({first, last})))
        ++first;
    while (first != last && isPadding(last[-1]))
        --last;
    // What is written into an empty field goes between its quotes.
    const std::size_t inside = first == last ? field.find_first_of("\"'") + 1 : 0;
    const bool isSpace = inside > 0 && field.substr(inside).starts_with(std::string{' ', field[inside - 1]});
    field = first == last ? field.substr(inside, std::size_t(isSpace)) : std::string_view(first, last);
    while (field.ends_with(kNoBreakSpace))
        field.remove_suffix(kNoBreakSpace.size());
    while (field.starts_with(kNoBreakSpace))
        field.remove_prefix(kNoBreakSpace.size());
    return field;
}

std::optional<CellCode> codeOfShortWord(std::string_view word)
{
    if (word.size() < 2 || word.size() > 5 || word.find_first_not_of(kWordCharacters) != std::string_view::npos
        || std::ranges::none_of(word, isDecimalDigit) || codeOfField(word) || word.starts_with('#')
        || word.ends_with(':'))
        return std::nullopt;
    CellCode packed = 0;
    for (const char c : word)
        packed = packed * kWordBase + CellCode(kWordCharacters.find(c)) + 1;
    return kFirstWordCode - packed;
}

std::string spellingOfCode(CellCode code)
{
    std::string word = code > kFirstWordCode ? utf8Of(symbolOfCode(code)) : "";
    for (CellCode packed = kFirstWordCode - code; packed > 0; packed /= kWordBase)
        word.insert(0, 1, kWordCharacters[packed % kWordBase - 1]);
    return word;
}

std::optional<CellCode> codeOfField(std::string_view field)
{
    if (field.empty() || field == " ")
        return kBlankCode;
    if (field.size() == 1 && isDecimalDigit(field[0]))
        return field[0] - '0';
    CellCode whole = 0;
    const char* const end = field.data() + field.size();
    if (const auto read = std::from_chars(field.data(), end, whole);
        read.ec == std::errc() && read.ptr == end && whole >= -1)
        return whole;
    if (field.size() == 1 || (field.size() <= 4 && symbolCount(field) == 1))
        return codeOfSymbol(takeSymbol(field));
    // A spreadsheet or NumPy may have made 2 into 2.0, 2,00 or 2.000000e+00.
    bool isNumber = false;
    const double number = encodeText(field).replace(',', '.').toDouble(&isNumber);
    const bool isCell =
        isNumber && number >= -1 && number <= std::numeric_limits<CellCode>::max() && number == std::floor(number);
    return isCell ? std::optional(CellCode(number)) : std::nullopt;
}

std::vector<GridToken> tokensOfLine(std::string_view line, char separator)
{
    if (separator == kPacked)
        return packedTokensOf(line);
    std::vector<GridToken> tokens;
    const char* at = line.data();
    const std::string_view cells = withoutPadding(line);
    const char* const end = cells.data() + cells.size();
    tokens.reserve(std::min(line.size() / 2 + 1, kMostPieces));
    while (at < end && tokens.size() < kMostPieces) {
        const char* stop = at;
        while (stop != end && *stop != separator && (separator != ' ' || *stop != '\t'))
            ++stop;
        std::string_view field = withoutPadding({at, stop});
        // A game that splits at commas and at spaces does not miss a comma.
        if (const std::size_t gap = field.size() > 2 && separator == ',' ? field.find(' ') : std::string_view::npos;
            gap != std::string_view::npos && field.find_first_not_of("0123456789 ") == std::string_view::npos
            && stop != end) {
            field = field.substr(0, gap);
            stop = field.end();
        }
        if (separator != ' ' || !field.empty())
            tokens.push_back({field, codeOfField(field)});
        at = stop + (stop != end);
    }
    // In a shorter line, or among other words, such a word is a title's or a setting's.
    constexpr std::size_t kLeastCells = 4;
    const auto mayBeCell = [](const GridToken& token) { return token.code || codeOfShortWord(token.text); };
    if (const auto first = std::ranges::find(tokens, std::optional<CellCode>(), &GridToken::code);
        tokens.size() >= kLeastCells && std::all_of(first, tokens.end(), mayBeCell)) {
        for (GridToken& token : std::span(first, tokens.end()))
            token.code = token.code ? token.code : codeOfShortWord(token.text);
    }
    return tokens;
}

std::vector<LineNumber> numbersOfLine(std::string_view line)
{
    constexpr std::size_t kLongestSetting = 100;
    std::vector<LineNumber> numbers;
    std::string letters;
    for (std::size_t at = 0; at < line.size() && line.size() <= kLongestSetting; ++at) {
        if (!isDecimalDigit(line[at])) {
            if (uchar(line[at]) < 0x80 && QChar::isLetter(line[at]))
                letters += char(QChar::toLower(line[at]));
            continue;
        }
        const std::size_t first = at - int(at > 0 && line[at - 1] == '-');
        std::size_t end = std::min(line.find_first_not_of("0123456789.", at), line.size());
        const bool hasExponent =
            line.substr(end).starts_with("e-") && end + 2 < line.size() && isDecimalDigit(line[end + 2]);
        end = hasExponent ? std::min(line.find_first_not_of("0123456789", end + 2), line.size()) : end;
        if (const std::size_t wordEnd = endOfCodeAt(line, at); wordEnd > at) {
            at = wordEnd - 1;
            continue;
        }
        const std::string_view text = line.substr(first, line.find_last_not_of('.', end - 1) + 1 - first);
        // The x of "7 x 5" is no label.
        const bool goesOn = !numbers.empty() && (letters.empty() || (letters == "x" && line[first - 1] != '='));
        numbers.push_back({line, text, parseNumber(text).value_or(-1), goesOn ? numbers.back().label : letters});
        letters.clear();
        at = end - 1;
    }
    return numbers;
}

} // namespace raywright
