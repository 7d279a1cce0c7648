#include "editor/code/start_search.h"
#include "editor/syntax/text.h"

#include <QObject>

namespace raywright::source {
namespace {

/// What a function sets takes the place of what was declared.
int scoreOfTiming(const Given& x)
{
    if (x.isConditional)
        return -6;
    if (!isSetAtFirst(x))
        return -4;
    if (x.isDefault)
        return -3;
    return x.site && !x.function && !isSetAgain(x) ? 2 : 0;
}

bool standsWithTheMap(const StartSearch& search, const Given& x)
{
    return x.element ? x.file->isOwn && x.element->contains(x.file->code().tokenAt(search.setting.offset))
                     : x.file->isDataOfMap || (x.file->isOwn && isJsonPath(x.file->path));
}

/// How much speaks for it; 0 where it is not the player's.
int scoreOfPosition(const StartSearch& search, const Point& point)
{
    const Given& x = *point.x;
    const Code& code = x.file->code();
    const bool isOwnElement = standsWithTheMap(search, x);
    if ((x.element && !isOwnElement) || isAnothers(*x.file, search.setting) || (x.site && drawsSomething(*x.site)))
        return 0;
    if (x.owner < Owner::Camera && point.value() == cornerOf({search.setting.size.width, search.setting.size.height}))
        return 0;
    const PositionUse use = useOfPosition(x, search.setting);
    if (x.function && x.holder.empty() && !runsTheGame(*x.function)) {
        const bool turns = std::ranges::any_of(waveCallsOf(code), [&](int at) { return x.function->contains(at); });
        if (!use.isMoved || (!use.picksCells && !turns))
            return 0;
    }
    const bool isNameless =
        x.owner == Owner::Unknown || (x.owner == Owner::Game && !x.meaning.hasStem && !x.isArgument);
    if ((isNameless && !isOwnElement && !use.isMoved && !use.picksCells)
        || (x.isConditional && x.owner != Owner::Player) || (x.isDefault && x.function)
        || (x.owner == Owner::Game && x.meaning.saysStart && x.function && !use.isMoved))
        return 0;
    const auto size = guessCellSize(search, x, *point.y);
    if (!size || (x.isUnknown && x.owner < Owner::Camera && !use.isMoved))
        return 0;
    const int owned = 5 * int(x.owner == Owner::Player) + 3 * int(x.owner == Owner::Camera);
    const int timed = scoreOfTiming(x);
    return std::max(1, 6 + owned + timed - 2 * int(x.isUnknown) + 3 * int(use.picksCells) + 2 * int(use.isMoved)
                           + int(!x.function) + 3 * int(x.isArgument && owned > 0)
                           + (x.file->isDataOfMap ? 16 : 8) * int(isOwnElement) + 4 * int(x.file->isLinked)
                           + (x.file->isOwn ? search.setting.isGenerated ? 20 : 3 : 0));
}

/// The best first.
std::vector<Point> rankedPositions(const StartSearch& search)
{
    std::vector<Point> points = pointsOf(search.givens, Role::Position);
    std::ranges::stable_sort(points, std::greater(), [](const Point& point) { return point.x->owner; });
    for (std::size_t i = 0; i < std::min(points.size(), kMostRanked); ++i)
        points[i].score = points[i].x->owner == Owner::Thing ? 0 : scoreOfPosition(search, points[i]);
    std::ranges::stable_sort(points, std::greater(), &Point::score);
    return points;
}

/// The x's, or the y's, and then whatever else might be meant.
std::vector<const Given*> offered(const StartSearch& search, const std::vector<Point>& points, int axis)
{
    std::vector<const Given*> givens;
    givens.reserve(points.size());
    for (const Point& point : points)
        givens.push_back(axis == 0 ? point.x : point.y);
    for (const Given& given : search.givens) {
        if (given.meaning.role == Role::Position && given.number != 0 && given.meaning.axis != 1 - axis
            && given.owner != Owner::Thing)
            givens.push_back(&given);
    }
    return givens;
}

} // namespace

std::optional<Point> settlePosition(StartSearch& search)
{
    const std::vector<Point> points = rankedPositions(search);
    const bool isNamed = !points.empty() && points[0].score > 0;
    const Point best = isNamed ? points[0] : likeliestSlots(search).value_or(Point());
    const auto rival = std::ranges::find_if(points, [&](const Point& point) {
        return best.x && point.score > 0 && point.score + 1 >= best.score && point.value() != best.value();
    });
    const bool isSure = !best.x
                        || (isNamed && !best.x->isUnknown && !best.y->isUnknown && rival == points.end()
                            && best.x->owner != Owner::Unknown && best.x->file->isLinked && !best.x->isConditional
                            && (!best.x->isArgument || best.x->owner >= Owner::Camera));
    QString evidence = QObject::tr("no start was found");
    if (best.x) {
        evidence = (isSure ? QObject::tr("%1 (%2) is the player's start")
                           : QObject::tr("%1 (%2) is taken for the player's start, but may be something else's"))
                       .arg(stringOf(best.x->label), best.x->where());
    }
    const Given* x = search.settleGiven(kPlayerXFact, QObject::tr("The start's x"), best.x, evidence, isSure,
                                        offered(search, points, 0));
    const Given* y = x ? partnerOf(search.givens, *x) : nullptr;
    y = search.settleGiven(kPlayerYFact, QObject::tr("The start's y"), y,
                           y ? (y->isOnlyNext ? QObject::tr("%1 (%2) is taken for the start's y, as it comes next")
                                              : QObject::tr("%1 (%2) goes with that x"))
                                   .arg(stringOf(y->label), y->where())
                             : QObject::tr("no y was found"),
                           !y || !y->isOnlyNext, offered(search, points, 1));
    if (!x || !y || (x->file == y->file && x->value.begin <= y->value.end && y->value.begin <= x->value.end))
        return std::nullopt;
    if (const Given* computed = x->isUnknown ? x : y; computed->isUnknown) {
        search.binding.facts[kUnknownStartFact] = {"yes"};
        search.binding.facts.at(kPlayerXFact).evidence =
            QObject::tr("only the running game knows %1 (%2), so the start is taken to be in the middle of the map")
                .arg(stringOf(computed->expression().text()).simplified().left(60), computed->where());
    }
    return Point{x, y};
}

} // namespace raywright::source
