#include "editor/code/start_search.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <QObject>

#include <cmath>

namespace raywright::source {
namespace {

constexpr double kMostUnitsPerCell = 1 << 20;

bool isCellSize(double units)
{
    return units > 1 / kMostUnitsPerCell && units <= kMostUnitsPerCell;
}

bool namesAMap(std::string_view name, const StartSetting& setting)
{
    return name == setting.variable || hasWord(name, "map grid level maze world");
}

/// The bracket of the map's subscript that holds a token; otherwise -1.
int subscriptRound(const Code& code, int at, const StartSetting& setting)
{
    int holder = code.holderOf(at);
    while (code.is(holder, "("))
        holder = code.holderOf(holder);
    int name = holder - 1;
    while (code.is(name, "] )") && code.partnerOf(name) < name)
        name = code.partnerOf(name) - 1;
    return code.is(holder, "[")
                   && (namesAMap(code[name].text, setting) || namesAMap(code[code.startOfPath(name)].text, setting))
               ? holder
               : -1;
}

CellSize sizeOfNumber(double units, const QString& evidence, bool isSure, const FilePlace& place)
{
    return {units, stringOf(numberText(units)), evidence, isSure, place};
}

QString saysUnits(double units, const QString& where)
{
    return QObject::tr("a cell is %1 of the start's units (%2)").arg(units).arg(where);
}

QString doubtOfUnits(double units)
{
    return QObject::tr("a cell is taken to be %1 of the start's units; the code does not settle it").arg(units);
}

/// In the game's own axes.
Vec2 middleOfMap(const StartSearch& search)
{
    return converted({search.setting.size.width / 2.0, search.setting.size.height / 2.0}, search.order);
}

CellSize sizeOfGiven(const Given& given)
{
    return {given.number, stringOf(given.id), saysUnits(given.number, stringOf(given.name) + ", " + given.where()),
            true, given.place()};
}

/// What the code's names and shifts suggest, the likeliest first.
std::vector<CellSize> namedCellSizes(const StartSearch& search, const CodeFile& first)
{
    std::vector<const Given*> givens;
    for (const Given& given : search.givens) {
        if (given.meaning.role == Role::CellSize && given.number >= 2 && isCellSize(given.number)
            && given.owner != Owner::Thing
            && (!given.function || given.isDefault || !hasWord(given.function->name, "draw render minimap")))
            givens.push_back(&given);
    }
    std::ranges::stable_sort(
        givens, {}, [](const Given* given) { return std::pair(bool(given->function), !given->file->isLinked); });
    std::vector<CellSize> sizes;
    const Code& code = first.code();
    for (int at = 0; at < code.size() && sizes.empty(); ++at) {
        const int name = at - (code[at - 1].is(')') ? 2 : 1);
        const double bits = code[at].text == ">>" && axisVoteOf(code[name].text) != 0
                                ? first.outline().valueOf(code[at + 1].span()).value_or(0)
                                : 0;
        if (bits >= 3 && bits <= 16)
            sizes.push_back(sizeOfNumber(std::exp2(bits), saysUnits(std::exp2(bits), first.whereIs(code[at].begin)),
                                         true, first.placeOf(code[at].begin)));
    }
    for (const Given* given : givens)
        sizes.push_back(sizeOfGiven(*given));
    return sizes;
}

/// As in `3 * TILE`.
std::optional<CellSize> factorIn(const StartSearch& search, const Given& x)
{
    const Code& code = x.file->code();
    for (int at = code.tokenAt(x.value.begin); code[at] && code[at].end() <= x.value.end; ++at) {
        const bool isFactor = code[at].isName() && !code.is(at + 1, ".")
                              && (code.is(at + 1, "*") || code.is(code.startOfPath(at) - 1, "*"));
        if (!isFactor || !scalesCells(code[at].text))
            continue;
        const double units = x.file->outline().valueOf(code[at].span()).value_or(0);
        const Given* given = search.givenCalled(stringOf(code[at].text));
        if (given && given->number == units && isCellSize(units))
            return sizeOfGiven(*given);
        if (isCellSize(units))
            return sizeOfNumber(units, saysUnits(units, x.where()), true, x.place());
    }
    return std::nullopt;
}

/// `side * 3, side * 4`, whatever the name says.
std::optional<CellSize> factorOfBoth(const Given& x, const Given& y)
{
    const auto factorOf = [](const Given& given) {
        const Code& code = given.file->code();
        const int first = code.tokenAt(given.value.begin);
        const int last = code.tokenAt(given.value.end) - 1;
        const auto isNumber = [&](int at) { return code[at].kind == Token::Kind::Number; };
        const Span span = isNumber(first) && code.is(first + 1, "*") ? code.spanOf(first + 2, last)
                          : isNumber(last) && code.is(last - 1, "*") ? code.spanOf(first, last - 2)
                                                                     : Span();
        return CodeSpan{given.file, span.begin < span.end && soleName(code.outline().code(), span) ? span : Span()};
    };
    const CodeSpan factor = factorOf(x);
    const double units = factor.text().empty() ? 0 : x.file->outline().valueOf(factor.span).value_or(0);
    if (!isCellSize(units) || factor.text() != factorOf(y).text() || hasWord(factor.text(), "width height size w h"))
        return std::nullopt;
    return sizeOfNumber(units, doubtOfUnits(units), false, x.place());
}

/// In a language that counts from 1, a game may still count places from 0, and add 1 to read its map.
int settleFirstCell(StartSearch& search, const Given& x, Vec2 cells)
{
    const bool countsFromOne = grammarOf(x.file->outline().language()).firstIndex == 1;
    if (!countsFromOne && !search.binding.facts.contains(kFirstCellFact))
        return 0;
    std::array<std::vector<FilePlace>, 2> votes;
    for (const CodeFile& file : search.game.files()) {
        const Code& code = file.code();
        for (int at = 0; at < code.size() && countsFromOne; ++at) {
            if (!code[at].is('[') || subscriptRound(code, at + 1, search.setting) != at)
                continue;
            const std::string_view text =
                code.spanOf(at, std::max(at, code.partnerOf(at))).of(file.outline().code()).substr(0, 200);
            const bool adds = code.is(code.partnerOf(at) - 2, "+") && code.is(code.partnerOf(at) - 1, "1");
            if (adds || containsOneOf(text, "ceil floor flr"))
                votes[adds || containsOneOf(text, "ceil") ? 0 : 1].push_back(file.placeOf(code[at].begin));
        }
    }
    const bool isSettled = votes[0].empty() != votes[1].empty();
    const int first = !countsFromOne ? 0
                      : isSettled    ? int(votes[0].empty())
                                     : int(search.isOnFloor(cells - Vec2{1, 1})
                                        && (!search.isOnFloor(cells) || cells == Vec2{x.number, cells.y}));
    const Fact fact{
        QString::number(first),
        (isSettled ? QObject::tr("the game's places count cells from %1")
                   : QObject::tr("the game's places are taken to count cells from %1; the code does not settle it"))
            .arg(first),
        standingOf(isSettled || !countsFromOne),
        votes[first].empty() ? x.place() : votes[first][0],
        {Topic::Start, QObject::tr("Number of the first cell"), {{"0"}, {"1"}}}};
    return search.settle(kFirstCellFact, fact, [](const QString& value) { return value == "0" || value == "1"; })
        .toInt();
}

/// What the code divides the position by, or shifts it by, to find its cell.
std::optional<CellSize> sizeOfDivisor(const StartSearch& search, const Given& x, const PositionUse& use)
{
    const double divisor = use.divisor ? x.file->outline().valueOf(*use.divisor).value_or(0) : 0;
    const double units = use.isShifted ? std::exp2(divisor) : divisor;
    if (divisor <= 0 || !isCellSize(units))
        return std::nullopt;
    const Given* given = search.givenCalled(stringOf(use.divisor->of(x.file->outline().code())).section('.', -1));
    if (given && given->number == units)
        return sizeOfGiven(*given);
    return sizeOfNumber(units, saysUnits(units, x.file->whereIs(use.divisor->begin)), true,
                        x.file->placeOf(use.divisor->begin));
}

/// As in `this.x = x + 0.5` or `x * TILE + TILE / 2`, for an argument or a constant.
FilePlace placeOfAddedHalf(const GameCode& game, const Given& x)
{
    for (const CodeFile& file : game.files()) {
        const Code& code = file.code();
        for (const int use : code.usesOf(x.name)) {
            const int target = code.targetOf(use);
            const bool isOurs = x.isArgument
                                    ? &file == x.declaringFile && code.functionAt(use) == code.functionAt(x.declaration)
                                    : x.meaning.saysStart || x.meaning.saysCell;
            const bool addsHalf =
                code.is(use + 1, "*")
                    ? code.is(use + 3, "+") && code[use + 4].text == code[use + 2].text && code.is(use + 5, "/ //")
                          && code.is(use + 6, "2 2.0 2.0f")
                    : code.is(use + 1, "+") && code.is(use + 2, "0.5 .5 0.5f .5f") && !code.is(use + 3, "* /");
            if (isOurs && addsHalf && target >= 0 && meaningOf(code[target].text).role == Role::Position
                && code.is(target + 1, "= :"))
                return file.placeOf(code[use].begin);
        }
    }
    return {};
}

/// For a start in cells.
double settleOrigin(StartSearch& search, const Given& x, bool isWhole)
{
    Fact fact{"corner",
              QObject::tr("nothing adds half a cell to the start"),
              Fact::Standing::Found,
              x.place(),
              {Topic::Start, QObject::tr("Whole numbers are a cell's"), {{"corner"}, {"middle"}}}};
    // What makes a JSON's numbers may add the half.
    if (const FilePlace half = isWhole || !isJsonPath(x.file->path) ? placeOfAddedHalf(search.game, x) : FilePlace();
        half.line > 0) {
        fact = {"middle", QObject::tr("the code adds half a cell to the start"), Fact::Standing::Found, half,
                fact.question};
    } else if (!isWhole && !search.binding.facts.contains(kStartOriginFact)) {
        return 0;
    } else if (x.meaning.saysCell
               || (isJsonPath(x.file->path) && x.expression().text().find('.') == std::string_view::npos)) {
        fact.value = "middle";
        fact.evidence = QObject::tr("%1 is taken to name a cell, with the player in its middle").arg(stringOf(x.label));
        fact.standing = Fact::Standing::Unsure;
    } else if (x.meaning.saysStart && !x.isArgument && source::isWhole(search.game, x)) {
        fact.evidence =
            QObject::tr("%1 is taken for a cell's corner, though it may name a cell").arg(stringOf(x.label));
        fact.standing = Fact::Standing::Unsure;
    }
    const auto isValid = [](const QString& value) { return value == "corner" || value == "middle"; };
    return search.settle(kStartOriginFact, fact, isValid) == "middle" ? 0.5 : 0;
}

std::optional<CellSize> onlyIf(bool holds, const CellSize& size)
{
    return holds ? std::optional(size) : std::nullopt;
}

CellSize withDoubt(CellSize size, const QString& doubt)
{
    if (!size.isSure)
        size.evidence = doubt;
    return size;
}

/// `stands` says whether a size puts the start on floor. Only a start that is surely the player's, and so has a place
/// here, is tried with the usual sizes.
std::optional<CellSize> sizeInPixels(const StartSearch& search, const std::vector<CellSize>& named,
                                     const std::function<bool(double)>& stands, bool mustBePixels,
                                     const std::optional<FilePlace>& playersPlace)
{
    if (const auto& divisor = search.divisor; divisor && stands(divisor->units)
                                              && std::ranges::count(named, divisor->units, &CellSize::units) == 0
                                              && (named.empty() || divisor->isSure))
        return withDoubt(*divisor, doubtOfUnits(divisor->units));
    if (!named.empty()) {
        CellSize best = named[0];
        best.isSure = mustBePixels && std::ranges::count(named, best.units, &CellSize::units) == std::ssize(named);
        return withDoubt(std::move(best), doubtOfUnits(named[0].units));
    }
    constexpr std::array<double, 8> kUsual{64, 32, 100, 50, 16, 128, 256, 8};
    const auto* units = std::ranges::find_if(kUsual, stands);
    if (units == kUsual.end() || !playersPlace)
        return std::nullopt;
    return sizeOfNumber(*units, doubtOfUnits(*units), false, *playersPlace);
}

/// For a place that only the running game knows, and that so cannot be tried on the map.
CellSize sizeWithoutPlace(const StartSearch& search, const Given& x)
{
    const PositionUse use = useOfPosition(x, search.setting);
    if (auto size = sizeOfDivisor(search, x, use))
        return *size;
    const std::vector<CellSize> named = namedCellSizes(search, *x.file);
    const std::string_view text = x.expression().text();
    const bool isInCells = use.picksCells || (namesAMap(text, search.setting) && !scalesCells(text));
    CellSize size = !isInCells && !named.empty()   ? named[0]
                    : !isInCells && search.divisor ? *search.divisor
                                                   : sizeOfNumber(1, {}, false, x.place());
    size.isSure = false;
    return withDoubt(size, doubtOfUnits(size.units));
}

/// `WIDTH / 2, HEIGHT / 2` is the middle of a map that fills the window.
std::optional<CellSize> sizeOfHalves(const StartSearch& search, const Given& x, const Given& y)
{
    const auto isHalf = [](const Given& given) {
        return stringOf(given.expression().text()).remove(' ').contains("/2");
    };
    const Vec2 middle = middleOfMap(search);
    const double units = x.number / middle.x;
    return onlyIf(isHalf(x) && isHalf(y) && units == y.number / middle.y && units >= 4 && isCellSize(units),
                  sizeOfNumber(units, doubtOfUnits(units), false, x.place()));
}

QString saysCells(const Given& x)
{
    return QObject::tr("the start (%1) is in cells").arg(x.where());
}

/// Where the language counts cells from 1.
Vec2 firstCellOf(const Given& x)
{
    return Vec2{1, 1} * grammarOf(x.file->outline().language()).firstIndex;
}

bool fitsMap(const StartSearch& search, const Given& x, const Given& y, double units)
{
    const Vec2 cells = Vec2{x.number, y.number} * (1 / units);
    return search.isInMap(cells) || search.isInMap(cells - firstCellOf(x));
}

/// Where the start's own use does not show it.
std::optional<CellSize> sizeByNames(const StartSearch& search, const Given& x, const Given& y, const PositionUse& use)
{
    const Vec2 place{x.number, y.number};
    const auto fits = [&](double units) { return fitsMap(search, x, y, units); };
    const auto stands = [&](double units) {
        const Vec2 cells = place * (1 / units);
        return (search.isOnFloor(cells) || search.isOnFloor(cells - firstCellOf(x)))
               && (units == 1 || std::max(cells.x, cells.y) >= 1);
    };
    std::vector<CellSize> named = namedCellSizes(search, *x.file);
    if (auto factor = named.empty() && !use.picksCells ? factorOfBoth(x, y) : std::nullopt;
        factor && stands(factor->units))
        return factor;
    const bool isInCells = fits(1) && !use.divisor;
    const bool hasStanding = std::ranges::any_of(named, stands, &CellSize::units);
    const bool mustStand = hasStanding || isInCells;
    std::erase_if(named, [&](const CellSize& one) {
        return mustStand ? !stands(one.units) : !fits(one.units) || std::max(place.x, place.y) < one.units;
    });
    if (isInCells && (named.empty() || use.picksCells || stands(1))) {
        const bool isSure = named.empty() || use.picksCells || search.setting.isGenerated;
        return withDoubt(sizeOfNumber(1, saysCells(x), isSure, x.place()),
                         QObject::tr("the start (%1) is taken to be in cells, but may be in pixels").arg(x.where()));
    }
    if (auto halves = named.empty() && !search.divisor ? sizeOfHalves(search, x, y) : std::nullopt)
        return halves;
    return sizeInPixels(search, named, stands, !isInCells,
                        x.owner >= Owner::Camera || use.isMoved ? x.place() : std::optional<FilePlace>());
}

} // namespace

std::optional<CellSize> commonDivisorOf(const GameCode& game)
{
    std::map<double, std::array<int, 2>> votes;
    std::map<double, FilePlace> places;
    for (const CodeFile& file : game.files()) {
        const Code& code = file.code();
        for (int at = 0; at < code.size() && file.isLinked && !file.isLibrary(); ++at) {
            if (!code[at].is('/') && code[at].text != "//")
                continue;
            const Token& name = code[at - (code[at - 1].is(')') ? 2 : 1)];
            const int axis = name.isName() && !hasWord(name.text, "mouse screen window size res tex delta")
                                 ? axisVoteOf(name.text)
                                 : 0;
            const int last = code.endOfValue(at + 1);
            const double units =
                axis != 0 && code[last] ? file.outline().valueOf(code.spanOf(at + 1, last)).value_or(0) : 0;
            if (units >= 8 && units == std::floor(units) && units != 180 && isCellSize(units)) {
                ++votes[units][axis > 0 ? 0 : 1];
                places.emplace(units, file.placeOf(code[at].begin));
            }
        }
    }
    const auto pairsOf = [](const auto& entry) { return std::ranges::min(entry.second); };
    const auto best = std::ranges::max_element(votes, {}, pairsOf);
    if (best == votes.end() || pairsOf(*best) == 0)
        return std::nullopt;
    return sizeOfNumber(best->first, QObject::tr("the code divides an x and a y by %1").arg(best->first),
                        pairsOf(*best) > 1, places[best->first]);
}

PositionUse useOfPosition(const Given& x, const StartSetting& setting)
{
    constexpr int kMostUses = 200;
    const Code& code = x.file->code();
    PositionUse use;
    if (x.isArgument)
        return use;
    const Variable own = variableAt(code, x.token);
    int count = 0;
    for (const int at : code.usesOf(x.name)) {
        if (at == x.token
            || (x.holder.empty() || x.meaning.hasStem ? false
                                                      : !code.is(at - 1, ". ->") && code.functionThatDeclares(at)))
            continue;
        if (++count > kMostUses)
            break;
        if (const Variable other = variableAt(code, at);
            other.label != own.label && other.label != x.label
            && (x.owner < Owner::Camera || other.owners.empty() || ownerNamed(other.owners.back()) != x.owner))
            continue;
        int last = code.is(at + 1, ".") ? at + 2 : code.is(at + 1, "[") ? code.partnerOf(at + 1) : at;
        use.isMoved |=
            code.is(last + 1, "+= -=") || (code.is(last + 1, "=") && code[code.endOfValue(last + 2)].text == x.name);
        last += code.is(last + 1, "as") ? 2 : 0;
        const int sign = last + (code.is(last + 1, ")") ? 2 : 1);
        const int divisor = code.endOfValue(sign + 1);
        const bool picks = subscriptRound(code, at, setting) >= 0;
        const bool divides = code.is(sign, "/ // >>") && code.outline().valueOf(code[divisor].span()) != 1;
        use.picksCells |= picks;
        if (divides && !use.divisor
            && (picks || code.is(sign, ">>") || meaningOf(code[divisor].text).role == Role::CellSize)) {
            use.divisor = code.spanOf(sign + 1, divisor);
            use.isShifted = code.is(sign, ">>");
        }
    }
    return use;
}

std::optional<CellSize> guessCellSize(const StartSearch& search, const Given& x, const Given& y)
{
    if (x.isUnknown || y.isUnknown)
        return sizeWithoutPlace(search, x);
    const Vec2 place{x.number, y.number};
    const Size size = search.setting.size;
    const auto fits = [&](double units) { return fitsMap(search, x, y, units); };
    const auto ifFits = [&](const CellSize& found) { return onlyIf(fits(found.units), found); };
    const QString inCells = saysCells(x);
    if (x.meaning.saysCell && fits(1))
        return sizeOfNumber(1, inCells, true, x.place());
    if (x.isInCells || y.isInCells)
        return onlyIf(x.isInCells == y.isInCells && fits(1), sizeOfNumber(1, inCells, true, x.place()));
    if (search.setting.isFixedPoint && (std::max(place.x, place.y) > size.width || isWhole(search.game, x)))
        return ifFits(sizeOfNumber(kFixedPointCell, saysUnits(kFixedPointCell, x.where()), true, x.place()));

    const PositionUse use = useOfPosition(x, search.setting);
    if (auto divided = sizeOfDivisor(search, x, use);
        divided && fits(divided->units) && std::max(place.x, place.y) >= divided->units / 4)
        return divided;
    if (const auto factor = factorIn(search, x))
        return ifFits(*factor);
    return sizeByNames(search, x, y, use);
}

void settleUnits(StartSearch& search, const Given& x, const Given& y, PlayerStart& start)
{
    const CellSize guess =
        guessCellSize(search, x, y)
            .value_or(sizeOfNumber(1, QObject::tr("no size of a cell was found that puts the start on the map"), false,
                                   x.place()));
    Fact fact{
        guess.value, guess.evidence, standingOf(guess.isSure), guess.place,
        search.questionOf(Topic::Start, QObject::tr("Size of a cell"), QObject::tr("A number, or a constant's name"))};
    fact.question.choices.push_back({"1", QObject::tr("1: the start is in cells")});
    std::vector<CellSize> sizes = namedCellSizes(search, *x.file);
    sizes.insert(sizes.begin(), guess);
    for (const CellSize& size : sizes) {
        const QString number = stringOf(numberText(size.units));
        if (std::ranges::count(fact.question.choices, size.value, &Choice::value) == 0
            && fact.question.choices.size() < 20)
            fact.question.choices.push_back(
                {size.value, size.value == number ? QString() : size.value + " = " + number, size.place});
    }
    const auto unitsOf = [&](const QString& value) {
        const Given* given = search.givenCalled(value);
        return given ? given->number : value.toDouble();
    };
    const QString value =
        search.settle(kCellSizeFact, fact, [&](const QString& told) { return isCellSize(unitsOf(told)); });
    start.unitsPerCell = value == guess.value ? guess.units : unitsOf(value);
    if (const Given* given = search.givenCalled(value))
        search.game.relyOn(given->expression());
    start.firstCell = settleFirstCell(search, x, start.position.value() * (1 / start.unitsPerCell));
    const Vec2 middle = (middleOfMap(search) + Vec2{1, 1} * start.firstCell) * start.unitsPerCell;
    start.position.x.value = x.isUnknown ? middle.x : x.number;
    start.position.y.value = y.isUnknown ? middle.y : y.number;
    if (start.unitsPerCell == 1 && !x.isInCells && !x.isUnknown && !y.isUnknown)
        start.origin = settleOrigin(search, x, start.position.value() == cornerOf(cellAt(start.position.value())));
}

} // namespace raywright::source
