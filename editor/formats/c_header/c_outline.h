#pragma once

#include "editor/syntax/source/masking.h"

#include <string>
#include <string_view>
#include <vector>

namespace raywright {

/// One of a header's tables or constants. Views point into the header's text.
struct CDeclaration {
    /// In lower case for a table and in upper case for a constant, without the header's prefix.
    std::string name;
    /// With the end of its line, if nothing else stands there.
    std::string_view whole;
    /// Empty for a constant.
    std::string_view type;
    std::string_view value;
};

/// Where the parts that we generate stand among whatever else a header holds.
struct COutline {
    std::string_view text;
    /// The text with its comments blanked, byte for byte.
    std::string code;
    /// What `#if` leaves out.
    std::vector<source::Span> inactive;
    /// What the header's names begin with; empty where the text holds no level.
    std::string prefix;
    /// In the order of the text.
    std::vector<CDeclaration> declarations;

    const CDeclaration* find(std::string_view name) const;
    std::string_view codeOf(std::string_view part) const;
};

/// Only in a header with this constant are the names of the scenery ours. In any other they are its user's.
constexpr const char* kCSceneryMark = "RAYWRIGHT_FORMAT";
/// A table, struct or constant of c_scenery.h, without the header's prefix.
bool isSceneryName(const std::string& name);
/// Whether a table is only ever written whole, as it is long and is made from other things.
bool isWrittenWhole(const std::string& name);

COutline outlineOfHeader(std::string_view text);

/// The same header, with all the names that we generate under another prefix.
std::string withPrefix(std::string_view text, const std::string& from, const std::string& to);
std::string upperCaseOf(const std::string& prefix);

} // namespace raywright
