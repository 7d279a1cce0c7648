#include "editor/syntax/source/text_rows.h"

#include "editor/syntax/text.h"
#include "engine/level/limits.h"

#include <algorithm>

namespace raywright::source {
namespace {

constexpr std::size_t kMostWords = 100;

std::vector<Row> withoutLineEnds(std::string_view code, std::vector<Row> rows)
{
    for (const std::string_view ending : {"\\n", "\\r"}) {
        if (std::ranges::all_of(rows, [&](const Row& row) { return row.inner.of(code).ends_with(ending); }))
            std::ranges::for_each(rows, [](Row& row) { row.inner.end -= 2; });
    }
    return rows;
}

/// Brackets round one item are its own.
std::vector<Row> singleItemsOf(std::string_view code, const List& list)
{
    std::vector<Row> items;
    if (list.listCount == 0) {
        for (const Span item : itemsOf(code, list.inner, kMaxSide + 1))
            items.push_back({item, item});
    } else if (list.holdsOnlyLists() && std::ranges::all_of(list.lists, [](const List& one) {
                   return one.itemCount == 1 && one.listCount == 0;
               })) {
        for (const List& one : list.lists)
            items.push_back({one.whole, itemsOf(code, one.inner, 1).at(0)});
    }
    return items;
}

} // namespace

std::vector<Row> rowsOfJoined(std::string_view code, Span strings)
{
    std::vector<Row> rows;
    Tokens tokens(code, strings);
    for (Token token = tokens.next(); token && rows.size() <= kMaxSide; token = tokens.next()) {
        if (token.kind == Token::Kind::Quoted)
            rows.push_back({token.span(), insideOfQuoted(token)});
    }
    return withoutLineEnds(code, std::move(rows));
}

std::vector<Row> rowsOfStrings(std::string_view code, const List& list)
{
    std::vector<Row> rows = singleItemsOf(code, list);
    for (Row& row : rows) {
        std::optional<Span> string;
        for (const Token& token : tokensOf(code, row.inner, 32)) {
            const bool isQuoted = token.kind == Token::Kind::Quoted;
            if (isOneOf(token.text, "+ * % ,") || (isQuoted && string && insideOfQuoted(token).size() > 0))
                return {};
            string = isQuoted && !string ? insideOfQuoted(token) : string;
        }
        if (!string)
            return {};
        row.inner = *string;
    }
    return withoutLineEnds(code, std::move(rows));
}

std::vector<Row> rowsOfLines(std::string_view code, Span inside)
{
    // Zig starts each line with two backslashes, and C ends each with one.
    const bool areMarked = inside.of(code).starts_with("\\\\");
    std::vector<Row> rows;
    std::size_t indent = SIZE_MAX;
    for (std::string_view rest = inside.of(code); !rest.empty() && rows.size() <= kMaxSide;) {
        const bool isFirst = rest.size() == inside.size();
        std::string_view line = takeLine(rest).text;
        if (areMarked)
            line.remove_prefix(std::min(line.find('\\') + 2, line.size()));
        line.remove_suffix(line.ends_with('\\') ? 1 : 0);
        line.remove_suffix(line.ends_with("\\n") ? 2 : 0);
        const std::size_t begin = line.data() - code.data();
        if (trimmed(line).empty())
            continue;
        rows.push_back({{begin, begin + line.size()}});
        indent = isFirst && !areMarked ? indent : std::min(indent, line.find_first_not_of(" \t"));
    }
    for (Row& row : rows) {
        row.whole.begin += row.whole.begin == inside.begin ? 0 : indent;
        row.inner = row.whole;
    }
    return rows;
}

std::vector<Row> rowsBetweenEscapes(std::string_view code, Span inside)
{
    std::vector<Row> rows;
    const std::string_view ending = containsOneOf(inside.of(code), R"(\r\n)") ? R"(\r\n)" : R"(\n)";
    for (std::size_t at = inside.begin; at < inside.end && rows.size() <= kMaxSide;
         at = rows.back().whole.end + ending.size()) {
        const Span row{at, std::min(code.substr(0, inside.end).find(ending, at), inside.end)};
        rows.push_back({row, row});
    }
    return rows;
}

Digits digitsOf(std::string_view code, Span number, const Grammar& grammar)
{
    std::string text(number.of(code).substr(0, 80));
    std::ranges::transform(text, text.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? char(c | 0x20) : c; });
    for (const int radix : {16, 2}) {
        const auto areDigits = [&](std::string_view digits) {
            return !digits.empty() && text.size() == number.size()
                   && digits.find_first_not_of(radix == 2 ? "01" : "0123456789abcdef") == std::string_view::npos;
        };
        for (std::size_t length = 1; length <= 2 && length < text.size(); ++length) {
            if (isOneOf(text.substr(0, length), radix == 2 ? grammar.binaryPrefixes : grammar.hexPrefixes)
                && areDigits(text.substr(length)))
                return {radix, {number.begin + length, number.end}};
        }
        if (grammar.hasRadixSuffixes && text.ends_with(radix == 2 ? 'b' : 'h') && isDigit(text[0])
            && areDigits(text.substr(0, text.size() - 1)))
            return {radix, {number.begin, number.end - 1}};
    }
    return {};
}

WordRows rowsOfWords(std::string_view code, const List& list, const Grammar& grammar)
{
    if (list.itemCount < 3 || list.itemCount > kMostWords)
        return {};
    WordRows words{0, singleItemsOf(code, list)};
    std::size_t lines = 1;
    bool isClosed = true;
    for (std::size_t y = 0; y < words.rows.size(); ++y) {
        Row& row = words.rows[y];
        const Digits digits = digitsOf(code, row.inner, grammar);
        // A number with a suffix must start with a digit, which an edit could not keep to.
        if (digits.radix == 0 || (digits.radix == 16 && digits.span.begin == row.inner.begin)
            || (y > 0 && (digits.radix != words.radix || digits.span.size() != words.rows[0].inner.size())))
            return {};
        words.radix = digits.radix;
        row.inner = digits.span;
        const std::string_view text = row.inner.of(code);
        const bool isFull = text.find_first_not_of(words.radix == 2 ? "1" : "fF") == std::string_view::npos;
        const bool isEnd = y == 0 || y + 1 == words.rows.size();
        isClosed = isClosed && isFull == isEnd && text.front() != '0' && text.back() != '0';
        lines +=
            y > 0 && Span{words.rows[y - 1].whole.end, row.whole.begin}.of(code).find('\n') != std::string_view::npos;
    }
    return !words.rows.empty() && (lines == words.rows.size() || isClosed) ? words : WordRows();
}

} // namespace raywright::source
