#pragma once

#include "editor/formats/tiled/links.h"

namespace raywright {

/// A map or an object in the other syntax, as Tiled would save it. `tag` is its name in XML. Throws a Fault.
std::string convertedMarkup(const Node& node, std::string_view tag, const LinkBase& base);

} // namespace raywright
