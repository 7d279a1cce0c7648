#include "editor/formats/level/layer_limits.h"

#include "editor/syntax/text.h"
#include "engine/level/limits.h"
#include "engine/world/relief.h"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <span>

namespace raywright {
namespace {

/// What the value should be; empty where it is that.
QString whatValueShouldBe(const Level& level, const Layer& layer, const LayerValue& value)
{
    const auto number = value.number();
    if (layer.role == kStoreyRole && number != 0 && tileOfStoreyValue(level, value.value) == kVoid)
        return QObject::tr("a wall's symbol or number");
    if (layer.role == kLightRole && (!number || *number < 0 || *number > 1))
        return QObject::tr("a number from 0 to 1");
    if (std::ranges::count(kHeightRoles, layer.role) > 0 && !number)
        return QObject::tr("a number");
    return {};
}

void checkValues(const Level& level, const Layer& layer, const TomlFields& fields)
{
    constexpr int kMostWarnings = 10;
    const auto listed = fields.table("values");
    int warnings = 0;
    for (const LayerValue& value : std::span(*layer.values).subspan(1)) {
        const std::string symbol = utf8Of(value.symbol);
        const bool isListed = listed && listed->node(symbol);
        if (isListed && std::ranges::count(kHeightRoles, layer.role) > 0
            && std::abs(value.number().value_or(0)) > kMaxHeight)
            listed->fail(symbol, QObject::tr("a height is from -%1 to %1 cells").arg(kMaxHeight));
        const QString wanted = warnings < kMostWarnings ? whatValueShouldBe(level, layer, value) : QString();
        if (wanted.isEmpty())
            continue;
        ++warnings;
        (isListed ? *listed : fields)
            .warn(isListed ? symbol : "grid", QObject::tr("in the layer \"%1\", \"%2\" should stand for %3")
                                                  .arg(stringOf(layer.name), stringOf(symbol), wanted));
    }
}

} // namespace

void checkLayers(const Level& level, const TomlFields& root)
{
    int storeys = 0;
    for (const Layer& layer : level.layers) {
        const TomlFields fields = root.table("layers").value().table(layer.name).value();
        if (layer.role == kStoreyRole && ++storeys > kMaxStoreys)
            fields.fail("role", QObject::tr("there are more than %1 storeys above the walls").arg(kMaxStoreys));
        checkValues(level, layer, fields);
    }
}

} // namespace raywright
