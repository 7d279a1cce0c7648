#include "editor/syntax/source/row_statements.h"

#include "editor/syntax/source/expression.h"
#include "editor/syntax/source/text_rows.h"
#include "engine/level/limits.h"

#include <algorithm>

namespace raywright::source {
namespace {

struct RowStatement {
    Token name;
    /// `whole` is the statement, without a label or a line's number.
    List cells;
    /// Its line's number or its index could not be copied into a new row.
    bool isNumbered = false;
    bool isConstant = false;
    /// The subscript of `map[0] =`.
    std::string_view index;
};

std::optional<RowStatement> dataLineAt(std::string_view code, const Token& first, const Grammar& grammar)
{
    const std::size_t lineEnd = std::min(code.find_first_of("\r\n", first.begin), code.size());
    const std::vector<Token> head = tokensOf(code, {first.begin, lineEnd}, 6);
    RowStatement row{.isNumbered = first.kind == Token::Kind::Number};
    for (std::size_t i = 0; i + 1 < head.size() && i < 4; ++i) {
        const Span word{head[i].begin, std::min(code.find_first_of(" \t\r\n", head[i].begin), lineEnd)};
        const std::string key = keyOf(word.of(code).substr(head[i].is('.') ? 1 : 0));
        const bool isDefine = i == 0 && key == "%define" && head.size() > 3;
        row.isConstant = isDefine || (i > 0 && key == "equ");
        if (row.isConstant || isOneOf(key, grammar.dataWords)) {
            row.name = isDefine ? head[2] : i > 0 && first.isName() ? first : Token();
            const std::vector<Span> items = itemsOf(code, {isDefine ? head[2].end() : word.end, lineEnd});
            if (items.empty() || items[0].of(code).starts_with('='))
                break;
            row.cells = {.whole = {word.begin, items.back().end},
                         .inner = {items[0].begin, items.back().end},
                         .itemCount = items.size()};
            // One plain number is no row of a map.
            row.isConstant |= items.size() == 1 && isLiteral(code, items[0])
                              && digitsOf(code, items[0], grammar).radix == 0 && row.name;
            return row;
        }
        if (i > 0 && !head[i].is(':'))
            break;
    }
    return std::nullopt;
}

/// As C would call it.
std::string_view typeOfDataWord(std::string_view line)
{
    const std::string word = keyOf(line.substr(0, line.find_first_of(" \t")));
    return isOneOf(word, "db byte .byte defb dc.b") ? "uint8_t" : isOneOf(word, "dw word .word dc.w") ? "int16_t" : "";
}

std::optional<RowStatement> addedRowAt(std::string_view code, const Token& first, Language language)
{
    Tokens tokens(code, first.end());
    RowStatement row{first};
    const auto isAdding = [](const Token& word) {
        return isOneOf(keyOf(word.text), "push append add pushback emplaceback");
    };
    Token token = tokens.next();
    bool adds = false;
    for (int depth = 0; depth < 4 && !adds && isOneOf(token.text, ". ->"); ++depth) {
        const Token member = tokens.next();
        adds = isAdding(member);
        row.name = adds ? row.name : member;
        token = tokens.next();
    }
    const Token index = !adds && token.is('[') ? tokens.next() : Token();
    row.index = index.text;
    row.isNumbered = index.kind == Token::Kind::Number && tokens.next().is(']') && tokens.next().is('=');
    if (!row.isNumbered && !(adds && token.is('(')))
        return std::nullopt;
    token = tokens.next();
    // What stands before the list: `new int[]`, `vec!`.
    for (int count = 0; count < 6 && !opensList(token, language) && (token.isName() || isOneOf(token.text, "! [ ]"));
         ++count)
        token = tokens.next();
    // A row holds no list, so one that never closes is not read to the file's end.
    const auto readRow = [&] { return readList(code.substr(0, code.find(token.text, token.end())), token, language); };
    if (token.kind == Token::Kind::Quoted) {
        row.cells = {.whole = token.span(), .inner = token.span(), .itemCount = 1};
    } else if (auto list = opensList(token, language) ? readRow().list : std::nullopt; list && list->listCount == 0) {
        row.cells = std::move(*list);
    } else {
        return std::nullopt;
    }
    const Token after = Tokens(code, row.cells.whole.end).next();
    if (adds ? !after.is(')') : after && !after.is(';') && !after.startsLine)
        return std::nullopt;
    row.cells.whole = {first.begin, adds ? after.end() : row.cells.whole.end};
    return row;
}

std::optional<RowStatement> rowAt(std::string_view code, const Token& token, Language language)
{
    if (const Grammar& grammar = grammarOf(language); !grammar.dataWords.empty())
        return dataLineAt(code, token, grammar);
    return token.isName() ? addedRowAt(code, token, language) : std::nullopt;
}

} // namespace

std::optional<Assignment> rowStatementsAt(std::string_view code, const Token& first, Language language)
{
    const Grammar& grammar = grammarOf(language);
    const bool hasDataLines = !grammar.dataWords.empty();
    const auto head = rowAt(code, first, language);
    const int firstIndex = head && head->index == "0" ? 0 : grammar.firstIndex;
    const auto isInPlace = [&](const RowStatement& row, std::size_t place) {
        return row.index == (head->index.empty() ? "" : std::to_string(firstIndex + place));
    };
    if (!head || !isInPlace(*head, 0))
        return std::nullopt;
    // A row that is added belongs to the map however long it is.
    const bool mayBeRagged = !hasDataLines && !head->isNumbered;
    Assignment data{.kind = Assignment::Kind::Listing,
                    .name = std::string(head->name.text),
                    .type = std::string(hasDataLines ? typeOfDataWord(head->cells.whole.of(code)) : ""),
                    .offset = head->name ? head->name.begin : first.begin,
                    .hasNumberedRows = head->isNumbered};
    std::vector<List>& rows = data.list.lists;
    for (auto row = head; row && rows.size() <= kMaxSide;) {
        rows.push_back(std::move(row->cells));
        Tokens tokens(code, rows.back().whole.end);
        const Token next = tokens.next();
        row = rowAt(code, next.is(';') ? tokens.next() : next, language);
        if (row
            && (head->isConstant || row->isConstant || !isInPlace(*row, rows.size())
                || (!mayBeRagged && row->cells.itemCount != rows[0].itemCount)
                || row->name.text != (hasDataLines ? "" : data.name)))
            break;
    }
    if (hasDataLines && rows.size() == 1) {
        data.kind = head->cells.itemCount == 1 ? Assignment::Kind::Expression : Assignment::Kind::Listing;
        data.value = head->cells.inner;
        data.list = head->cells;
        return data;
    }
    data.value = data.list.whole = data.list.inner = {rows[0].whole.begin, rows.back().whole.end};
    data.list.itemCount = data.list.listCount = rows.size();
    return rows.size() >= 3 || hasDataLines ? std::optional(std::move(data)) : std::nullopt;
}

} // namespace raywright::source
