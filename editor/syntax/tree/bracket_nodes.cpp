#include "editor/syntax/tree/bracket_nodes.h"

#include "editor/syntax/numbers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QObject>

#include <algorithm>
#include <charconv>

namespace raywright {
namespace {

/// Knows the escapes that we write.
std::string unescapedC(std::string_view spelling)
{
    std::string bytes = " "; // Keeps a leading U+FEFF from being dropped.
    for (const char* at = spelling.begin(); at < spelling.end();) {
        const bool isEscaped = *at == '\\' && at + 1 < spelling.end();
        at += int(isEscaped);
        unsigned code = isEscaped && *at == 'n' ? '\n' : isEscaped && *at == 't' ? '\t' : uchar(*at);
        const auto digits = isEscaped ? std::min<std::ptrdiff_t>(3, spelling.end() - at) : 0;
        at = std::max(at + 1, std::from_chars(at, at + digits, code, 8).ptr);
        bytes += char(code);
    }
    // Octal escapes can spell bytes that are not UTF-8.
    return stringOf(bytes).toStdString().substr(1);
}

/// Finds where values begin and end. It checks no grammar, and stops at the end of any text.
class SpanFinder {
public:
    enum class Dialect : std::uint8_t { Json, C };

    SpanFinder(std::string_view text, Dialect dialect) : m_rest(text), m_isC(dialect == Dialect::C) {}

    Node value(int depth = 0)
    {
        skipSeparators();
        m_budget.spend(m_rest, depth);
        const char* const start = m_rest.data();
        Node node;
        if (m_rest.starts_with('"')) {
            const std::string_view spelling = string();
            node = {.kind = Node::Kind::String, .content = m_isC ? unescapedC(spelling) : unescapedJson(spelling)};
        } else if (m_rest.starts_with('{') || m_rest.starts_with('[')) {
            node.kind = m_isC || m_rest[0] == '[' ? Node::Kind::Array : Node::Kind::Object;
            members(node, depth);
        } else {
            const auto isMark = [](char c) { return isWhiteSpace(c) || c == ',' || c == ']' || c == '}' || c == '/'; };
            node.content.assign(start, std::find_if(start + int(!m_rest.empty()), m_rest.end(), isMark));
            m_rest.remove_prefix(node.content.size());
        }
        node.whole = node.value = {start, m_rest.begin()};
        return node;
    }

    /// The insides of the arrays that have no children of their own.
    const std::vector<std::string_view>& longNumbers() const { return m_longNumbers; }

private:
    void skipSeparators()
    {
        while (!m_rest.empty()) {
            if (isWhiteSpace(m_rest[0]) || m_rest[0] == ',' || m_rest[0] == ':')
                m_rest.remove_prefix(1);
            else if (m_rest.starts_with("//"))
                takeLine(m_rest);
            else if (m_rest.starts_with("/*"))
                m_rest.remove_prefix(std::min(m_rest.find("*/", 2), m_rest.size() - 2) + 2);
            else
                break;
        }
    }

    std::string_view string()
    {
        std::size_t end = 1;
        while (end < m_rest.size() && m_rest[end] != '"')
            end += m_rest[end] == '\\' ? 2 : 1;
        return std::exchange(m_rest, m_rest.substr(std::min(end + 1, m_rest.size()))).substr(1, end - 1);
    }

    bool isAtCloser() const { return m_rest.starts_with(']') || m_rest.starts_with('}'); }

    /// A node for each cell of a large grid would take far more memory than the level.
    void skipLongNumbers()
    {
        constexpr std::size_t kLong = 128;
        const std::string_view numbers = leadingRowOfNumbers(m_rest);
        m_rest.remove_prefix(numbers.size());
        if (numbers.size() >= kLong && isAtCloser())
            m_longNumbers.push_back(numbers);
        else
            m_rest = {numbers.begin(), m_rest.end()};
    }

    void members(Node& node, int depth)
    {
        m_rest.remove_prefix(1);
        if (node.kind == Node::Kind::Array)
            skipLongNumbers();
        for (skipSeparators(); !m_rest.empty() && !isAtCloser(); skipSeparators()) {
            requireShortList(node.children.size(), m_rest);
            const char* const start = m_rest.data();
            const std::string_view name = node.kind == Node::Kind::Object ? string() : std::string_view();
            Node& child = node.children.emplace_back(value(depth + 1));
            child.name = name;
            child.whole = {start, m_rest.begin()};
        }
        if (m_isC && m_rest.empty())
            throw Fault{m_rest, QObject::tr("the file ends before a closing brace")};
        m_rest.remove_prefix(int(!m_rest.empty()));
    }

    std::string_view m_rest;
    bool m_isC;
    NodeBudget m_budget;
    std::vector<std::string_view> m_longNumbers;
};

/// Readers disagree on which of the two holds.
void refuseRepeatedKeys(const Node& node)
{
    std::vector<std::string_view> keys;
    for (const Node& child : node.children) {
        refuseRepeatedKeys(child);
        if (node.kind == Node::Kind::Object)
            keys.push_back(child.name);
    }
    std::ranges::stable_sort(keys);
    if (const auto twice = std::ranges::adjacent_find(keys); twice != keys.end())
        throw Fault{twice[1], QObject::tr("this key stands twice; remove one")};
}

} // namespace

Node parseJson(std::string_view text)
{
    if (std::ranges::all_of(text, isWhiteSpace))
        throw Fault{text, QObject::tr("the file is empty")};
    // The spans come first: they hold the text to the limits, and spare Qt the cells, at 16 bytes each.
    SpanFinder finder(text, SpanFinder::Dialect::Json);
    Node root = finder.value();
    QJsonParseError error;
    if (QJsonDocument::fromJson(encodeText(withoutParts(text, finder.longNumbers())), &error).isNull()) {
        std::size_t offset = std::max<qsizetype>(error.offset - 1, 0);
        for (const std::string_view numbers : finder.longNumbers())
            offset += text.data() + std::min(offset, text.size()) >= numbers.data() ? numbers.size() : 0;
        throw Fault{text.substr(std::min(offset, text.size())),
                    QObject::tr("this is not valid JSON: %1").arg(error.errorString())};
    }
    refuseRepeatedKeys(root);
    return root;
}

Node outlineJson(std::string_view text)
{
    return SpanFinder(text, SpanFinder::Dialect::Json).value();
}

Node parseInitialiser(std::string_view text)
{
    return SpanFinder(text, SpanFinder::Dialect::C).value();
}

PropertyValue valueOfJson(const Node& node)
{
    if (node.kind == Node::Kind::String)
        return node.text();
    if (node.kind == Node::Kind::Word) {
        if (node.value == "null")
            return NullValue();
        if (node.value == "true" || node.value == "false")
            return node.flag();
        const auto whole = parseInteger(node.value);
        return whole ? PropertyValue(*whole) : node.number();
    }
    const bool isList = node.kind == Node::Kind::Array;
    CompoundValue compound{isList ? CompoundValue::Kind::List : CompoundValue::Kind::Table};
    for (const Node& child : node.children)
        compound.members.push_back({child.key(), valueOfJson(child)});
    std::string_view numbers = isList && node.children.empty() ? node.inside() : "";
    while (const auto number = takeWholeNumber(numbers)) {
        requireShortList(compound.members.size(), number.spelling);
        compound.members.push_back({{}, number.value});
    }
    return compound;
}

std::string unescapedJson(std::string_view spelling)
{
    if (spelling.find('\\') == std::string_view::npos)
        return std::string(spelling);
    const QByteArray list = "[\"" + encodeText(spelling) + "\"]";
    return QJsonDocument::fromJson(list)[0].toString().toStdString();
}

} // namespace raywright
