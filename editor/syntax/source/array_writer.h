#pragma once

#include "editor/syntax/source/map_array.h"
#include "editor/syntax/source/rewriting.h"

namespace raywright::source {

/// What takes the place of `array.inner`, in the array's own spacing and spelling and with its comments.
std::string rewrittenArray(const SourceText& source, const MapArray& array, const ValueRows& values);

} // namespace raywright::source
