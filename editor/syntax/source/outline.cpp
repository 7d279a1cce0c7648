#include "editor/syntax/source/outline.h"

#include "editor/syntax/source/expression.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace raywright::source {
namespace {

std::optional<double> lengthOfList(std::string_view code, const Assignment* list, bool isOfRow)
{
    if (!list || list->kind != Assignment::Kind::Listing || list->list.itemCount < 2)
        return std::nullopt;
    if (!isOfRow || !list->list.lists.empty())
        return double(isOfRow ? list->list.lists[0].itemCount : list->list.itemCount);
    const Token row = Tokens(code, list->list.inner).next();
    return row.kind == Token::Kind::Quoted ? std::optional(double(insideOfQuoted(row).size())) : std::nullopt;
}

} // namespace

constexpr int kMaxNameChain = 16;
constexpr std::size_t kMaxSizeLike = 200;

Outline::Outline(MaskedText text, Language language)
    : m_text(std::move(text)), m_language(language), m_assignments(assignmentsOf(m_text, language)),
      m_worked(m_assignments.size())
{
    for (std::size_t i = 0; i < m_assignments.size(); ++i)
        m_byName[m_assignments[i].name].push_back(i);
    for (std::size_t i = 0; i < m_assignments.size(); ++i) {
        const Assignment& assignment = m_assignments[i];
        const std::string key = keyOf(assignment.name);
        const bool isSizeLike =
            containsOneOf(key, "width height size col row") || key.find_last_of("whxy") + 1 == key.size();
        if (isSizeLike && assignment.kind != Assignment::Kind::Listing && m_sizeLike.size() < kMaxSizeLike
            && valueOf(assignment).value_or(0) >= 1)
            m_sizeLike.push_back(i);
    }
}

bool Outline::hasConditionalIn(Span span) const
{
    const auto first = std::ranges::lower_bound(m_text.conditionals, span.begin);
    return first != m_text.conditionals.end() && *first < span.end;
}

const Assignment* Outline::find(const Token& name) const
{
    const auto named = m_byName.find(name.text);
    if (named == m_byName.end())
        return nullptr;
    const std::vector<std::size_t>& all = named->second;
    const auto after =
        std::ranges::partition_point(all, [&](std::size_t i) { return m_assignments[i].value.end <= name.begin; });
    return &m_assignments[after == all.begin() ? *after : after[-1]];
}

void Outline::lookOutside(NameLookup outside) const
{
    m_outside = std::move(outside);
    std::ranges::fill(m_worked, Worked());
}

std::optional<Constant> Outline::constantOf(const Assignment& assignment) const
{
    Worked& worked = m_worked[&assignment - m_assignments.data()];
    if (m_depth >= kMaxNameChain || std::exchange(worked.isStarted, true))
        return worked.value;
    ++m_depth;
    const std::string_view type = typeAt(assignment.offset);
    // Python's `: int` is only a remark.
    const bool isWhole = isWholeNumberType(type) && (m_language != Language::Python || type != "int");
    if (assignment.kind == Assignment::Kind::Enumerator) {
        if (const auto start = assignment.value.size() == 0 ? 0 : valueOf(assignment.value))
            worked.value = {*start + assignment.step, true};
    } else if (assignment.kind == Assignment::Kind::Expression || assignment.kind == Assignment::Kind::Strings) {
        worked.value = constantIn(code(), assignment.value, isWhole ? Language::C : m_language);
    }
    if (worked.value && isWhole)
        worked.value = {std::trunc(worked.value->value), true};
    else if (worked.value
             && containsOneOf(keyOf(assignment.type + std::string(type)), "float double real scalar f32 f64 decimal"))
        worked.value->isWhole = false;
    --m_depth;
    return worked.value;
}

std::optional<Constant> Outline::constantIn(std::string_view text, Span expression, Language rules) const
{
    const auto valueOfName = [&](const Token& name) {
        const Assignment* assignment = find(name);
        // Two classes have such a getter.
        if (assignment && name.text.ends_with(')') && m_byName.find(name.text)->second.size() > 1)
            return std::optional<Constant>();
        const auto own = assignment ? constantOf(*assignment) : std::nullopt;
        // `this.size = size` passes on a parameter, which may have a default.
        const Assignment* first = assignment && !own ? find({.text = name.text}) : nullptr;
        const auto passed = first ? soleName(code(), assignment->value) : std::nullopt;
        if (passed && passed->text == name.text) {
            const auto usual = constantOf(*first);
            return usual || !m_outside ? usual : m_outside(*passed);
        }
        return assignment || !m_outside ? own : m_outside(name);
    };
    const auto lengthOf = [&](const Token& name, bool isOfRow) { return lengthOfList(code(), find(name), isOfRow); };
    return evaluate(text, expression, rules, valueOfName, lengthOf);
}

std::optional<double> Outline::valueOf(const Assignment& assignment) const
{
    const auto constant = constantOf(assignment);
    return constant ? std::optional(constant->value) : std::nullopt;
}

std::optional<double> Outline::valueIn(std::string_view text, Span expression) const
{
    const auto constant = constantIn(text, expression, m_language);
    return constant ? std::optional(constant->value) : std::nullopt;
}

double Outline::productOf(const std::vector<Span>& dimensions) const
{
    double product = 1;
    for (const Span dimension : dimensions)
        product *= valueOf(dimension).value_or(0);
    return product;
}

std::optional<Span> Outline::literalOf(Span expression) const
{
    for (int link = 0; link < kMaxNameChain; ++link) {
        expression = bareExpression(code(), expression);
        if (isLiteral(code(), expression))
            return expression;
        const auto name = soleName(code(), expression);
        const Assignment* assignment = name ? find(*name) : nullptr;
        if (!assignment || assignment->step != 0 || assignment->kind == Assignment::Kind::Listing)
            break;
        expression = assignment->value;
    }
    return std::nullopt;
}

std::string_view Outline::typeAt(std::size_t name) const
{
    // `x: i32`, and Go's `x int`.
    Tokens after(code(), name);
    after.next();
    const Token next = after.next();
    if (const Token type = next.is(':') ? after.next() : next;
        isNumberType(type.text) && !after.peek().is('(') && !type.startsLine)
        return type.text;
    const std::size_t from = name - std::min<std::size_t>(name, 200);
    std::vector<Token> before =
        tokensOf(code(), {from + Span{from, name}.of(code()).find_last_of(";{}()\n") + 1, name}, 64);
    std::erase_if(before,
                  [](const Token& word) { return isOneOf(word.text, "const constexpr volatile static final std ::"); });
    // A declaration may name several: `int x, y;`.
    return before.empty() ? "" : before.back().is(',') ? before.front().text : before.back().text;
}

bool Outline::isWholeNumber(const Assignment& assignment) const
{
    if (containsOneOf(assignment.type, "float double"))
        return false;
    if (m_language == Language::C && assignment.kind == Assignment::Kind::Expression
        && isOneOf(typeAt(assignment.offset), "auto var"))
        return true;
    // The declaration may be elsewhere.
    return std::ranges::any_of(usesOf(code(), assignment.name),
                               [&](std::size_t use) { return isWholeNumberType(typeAt(use)); });
}

} // namespace raywright::source
