#include "editor/formats/source/value_guesses.h"

#include "editor/syntax/text.h"

#include <QObject>

#include <climits>

namespace raywright::source {
namespace {

constexpr int kMarkerReach = 24;
constexpr int kScanReach = 120;
constexpr std::size_t kMostTestsRead = 200;
constexpr std::string_view kSpriteWords =
    "enemy enemies monster sprite item coin guard pickup treasure barrel lamp npc ghost zombie entity entities";

std::optional<ValueMeaning> meaningOfConstant(std::string_view name)
{
    name.remove_prefix(name.find_last_of(".:") + 1);
    if (containsOneOf(keyOf(name), "door") && !hasWord(name, "frame side key"))
        return ValueMeaning::Door;
    if (hasWord(name, "wall solid brick frame"))
        return ValueMeaning::Wall;
    if (hasWord(name, kSpriteWords) || hasWord(name, "key medikit medkit health ammo potion weapon gem"))
        return ValueMeaning::Sprite;
    if (hasWord(name, "player start spawn"))
        return ValueMeaning::Start;
    return hasWord(name, "floor empty air") ? std::optional(ValueMeaning::Floor) : std::nullopt;
}

std::optional<ValueMeaning> meaningNamedBy(const Code& code, int first, int last)
{
    std::optional<ValueMeaning> meaning;
    for (int at = first; at <= last; ++at) {
        // The cell that is tested says nothing of what it holds, by its array's name or by its subscripts.
        const bool isCell = code.is(at + 1, "[") && code.is(endOfSubscripts(code, at) + 1, "==");
        const std::string_view name =
            code[at].isName() && !isCell && !hasWord(code[at].text, "size width height") ? code[at].text : "";
        if (code[at].is('['))
            at = std::max(at, code.partnerOf(at));
        if (hasWord(name, "door"))
            return ValueMeaning::Door;
        if (hasWord(name, "wall solid block blocked exit goal teleport portal"))
            return ValueMeaning::Wall;
        if (hasWord(name, kSpriteWords))
            return ValueMeaning::Sprite;
        const bool isSet = code.is(code.endOfValue(at) + 1, "= ,");
        const bool placesPlayer =
            isSet || code.is(at - 1, "new") || (code.is(at + 1, ".") && hasWord(code[at + 2].text, "set place"));
        if (hasWord(name, "start spawn") || (placesPlayer && hasWord(name, "player pos position camera px")))
            meaning = ValueMeaning::Start;
    }
    return meaning;
}

/// Where a value stands in the map.
struct Spread {
    std::int64_t count = 0;
    std::int64_t onEdge = 0;
    /// With floor on all four sides.
    std::int64_t alone = 0;
    /// With floor on two opposite sides, and none on the others.
    std::int64_t inDoorways = 0;
    std::int64_t besideItself = 0;
};

std::map<int, Spread> spreadsOf(const MapArray& map)
{
    constexpr std::int64_t kMostExamined = 1000;
    const ValueRows& rows = map.values;
    std::map<int, Spread> spreads;
    Spread* spread = nullptr;
    int latest = map.floor;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const int value = rows[y][x];
            if (value == map.floor)
                continue;
            spread = std::exchange(latest, value) == value ? spread : &spreads[value];
            ++spread->count;
            if (y == 0 || x == 0 || y + 1 == rows.size() || x + 1 >= rows[y].size()
                || x >= std::min(rows[y - 1].size(), rows[y + 1].size())) {
                ++spread->onEdge;
            } else if (spread->count <= kMostExamined) {
                const int across = int(rows[y][x - 1] == map.floor) + int(rows[y][x + 1] == map.floor);
                const int down = int(rows[y - 1][x] == map.floor) + int(rows[y + 1][x] == map.floor);
                spread->alone += int(across + down == 4);
                spread->inDoorways += int(across + down == 2 && across != 1);
                spread->besideItself += int(rows[y][x - 1] == value || rows[y - 1][x] == value);
            }
        }
    }
    return spreads;
}

class ValueGuesser {
public:
    ValueGuesser(const GameCode& game, const MapArray& map, const MapUse& use)
        : m_game(game), m_map(map), m_use(use),
          m_tests(std::span(use.tests).first(std::min(use.tests.size(), kMostTestsRead))), m_spreads(spreadsOf(map)),
          m_isText(map.alphabet != Alphabet::Numbers)
    {
        if (m_isText)
            m_spreads.erase(' ');
        const auto border =
            std::ranges::max_element(m_spreads, {}, [](const auto& entry) { return entry.second.onEdge; });
        m_border = border == m_spreads.end() || border->second.onEdge == 0 ? map.floor : border->first;
    }

    std::map<int, ValueGuess> run() &&
    {
        findNames();
        guessCompass();
        guessByNames();
        for (const Sighting& test : m_tests)
            guessByTest(test);
        for (const auto& [value, spread] : m_spreads) {
            if (!m_guesses.contains(value))
                m_guesses[value] = spread.onEdge > 0 ? ValueGuess() : guessByShape(value, spread);
            m_guesses[value].name = m_names.contains(value) ? m_names[value].name : "";
        }
        return std::move(m_guesses);
    }

private:
    struct Name {
        std::string name;
        const CodeFile* file = nullptr;
        std::size_t offset = 0;
    };

    Spread spreadOf(int value) const { return m_spreads.contains(value) ? m_spreads.at(value) : Spread(); }
    bool hasStart() const
    {
        return std::ranges::any_of(m_guesses,
                                   [](const auto& entry) { return entry.second.meaning == ValueMeaning::Start; });
    }

    /// The constants that cells are spelled with or compared with, and the others of their enum or their prefix.
    void findNames()
    {
        for (const auto& [value, spelling] : m_map.spellings) {
            // Without the quotes of `'door'`, or the brackets of `Door(RED)`.
            std::string name = spelling.substr(0, spelling.find('('));
            std::erase_if(name, [&](char c) { return value <= kFirstUnknownName && (c == '"' || c == '\''); });
            if (!m_isText && m_map.radix == 0 && soleName(name, {0, name.size()}))
                m_names[value] = {name};
        }
        std::vector<Definition> tested;
        for (const Sighting& test : m_tests) {
            const Token& name = test.code()[test.operand];
            if (const auto found =
                    name.isName() && !test.isThreshold() ? m_game.definitionOf(name, *test.file) : std::nullopt;
                found
                && m_names
                       .try_emplace(test.value, Name{found->assignment->name, found->file, found->assignment->offset})
                       .second)
                tested.push_back(*found);
        }
        for (const auto& [file, known] : tested) {
            const std::string prefix = known->name.substr(0, known->name.find('_') + 1);
            for (const Assignment& other : file->outline().assignments()) {
                const bool isKin = known->kind == Assignment::Kind::Enumerator
                                       ? other.kind == known->kind && other.enumeration == known->enumeration
                                       : prefix.size() > 1 && other.name.starts_with(prefix);
                const auto value = isKin && !hasWord(other.name, "size width height count num max speed")
                                       ? file->outline().valueOf(other)
                                       : std::nullopt;
                if (value && std::abs(*value) < 1e9 && int(*value) == *value && m_spreads.contains(int(*value)))
                    m_names.try_emplace(int(*value), Name{other.name, file, other.offset});
            }
        }
    }

    void guessCompass()
    {
        const std::string_view compass = "NSEW";
        std::int64_t count = 0;
        for (const char letter : compass)
            count += m_isText && m_use.testFor(letter) ? spreadOf(letter).count : 2;
        for (const char letter : count <= 1 ? compass : "") {
            const Sighting& test = *m_use.testFor(letter);
            m_guesses[letter] = {ValueMeaning::Start,
                                 QObject::tr("the code looks for N, S, E and W (%1)").arg(test.where()), test.file,
                                 test.offset()};
        }
    }

    void guessByNames()
    {
        // Where the code asks for walls by name alone, what has another name is no wall.
        const Sighting* wallTest = m_use.testFor(m_border);
        const bool asksForWalls = wallTest && m_names.contains(m_border) && !m_use.testFor(m_map.floor)
                                  && meaningOfConstant(m_names[m_border].name) == ValueMeaning::Wall
                                  && std::ranges::none_of(m_tests, &Sighting::isThreshold);
        for (const auto& [value, name] : m_names) {
            auto meaning = meaningOfConstant(name.name);
            const bool isOpen = !meaning && asksForWalls && spreadOf(value).onEdge == 0;
            meaning = isOpen ? ValueMeaning::Floor : meaning;
            if (!meaning || value == m_map.floor || value == m_border || !m_spreads.contains(value)
                || (meaning == ValueMeaning::Start && (spreadOf(value).count > 1 || hasStart())))
                continue;
            const QString reason = isOpen ? QObject::tr("it is named %1, and the code stops only at %2")
                                                .arg(stringOf(name.name), stringOf(m_names[m_border].name))
                                          : QObject::tr("it is named %1").arg(stringOf(name.name));
            m_guesses.try_emplace(value, ValueGuess{*meaning, reason, name.file, name.offset});
        }
    }

    /// By the names on the test's line, or else in what follows it, or else by its function's.
    std::optional<ValueMeaning> meaningTestedBy(const Sighting& test) const
    {
        const Code& code = test.code();
        int first = test.token;
        while (first > test.token - kMarkerReach && first > 0 && !code[first].startsLine)
            --first;
        int end = test.token + 1;
        const auto isOtherTest = [&](int at) {
            return std::ranges::any_of(
                m_tests, [&](const Sighting& other) { return other.token == at && other.file == test.file; });
        };
        for (int line = 0; line < 4; ++line) {
            while (code[end] && end < first + 2 * kMarkerReach && !code[end].startsLine)
                ++end;
            for (int at = first; at < end && line > 0; ++at) {
                if (isOtherTest(at) || code.is(at, "} def else break end"))
                    end = first;
            }
            if (end == first)
                break;
            if (const auto meaning = meaningNamedBy(code, first, end - 1))
                return meaning;
            first = end++;
        }
        const Scope* function = code.functionAt(test.token);
        if (function && hasWord(function->name, "door"))
            return ValueMeaning::Door;
        const bool isAsker = function && hasWord(function->name, "is find get");
        return isAsker ? meaningNamedBy(code, function->first - 1, function->first - 1) : std::nullopt;
    }

    static bool isInLoop(const Sighting& test)
    {
        const Scope* function = test.code().functionAt(test.token);
        for (int at = std::max(function ? function->first : 0, test.token - kScanReach); at < test.token; ++at) {
            if (test.code().is(at, "for foreach"))
                return true;
        }
        return false;
    }

    /// The cell is made floor just after the test.
    bool isCleared(const Sighting& test) const
    {
        const Code& code = test.code();
        for (int at = test.token; at < test.token + 2 * kMarkerReach; ++at) {
            if (code.is(at, "]") && code.is(at + 1, "=") && code[at + 2])
                return code.outline().valueOf(code.spanOf(at + 2, code.endOfValue(at + 2))) == m_map.floor;
        }
        return false;
    }

    /// In the code or in a comment.
    static bool followsTalkOfDoors(const Sighting& test)
    {
        constexpr std::size_t kReach = 600;
        const Span before{test.offset() - std::min(test.offset(), kReach), test.offset()};
        return hasWord(before.of(test.file->document().text), "door");
    }

    void guessByTest(const Sighting& test)
    {
        const int value = test.value;
        const Spread spread = spreadOf(value);
        if (!test.asksIfEqual() || value == m_map.floor || value == m_border || m_guesses.contains(value)
            || (m_isText && (value <= ' ' || value >= 0x7f)))
            return;
        auto meaning = meaningTestedBy(test);
        const bool isOpened = (!meaning || meaning == ValueMeaning::Wall) && isCleared(test)
                              && (2 * spread.inDoorways > spread.count || followsTalkOfDoors(test));
        meaning = isOpened ? ValueMeaning::Door : meaning;
        const bool mayBeAbsent =
            meaning == ValueMeaning::Door || (m_isText && test.file->isOwn && meaning != ValueMeaning::Wall);
        const bool standsOnFloor = meaning == ValueMeaning::Start || meaning == ValueMeaning::Sprite;
        if (!meaning || (spread.count == 0 && !mayBeAbsent)
            || (standsOnFloor && !m_isText && (spread.onEdge > 0 || !isInLoop(test)))
            || (meaning == ValueMeaning::Start && (spread.count > 1 || hasStart())))
            return;
        const bool isUsual = m_isText && std::string_view("Pp@SsNEW").find(char(value)) != std::string_view::npos;
        m_guesses[value] = {*meaning,
                            (isOpened ? QObject::tr("the code opens it, by making it floor (%1)")
                                      : QObject::tr("the code looks for it (%1)"))
                                .arg(test.where()),
                            test.file, test.offset(),
                            meaning != ValueMeaning::Start || isUsual || (spread.count == 1 && isInLoop(test))};
    }

    /// The highest test such as `cell < 10` that has the value and the floor on one side, and the border on the other.
    const Sighting* thresholdOver(int value) const
    {
        int lowestOnEdge = INT_MAX;
        for (const auto& [other, spread] : m_spreads)
            lowestOnEdge = spread.onEdge > 0 ? std::min(lowestOnEdge, other) : lowestOnEdge;
        const Sighting* highest = nullptr;
        for (const Sighting& test : m_tests) {
            if (test.isThreshold() && test.value >= std::max(value, m_map.floor) && test.value < lowestOnEdge
                && (!highest || test.value > highest->value))
                highest = &test;
        }
        return m_isText || value <= kFirstUnknownName || lowestOnEdge == INT_MAX ? nullptr : highest;
    }

    /// `cell != '#' && cell != '.'`.
    const Sighting* testForNeither() const
    {
        const auto found = std::ranges::adjacent_find(m_tests, [&](const Sighting& a, const Sighting& b) {
            return a.file == b.file && b.token - a.token < 2 * kMarkerReach && a.code().is(a.token, "!= ~=")
                   && b.code().is(b.token, "!= ~=")
                   && a.code().startOfStatement(a.token) == b.code().startOfStatement(b.token)
                   && std::minmax(a.value, b.value) == std::minmax(m_border, m_map.floor);
        });
        return found == m_tests.end() ? nullptr : &*found;
    }

    /// For a value that is nowhere on the edge, and that the code does not name.
    ValueGuess guessByShape(int value, const Spread& spread) const
    {
        const bool isScattered =
            spread.besideItself == 0 && spread.count * 20 < std::int64_t{m_map.size.width} * m_map.size.height;
        if (const Sighting* test = thresholdOver(value); test && (value < m_map.floor || isScattered)) {
            return {value < m_map.floor ? ValueMeaning::Floor : ValueMeaning::Sprite,
                    QObject::tr("the code parts it from the walls (%1)").arg(test->where()),
                    test->file,
                    test->offset(),
                    value < m_map.floor,
                    value < m_map.floor ? 0 : test->value + 1};
        }
        const bool isSymbol = m_isText ? value < '0' || value > '9' : value <= kFirstUnknownName;
        if (const Sighting* test = isSymbol && isScattered ? testForNeither() : nullptr)
            return {ValueMeaning::Sprite,
                    QObject::tr("the code looks for what is neither wall nor floor (%1)").arg(test->where()),
                    test->file, test->offset()};
        const bool saysWall = m_use.testFor(m_map.floor) || m_use.testFor(value);
        if (!isSymbol || saysWall || spread.besideItself > 0)
            return {};
        const QString reason = QObject::tr("it stands by itself; the code does not say");
        if (spread.count == 1 && (value == 'P' || value == '@' || value == 'S') && !hasStart())
            return {.meaning = ValueMeaning::Start, .reason = reason, .isSure = false};
        return spread.alone > 0
                   ? ValueGuess{.meaning = m_use.testFor(m_border) ? ValueMeaning::Sprite : ValueMeaning::Wall,
                                .reason = reason,
                                .isSure = false}
                   : ValueGuess();
    }

    const GameCode& m_game;
    const MapArray& m_map;
    const MapUse& m_use;
    std::span<const Sighting> m_tests;
    std::map<int, Spread> m_spreads;
    bool m_isText;
    /// The commonest value on the edge.
    int m_border = 0;
    std::map<int, Name> m_names;
    std::map<int, ValueGuess> m_guesses;
};

} // namespace

std::map<int, ValueGuess> guessValues(const GameCode& game, const MapArray& map, const MapUse& use)
{
    return ValueGuesser(game, map, use).run();
}

} // namespace raywright::source
