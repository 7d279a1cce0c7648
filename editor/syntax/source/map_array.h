#pragma once

#include "editor/files/diagnostic.h"
#include "editor/syntax/source/outline.h"

namespace raywright::source {

enum class Layout : std::uint8_t {
    /// A list of rows, each a list of cells.
    Nested,
    /// One list of all the cells.
    Flat,
    /// Strings that join into one, each a row.
    Joined,
    /// A list of strings, each a row.
    Strings,
    /// 128 bytes of one bit a cell, kept here as one row of bytes.
    Packed,
};

enum class Alphabet : std::uint8_t {
    /// 0 is floor, and any other number a wall's id.
    Numbers,
    /// A space is floor, and digit n the wall with id n + 1.
    Digits,
    /// One character is floor, and each other a wall.
    Characters,
};

/// Numbers or characters' codes. A row may be short.
using ValueRows = std::vector<std::vector<int>>;

/// Names that the file does not define take values from here downwards.
constexpr int kFirstUnknownName = -1'000'000'000;

struct Row {
    Span whole;
    /// Without its brackets or quotes.
    Span inner;
};

/// A map as a source file spells it.
struct MapArray {
    /// Unique in its file: `levels[1]` for a part of an array, `map#2` for the second of a name.
    std::string name;
    std::size_t assignment = 0;
    std::vector<Span> dimensions;
    Layout layout = Layout::Nested;
    Alphabet alphabet = Alphabet::Numbers;
    int floor = 0;
    /// A layer may hold fractions, which are then kept as unknown names are.
    bool takesFractions = false;
    /// All the rows and what lies between them.
    Span inner;
    std::vector<Row> rows;
    ValueRows values;
    Size size;
    /// How each value was first spelled.
    std::map<int, std::string> spellings;
    /// Where cells are an enum's: all of its names, by value.
    std::map<int, std::string> enumerators;

    bool isText() const { return layout == Layout::Joined || layout == Layout::Strings; }
    std::string_view variableName() const { return std::string_view(name).substr(0, name.find_first_of("[#")); }
    bool isPartOfArray() const { return name.find('[') != std::string::npos; }
};

/// `list` is the assignment's own or one within it. The error says why it is no map; that for a map past the limits has
/// the code "too-large". A flat list is as wide as `named` is, where that has a width.
Result<MapArray> arrayOfList(const Outline& outline, MapArray named, const List& list);
Result<MapArray> arrayOfStrings(const Outline& outline, MapArray named);

/// With the floor that C gives to what an initialiser leaves out.
Result<MapArray> withDeclaredSize(const Outline& outline, MapArray array);

std::vector<Span> cellsOf(std::string_view code, const MapArray& array, const Row& row);

/// How many cells hold each value, on the rows' edge and within it.
struct Census {
    std::map<int, std::int64_t> onEdge;
    std::map<int, std::int64_t> inside;
};

Census censusOf(const ValueRows& rows);

/// How much of the rows' edge is not floor, from 0 to 1.
double closedness(const ValueRows& rows, int floor);
std::int64_t countOf(const ValueRows& rows, int value);
bool hasInside(const ValueRows& rows, int value);
Size sizeOf(const ValueRows& rows);

} // namespace raywright::source
