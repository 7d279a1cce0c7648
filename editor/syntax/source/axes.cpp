#include "editor/syntax/source/axes.h"

#include "editor/syntax/source/expression.h"

#include <algorithm>

namespace raywright::source {

int axisVoteOf(std::string_view name)
{
    const std::string key = keyOf(name);
    if (key.empty() || containsOneOf(key, "index idx max array"))
        return 0;
    const bool startsWithAxis =
        name.size() > 1 && (name[1] < 'a' || name[1] > 'z') && !key.ends_with('x') && !key.ends_with('y');
    const char letter = startsWithAxis ? key.front() : key.back();
    return int(letter == 'x') - int(letter == 'y');
}

int rowVoteAt(std::string_view code, std::size_t from)
{
    const std::vector<Token> tokens = tokensOf(code, {from, code.size()}, 32);
    const auto close = std::ranges::find(tokens, "]", &Token::text);
    if (close == tokens.end() || !tokens[0].is('[') || close + 1 == tokens.end() || close[1].is('='))
        return 0;
    auto first = tokens.begin();
    auto last = close;
    if (!close[1].is('[')) {
        const auto times = std::ranges::find(first, close, "*", &Token::text);
        if (times == close)
            return 0;
        last = std::ranges::find(times, close, "+", &Token::text);
        first = std::ranges::find(std::make_reverse_iterator(times), tokens.rend(), "+", &Token::text).base();
    }
    int vote = 0;
    for (; first != last && (vote == 0 || !close[1].is('[')); ++first)
        vote += first->isName() ? axisVoteOf(first->text) : 0;
    return std::clamp(vote, -1, 1);
}

std::optional<AxisOrder> axisOrderByDimensions(std::string_view code, const MapArray& array)
{
    const auto name = array.dimensions.size() == 2 ? soleName(code, array.dimensions[0]) : std::nullopt;
    const std::string key = name ? keyOf(name->text) : "";
    if (key.ends_with("width") || key.ends_with('w') || key.ends_with('x'))
        return AxisOrder::XDown;
    const bool isHeight = key.ends_with("height") || key.ends_with('h') || key.ends_with('y');
    return isHeight ? std::optional(AxisOrder::XAcross) : std::nullopt;
}

} // namespace raywright::source
