#include "editor/syntax/source/wrapped_data.h"

#include "editor/syntax/source/declarations.h"
#include "editor/syntax/source/row_statements.h"
#include "editor/syntax/source/text_rows.h"
#include "engine/level/stopping.h"

#include <algorithm>

namespace raywright::source {
namespace {

constexpr std::size_t kMostSearchedTokens = 1'000'000;
constexpr std::size_t kMostWrapped = 10'000;
constexpr std::size_t kRememberedTokens = 48;

/// Rows or cells, and not arguments, an enum's names or a list of things.
bool isGridLike(std::string_view code, const List& outer, bool isAssigned, bool isRow = false)
{
    const List& list = unwrapped(outer);
    if (list.listCount > 0)
        return list.holdsOnlyLists() && !list.lists.empty() && (list.listCount >= 3 || list.lists[0].listCount > 0)
               && isGridLike(code, list.lists[0], isAssigned, true);
    const std::vector<Span> items = itemsOf(code, list.inner, 1);
    const std::vector<Token> first = tokensOf(code, items.empty() ? Span() : items[0], 8);
    const auto isQuoted = [](const Token& token) { return token.kind == Token::Kind::Quoted; };
    if (list.itemCount < 3 || first.empty() || (std::ranges::count(first, ",", &Token::text) > 0))
        return false;
    return std::ranges::any_of(first, isQuoted)
           || (first[0].isName() ? isAssigned && (isRow || std::ranges::none_of(first, &Token::opens))
                                 : std::ranges::none_of(first, &Token::opens));
}

class WrappedDataFinder {
public:
    WrappedDataFinder(std::vector<Assignment> plain, const MaskedText& text, Language language)
        : m_plain(std::move(plain)), m_text(text), m_code(text.code), m_grammar(grammarOf(language)),
          m_budget(4 * m_code.size() + 100'000)
    {
    }

    std::vector<Assignment> run() &&
    {
        std::size_t count = 0;
        for (Token token = Tokens(m_code, 0).next();
             token && m_found.size() < kMostWrapped && ++count < kMostSearchedTokens;
             token = Tokens(m_code, m_at).next()) {
            throwIfStopped();
            m_at = token.end();
            if (m_before.size() >= 2 * kRememberedTokens)
                m_before.erase(m_before.begin(), m_before.begin() + kRememberedTokens);
            if (takeRowStatements(token) || passPlain(token) || takeList(token) || takeStrings(token)
                || takeLongString(token)) {
                m_before.push_back({Token::Kind::Number, "0", token.begin, token.startsLine});
                continue;
            }
            noteOwner(token);
            m_before.push_back(token);
        }
        if (m_found.empty())
            return std::move(m_plain);
        std::erase_if(m_plain, [&](const Assignment& one) {
            const auto over = std::ranges::upper_bound(m_found, one.value.begin, {},
                                                       [](const Assignment& data) { return data.value.end; });
            return over != m_found.end() && over->value.contains(one.value.begin);
        });
        std::ranges::move(m_found, std::back_inserter(m_plain));
        std::ranges::stable_sort(m_plain, {}, &Assignment::offset);
        return std::move(m_plain);
    }

private:
    /// Remembers the latest function or label, for data that has no other name.
    void noteOwner(const Token& token)
    {
        if (m_before.empty())
            return;
        const Token& last = m_before.back();
        const bool isLabel = !m_grammar.dataWords.empty() && token.is(':') && last.isName() && last.startsLine;
        const bool followsType = m_grammar.family == Family::C && m_before.size() > 1 && token.is('(') && last.isName()
                                 && !last.startsLine
                                 && (m_before.end()[-2].isName() || isOneOf(m_before.end()[-2].text, "] > >>"))
                                 && !isOneOf(m_before.end()[-2].text, "return new else");
        if (isLabel || followsType)
            m_owner = last.text;
        else if (token.isName() && last.isName() && isOneOf(last.text, m_grammar.functionWords))
            m_owner = token.text;
    }

    bool add(Assignment data)
    {
        if (data.name.empty()) {
            data.name = m_owner.empty() ? "data" : m_owner;
            data.offset = data.value.begin;
        }
        data.isWrapped = true;
        m_at = std::max(m_at, data.value.end);
        m_found.push_back(std::move(data));
        return true;
    }

    bool takeRowStatements(const Token& token)
    {
        auto data = token.startsLine ? rowStatementsAt(m_code, token, m_grammar.language) : std::nullopt;
        return data && add(std::move(*data));
    }

    bool passPlain(const Token& token)
    {
        while (m_next < m_plain.size() && m_plain[m_next].value.begin < token.begin)
            ++m_next;
        if (m_next == m_plain.size() || m_plain[m_next].value.begin != token.begin)
            return false;
        Assignment& plain = m_plain[m_next];
        if (plain.kind != Assignment::Kind::Listing
            && (plain.kind != Assignment::Kind::Strings || plain.value == token.span()))
            return false;
        m_at = plain.value.end;
        // In `var Map Grid = [...][7]int{`, the last word before the sign is not the name.
        if (m_grammar.hasTypesAfterNames && plain.kind == Assignment::Kind::Listing) {
            if (Receiver receiver = receiverAfter(m_before); receiver.isAssigned) {
                plain.name = std::move(receiver.assignment.name);
                plain.offset = receiver.assignment.offset;
                plain.type = std::move(receiver.assignment.type);
                plain.dimensions = std::move(receiver.assignment.dimensions);
            }
        }
        return true;
    }

    bool takeList(const Token& token)
    {
        if (!token.opens() || m_budget == 0)
            return false;
        const Token last = m_before.empty() ? Token() : m_before.back();
        // C# has lists in square brackets too.
        const bool isCollection = m_grammar.language == Language::CSharp && token.is('[') && last.is('=');
        const bool isCall = token.is('(') && last.isName() && last.text != "return";
        if (isCall ? !callsList(last, Tokens(m_code, m_at)) : !isCollection && !opensList(token, m_grammar.language))
            return false;
        auto [list, end] = readList(m_code, token, isCollection ? Language::JavaScript : m_grammar.language);
        m_budget -= std::min(m_budget, end - token.begin);
        if (!list || (isCall && list->itemCount == 1) || !isGridLike(m_code, *list, true))
            return false;
        Receiver receiver = receiverAfter(std::span(m_before).first(m_before.size() - int(isCall)));
        const bool isSmall = list->listCount == 0 && list->inner.size() < 17;
        if (isSmall || !isGridLike(m_code, *list, receiver.isAssigned))
            return false;
        receiver.assignment.kind = Assignment::Kind::Listing;
        receiver.assignment.value = list->whole;
        receiver.assignment.list = std::move(*list);
        return add(std::move(receiver.assignment));
    }

    /// Three or more of one length, side by side or joined by `+` or Lua's `..`.
    bool takeStrings(const Token& first)
    {
        if (first.kind != Token::Kind::Quoted || first.text.size() < 5)
            return false;
        Span strings = first.span();
        int count = 1;
        Tokens tokens(m_code, m_at);
        for (Token token = tokens.next();
             isOneOf(token.text, "+ .")
             || (token.kind == Token::Kind::Quoted && token.text.size() == first.text.size());
             token = tokens.next()) {
            count += int(token.kind == Token::Kind::Quoted);
            strings.end = token.kind == Token::Kind::Quoted ? token.end() : strings.end;
        }
        if (count < 3)
            return false;
        Assignment data = receiverAfter(m_before).assignment;
        data.kind = Assignment::Kind::Strings;
        data.value = strings;
        return add(std::move(data));
    }

    bool takeLongString(const Token& token)
    {
        if (!token.is('`'))
            return false;
        const auto found = std::ranges::lower_bound(m_text.longStrings, token.begin, {},
                                                    [](const LongString& one) { return one.whole.begin; });
        if (found == m_text.longStrings.end() || found->whole.begin != token.begin)
            return false;
        // One that is a statement by itself is a comment.
        if (m_before.empty() || (token.startsLine && !isOneOf(m_before.back().text, "= ( [ { ,")))
            return false;
        const std::vector<Row> rows = rowsOfLines(found->text, {0, found->text.size()});
        const auto length = [](const Row& row) { return row.inner.size(); };
        if (rows.size() < 3
            || 3 * length(std::ranges::min(rows, {}, length)) < length(std::ranges::max(rows, {}, length)))
            return false;
        if (!m_unmasked)
            m_unmasked = std::make_shared<std::string>(m_code);
        m_unmasked->replace(found->begin, found->text.size(), found->text);
        Assignment data = receiverAfter(m_before).assignment;
        data.kind = Assignment::Kind::Strings;
        data.value = {found->begin, found->begin + found->text.size()};
        data.unmasked = m_unmasked;
        return add(std::move(data));
    }

    std::vector<Assignment> m_plain;
    const MaskedText& m_text;
    std::string_view m_code;
    const Grammar& m_grammar;
    /// Of bytes to read as lists, so that brackets which never close cost no quadratic time.
    std::size_t m_budget;
    std::size_t m_at = 0;
    std::size_t m_next = 0;
    std::vector<Token> m_before;
    std::string_view m_owner;
    std::shared_ptr<std::string> m_unmasked;
    std::vector<Assignment> m_found;
};

} // namespace

std::vector<Assignment> withWrappedData(std::vector<Assignment> plain, const MaskedText& text, Language language)
{
    return WrappedDataFinder(std::move(plain), text, language).run();
}

} // namespace raywright::source
