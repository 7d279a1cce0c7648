#include "editor/formats/source/array_layers.h"

#include "editor/formats/common/numbered_tiles.h"
#include "editor/syntax/text.h"

namespace raywright::source {
namespace {

int blankOf(const MapArray& array)
{
    const bool isKnown = array.alphabet == Alphabet::Numbers || array.spellings.contains(array.floor);
    return isKnown ? array.floor : array.spellings.begin()->first;
}

LayerValue layerValueOf(const MapArray& array, int value)
{
    if (array.alphabet == Alphabet::Numbers)
        return {value <= kFirstUnknownName ? PropertyValue(array.spellings.at(value)) : std::int64_t{value}};
    return {value >= '0' && value <= '9' ? PropertyValue(std::int64_t{value - '0'}) : utf8Of(value), char32_t(value)};
}

std::optional<int> arrayValueOf(const MapArray& array, const std::map<std::string, int>& spelled,
                                const PropertyValue& value)
{
    const auto* number = std::get_if<std::int64_t>(&value);
    const auto* text = std::get_if<std::string>(&value);
    if (number && array.alphabet == Alphabet::Numbers)
        return *number > kFirstUnknownName && *number < -kFirstUnknownName ? std::optional(int(*number)) : std::nullopt;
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
    TileLookup indexOf([&](std::int64_t value) {
        if (value != blank)
            values.push_back(layerValueOf(array, int(value)));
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

ValueRows valuesOfLayer(const Layer& layer, const MapArray& array, Size size)
{
    const int blank = blankOf(array);
    std::map<std::string, int> spelled;
    for (const auto& [value, spelling] : array.spellings)
        spelled.emplace(array.alphabet == Alphabet::Numbers ? spelling : utf8Of(value), value);
    std::vector<int> valueOfIndex;
    for (const LayerValue& value : *layer.values)
        valueOfIndex.push_back(arrayValueOf(array, spelled, value.value).value_or(blank));
    ValueRows rows;
    std::vector<TileIndex> indexes(size.width);
    for (int y = 0; y < size.height; ++y) {
        layer.cells.readRow({0, y}, indexes);
        std::vector<int>& row = rows.emplace_back(size.width);
        std::ranges::transform(indexes, row.begin(), [&](TileIndex index) { return valueOfIndex[index]; });
        while (size == array.size && row.size() > array.values[y].size() && row.back() == blank)
            row.pop_back();
    }
    return rows;
}

} // namespace raywright::source
