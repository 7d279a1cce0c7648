#include "editor/formats/source/literals.h"

#include "editor/syntax/source/expression.h"

#include <algorithm>
#include <cmath>

namespace raywright::source {

namespace {

/// Whether a statement runs only sometimes, as one that keeps the player on the map does.
bool isConditional(const Outline& outline, std::size_t offset)
{
    const std::size_t from = offset - std::min<std::size_t>(offset, 2000);
    const std::string_view before = Span{from, offset}.of(outline.code());
    const auto startsWithCondition = [&](std::size_t end) {
        const std::size_t last = before.substr(0, end).find_last_not_of(" \t\r\n") + 1;
        const std::size_t start =
            before.substr(0, last).find_last_of(outline.language() == Language::C ? ";{}" : ";{}\n") + 1;
        const Span statement{from + start, from + last};
        return isOneOf(Tokens(outline.code(), statement).next().text, "if elif else switch case")
               && !containsOneOf(statement.of(outline.code()), "__name__");
    };
    int depth = 0;
    std::size_t brace = before.size();
    while (brace > 0 && depth >= 0) {
        --brace;
        depth += int(before[brace] == '}') - int(before[brace] == '{');
    }
    return startsWithCondition(before.size()) || (depth < 0 && startsWithCondition(brace));
}

} // namespace

std::optional<Number> numberAt(const Outline& outline, Span expression)
{
    const auto value = outline.valueOf(expression);
    if (!value)
        return std::nullopt;
    Span place = bareExpression(outline.code(), expression);
    // START_X is there to be changed, and PI is not.
    const auto name = soleName(outline.code(), place);
    if (name && containsOneOf(keyOf(name->text), "start init spawn"))
        place = outline.literalOf(place).value_or(place);
    const bool isPlain = isLiteral(outline.code(), place);
    return Number{.value = *value, .places = {isPlain ? place : expression}, .isPlain = isPlain};
}

std::vector<Number> leadingNumbers(const Outline& outline, const List& list)
{
    constexpr std::size_t kMostFields = 16;
    std::vector<Number> numbers;
    if (list.itemCount > kMostFields)
        return numbers;
    for (const Span item : itemsOf(outline.code(), list.inner)) {
        auto number = numberAt(outline, item);
        if (!number)
            break;
        numbers.push_back(std::move(*number));
    }
    return numbers;
}

std::optional<Number> numberOf(const Outline& outline, const Variable& variable)
{
    std::optional<Number> found;
    const Assignment* first = nullptr;
    for (const Assignment* const one : variable.assignments) {
        const Assignment& assignment = *one;
        if (assignment.kind != Assignment::Kind::Expression)
            continue;
        const auto number = numberAt(outline, assignment.value);
        if (!number || (first && (!number->isPlain || !assignment.type.empty()))
            || isConditional(outline, assignment.offset))
            continue;
        // A variable is often declared as 0, and set when the game starts.
        if (!found || (found->value == 0 && number->value != 0 && !first->type.empty())) {
            found = number;
            first = &assignment;
        } else if (number->value == found->value) {
            found->places.push_back(number->places[0]);
        } else {
            found->isPlain = false;
        }
    }
    if (found)
        found->isWhole =
            found->places[0].of(outline.code()).find('.') == std::string_view::npos && outline.isWholeNumber(*first);
    return found;
}

std::optional<double> valueNamed(const Outline& outline, std::string_view keys)
{
    for (const Assignment& assignment : outline.assignments()) {
        if (const auto value = isOneOf(keyOf(assignment.name), keys) ? outline.valueOf(assignment) : std::nullopt)
            return value;
    }
    return std::nullopt;
}

void Change::set(const Outline& outline, const Number& number, double value)
{
    value = rounded(value);
    if (value == rounded(number.value))
        return;
    isSafe = isSafe && number.isPlain && (!number.isWhole || value == std::floor(value));
    for (const Span place : number.places)
        edits.push_back({place, numberLike(isLiteral(outline.code(), place) ? place.of(outline.code()) : "0", value)});
}

double rounded(double value)
{
    return std::abs(value) < 1e9 ? std::round(value * 1e6) / 1e6 + 0.0 : value;
}

} // namespace raywright::source
