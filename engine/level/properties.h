#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <variant>

namespace raywright {

/// A list, table or date that someone typed as a property, kept as its TOML text.
struct CompoundValue {
    std::string toml;

    bool operator==(const CompoundValue&) const = default;
};

using PropertyValue = std::variant<bool, std::int64_t, double, std::string, CompoundValue>;
using Properties = std::map<std::string, PropertyValue, std::less<>>;

} // namespace raywright
