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

struct ListReader {
    std::string_view code;
    Language language;
    std::size_t at = 0;
    std::size_t kept = 0;

    std::optional<List> read(std::size_t begin, int depth)
    {
        List list{.whole = {begin}, .inner = {at}};
        std::optional<std::size_t> item;
        int brackets = 0;
        Token last;
        while (depth < kMaxListDepth) {
            // Counting `12, ` and the like needs no tokens, which keeps the refusal of a huge map quick.
            std::string_view rest = code.substr(at);
            while (!item && takePlainNumber(rest))
                ++list.itemCount;
            const Token token = Tokens(code, code.size() - rest.size()).next();
            at = token.begin;
            if (!token || token.is(';') || token.is('=') || token.is(':'))
                break;
            at = token.end();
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
            const bool followsType = familyOf(language) == Family::C || last.is('!') || last.is('&');
            const bool isList = brackets == 0 && token.opens()
                                && ((opensList(token, language) && (!item || followsType))
                                    || (item && token.is('(') && callsList(last, Tokens(code, at))));
            last = token;
            item = item.value_or(token.begin);
            if (!isList)
                brackets += int(token.opens()) - int(token.closes());
            else if (!addList(list, *item, depth))
                break;
        }
        return std::nullopt;
    }

    bool addList(List& parent, std::size_t begin, int depth)
    {
        throwIfStopped();
        auto list = read(begin, depth + 1);
        // `[1] * 5` is an expression.
        if (const Token after = Tokens(code, at).next(); after.is('*') || after.is('+') || after.is('.'))
            return list.has_value();
        ++parent.listCount;
        if (list && ++kept <= kMaxKeptLists)
            parent.lists.push_back(std::move(*list));
        return list.has_value();
    }
};

} // namespace

bool opensList(const Token& token, Language language)
{
    return token.opens() && isOneOf(token.text, grammarOf(language).lists);
}

bool callsList(const Token& name, Tokens after)
{
    const std::string key = name.isName() ? keyOf(name.text) : "";
    if (!key.ends_with("array") && !key.ends_with("arrayof") && !key.ends_with("listof") && !isOneOf(key, "aslist of"))
        return false;
    const Token first = after.next();
    return first.is('[') || first.is('-') || (first && !first.closes() && isOneOf(after.next().text, ", ( ."))
           || first.text == "new";
}

ListReading readList(std::string_view code, const Token& opener, Language language)
{
    ListReader reader{code, language, opener.end()};
    auto list = reader.read(opener.begin, 0);
    return {std::move(list), reader.at};
}

std::vector<Span> itemsOf(std::string_view code, Span inner, std::size_t most)
{
    std::vector<Span> items;
    items.reserve(std::min(inner.size() / 2 + 1, most));
    for (std::string_view rest = inner.of(code); items.size() < most && !rest.empty();) {
        if (const SpelledNumber number = takePlainNumber(rest)) {
            const std::size_t begin = number.spelling.data() - code.data();
            items.push_back({begin, begin + number.spelling.size()});
            continue;
        }
        Tokens tokens(code, {inner.end - rest.size(), inner.end});
        Token token = tokens.next();
        Span item{token.begin, token.begin};
        for (int brackets = 0; token && (brackets != 0 || !token.is(',')); token = tokens.next()) {
            brackets += int(token.opens()) - int(token.closes());
            item.end = token.end();
        }
        if (item.size() > 0)
            items.push_back(item);
        rest = Span{token.end(), inner.end}.of(code);
    }
    return items;
}

const List& unwrapped(const List& list)
{
    return list.itemCount == 1 && list.lists.size() == 1 ? unwrapped(list.lists[0]) : list;
}

} // namespace raywright::source
