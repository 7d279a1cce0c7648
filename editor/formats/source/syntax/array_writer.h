#pragma once

#include "editor/formats/source/syntax/map_array.h"
#include "editor/formats/source/syntax/rewriting.h"

namespace raywright::source {

/// What takes the place of `array.inner`, in the array's own spacing and spelling and with its comments.
std::string rewrittenArray(const SourceText& source, const MapArray& array, const ValueRows& values);

} // namespace raywright::source
