#include "engine/games/setting_fields.h"

#include <charconv>
#include <limits>

namespace raywright {

double numberIn(const PropertyValue& value)
{
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return double(*whole);
    const auto* number = std::get_if<double>(&value);
    return number ? *number : std::numeric_limits<double>::quiet_NaN();
}

std::optional<Colour> colourIn(const PropertyValue& value)
{
    const auto* text = std::get_if<std::string>(&value);
    if (!text || text->size() != 7 || text->front() != '#')
        return std::nullopt;
    Colour colour = 0;
    const char* end = text->data() + text->size();
    return std::from_chars(text->data() + 1, end, colour, 16).ptr == end ? std::optional(colour) : std::nullopt;
}

std::string textOfColour(Colour colour)
{
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[colour >> shift & 0xf];
    return text;
}

bool GameSetting::accepts(const PropertyValue& value) const
{
    const double number = numberIn(value);
    const auto* text = std::get_if<std::string>(&value);
    switch (type) {
    case Type::Flag:
        return std::holds_alternative<bool>(value);
    case Type::Integer:
        return number >= min && number <= max && number == std::floor(number);
    case Type::Number:
        return number >= min && number <= max;
    case Type::Choice:
        return text && std::ranges::find(choices, *text) != choices.end();
    case Type::Colour:
        return colourIn(value).has_value();
    }
    return false;
}

} // namespace raywright
