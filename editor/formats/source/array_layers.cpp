#include "editor/formats/source/array_layers.h"

#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/plane_layers.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/source/rewriting.h"
#include "editor/syntax/text.h"

#include <cmath>
#include <limits>

namespace raywright::source {
namespace {

int blankOf(const MapArray& array)
{
    const bool isKnown = array.alphabet == Alphabet::Numbers || array.spellings.contains(array.floor);
    return isKnown ? array.floor : array.spellings.begin()->first;
}

/// Each fraction that the array has. A second spelling of one is left as a name, so that it is written back as it was.
std::map<double, int> fractionsOf(const MapArray& array)
{
    std::map<double, int> fractions;
    for (const auto& [value, spelling] : array.spellings) {
        if (const auto number = parseNumber(spelling.substr(0, spelling.find_last_not_of("fF") + 1));
            number && value <= kFirstUnknownName)
            fractions.emplace(*number, value);
    }
    return fractions;
}

LayerValue layerValueOf(const MapArray& array, int value)
{
    if (array.alphabet == Alphabet::Numbers)
        return {value <= kFirstUnknownName ? PropertyValue(array.spellings.at(value)) : std::int64_t{value}};
    return {value >= '0' && value <= '9' ? PropertyValue(std::int64_t{value - '0'}) : utf8Of(value), char32_t(value)};
}

std::optional<int> arrayValueOf(const MapArray& array, const std::map<std::string, int>& spelled,
                                std::pair<int, int> range, const PropertyValue& value)
{
    const auto* number = std::get_if<std::int64_t>(&value);
    const auto* text = std::get_if<std::string>(&value);
    if (number && array.alphabet == Alphabet::Numbers) {
        const bool fits =
            *number > kFirstUnknownName && *number < -kFirstUnknownName
            && ((*number >= range.first && *number <= range.second) || array.spellings.contains(int(*number)));
        return fits ? std::optional(int(*number)) : std::nullopt;
    }
    if (number)
        return *number >= 0 && *number <= 9 ? std::optional(int('0' + *number)) : std::nullopt;
    if (text && spelled.contains(*text))
        return spelled.at(*text);
    const bool isCharacter = text && array.alphabet != Alphabet::Numbers && text->size() == 1;
    return isCharacter && isSafeInAString(uchar(text->front())) ? std::optional(text->front()) : std::nullopt;
}

} // namespace

Layer layerOfArray(const MapArray& array)
{
    const int blank = blankOf(array);
    std::vector<LayerValue> values{layerValueOf(array, blank)};
    std::map<std::int64_t, double> fractions;
    for (const auto& [fraction, value] : fractionsOf(array))
        fractions[value] = fraction;
    TileLookup indexOf([&](std::int64_t value) {
        if (value != blank)
            values.push_back(fractions.contains(value) ? LayerValue{fractions[value]}
                                                       : layerValueOf(array, int(value)));
        return TileIndex(value == blank ? 0 : values.size() - 1);
    });
    Layer layer{.name = array.name, .cells = Grid(array.size)};
    std::vector<TileIndex> row;
    for (int y = 0; y < std::ssize(array.values); ++y) {
        row.resize(array.values[y].size());
        std::ranges::transform(array.values[y], row.begin(), std::ref(indexOf));
        layer.cells.writeRow({0, y}, row);
    }
    layer.values = std::move(values);
    return layer;
}

LayerRows rowsOfLayer(const Layer& layer, const Outline& outline, const MapArray& array, Size size)
{
    const int blank = blankOf(array);
    std::map<std::string, int> spelled;
    for (const auto& [value, spelling] : array.spellings)
        spelled.emplace(array.alphabet == Alphabet::Numbers ? spelling : utf8Of(value), value);
    LayerRows result;
    std::map<double, int> fractions = fractionsOf(array);
    const auto valueOfFraction = [&](double fraction) -> std::optional<int> {
        if (fractions.contains(fraction))
            return fractions[fraction];
        if (fractions.empty())
            return std::nullopt;
        std::map<int, std::string>& spellings =
            (result.respelled ? *result.respelled : result.respelled.emplace(array)).spellings;
        const int value = spellings.begin()->first - 1;
        spellings[value] = numberLike(spellings.at(fractions.begin()->second), fraction);
        return fractions[fraction] = value;
    };
    const bool isUnsigned = containsOneOf(keyOf(outline.assignments()[array.assignment].type), "unsigned uint u8 bool");
    const std::pair range(isUnsigned ? 0 : std::numeric_limits<int>::min(), highestNumberOf(outline, array));
    const std::vector<std::int64_t> counts = cellsOfEachValue(layer);
    std::vector<int> valueOfIndex(counts.size(), blank);
    for (std::size_t i = 1; i < counts.size(); ++i) {
        if (counts[i] == 0)
            continue;
        PropertyValue value = (*layer.values)[i].value;
        if (const auto* real = std::get_if<double>(&value); real && std::abs(*real) < 1e9 && *real == std::trunc(*real))
            value = std::int64_t(*real);
        const auto* real = std::get_if<double>(&value);
        const auto held =
            real && std::isfinite(*real) ? valueOfFraction(*real) : arrayValueOf(array, spelled, range, value);
        valueOfIndex[i] = held.value_or(blank);
        result.holdsAll &= held.has_value();
    }
    ValueRows& rows = result.rows;
    std::vector<TileIndex> indexes(size.width);
    for (int y = 0; y < size.height; ++y) {
        layer.cells.readRow({0, y}, indexes);
        std::vector<int>& row = rows.emplace_back(size.width);
        std::ranges::transform(indexes, row.begin(), [&](TileIndex index) { return valueOfIndex[index]; });
        while (size == array.size && row.size() > array.values[y].size() && row.back() == blank)
            row.pop_back();
    }
    return result;
}

int highestOfType(const Outline& outline, const MapArray& array)
{
    const std::string type = keyOf(outline.assignments()[array.assignment].type);
    if (containsOneOf(type, "bool"))
        return 1;
    // An array of an enum's type takes no plain number.
    if (const auto& names = array.enumerators;
        !names.empty() && !containsOneOf(type, "int char short long byte signed u8"))
        return std::max(names.rbegin()->first, array.spellings.rbegin()->first);
    if (containsOneOf(type, "uint8 u8 byte") || type.find("unsigned char") != std::string::npos)
        return 255;
    if (containsOneOf(type, "char int8"))
        return 127;
    return containsOneOf(type, "short int16") ? 32'767 : 1'000'000'000;
}

int highestNumberOf(const Outline& outline, const MapArray& array)
{
    return array.alphabet == Alphabet::Numbers ? highestOfType(outline, array) : 9;
}

} // namespace raywright::source
