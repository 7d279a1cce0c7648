#include "editor/syntax/source/axes.h"

#include "editor/syntax/source/expression.h"

#include <algorithm>

namespace raywright::source {

int axisVoteOf(std::string_view name)
{
    const std::string key = keyOf(name);
    const bool endsInAxis = hasWord(name, "x y") && (key.ends_with('x') || key.ends_with('y'));
    if (key.empty() || containsOneOf(key, endsInAxis ? "max" : "index idx max array"))
        return 0;
    // The y of `copy` and `entry` is no word.
    if (name.size() > 3 && name.back() == 'y'
        && isOneOf(key.substr(key.size() - 3), "opy try ray ary ory ity ody ady emy key pty"))
        return 0;
    const bool startsWithAxis =
        name.size() > 1 && (name[1] < 'a' || name[1] > 'z') && !key.ends_with('x') && !key.ends_with('y');
    const char letter = startsWithAxis ? key.front() : key.back();
    return int(letter == 'x') - int(letter == 'y');
}

int rowVoteAt(std::string_view code, std::size_t from)
{
    const std::vector<Token> tokens = tokensOf(code, {from, code.size()}, 48);
    if (tokens.empty() || !tokens[0].is('['))
        return 0;
    const auto findOutside = [](auto first, auto last, std::string_view signs) {
        for (int depth = 0; first != last && (depth > 0 || !isOneOf(first->text, signs)); ++first)
            depth += int(first->opens()) - int(first->closes());
        return first;
    };
    const auto close = findOutside(tokens.begin() + 1, tokens.end(), "]");
    if (close == tokens.end() || close + 1 == tokens.end() || close[1].is('='))
        return 0;
    const auto voteOf = [](auto first, auto last) {
        const auto voter =
            std::find_if(first, last, [](const Token& token) { return token.isName() && axisVoteOf(token.text) != 0; });
        return voter == last ? 0 : axisVoteOf(voter->text);
    };
    if (close[1].is('['))
        return voteOf(tokens.begin(), close);
    // C# has `[y, x]`.
    if (const auto comma = findOutside(tokens.begin() + 1, close, ","); comma != close)
        return voteOf(tokens.begin(), comma);
    auto times = findOutside(tokens.begin() + 1, close, "*");
    times = times == close ? std::ranges::find(tokens.begin(), close, "*", &Token::text) : times;
    if (times == close)
        return 0;
    // What is added tells best, as the row may be multiplied by a size such as `mapX`.
    const auto last = findOutside(times, close, "+");
    const auto first = std::ranges::find(std::make_reverse_iterator(times), tokens.rend(), "+", &Token::text).base();
    if (const int column = last != close ? voteOf(last, close) : voteOf(tokens.begin(), first); column != 0)
        return -column;
    const auto isSize = [](const Token& token) { return keyOf(token.text).starts_with("map"); };
    return std::any_of(first, last, isSize) ? 0 : voteOf(first, last);
}

std::optional<AxisOrder> axisOrderByDimensions(const MapArray& array)
{
    const auto name = array.dimensions.size() == 2 ? soleName(array.code(), array.dimensions[0]) : std::nullopt;
    const std::string key = name ? keyOf(name->text) : "";
    if (key.ends_with("width") || key.ends_with('w') || key.ends_with('x'))
        return AxisOrder::XDown;
    const bool isHeight = key.ends_with("height") || key.ends_with('h') || key.ends_with('y');
    return isHeight ? std::optional(AxisOrder::XAcross) : std::nullopt;
}

} // namespace raywright::source
