#include "editor/syntax/tree/tree_editor.h"

#include <algorithm>

namespace raywright {
namespace {

std::string_view placeAfter(std::string_view part)
{
    return part.substr(part.size());
}

bool isSelfClosing(const Node& element)
{
    return element.whole.end() - element.value.begin() == 2;
}

std::string_view withoutFinalSpace(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// The white space that follows a comma in a JSON list or object that is not empty.
std::string_view spacingOf(const Node& parent)
{
    const std::string_view before(parent.value.begin(), parent.children.back().whole.begin());
    const std::string_view space = before.substr(before.find_last_not_of(" \t\r\n") + 1);
    return space.empty() && parent.children.size() == 1 ? " " : space;
}

void escapeLineEnds(TreeEditor& editor, const Node& node)
{
    for (const Node& child : node.children)
        escapeLineEnds(editor, child);
    const bool holdsOnlyText = node.children.empty() || node.children.back().isScalar();
    if (node.kind == Node::Kind::Element && holdsOnlyText && node.content.find('\n') != std::string::npos)
        editor.replace(node.value, xmlValue(node.content));
}

} // namespace

void TreeEditor::replace(std::string_view part, std::string text)
{
    m_changes.push_back({part, std::move(text)});
}

void TreeEditor::replaceValue(const Node& node, std::string_view piece)
{
    std::string text = withLineStarts(piece, lineStartAt(node.whole));
    if (node.kind == Node::Kind::Element && isSelfClosing(node))
        replace({node.value.begin(), node.whole.end()}, '>' + text + "</" + std::string(node.name) + '>');
    else
        replace(node.value, std::move(text));
}

void TreeEditor::replaceWhole(const Node& node, std::string_view piece)
{
    replace(node.whole, withLineStarts(piece, lineStartAt(node.whole)));
}

void TreeEditor::set(const Node& parent, std::string_view key, const PropertyValue& value)
{
    const std::string spelled = parent.isXml() ? xmlValue(value) : jsonValue(value);
    if (const auto child = std::ranges::find(parent.children, key, &Node::name); child != parent.children.end())
        return replace(child->value, spelled);
    if (!parent.isXml())
        return add(parent, jsonMember(key, spelled));
    const auto elements = std::ranges::find(parent.children, Node::Kind::Element, &Node::kind);
    replace(placeAfter(elements == parent.children.begin() ? parent.name : elements[-1].whole),
            ' ' + std::string(key) + "=\"" + spelled + '"');
}

void TreeEditor::remove(const Node& parent, const Node& child)
{
    m_children[&parent].removed.insert(&child);
}

void TreeEditor::add(const Node& parent, std::string piece, Side side)
{
    m_children[&parent].added.emplace_back(std::move(piece), side);
}

void TreeEditor::addBefore(const Node& parent, const Node& sibling, std::string_view piece)
{
    const std::string lineStart = lineStartAt(sibling.whole);
    const std::string gap = parent.isXml() ? lineStart : ',' + std::string(spacingOf(parent));
    replace(sibling.whole.substr(0, 0), withLineStarts(piece, lineStart) + gap);
}

std::string TreeEditor::pieceOf(const Node& node) const
{
    TreeEditor inner(node.whole);
    escapeLineEnds(inner, node);
    const std::string text = inner.finish();
    const std::string indent = lineStartAt(node.whole).substr(m_newline.size());
    std::string piece;
    for (std::string_view rest = text; !rest.empty();) {
        const TextLine line = takeLine(rest);
        piece.append(line.text.substr(line.text.starts_with(indent) ? indent.size() : 0));
        piece.append(line.ending.empty() ? "" : "\n");
    }
    return piece;
}

std::string TreeEditor::lineStartAt(std::string_view part) const
{
    // A file on one line has no indentation, and looking for its start each time would take quadratic time.
    constexpr std::size_t kReach = 400;
    const std::size_t offset = part.data() - m_text.data();
    std::string_view line = m_text.substr(offset - std::min(offset, kReach), std::min(offset, kReach));
    line.remove_prefix(line.find_last_of("\r\n") + 1);
    return std::string(m_newline).append(line.substr(0, line.find_first_not_of(" \t")));
}

void TreeEditor::changeJsonChildren(const Node& parent, const ChildChanges& changes)
{
    const std::vector<Node>& children = parent.children;
    bool hasKept = false;
    for (std::size_t i = 0; i < children.size(); ++i) {
        const std::string_view whole = children[i].whole;
        if (!changes.removed.contains(&children[i]))
            hasKept = true;
        else if (hasKept)
            replace({children[i - 1].whole.end(), whole.end()}, {});
        else if (i + 1 < children.size())
            replace({whole.begin(), children[i + 1].whole.begin()}, {});
    }
    const std::string lineStart = hasKept ? lineStartAt(children.back().whole) : lineStartAt(parent.whole) + "  ";
    std::string added;
    for (const auto& [piece, side] : changes.added) {
        const std::string_view gap = hasKept && piece.find('\n') == std::string::npos ? spacingOf(parent) : lineStart;
        added.append(hasKept || !added.empty() ? "," : "").append(gap).append(withLineStarts(piece, lineStart));
    }
    if (hasKept)
        replace(placeAfter(children.back().whole), std::move(added));
    else
        replace(parent.inside(), added.empty() ? added : added + lineStartAt(parent.whole));
}

void TreeEditor::changeXmlChildren(const Node& parent, const ChildChanges& changes)
{
    std::map<std::string_view, const Node*> lastOfTag;
    std::string lineStart = lineStartAt(parent.whole) + ' ';
    for (const Node& child : parent.children) {
        if (child.kind == Node::Kind::Element && lastOfTag.empty())
            lineStart = lineStartAt(child.whole);
        if (child.kind == Node::Kind::Element)
            lastOfTag[child.name] = &child;
        if (changes.removed.contains(&child))
            replace({withoutFinalSpace({parent.whole.begin(), child.whole.begin()}).end(), child.whole.end()}, {});
    }
    std::string first;
    std::string last;
    for (const auto& [piece, side] : changes.added) {
        const std::string line = lineStart + withLineStarts(piece, lineStart);
        if (const auto sibling = lastOfTag.find(piece.substr(1, piece.find_first_of(" />") - 1));
            sibling != lastOfTag.end())
            replace(placeAfter(sibling->second->whole), line);
        else
            (side == Side::First ? first : last) += line;
    }
    if (!isSelfClosing(parent)) {
        replace(parent.value.substr(0, 0), std::move(first));
        replace(placeAfter(withoutFinalSpace(parent.value)), std::move(last));
    } else if (!changes.added.empty()) {
        replace({parent.value.begin(), parent.whole.end()},
                '>' + first + last + lineStartAt(parent.whole) + "</" + std::string(parent.name) + '>');
    }
}

std::string TreeEditor::finish()
{
    for (const auto& [parent, changes] : m_children) {
        if (parent->isXml())
            changeXmlChildren(*parent, changes);
        else
            changeJsonChildren(*parent, changes);
    }
    return withPatches(m_text, std::move(m_changes));
}

} // namespace raywright
