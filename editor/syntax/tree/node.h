#pragma once

#include "editor/syntax/fault.h"
#include "editor/syntax/number_rows.h"

#include <limits>
#include <vector>

namespace raywright {

/// A part of a JSON or XML text, or of a C initialiser, with views into that text, by which a file is edited in
/// place and its faults are pointed at.
struct Node {
    enum class Kind : std::uint8_t { Object, Array, String, Word, Element, Attribute };

    Kind kind = Kind::Word;
    /// The key, tag or attribute name, as it is spelled.
    std::string_view name;
    /// With its name.
    std::string_view whole;
    /// What stands between an element's tags or an attribute's quotes; any other value with its quotes or brackets.
    std::string_view value;
    /// A scalar's or an element's text, without quotes or escapes. Tiled's plain cells have only their `value`.
    std::string content;
    /// A long array of whole numbers has none: see takeWholeNumber().
    std::vector<Node> children;

    bool isXml() const { return kind == Kind::Element || kind == Kind::Attribute; }
    bool isScalar() const { return kind == Kind::String || kind == Kind::Word || kind == Kind::Attribute; }
    /// A JSON null counts as absent.
    const Node* find(std::string_view childName) const;
    /// Without an array's or object's brackets.
    std::string_view inside() const;

    // These throw a Fault where the value is of another type, or is missing and has no stand-in.
    const Node& at(std::string_view childName) const;
    const std::vector<Node>& elements() const;
    std::string key() const;
    const std::string& text() const;
    double number() const;
    int integer(int least = std::numeric_limits<int>::min(), int most = std::numeric_limits<int>::max()) const;
    bool flag() const;
    std::string textOf(std::string_view childName, std::string_view absent = {}) const;
    double numberOf(std::string_view childName, double absent = 0) const;
    int countOf(std::string_view childName, int absent = 0) const;
};

/// Holds a parser to the limits of nesting and of size.
class NodeBudget {
public:
    void spend(std::string_view place, int depth);

private:
    int m_spent = 0;
};

/// Refuses a list that is plainly longer than any table of a level, before the rest of it is read.
void requireShortList(std::size_t count, std::string_view place);

/// Takes one number, and the comma after it, off the text. Nothing is left but space where it gives none.
SpelledNumber takeWholeNumber(std::string_view& text);

/// The same for up to `most` of them, and far more quickly. Visits each place, value and spelling, and gives the count.
template <typename Visit>
std::size_t takeWholeNumbers(std::string_view& text, std::size_t most, Visit visit)
{
    std::size_t count = 0;
    for (std::string_view rest = text; count < most; ++count) {
        if (SpelledNumber plain = takePlainNumber(rest)) {
            visit(count, plain.value, plain.spelling);
            text = rest;
        } else if (const SpelledNumber other = takeWholeNumber(text)) {
            visit(count, other.value, other.spelling);
            rest = text;
        } else {
            break;
        }
    }
    return count;
}

/// As much of the text's start as is digits, signs, commas and white space.
std::string_view leadingRowOfNumbers(std::string_view text);

} // namespace raywright
