#include "editor/syntax/source/lists.h"

#include "editor/syntax/number_rows.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <algorithm>
#include <utility>

namespace raywright::source {
namespace {

constexpr int kMaxListDepth = 8;
constexpr std::size_t kMaxKeptLists = std::size_t{4} * kMaxSprites;

class ListReader {
public:
    ListReader(std::string_view code, const Token& opener, Language language)
        : m_code(code), m_language(language), m_at(opener.end())
    {
    }

    std::size_t offset() const { return m_at; }

    std::optional<List> read(std::size_t begin, int depth)
    {
        List list{.whole = {begin}, .inner = {m_at}};
        std::optional<std::size_t> item;
        int brackets = 0;
        while (depth < kMaxListDepth) {
            if (!item)
                list.itemCount += skipPlainNumbers();
            const Token token = Tokens(m_code, m_at).next();
            m_at = token.begin;
            if (!token || token.is(';') || token.is('=') || token.is(':'))
                break;
            m_at = token.end();
            if (brackets == 0 && token.closes()) {
                list.inner.end = token.begin;
                list.whole.end = token.end();
                return list;
            }
            if (brackets == 0 && token.is(',')) {
                item.reset();
                continue;
            }
            list.itemCount += !item;
            const bool isList = brackets == 0 && opensList(token, m_language) && (!item || m_language == Language::C);
            item = item.value_or(token.begin);
            if (!isList)
                brackets += int(token.opens()) - int(token.closes());
            else if (!addList(list, *item, depth))
                break;
        }
        return std::nullopt;
    }

private:
    bool addList(List& parent, std::size_t begin, int depth)
    {
        throwIfStopped();
        auto list = read(begin, depth + 1);
        // `[1] * 5` is an expression.
        if (const Token after = Tokens(m_code, m_at).next(); after.is('*') || after.is('+') || after.is('.'))
            return list.has_value();
        ++parent.listCount;
        if (list && ++m_kept <= kMaxKeptLists)
            parent.lists.push_back(std::move(*list));
        return list.has_value();
    }

    /// Counts `12, ` and the like without making tokens, which keeps the refusal of a huge map quick.
    std::size_t skipPlainNumbers()
    {
        std::size_t count = 0;
        std::string_view rest = m_code.substr(m_at);
        while (takePlainNumber(rest))
            ++count;
        m_at = m_code.size() - rest.size();
        return count;
    }

    std::string_view m_code;
    Language m_language;
    std::size_t m_at;
    std::size_t m_kept = 0;
};

/// Gives the offset past them.
std::size_t addPlainNumbers(std::vector<Span>& items, std::string_view code, Span range, std::size_t most)
{
    std::string_view rest = range.of(code);
    for (SpelledNumber number; items.size() < most && (number = takePlainNumber(rest));) {
        Span& item = items.emplace_back();
        item.begin = number.spelling.data() - code.data();
        item.end = item.begin + number.spelling.size();
    }
    return range.end - rest.size();
}

} // namespace

bool opensList(const Token& token, Language language)
{
    return language == Language::C ? token.is('{') : token.is('[') || (language == Language::Python && token.is('('));
}

ListReading readList(std::string_view code, const Token& opener, Language language)
{
    ListReader reader(code, opener, language);
    auto list = reader.read(opener.begin, 0);
    return {std::move(list), reader.offset()};
}

std::vector<Span> itemsOf(std::string_view code, Span inner, std::size_t most)
{
    std::vector<Span> items;
    items.reserve(std::min<std::size_t>({inner.size() / 2 + 1, most, kMaxSide}));
    bool isInItem = false;
    int brackets = 0;
    for (std::size_t at = inner.begin;;) {
        if (!isInItem)
            at = addPlainNumbers(items, code, {at, inner.end}, most);
        const Token token = Tokens(code, {at, inner.end}).next();
        if (!token || (!isInItem && items.size() == most))
            break;
        at = token.end();
        if (brackets == 0 && token.is(',')) {
            isInItem = false;
            continue;
        }
        if (!std::exchange(isInItem, true))
            items.push_back(token.span());
        items.back().end = token.end();
        if (token.kind == Token::Kind::Sign)
            brackets += int(token.opens()) - int(token.closes());
    }
    return items;
}

const List& unwrapped(const List& list)
{
    return list.itemCount == 1 && list.lists.size() == 1 ? unwrapped(list.lists[0]) : list;
}

} // namespace raywright::source
