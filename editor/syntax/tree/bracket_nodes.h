#pragma once

#include "editor/syntax/tree/node.h"
#include "engine/level/properties.h"

namespace raywright {

/// What QJsonDocument accepts, with the place of each value, which it does not keep. Throws a Fault.
Node parseJson(std::string_view text);
/// The same for text that we have spelled, which needs no checking.
Node outlineJson(std::string_view text);
/// The C initialiser that the text begins with: braces make an Array. Throws a Fault.
Node parseInitialiser(std::string_view text);

/// Throws a Fault.
PropertyValue valueOfJson(const Node& node);

/// What stands between a JSON string's quotes, as UTF-8.
std::string unescapedJson(std::string_view spelling);

} // namespace raywright
