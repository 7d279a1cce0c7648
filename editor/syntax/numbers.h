#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace raywright {

// None of these follows the user's locale.

/// The shortest decimal that reads back the same: 90, 0.1.
std::string numberText(double number);
/// The same, but never spelled as an integer: 90.0.
std::string floatText(double number);
/// #rrggbb
std::string colourText(std::uint32_t colour);

/// The whole text must be the number, apart from spaces round it, and the number must be finite.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);
std::optional<std::uint32_t> parseColour(std::string_view text);

} // namespace raywright
