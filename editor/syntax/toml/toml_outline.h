#pragma once

#include "editor/files/diagnostic.h"

#include <string>
#include <string_view>
#include <vector>

namespace raywright {

/// Byte offsets into a text.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// A header with its lines, a `key = value`, or an array's element: where it stands, not what it means.
struct TomlPiece {
    enum class Shape : std::uint8_t { Scalar, Array, InlineTable, Section, ArraySection };

    Shape shape = Shape::Scalar;
    std::size_t begin = 0;
    /// The dotted parts, as they are spelled.
    std::vector<TextSpan> key;
    /// For a section, its header.
    TextSpan value;
    std::vector<TomlPiece> children;

    bool isSection() const { return shape == Shape::Section || shape == Shape::ArraySection; }
};

/// The sections of a TOML text; the first is what comes before any header. Refuses the nesting and the bulk that would
/// break toml++. Other faults are left for toml++ to name: the outline of such a text is a guess.
Result<std::vector<TomlPiece>> outlineOf(std::string_view toml);

/// The value of one of the first section's plain keys.
const TomlPiece* findTopLevel(const std::vector<TomlPiece>& outline, std::string_view toml, std::string_view name);

} // namespace raywright
