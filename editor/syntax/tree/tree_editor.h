#pragma once

#include "editor/syntax/text_patch.h"
#include "editor/syntax/tree/node.h"
#include "editor/syntax/tree/spelling.h"

#include <map>
#include <set>

namespace raywright {

/// Collects changes to the nodes of a JSON or XML text, and leaves every other byte as it is.
class TreeEditor {
public:
    /// Where a new XML element goes if it has no sibling of its tag to follow. New JSON members go last.
    enum class Side : std::uint8_t { First, Last };

    explicit TreeEditor(std::string_view text) : m_text(text), m_newline(lineEndingOf(text)) {}

    /// `part` is a view into the text. Of changes that overlap, the outer or else the earlier one holds.
    void replace(std::string_view part, std::string text);
    /// Puts a piece in the place of a node's value, with its lines indented like the node's first.
    void replaceValue(const Node& node, std::string_view piece);
    /// The same, with its name or tags.
    void replaceWhole(const Node& node, std::string_view piece);
    /// An attribute or a member.
    void set(const Node& parent, std::string_view key, const PropertyValue& value);
    void remove(const Node& parent, const Node& child);
    /// It is spaced like its siblings.
    void add(const Node& parent, std::string piece, Side side = Side::Last);
    /// The sibling must not be removed.
    void addBefore(const Node& parent, const Node& sibling, std::string_view piece);

    /// A node's text as a piece, which means the same however it is indented.
    std::string pieceOf(const Node& node) const;

    std::string finish();

private:
    struct ChildChanges {
        std::set<const Node*> removed;
        std::vector<std::pair<std::string, Side>> added;
    };

    std::string lineStartAt(std::string_view part) const;
    void changeJsonChildren(const Node& parent, const ChildChanges& changes);
    void changeXmlChildren(const Node& parent, const ChildChanges& changes);

    std::string_view m_text;
    std::string_view m_newline;
    std::vector<TextPatch> m_changes;
    std::map<const Node*, ChildChanges> m_children;
};

} // namespace raywright
