#include "editor/syntax/tree/node.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <QObject>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace raywright {
namespace {

Fault wrongValue(const Node& node, const QString& expected)
{
    const QString subject = node.name.empty() ? QObject::tr("this") : '"' + stringOf(node.name.substr(0, 60)) + '"';
    return {node.value, QObject::tr("%1 must be %2").arg(subject, expected)};
}

} // namespace

const Node* Node::find(std::string_view childName) const
{
    const auto found = std::ranges::find(children, childName, &Node::name);
    return found == children.end() || (found->kind == Kind::Word && found->value == "null") ? nullptr : &*found;
}

std::string_view Node::inside() const
{
    return kind == Kind::Array || kind == Kind::Object ? value.substr(1, value.size() - 2) : value;
}

const Node& Node::at(std::string_view childName) const
{
    if (const Node* child = find(childName))
        return *child;
    throw Fault{whole, QObject::tr("\"%1\" is missing here").arg(stringOf(childName))};
}

const std::vector<Node>& Node::elements() const
{
    if (kind != Kind::Array)
        throw wrongValue(*this, QObject::tr("a list"));
    return children;
}

std::string Node::key() const
{
    return unescapedJson(name);
}

const std::string& Node::text() const
{
    if (kind == Kind::Array || kind == Kind::Object)
        throw wrongValue(*this, QObject::tr("text"));
    return content;
}

double Node::number() const
{
    if (const auto number = isScalar() ? parseNumber(text()) : std::nullopt)
        return *number;
    throw wrongValue(*this, QObject::tr("a finite number, with a point before any decimals"));
}

int Node::integer(int least, int most) const
{
    const double found = number();
    if (found != std::floor(found) || found < least || found > most)
        throw wrongValue(*this, QObject::tr("a whole number from %1 to %2").arg(least).arg(most));
    return int(found);
}

bool Node::flag() const
{
    const QByteArray word = QByteArray::fromStdString(text()).toLower();
    if (word != "true" && word != "false" && word != "1" && word != "0")
        throw wrongValue(*this, QObject::tr("true or false"));
    return word == "true" || word == "1";
}

std::string Node::textOf(std::string_view childName, std::string_view absent) const
{
    const Node* child = find(childName);
    return child ? child->text() : std::string(absent);
}

double Node::numberOf(std::string_view childName, double absent) const
{
    const Node* child = find(childName);
    return child ? child->number() : absent;
}

int Node::countOf(std::string_view childName, int absent) const
{
    const Node* child = find(childName);
    return child ? child->integer(0) : absent;
}

void NodeBudget::spend(std::string_view place, int depth)
{
    constexpr int kMaxDepth = 100;
    constexpr int kMaxNodes = 4'000'000;
    throwIfStopped();
    if (depth > kMaxDepth)
        throw Fault{place, QObject::tr("this is nested more than the limit of %1 deep").arg(kMaxDepth)};
    if (++m_spent > kMaxNodes)
        throw Fault{place, QObject::tr("the file has more than the limit of %1 values").arg(kMaxNodes)};
}

void requireShortList(std::size_t count, std::string_view place)
{
    if (count > std::size_t{2} * kMaxSprites)
        throw Fault{place, QObject::tr("there are too many entries here: the limit is %1").arg(kMaxSprites)};
}

std::string_view leadingRowOfNumbers(std::string_view text)
{
    return text.substr(0, leadingLength(text, [](char c) {
                           return int(isDecimalDigit(c)) + int(c == ',') + int(c == '-') + int(c == ' ')
                                      + int(c == '\n') + int(c == '\r') + int(c == '\t')
                                  > 0;
                       }));
}

SpelledNumber takeWholeNumber(std::string_view& text)
{
    const char* const start = std::ranges::find_if_not(text, isWhiteSpace);
    if (start == text.end())
        return {};
    const char* const comma = std::find(start, text.end(), ',');
    std::string_view spelling(start, comma);
    while (!spelling.empty() && isWhiteSpace(spelling.back()))
        spelling.remove_suffix(1);
    std::int64_t value = 0;
    if (const auto [end, fault] = std::from_chars(start, spelling.end(), value);
        fault != std::errc() || end != spelling.end()) {
        constexpr double kLargest = 1e15;
        const double real = parseNumber(spelling).value_or(kLargest);
        if (std::abs(real) >= kLargest || real != std::floor(real))
            throw Fault{spelling, QObject::tr("each cell must be a whole number, with a comma after it")};
        value = std::int64_t(real);
    }
    text = {comma + int(comma != text.end()), text.end()};
    return {value, spelling};
}

} // namespace raywright
