#pragma once

#include "editor/formats/format.h"

#include <array>

namespace raywright {

struct CHeaderStyle {
    /// What the header's names begin with.
    std::string prefix;
    bool hasTexels = false;

    bool operator==(const CHeaderStyle&) const = default;
};

/// By TileKind, and by PropertyValue's alternatives.
constexpr std::array<std::string_view, 4> kCKindNames{"RW_VOID", "RW_FLOOR", "RW_WALL", "RW_DOOR"};
constexpr std::array<std::string_view, 5> kCTypeNames{"RW_BOOL", "RW_INTEGER", "RW_NUMBER", "RW_TEXT", "RW_JSON"};

/// An identifier from a file's name.
std::string cPrefixFor(const QString& path);

std::string cHeaderText(const WriteRequest& request, const CHeaderStyle& style);

} // namespace raywright
