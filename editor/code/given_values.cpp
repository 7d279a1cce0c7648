#include "editor/code/given_values.h"

#include <cmath>

namespace raywright::source {

NameMeaning GivenSearch::meaning(std::string_view name)
{
    const auto known = meanings.find(name);
    return known != meanings.end() ? known->second : meanings[name] = meaningOf(name);
}

const Parameters& GivenSearch::parametersFor(std::string_view callee, std::size_t count)
{
    constexpr std::size_t kMostCallees = 200;
    const auto [entry, isNew] = parameters.try_emplace({callee, count});
    if (isNew && parameters.size() <= kMostCallees)
        entry->second = parametersOf(game, callee, count);
    return entry->second;
}

std::string_view GivenValues::nameAt(int at) const
{
    const Token& token = m_code[at];
    return token.kind == Token::Kind::Quoted ? insideOfQuoted(token).of(m_file.outline().code()) : token.text;
}

bool GivenValues::varies(int at) const
{
    const std::string_view name = m_code[at].text;
    const Role role = m_search.meaning(name).role;
    if (m_code.is(at + 1, ". -> :: ("))
        return false;
    const Scope* function = m_code.functionAt(at);
    if (name.size() > 1 && (role == Role::None || role >= Role::Fov)) {
        const auto counts = [&](int use) {
            return function->contains(use) && m_code.is(m_code.holderOf(use) - 1, "for") && m_code.is(use + 1, "=");
        };
        return function && std::ranges::any_of(m_code.usesOf(name), counts);
    }
    int settings = 0;
    for (const int use : m_code.usesOf(name)) {
        settings += int(m_code.is(use + 1, "= :"));
        if (m_code.is(use + 1, "+= -= in") || (m_code.is(use + 1, "+") && m_code.is(use + 2, "+"))
            || (function && m_code.holderOf(use) == function->first))
            return true;
    }
    return settings > 1;
}

std::optional<double> GivenValues::numberIn(Phrase phrase) const
{
    const auto number =
        phrase.isEmpty() ? std::nullopt : m_file.outline().valueOf(m_code.spanOf(phrase.first, phrase.last));
    for (int at = phrase.first; number && at <= phrase.last; ++at) {
        if (m_code[at].kind == Token::Kind::Quoted || m_code.is(at, "true false True False None null")
            || (m_code[at].isName() && varies(at)))
            return std::nullopt;
    }
    return number;
}

Phrase GivenValues::cellsIn(Phrase value) const
{
    const bool isFirst = m_code[value.first].kind == Token::Kind::Number;
    const int number = isFirst ? value.first : value.last;
    int name = isFirst ? value.last : value.last - 2;
    // Past `()` and `as f32`.
    name -= m_code.is(name - 1, "( as") ? 2 : 0;
    const bool isProduct = m_code.is(isFirst ? number + 1 : number - 1, "*")
                           && m_code.startOfPath(name) == (isFirst ? number + 2 : value.first);
    return isProduct && scalesCells(m_code[name].text) ? Phrase{number, number} : Phrase();
}

bool GivenValues::isHalfOfASize(Phrase value) const
{
    const bool isHalf = (m_code.is(value.last - 1, "/ //") && m_code.is(value.last, "2 2. 2.0 2.f 2.0f"))
                        || (m_code.is(value.last - 1, "*") && m_code.is(value.last, ".5 0.5 .5f 0.5f"));
    for (int at = value.first; at < value.last; ++at) {
        if (m_code.is(at, "+ - :"))
            return false;
    }
    return isHalf && value.first < value.last
           && hasWord(CodeSpan{&m_file, m_code.spanOf(value.first, value.last)}.text(),
                      "width height w h size length len col row");
}

void GivenValues::add(Given given, Phrase value)
{
    const bool isComputed = given.meaning.role == Role::Position && !numberIn(value);
    given.isUnknown = isComputed && isHalfOfASize(value);
    given.isInCells = isComputed && !given.isUnknown;
    value = given.isInCells ? cellsIn(value) : value;
    // The start's number is the one in the call.
    if (given.meaning.role < Role::Fov && value.first == value.last && parameterNamedAt(m_code, value.first) >= 0
        && m_code[value.first].isName())
        return;
    if (const auto number = given.isUnknown ? 0 : numberIn(value)) {
        given.value = m_code.spanOf(value.first, value.last);
        given.number = *number;
        if (given.meaning.role == Role::Direction && given.meaning.axis < 0)
            given.meaning.role = Role::Angle;
        if (!given.isByPlace || given.meaning.role != Role::Angle
            || !containsOneOf(keyOf(given.expression().text()), "size"))
            m_search.givens.push_back(std::move(given));
    }
}

void GivenValues::addItem(Given given, int item, int axis, Phrase value)
{
    given.label += '[' + std::to_string(item) + ']';
    given.meaning.axis = axis;
    add(std::move(given), value);
}

int GivenValues::openerOfVector(Phrase value) const
{
    for (int depth = 0; depth < 3 && !numberIn(value); ++depth) {
        const int opener = openerOf(m_code, value);
        const std::vector<Phrase> items = opener < 0 ? std::vector<Phrase>() : expressionsFrom(m_code, opener + 1);
        if (items.size() != 1)
            return items.empty() ? -1 : opener;
        value = items[0];
    }
    return -1;
}

bool GivenValues::isUnitVector(std::span<const Phrase> values) const
{
    return std::abs(std::hypot(numberIn(values[0]).value_or(0), numberIn(values[1]).value_or(0)) - 1) < 0.01;
}

void GivenValues::addValues(Given given, std::vector<Phrase> values)
{
    if (const int opener = values.size() == 1 ? openerOfVector(values[0]) : -1; opener >= 0) {
        values = expressionsFrom(m_code, opener + 1);
        if (const int type = headOf(m_code, opener).callee; isWholeNumberType(nameAt(type)))
            std::tie(given.declaringFile, given.declaration) = std::pair(&m_file, type);
        const bool isCall = m_code.is(opener, "(") && !containsOneOf(keyOf(m_code[opener - 1].text), "vec");
        if (given.meaning.role == Role::Angle && isCall)
            return;
        if (given.meaning.role == Role::Angle && values.size() == 2)
            given.meaning.role = isUnitVector(values) ? Role::Direction : Role::Angle;
    }
    if (values.size() == 1)
        return add(std::move(given), values[0]);
    if (values.size() < 2 || values.size() > 3 || given.meaning.axis >= 0)
        return;
    // In three dimensions, y is up unless z is the one that is as low as an eye.
    const int second =
        values.size() == 3 && numberIn(values[2]) > numberIn(values[1]) && numberIn(values[1]) <= 1 ? 2 : 1;
    addItem(given, 0, 0, values[0]);
    addItem(given, second, 1, values[second]);
}

} // namespace raywright::source
