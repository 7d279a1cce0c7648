#pragma once

// Nearly all of a large map's file is small numbers between commas, so these set the pace of opening and saving.

#include <charconv>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>

namespace raywright {

constexpr bool isWhiteSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

constexpr bool isDecimalDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// So many always fit an int.
constexpr int kMostPlainDigits = 9;

/// Without a spelling it is no number. A std::optional would pass through memory, and halve the speed.
struct SpelledNumber {
    std::int64_t value = 0;
    std::string_view spelling;

    explicit operator bool() const { return spelling.data() != nullptr; }
};

/// Takes white space, digits and a separator off the text. Anything else is left for the format's own rules.
inline SpelledNumber takePlainNumber(std::string_view& text, char separator = ',')
{
    const char* at = text.data();
    const char* const end = at + text.size();
    while (at != end && isWhiteSpace(*at))
        ++at;
    if (end - at < 2 || !isDecimalDigit(*at))
        return {};
    const char* const start = at;
    int value = *at++ - '0';
    for (; *at != separator; ++at) {
        if (!isDecimalDigit(*at) || at + 1 == end || at - start == kMostPlainDigits)
            return {};
        value = value * 10 + (*at - '0');
    }
    text = {at + 1, end};
    return {value, {start, at}};
}

/// How many characters at the start of the text pass a test, which should have no branches.
template <typename Test>
std::size_t leadingLength(std::string_view text, const Test& passes)
{
    // A block with no early exit is tested by vector instructions.
    constexpr std::size_t kBlock = 32;
    std::size_t length = 0;
    for (; length + kBlock <= text.size(); length += kBlock) {
        std::uint8_t passed = 0;
        for (std::size_t i = 0; i < kBlock; ++i)
            passed += passes(text[length + i]);
        if (passed < kBlock)
            break;
    }
    while (length < text.size() && passes(text[length]))
        ++length;
    return length;
}

/// With commas between them. `width`, up to 3, pads each number with spaces in front.
template <typename Number>
std::string commaSeparated(std::span<const Number> numbers, std::size_t width = 0)
{
    constexpr std::size_t kLongest = std::numeric_limits<Number>::digits10 + 3;
    std::string text(numbers.size() * kLongest, ' ');
    char* out = text.data();
    for (const Number number : numbers) {
        out += int(width > 1 && number < 10) + int(width > 2 && number < 100);
        out = std::to_chars(out, text.data() + text.size(), number).ptr;
        *out++ = ',';
    }
    text.resize(out - text.data() - int(!numbers.empty()));
    return text;
}

} // namespace raywright
