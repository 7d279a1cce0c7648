#include "editor/formats/level/layer_limits.h"

#include "editor/syntax/text.h"
#include "engine/level/limits.h"
#include "engine/level/number_layers.h"

#include <QObject>

#include <span>

namespace raywright {
namespace {

void checkValues(const Level& level, const Layer& layer, const TomlFields& fields)
{
    constexpr int kMostWarnings = 10;
    const auto listed = fields.table("values");
    int warnings = 0;
    for (const LayerValue& value : std::span(*layer.values).subspan(1)) {
        if (suitsRole(level, layer.role, value))
            continue;
        const std::string symbol = utf8Of(value.symbol);
        const bool isListed = listed && listed->node(symbol);
        if (isListed && planeOfHeights(layer.role) && value.number()) {
            listed->fail(symbol, QObject::tr("a height is from -%1 to %1 cells, but the layer \"%2\" has %3")
                                     .arg(QString::number(kMaxHeight), stringOf(layer.name),
                                          QString::number(value.number().value_or(0))));
        }
        if (++warnings > kMostWarnings)
            continue;
        (isListed ? *listed : fields)
            .warn(isListed ? symbol : "grid",
                  QObject::tr("in the layer \"%1\", \"%2\" should stand for %3")
                      .arg(stringOf(layer.name), stringOf(symbol), valueWantedFor(layer.role)));
    }
}

} // namespace

QString valueWantedFor(std::string_view role)
{
    const auto [least, most] = rangeOfNumbers(role);
    return role == kStoreyRole ? QObject::tr("a wall's symbol or number")
                               : QObject::tr("a number from %1 to %2").arg(least).arg(most);
}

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
