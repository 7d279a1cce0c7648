#include "editor/formats/common/level_fields.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/spelling.h"

#include <QObject>

#include <cmath>
#include <span>

namespace raywright {
namespace {

std::span<const Member> elementsIn(const PropertyValue& value)
{
    const auto* list = std::get_if<CompoundValue>(&value);
    return list && list->kind == CompoundValue::Kind::List ? list->members : std::span<const Member>();
}

} // namespace

PropertyValue pointsValue(const std::vector<Vec2>& points)
{
    const auto plain = [](double number) {
        const auto whole = parseInteger(numberText(number));
        return Member{{}, whole ? PropertyValue(*whole) : number};
    };
    CompoundValue list;
    for (const Vec2 point : points)
        list.members.push_back({{}, CompoundValue{.members = {plain(point.x), plain(point.y)}}});
    return list;
}

std::optional<std::vector<Vec2>> pointsIn(const PropertyValue& value)
{
    std::vector<Vec2> points;
    for (const Member& point : elementsIn(value)) {
        const auto pair = elementsIn(point.value);
        const auto x = pair.size() == 2 ? parseNumber(plainText(pair[0].value)) : std::nullopt;
        const auto y = x ? parseNumber(plainText(pair[1].value)) : std::nullopt;
        if (!x || !y)
            return std::nullopt;
        points.push_back({*x, *y});
    }
    return points.empty() ? std::nullopt : std::optional(points);
}

QString whyPointsAreWrong(const Zone& zone)
{
    if (zone.kind == Zone::Kind::Cell)
        return QObject::tr("a zone is a box, an ellipse, a polygon or a line");
    if (zone.kind == Zone::Kind::Polygon || zone.kind == Zone::Kind::Line)
        return zone.points.empty() ? QObject::tr("a zone needs points") : QString();
    return zone.points.size() == 4 ? QString() : QObject::tr("a box or an ellipse needs its four corners as points");
}

Zone cellZoneAt(Vec2 point)
{
    return {.kind = Zone::Kind::Cell, .points = {{std::floor(point.x) + 0.5, std::floor(point.y) + 0.5}}};
}

} // namespace raywright
