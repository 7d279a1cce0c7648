#include "editor/formats/source/syntax/lists.h"

#include "engine/level/limits.h"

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
        auto list = read(begin, depth + 1);
        ++parent.listCount;
        if (list && ++m_kept <= kMaxKeptLists)
            parent.lists.push_back(std::move(*list));
        return list.has_value();
    }

    /// Counts `12, ` and the like without making tokens, which keeps the refusal of a huge map quick.
    std::size_t skipPlainNumbers()
    {
        std::size_t count = 0;
        const char* code = m_code.data();
        bool hasDigit = false;
        for (std::size_t at = m_at, size = m_code.size(); at < size; ++at) {
            if (code[at] == ',' && hasDigit) {
                ++count;
                hasDigit = false;
                m_at = at + 1;
            } else if (code[at] >= '0' && code[at] <= '9') {
                hasDigit = true;
            } else if (code[at] != ' ') {
                break;
            }
        }
        return count;
    }

    std::string_view m_code;
    Language m_language;
    std::size_t m_at;
    std::size_t m_kept = 0;
};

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

std::vector<Span> itemsOf(std::string_view code, Span inner)
{
    std::vector<Span> items;
    Tokens tokens(code, inner);
    bool isInItem = false;
    int brackets = 0;
    while (const Token token = tokens.next()) {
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
