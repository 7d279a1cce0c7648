#include "editor/formats/c_header/c_tables.h"

#include "editor/syntax/tree/bracket_nodes.h"

namespace raywright {

Node CTables::declared(const std::string& name) const
{
    const CDeclaration* found = m_header.find(name);
    if (!found) {
        throw Fault{m_header.text, QObject::tr("%1 is missing from this header; put it back, or export with --replace")
                                       .arg(stringOf(m_header.prefix + '_' + name))};
    }
    Node value = parseInitialiser(found->value);
    if (name == "level")
        return m_structs.asOurs(std::move(value), found->type);
    for (Node& row : value.children)
        row = m_structs.asOurs(std::move(row), found->type);
    return value;
}

Node CTables::table(const std::string& name, const std::string& counted) const
{
    const CDeclaration* count = m_header.find(counted + "_COUNT");
    return count && count->value == "0" ? Node{} : declared(name);
}

Node CTables::optionalTable(const std::string& name, const std::string& counted) const
{
    return m_header.find(name) ? table(name, counted) : Node{};
}

std::optional<Node> CTables::constant(std::string_view name) const
{
    const CDeclaration* found = m_header.find(name);
    if (!found)
        return std::nullopt;
    const std::string_view value = found->value;
    const bool hasBrackets = value.starts_with('(') && value.ends_with(')');
    return Node{.value = value, .content = std::string(hasBrackets ? value.substr(1, value.size() - 2) : value)};
}

} // namespace raywright
