#pragma once

#include "editor/syntax/source/map_array.h"

#include <array>

namespace raywright::source {

/// Whose way of writing a map a file follows. Each is both a format and a game.
enum class Dialect : std::uint8_t { Lodev, Tinyraycaster, Sysprog21, Boreskov };

constexpr const char* nameOf(Dialect dialect)
{
    return std::array{"lodev", "tinyraycaster", "sysprog21", "boreskov"}[std::size_t(dialect)];
}

constexpr Dialect dialectOf(Layout layout)
{
    return layout == Layout::Joined    ? Dialect::Tinyraycaster
           : layout == Layout::Packed  ? Dialect::Sysprog21
           : layout == Layout::Strings ? Dialect::Boreskov
                                       : Dialect::Lodev;
}

constexpr bool hasSprites(Dialect dialect)
{
    return dialect == Dialect::Lodev || dialect == Dialect::Tinyraycaster;
}

} // namespace raywright::source
