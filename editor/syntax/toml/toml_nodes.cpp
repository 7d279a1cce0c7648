#include "editor/syntax/toml/toml_nodes.h"

#include <algorithm>
#include <sstream>

namespace raywright {

std::vector<std::string> keysOf(const toml::table& table)
{
    std::vector<std::pair<toml::source_position, std::string_view>> placed;
    for (const auto& [key, value] : table)
        placed.emplace_back(value.source().begin, key.str());
    std::ranges::stable_sort(placed, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<std::string> names;
    names.reserve(placed.size());
    for (const auto& entry : placed)
        names.emplace_back(entry.second);
    return names;
}

PropertyValue propertyOf(const toml::node& node)
{
    if (const auto* flag = node.as_boolean())
        return flag->get();
    if (const auto* whole = node.as_integer())
        return whole->get();
    if (const auto* number = node.as_floating_point())
        return number->get();
    if (const auto* text = node.as_string())
        return text->get();
    CompoundValue compound;
    if (const auto* table = node.as_table()) {
        compound.kind = CompoundValue::Kind::Table;
        for (const std::string& key : keysOf(*table))
            compound.members.push_back({key, propertyOf(*table->get(key))});
    } else if (const auto* array = node.as_array()) {
        for (const toml::node& element : *array)
            compound.members.push_back({{}, propertyOf(element)});
    } else {
        std::ostringstream date;
        date << toml::toml_formatter(node);
        return DateValue{date.str()};
    }
    return compound;
}

} // namespace raywright
