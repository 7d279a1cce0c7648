#pragma once

#include "editor/formats/cub/cub_symbols.h"
#include "editor/formats/format.h"

#include <functional>

namespace raywright {

/// The bytes of a file with these cells.
using GridSpelling = std::function<QByteArray(const SymbolGrid&)>;

/// For a file whose inner spaces stand for cells. Each stays a space if it would be read as that cell again, and a note
/// tells of the others. In an export, `top` is the row of `wanted` that lies on the file's first.
QByteArray spelledWithSpaces(const WriteRequest& request, const CubTarget& target, const SymbolGrid& wanted, int top,
                             const GridSpelling& spell, Written& written);

} // namespace raywright
