#include "editor/code/start_search.h"

#include "editor/syntax/text.h"

#include <QObject>

namespace raywright::source {
namespace {

/// It puts the player somewhere after a death or on another level, though its name may say `reset` or `load`.
bool isSetLater(const Given& given)
{
    const std::string_view name = given.site ? given.site->name : std::string_view();
    return hasWord(name, "next death dead die died respawn")
           || (hasWord(name, "level map stage") && isDigit(name.back()) && name.back() > '1');
}

/// As in `if (state == 0)`, where a game's loop sets it up.
bool isSetInAState(const Given& given)
{
    const Code& code = given.file->code();
    const int brace = code.holderOf(code.startOfStatement(given.token));
    if (!given.isConditional || brace < 0)
        return false;
    const std::string_view condition =
        code.spanOf(code.startOfStatement(brace - 1), brace).of(given.file->outline().code());
    return hasWord(condition, "state init start first") && !hasWord(condition, "dead die lose lost over respawn");
}

Choice choiceOf(const Given& given)
{
    return {stringOf(given.id),
            stringOf(given.label) + " = " + stringOf(given.expression().text()).simplified().left(40), given.place()};
}

} // namespace

const Given* partnerOf(const Givens& givens, const Given& x)
{
    const Given* best = nullptr;
    const auto distance = [&](const Given& y) {
        return std::pair(y.site != x.site, std::abs(2 * (y.token - x.token) - 1));
    };
    for (const Given& y : givens) {
        if (y.meaning.axis == 1 && y.file == x.file && y.meaning.role == x.meaning.role && y.pair == x.pair
            && (!best || distance(y) < distance(*best)))
            best = &y;
    }
    return best;
}

std::vector<Point> pointsOf(const Givens& givens, Role role)
{
    std::vector<Point> points;
    for (const Given& x : givens) {
        const Given* y = x.meaning.role == role && x.meaning.axis == 0 ? partnerOf(givens, x) : nullptr;
        if (y && (x.number != 0 || y->number != 0 || x.isUnknown))
            points.push_back({&x, y});
    }
    return points;
}

bool drawsSomething(const Scope& function)
{
    return ownerNamed(function.name) == Owner::Thing || hasWord(function.name, "draw render paint print show test");
}

bool runsTheGame(const Scope& function)
{
    return !drawsSomething(function)
           && (function.name.empty() || hasWord(function.name, "main run loop play game onload"));
}

bool isSetAtFirst(const Given& given)
{
    if (given.isConditional || isSetLater(given))
        return false;
    if (!given.site || given.site == given.function || given.site->name == given.site->owner)
        return true;
    const std::string_view name = given.site->name;
    return name.empty() || onlyPlaces(name) || given.holder == keyOf(name)
           || hasWord(
               name,
               "main init initialize initialise setup start begin load create new constructor ready reset restart");
}

bool isSetAgain(const Given& given)
{
    return given.site && hasWord(given.site->name, "reset restart spawn");
}

bool isAnothers(const CodeFile& file, const StartSetting& setting)
{
    const Assignment* map = file.outline().find({.text = setting.variable});
    const bool hasMap =
        map && (map->list.itemCount > 2 || (map->kind == Assignment::Kind::Strings && map->value.size() > 16));
    return !file.isOwn && !file.isDataOfMap
           && (hasMap || hasWord(file.name().toStdString(), "test spec fake mock stub"));
}

StartValue valueOf(const StartSearch& search, const Given& given, const Point& position)
{
    StartValue value{given.number, {given.expression()}, isWhole(search.game, given), given.isUnknown};
    const auto repeats = [&](const Given& one, const Given& model) {
        return one.label == model.label && one.number == model.number && one.isUnknown == model.isUnknown
               && (isSetAtFirst(one) || isSetInAState(one)) && !one.isArgument
               && (!one.element || (one.file == model.file && one.element->contains(model.token)))
               && (one.file == model.file || (one.file->isLinked && !isAnothers(*one.file, search.setting)));
    };
    for (const Given& other : search.givens) {
        if (&other == &given || !repeats(other, given))
            continue;
        const auto isWith = [&](const Given& model) {
            return std::ranges::any_of(search.givens, [&](const Given& one) {
                return one.file == other.file && one.site == other.site && repeats(one, model);
            });
        };
        if (isWith(*position.x) && isWith(*position.y))
            value.expressions.push_back(other.expression());
    }
    for (const CodeSpan& expression : value.expressions)
        search.game.relyOn(expression);
    return value;
}

Fact::Standing standingOf(bool isSure)
{
    return isSure ? Fact::Standing::Found : Fact::Standing::Unsure;
}

QString StartSearch::settle(const char* key, const Fact& guess, const std::function<bool(const QString&)>& isValid)
{
    QString value = binding.settle(key, guess);
    if (value == guess.value || isValid(value))
        return value;
    if (binding.facts.at(key).isGiven()) {
        notes.push_back(
            {.severity = Severity::Warning,
             .message =
                 QObject::tr("the code has no use for %1 = \"%2\", so that is ignored").arg(key, value.right(80)),
             .code = "ignored-correction"});
    }
    binding.facts.erase(key);
    return binding.settle(key, guess);
}

const Given* StartSearch::givenCalled(const QString& name) const
{
    const std::string wanted = name.toStdString();
    const auto fit = [&](const Given& given) {
        const int match = given.id == wanted ? 3 : given.label == wanted ? 2 : int(given.name == wanted);
        return std::tuple(match, given.owner >= Owner::Camera, given.number != 0, isSetAtFirst(given));
    };
    const auto best = std::ranges::max_element(givens, {}, fit);
    return wanted.empty() || best == givens.end() || std::get<0>(fit(*best)) == 0 ? nullptr : &*best;
}

const Given* StartSearch::settleGiven(const char* key, const QString& title, const Given* guess,
                                      const QString& evidence, bool isSure, std::vector<const Given*> others)
{
    Fact fact{guess ? stringOf(guess->id) : QString(), evidence, standingOf(isSure),
              guess ? guess->place() : FilePlace(), questionOf(Topic::Start, title, QObject::tr("A variable's name"))};
    if (guess)
        others.insert(others.begin(), guess);
    std::set<const Given*> seen;
    for (const Given* given : others) {
        if (seen.size() < kMostChoices && seen.insert(given).second)
            fact.question.choices.push_back(choiceOf(*given));
    }
    fact.question.choices.push_back({kNoGiven, QObject::tr("None")});
    const QString value =
        settle(key, fact, [&](const QString& told) { return told.isEmpty() || told == kNoGiven || givenCalled(told); });
    const Given* given = givenCalled(value);
    if (!given)
        return nullptr;
    Fact& settled = binding.facts.at(key);
    settled.place = given->place();
    if (!seen.contains(given))
        settled.question.choices.insert(settled.question.choices.begin(), choiceOf(*given));
    return given;
}

Question StartSearch::questionOf(Topic topic, const QString& title, const QString& typed) const
{
    Question question{topic, title, {}, typed};
    for (const CodeFile& file : game.files())
        question.files << file.path;
    return question;
}

bool StartSearch::isInMap(Vec2 place) const
{
    place = converted(place, order);
    return place.x >= 0 && place.y >= 0 && place.x < setting.size.width && place.y < setting.size.height;
}

bool StartSearch::isOnFloor(Vec2 place) const
{
    return isInMap(place)
           && setting.isFloor(
               cellAt(setting.reversal.of({centreOf(cellAt(converted(place, order)))}, setting.size).position));
}

} // namespace raywright::source
