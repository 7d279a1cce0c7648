#include "editor/formats/common/notes.h"
#include "editor/formats/source/rewrite.h"
#include "editor/syntax/text.h"

#include <QObject>

namespace raywright::source {
namespace {

constexpr std::string_view kPlacedThings =
    "sprite billboard enemy enemies monster npc item pickup entity entities object "
    "thing prop light lamp door spawn trigger waypoint patrol coin";

/// Rows that start with an x and a y in the map, of which the move changes one.
bool holdsPlaces(const Rewrite& rewrite, const Assignment& table, const Isometry& move)
{
    if (!hasWord(table.name, kPlacedThings)
        || hasWord(table.name, "size color colour frame dir direction offset uv rect") || !table.list.holdsOnlyLists())
        return false;
    bool isMoved = false;
    for (const List& row : table.list.lists) {
        const std::vector<Number> fields = leadingNumbers(rewrite.source.scene().outline, row);
        if (fields.size() < 2)
            return false;
        const Vec2 place = converted({fields[0].value, fields[1].value}, rewrite.source.order);
        if (!rewrite.before.grid.area().contains(cellAt(place)) || place == Vec2{})
            return false;
        isMoved = isMoved || move(place) != place;
    }
    return isMoved;
}

/// As large as the map, and written in a way that gives no rows: as one string, or as `[3] = ...`.
bool holdsCells(const Rewrite& rewrite, const Assignment& list)
{
    const Outline& outline = rewrite.source.scene().outline;
    const auto cells = double(rewrite.before.grid.area().cellCount());
    if (namingOf(list.name) == Naming::Other)
        return false;
    if (list.kind == Assignment::Kind::Strings)
        return double(list.value.size()) == cells + 2 && !layerWordOf(list.name).empty();
    double declared = list.kind == Assignment::Kind::Broken;
    for (const Span dimension : list.dimensions)
        declared *= outline.valueOf(dimension).value_or(0);
    return declared == cells;
}

} // namespace

void noteUnmoved(Rewrite& rewrite)
{
    const GameSource& source = rewrite.source;
    const Isometry move = rewrite.before.frame->inverse().then(*rewrite.request.level.frame);
    if (move == Isometry())
        return;
    const auto isRead = [&](const Assignment& one) {
        const auto isIt = [&](const OtherArray& other) { return other.array.variableName() == one.name; };
        return one.name == source.file.map.variableName() || std::ranges::any_of(source.others.layers, isIt)
               || std::ranges::any_of(source.others.alternatives, isIt)
               || (source.sprites && one.value.contains(source.sprites->inner.begin));
    };
    QStringList names;
    for (const Assignment& one : source.scene().outline.assignments()) {
        if ((holdsPlaces(rewrite, one, move) || holdsCells(rewrite, one)) && !isRead(one))
            names << stringOf(one.name);
    }
    if (!names.isEmpty())
        rewrite.written.notes.push_back(
            loss("unmoved-lists", QObject::tr("these lists do not move with the map; change their values to match: %1")
                                      .arg(names.mid(0, 20).join(", "))));
}

} // namespace raywright::source
