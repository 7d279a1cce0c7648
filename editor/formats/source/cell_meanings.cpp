#include "editor/formats/source/cell_meanings.h"

#include "editor/formats/source/inquiry.h"
#include "editor/formats/source/value_guesses.h"

#include <QObject>

namespace raywright::source {
namespace {

constexpr int kUsualWallCount = 10;

std::string textOfValue(const MapArray& array, int value)
{
    if (array.alphabet != Alphabet::Numbers)
        return value <= 0 && array.spellings.contains(value) ? array.spellings.at(value) : utf8Of(value);
    return value <= kFirstUnknownName && array.spellings.contains(value) ? array.spellings.at(value)
                                                                         : std::to_string(value);
}

/// None where the text could be no cell's.
std::optional<int> valueOfText(const MapArray& array, const QString& text)
{
    if (array.alphabet != Alphabet::Numbers) {
        const QList<uint> symbols = text.toUcs4();
        return symbols.size() == 1
                       && (isSafeInAString(symbols[0]) || text == " " || array.spellings.contains(int(symbols[0])))
                   ? std::optional(int(symbols[0]))
                   : std::nullopt;
    }
    bool isNumber = false;
    if (const int number = text.toInt(&isNumber);
        isNumber && number > kFirstUnknownName
        && number <= std::max(array.highestOfType(), array.spellings.rbegin()->first))
        return number;
    const auto named =
        std::ranges::find(array.spellings, text.toStdString(), &std::pair<const int, std::string>::second);
    return named == array.spellings.end() ? std::nullopt : std::optional(named->first);
}

/// The value, other than the usual floor, that fills most of the inside and is not the border's wall.
std::optional<int> rivalFloorOf(Census census, int usual)
{
    const auto count = [](const auto& entry) { return entry.second; };
    const int border = std::ranges::max_element(census.onEdge, {}, count)->first;
    std::erase_if(census.inside,
                  [&](const auto& entry) { return entry.first == usual || (entry.first == border && border != -1); });
    const auto rival = std::ranges::max_element(census.inside, {}, count);
    return rival == census.inside.end() ? std::nullopt : std::optional(rival->first);
}

struct FloorGuess {
    int value = 0;
    bool isSure = true;
};

FloorGuess floorOf(const MapArray& array, const MapUse& use)
{
    const int usual = array.floor;
    const bool isUsualTested = use.testFor(usual) != nullptr;
    const bool hasMinusOne = usual != -1 && array.spellings.contains(-1);
    if (!hasMinusOne && (isUsualTested || (use.tests.empty() && array.spellings.contains(usual))))
        return {usual};
    if (hasMinusOne && isUsualTested != (use.testFor(-1) != nullptr))
        return {isUsualTested ? usual : -1};

    Census census = censusOf(array.values);
    const std::optional<int> rival = rivalFloorOf(census, usual);
    if (!rival || census.inside[*rival] <= census.inside[usual])
        return {usual};
    const bool isTested = use.testFor(*rival) != nullptr;
    if (*rival == -1)
        return {-1, census.inside[-1] > 4 * census.inside[usual]};
    if (census.inside[usual] == 0)
        return {*rival, isTested || !census.onEdge.contains(*rival)};
    // Where the usual floor makes the border, it may be the wall of a maze, or the edge of an open field.
    return isTested && closedness(array.values, usual) == 0 ? FloorGuess{*rival, false} : FloorGuess{usual};
}

/// A level has one player, so any further start is kept as a floor.
void keepOneStart(Markers& markers, const MapArray& map)
{
    std::int64_t count = 0;
    for (const int value : markers.start)
        count += countOf(map.values, value);
    if (markers.isCompass() && count <= 1)
        return;
    std::vector<int> values = std::exchange(markers.start, {});
    std::ranges::stable_partition(values, [&](int value) { return map.spellings.contains(value); });
    for (const int value : values)
        (markers.start.empty() && countOf(map.values, value) <= 1 ? markers.start : markers.floors).push_back(value);
}

/// What is known of a value holds while no cell has it.
void addKnownValues(std::map<int, ValueGuess>& guesses, const MapArray& map, const Binding& binding,
                    const std::vector<ValueMeaning>& choices)
{
    for (const ValueMeaning meaning : choices) {
        for (const QString& word : wordsThatMean(binding, meaning)) {
            const auto value = valueOfText(map, word);
            if (value && *value != map.floor && (*value != ' ' || map.alphabet == Alphabet::Numbers))
                guesses.try_emplace(*value);
        }
    }
}

} // namespace

void settleFloor(MapArray& map, const GameCode& game, const MapUse& use, Binding& binding, bool isGenerated)
{
    const auto [value, isSure] =
        isGenerated ? FloorGuess{map.alphabet == Alphabet::Numbers ? 0 : ' '} : floorOf(map, use);
    const CodeFile& own = game.files()[0];
    const QString guess = stringOf(textOfValue(map, value));
    const Sighting* test = isSure ? use.testFor(value) : nullptr;
    if (test && value != map.floor)
        game.relyOn(*test->file);
    const QString evidence =
        !isSure ? QObject::tr("%1 is taken for floor, as it fills most of the map on %2; the code does not say")
        : test  ? QObject::tr("%1 is floor: %2 tests a cell for it")
                : QObject::tr("%1 is floor in the map on %2");
    Fact fact{guess,
              evidence.arg(value <= kFirstUnknownName ? guess : '\'' + guess + '\'',
                           test ? test->where() : own.whereIs(map.inner.begin)),
              isSure ? Fact::Standing::Found : Fact::Standing::Unsure,
              test ? test->place() : own.placeOf(map.inner.begin),
              {Topic::Values, QObject::tr("Floor"), {}, QObject::tr("The value of an empty cell")}};
    for (const auto& entry : map.spellings) {
        const QString text = stringOf(textOfValue(map, entry.first));
        if (fact.question.choices.size() < kMostAskedValues)
            fact.question.choices.push_back({text, text == " " ? QObject::tr("Space") : QString()});
    }
    const QString settled = binding.settle(kFloorFact, fact);
    map.floor = settled == guess ? value : valueOfText(map, settled).value_or(value);
    if (map.alphabet == Alphabet::Digits && map.floor != ' ')
        map.alphabet = Alphabet::Characters;
}

QString keyOfCell(const MapArray& map, int value)
{
    return keyOfValue(stringOf(textOfValue(map, value)));
}

Markers settleValues(const MapArray& map, const GameCode& game, const MapUse& use, Binding& binding, bool isGenerated)
{
    const std::vector<ValueMeaning> choices{ValueMeaning::Wall, ValueMeaning::Floor, ValueMeaning::Door,
                                            ValueMeaning::Start, ValueMeaning::Sprite};
    std::map<int, ValueGuess> guesses = guessValues(game, map, use);
    addKnownValues(guesses, map, binding, choices);
    const FilePlace ofMap = game.files()[0].placeOf(map.inner.begin);
    Markers markers;
    std::size_t count = 0;
    for (auto& [value, guess] : guesses) {
        if (isGenerated && !guess.file)
            guess = {};
        const std::string text = textOfValue(map, value);
        if (++count > kMostAskedValues && guess.meaning == ValueMeaning::Wall && !meaningOf(binding, stringOf(text)))
            continue;
        if (guess.file && guess.meaning != ValueMeaning::Wall)
            game.relyOn(*guess.file);
        const QString why = guess.reason.isEmpty() ? QObject::tr("nothing says otherwise") : guess.reason;
        const ValueMeaning meaning = settleMeaning(binding, stringOf(text), {guess.meaning, why, guess.isSure},
                                                   guess.file ? guess.file->placeOf(guess.offset) : ofMap, choices);
        if (meaning == ValueMeaning::Door)
            markers.doors.insert(value);
        if (meaning == ValueMeaning::Door || meaning == ValueMeaning::Wall)
            continue;
        markers.lowestWall = std::max(markers.lowestWall, guess.lowestWall);
        (meaning == ValueMeaning::Start   ? markers.start
         : meaning == ValueMeaning::Floor ? markers.floors
                                          : markers.sprites)
            .push_back(value);
        markers.names[value] =
            !guess.name.empty() ? guess.name : (meaning == ValueMeaning::Sprite ? "sprite-" : "floor-") + text;
    }
    keepOneStart(markers, map);
    return markers;
}

std::map<int, int> wallIdsOf(const MapArray& array, const Markers& markers)
{
    std::map<int, int> ids;
    std::set<int> taken;
    for (const auto& entry : array.spellings) {
        const int value = entry.first;
        if (value == array.floor || (array.alphabet != Alphabet::Numbers && value == ' ') || markers.contains(value))
            continue;
        const int digit = value >= '0' && value <= '9' ? value - '0' + int(array.alphabet == Alphabet::Digits) : 0;
        taken.insert(ids[value] = array.alphabet == Alphabet::Numbers ? std::max(value, 0) : digit);
    }
    // Odd values among plain ones leave the usual walls free for painting.
    const bool hasPlainValues = array.alphabet != Alphabet::Characters && !taken.empty() && *taken.rbegin() > 0;
    int next = hasPlainValues || array.floor == -1 ? kUsualWallCount : 0;
    // Names go by their spelling, as their values are in the order in which the map happens to have them.
    std::map<std::pair<std::string, int>, int*> ordered;
    for (auto& [value, id] : ids)
        ordered[{value <= kFirstUnknownName ? array.spellings.at(value) : "", value}] = &id;
    for (const auto& [key, id] : ordered) {
        while (*id == 0)
            *id = taken.contains(++next) ? 0 : next;
    }
    return ids;
}

} // namespace raywright::source
