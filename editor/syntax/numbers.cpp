#include "editor/syntax/numbers.h"

#include "editor/syntax/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace raywright {
namespace {

template <typename Number, typename... Base>
std::optional<Number> parseWhole(std::string_view text, Base... base)
{
    Number number{};
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return fault == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string_view withoutPlus(std::string_view text)
{
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

} // namespace

std::string numberText(double number)
{
    const double size = std::abs(number);
    if (size == 0)
        return "0";
    std::array<char, 48> digits{};
    const auto style = size >= 1e-6 && size < 1e15 ? std::chars_format::fixed : std::chars_format::scientific;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, style).ptr};
}

std::string floatText(double number)
{
    const std::string text = numberText(number);
    return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

std::string colourText(std::uint32_t colour)
{
    return '#' + QByteArray::number(colour & 0xffffff, 16).rightJustified(6, '0').toStdString();
}

std::optional<double> parseNumber(std::string_view text)
{
    const auto number = parseWhole<double>(withoutPlus(trimmed(text)));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    return parseWhole<std::int64_t>(withoutPlus(trimmed(text)));
}

std::optional<std::uint32_t> parseColour(std::string_view text)
{
    text = trimmed(text);
    return text.size() == 7 && text[0] == '#' ? parseWhole<std::uint32_t>(text.substr(1), 16) : std::nullopt;
}

} // namespace raywright
