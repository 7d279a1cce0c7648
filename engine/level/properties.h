#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace raywright {

struct Member;

/// A list or a table of further values, in their order.
struct CompoundValue {
    enum class Kind : std::uint8_t { List, Table };

    Kind kind = Kind::List;
    std::vector<Member> members;

    bool operator==(const CompoundValue& other) const;
};

struct NullValue {
    bool operator==(const NullValue&) const = default;
};

/// A date, a time or both, as RFC 3339 writes them.
struct DateValue {
    std::string text;

    bool operator==(const DateValue&) const = default;
};

/// A link to a file, which must lead to the same file wherever the level is saved.
struct FileValue {
    std::string path;
    /// Absolute: where a relative path starts.
    std::string folder;

    bool operator==(const FileValue&) const = default;
};

using PropertyValue =
    std::variant<bool, std::int64_t, double, std::string, CompoundValue, NullValue, DateValue, FileValue>;
using Properties = std::map<std::string, PropertyValue, std::less<>>;

struct Member {
    /// Empty in a list.
    std::string key;
    PropertyValue value;

    bool operator==(const Member&) const = default;
};

} // namespace raywright
