#pragma once

#include "editor/formats/c_header/c_outline.h"
#include "editor/formats/format.h"

#include <set>

namespace raywright {

/// The words after the prefix, such as "zones", of the names that the user's own code in a header mentions.
std::set<std::string> namesUsedIn(const COutline& file);

/// The file with the values of a newly generated header, and all else as it was. Comments in a table stay with their
/// rows; `sprites` says which those are. Throws a Fault.
std::string patchedHeader(const COutline& file, const COutline& generated, std::span<const Tie> sprites);

} // namespace raywright
