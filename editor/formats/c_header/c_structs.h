#pragma once

#include "editor/formats/c_header/c_outline.h"
#include "editor/syntax/tree/node.h"

#include <map>
#include <optional>
#include <span>

namespace raywright {

/// The types that all headers share. The reader and the writer take the members in this order.
std::string_view cSharedTypes();
/// The struct of a word such as "layer" or "zone", which is defined where its table is.
std::string cTableType(const std::string& prefix, std::string_view word);

/// Our structs as one header has them: its user may have added members, renamed them or changed their order.
/// A type is given as it stands in a declaration.
class CStructs {
public:
    struct Member {
        std::string name;
        std::string type;
        /// What a new row gets, where the member is the user's.
        std::string neutral;
        /// Its place in our own struct.
        std::optional<std::size_t> ours;
    };

    explicit CStructs(const COutline& header);

    /// Empty for any other type.
    std::span<const Member> membersOf(std::string_view type) const;
    bool isChanged(std::string_view type) const;

    /// The header's row with only our members, in our order. It ends at the first that it lacks.
    Node asOurs(Node row, std::string_view type) const;
    /// Our row as the header needs it. The user's members come from `former`, if there is one.
    std::string asTheirs(const Node& row, std::string_view type, const Node* former = nullptr) const;

private:
    std::map<std::string, std::vector<Member>, std::less<>> m_structs;
};

/// The row with one child for each member, even where that is an expression of several words.
Node withWholeMembers(Node row);

} // namespace raywright
