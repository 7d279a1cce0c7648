#include "editor/formats/level/value_symbols.h"

#include "editor/formats/common/numbered_tiles.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"
#include "engine/level/layer_pairing.h"

#include <QFileInfo>

#include <set>

namespace raywright {
namespace {

/// The best first. Numbers have none, as they take digits.
QString lettersFor(const LayerValue& value)
{
    const auto* text = std::get_if<std::string>(&value.value);
    if (!text && !std::holds_alternative<NullValue>(value.value))
        return {};
    // The squares of a sheet share their name.
    const bool hasName = !value.surface.square && !isEmbedded(value.surface);
    const QString name = text ? stringOf(*text) : QFileInfo(hasName ? stringOf(value.surface.path) : "").fileName();
    const QString initial = name.left(1).toLower();
    return (initial >= "a" && initial <= "z" ? initial + initial.toUpper() : QString()) + "abcdefghijklmnopqrstuvwxyz";
}

} // namespace

void settleValueSymbols(Layer& layer, const Layer* inFile)
{
    const Partners partners = inFile ? pairValues(layer, *inFile) : Partners(layer.values->size());
    const auto values = std::span(layer.values.edit()).subspan(1);
    std::set<char32_t> taken{0};
    std::u32string symbols;
    std::vector<std::int64_t> numbers;
    for (const LayerValue& value : values) {
        symbols += taken.insert(value.symbol).second ? value.symbol : 0;
        const auto* number = std::get_if<std::int64_t>(&value.value);
        numbers.push_back(number ? *number : -1);
    }
    const auto offer = [&](std::size_t i, char32_t symbol) {
        if (symbols[i] == 0 && taken.insert(symbol).second)
            symbols[i] = symbol;
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (const auto partner = partners[i + 1])
            offer(i, (*inFile->values)[*partner].symbol);
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const QChar letter : symbols[i] == 0 ? lettersFor(values[i]) : QString())
            offer(i, letter.unicode());
    }
    settleSymbols(symbols, numbers);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i].symbol = !layer.plane() && std::holds_alternative<NullValue>(values[i].value) ? ' ' : symbols[i];
}

} // namespace raywright
