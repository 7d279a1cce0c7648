#pragma once

#include "engine/level/properties.h"

#include <string_view>
#include <vector>

namespace raywright {

/// Named values, in the order in which they are written.
using Fields = std::vector<std::pair<std::string, PropertyValue>>;
/// Pieces of markup. Their lines end in LF, and none is indented as a whole.
using Pieces = std::vector<std::string>;

std::string jsonString(std::string_view text);
/// A list or table becomes JSON's own. A date, a file's path and an infinite number become text.
std::string jsonValue(const PropertyValue& value);
/// The same, but a number such as 2.0 keeps its point, so that it reads back as what it was.
std::string exactJson(const PropertyValue& value);
std::string jsonMember(std::string_view key, std::string_view spelledValue);
/// The fields share the first line, and each further member has one of its own.
std::string jsonObject(const Fields& fields, const Pieces& members = {});
std::string jsonArray(const Pieces& elements);

/// For an attribute in either kind of quotes. A control character, which XML cannot hold, is replaced.
std::string xmlValue(const PropertyValue& value);
std::string xmlElement(std::string_view tag, const Fields& attributes, const Pieces& children = {});

/// Without quotes or escapes. A list or table is inline TOML.
std::string plainText(const PropertyValue& value);
/// Each LF becomes `lineStart`.
std::string withLineStarts(std::string_view text, std::string_view lineStart);

} // namespace raywright
