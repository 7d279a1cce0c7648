#include "editor/code/givens.h"

#include "editor/code/phrases.h"
#include "editor/syntax/source/angle_use.h"
#include "engine/level/stopping.h"

#include <algorithm>
#include <cmath>

namespace raywright::source {
namespace {

constexpr int kMostTriesInAFile = 600;
constexpr std::size_t kMostGivens = 3000;
constexpr int kMostCallees = 200;

bool isVectorRole(Role role)
{
    return role == Role::Position || role == Role::Direction || role == Role::Plane;
}

/// What is asked again in each file.
struct Search {
    const GameCode& game;
    const std::set<std::string, std::less<>>& names;
    Givens givens;
    std::unordered_map<std::string_view, NameMeaning> meanings;
    std::map<std::pair<std::string_view, std::size_t>, Parameters> parameters;

    NameMeaning meaning(std::string_view name)
    {
        const auto known = meanings.find(name);
        return known != meanings.end() ? known->second : meanings[name] = meaningOf(name);
    }

    const Parameters& parametersFor(std::string_view callee, std::size_t count)
    {
        const auto [entry, isNew] = parameters.try_emplace({callee, count});
        if (isNew && parameters.size() <= kMostCallees)
            entry->second = parametersOf(game, callee, count);
        return entry->second;
    }
};

class GivenFinder {
public:
    GivenFinder(Search& search, const CodeFile& file)
        : m_search(search), m_file(file), m_code(file.code()), m_language(file.outline().language())
    {
        for (const int call : waveCallsOf(m_code)) {
            for (int at = call + 2; at < std::min(m_code.partnerOf(call + 1), call + 16); ++at)
                m_inWaves.insert(m_code[at].text);
        }
    }

    void run()
    {
        for (int at = 0; at < m_code.size() && m_tries < kMostTriesInAFile && m_search.givens.size() < kMostGivens;
             ++at) {
            const Token& token = m_code[at];
            if (token.isName() || (token.kind == Token::Kind::Quoted && m_code[at + 1].is(':')))
                takeName(at);
            else if (token.is('(') || token.is('{') || (token.is('[') && m_code[at - 1].is('=')))
                takeCall(at);
        }
    }

private:
    std::string_view nameAt(int at) const
    {
        const Token& token = m_code[at];
        return token.kind == Token::Kind::Quoted ? insideOfQuoted(token).of(m_file.outline().code()) : token.text;
    }

    /// A name in `player.x = x` or `pos = oldPos` holds now one number and now another.
    bool varies(int at) const
    {
        const std::string_view name = m_code[at].text;
        const Role role = m_search.meaning(name).role;
        if (m_code.is(at + 1, ". -> :: (") || (name.size() > 1 && (role == Role::None || role >= Role::Fov)))
            return false;
        const Scope* function = m_code.functionAt(at);
        int settings = 0;
        for (const int use : m_code.usesOf(name)) {
            settings += int(m_code.is(use + 1, "= :"));
            if (m_code.is(use + 1, "+= -= in") || (m_code.is(use + 1, "+") && m_code.is(use + 2, "+"))
                || (function && m_code.holderOf(use) == function->first))
                return true;
        }
        return settings > 1;
    }

    std::optional<double> numberIn(Phrase phrase) const
    {
        const auto number =
            phrase.isEmpty() ? std::nullopt : m_file.outline().valueOf(m_code.spanOf(phrase.first, phrase.last));
        for (int at = phrase.first; number && at <= phrase.last; ++at) {
            if (m_code[at].kind == Token::Kind::Quoted || m_code.is(at, "true false True False None null")
                || (m_code[at].isName() && varies(at)))
                return std::nullopt;
        }
        return number;
    }

    /// Whether it is a key in braces or a keyword argument, and not a variable.
    bool isKey(int at) const
    {
        const int before = at - (m_code[at - 1].is('.') ? 2 : 1);
        const int holder = m_code.holderOf(at);
        if (holder < 0 || !m_code.is(before, "{ ( ,"))
            return false;
        if (m_code[holder].is('('))
            return m_code[holder - 1].isName() && !m_code.is(holder - 1, "for") && !isParameter(at);
        return before == at - 2 || m_code[at + 1].is(':') || m_language == Language::Lua
               || (m_language == Language::CSharp && m_code.is(holder - 2, "new"));
    }

    bool isParameter(int at) const
    {
        const Scope* function = m_code.functionAt(at);
        return function && function->first < at && at < m_code.partnerOf(function->first);
    }

    /// With no number yet.
    Given givenAt(int at)
    {
        throwIfStopped();
        ++m_tries;
        Given given{.file = &m_file, .token = at, .name = std::string(nameAt(at)), .site = m_code.functionAt(at)};
        given.meaning = m_search.meaning(nameAt(at));
        given.isDefault = isParameter(at);
        // Each owner is its name and its type, the nearest first.
        std::vector<std::pair<std::string_view, std::string_view>> owners;
        int root = at;
        while (isKey(root) && owners.size() < 8) {
            const int holder = m_code.holderOf(root);
            const Head head = headOf(m_code, holder);
            const int outer = m_code.holderOf(holder);
            if (head.target < 0 && (m_code.is(outer, "[") || (head.callee < 0 && m_code.is(holder - 1, ", {"))))
                given.element = Scope{.first = holder, .last = m_code.partnerOf(holder)};
            const std::string_view type = m_code.is(head.callee, "Self") ? classAt(m_code, at) : nameAt(head.callee);
            owners.emplace_back(head.target < 0 ? type : nameAt(head.target), type);
            if (head.target < 0 && head.callee < 0 && given.site)
                owners.back().first = given.site->name;
            if (root = head.target; root < 0)
                break;
        }
        if (root >= 0) {
            const Variable variable = variableAt(m_code, root);
            for (auto owner = variable.owners.rbegin(); owner != variable.owners.rend(); ++owner)
                owners.emplace_back(*owner, owner + 1 == variable.owners.rend() ? variable.ownerType : "");
            given.function = variable.function;
            given.element = given.element ? given.element : variable.element;
            given.label = variable.label;
        }
        if (given.isDefault && root == at) {
            const std::vector<const Scope*> scopes = m_code.scopesAt(at);
            owners = {{scopes[0]->name, scopes[0]->owner}};
            given.function =
                ownerNamed(scopes[0]->name) >= Owner::Camera && constructs(*given.site) ? nullptr : given.site;
        }
        settleOwner(given, owners, root != at);
        given.isConditional = m_code.isUnderCondition(root < 0 ? at : root);
        return given;
    }

    bool constructs(const Scope& function) const
    {
        return isOneOf(function.name, "constructor __init__") || onlyPlaces(function.name);
    }

    void settleOwner(Given& given, std::vector<std::pair<std::string_view, std::string_view>> owners, bool isField)
    {
        std::string path = given.name;
        // The x of `dir.x` is a direction's.
        if (const NameMeaning vector = owners.empty() ? NameMeaning() : m_search.meaning(owners[0].first);
            given.meaning.axis >= 0 && !given.meaning.hasStem && isVectorRole(vector.role) && vector.axis < 0) {
            given.meaning = {vector.role, given.meaning.axis, true, vector.saysStart, vector.saysCell};
            path = std::string(owners[0].first) + '.' + path;
            owners.erase(owners.begin());
        }
        given.owner = ownerNamed(path) >= Owner::Camera ? ownerNamed(path) : Owner::Game;
        if (!owners.empty()) {
            const Owner byName = ownerNamed(owners[0].first);
            const Owner byType = ownerNamed(owners[0].second);
            Owner owner = byName == Owner::Thing || (byType == Owner::Thing && byName != Owner::Player)
                              ? Owner::Thing
                              : std::max(byName, byType);
            if (owner == Owner::Unknown && given.function && ownerNamed(given.function->name) >= Owner::Camera
                && constructs(*given.function))
                owner = ownerNamed(given.function->name);
            if (owner == Owner::Thing || given.owner == Owner::Game || owner > given.owner)
                given.owner = owner;
            given.holder = keyOf(owners[0].first);
        }
        if (isField)
            given.label = (given.holder.empty() ? "" : given.holder + '.') + path;
        given.pair = given.holder + '.' + keyOf(path) + (given.function ? ':' + std::string(given.function->name) : "");
        std::erase_if(given.pair, [](char c) { return c == 'x' || c == 'y' || c == 'z'; });
    }

    /// `1.5` of `1.5 * game.tileSize`; empty for anything else.
    Phrase cellsIn(Phrase value) const
    {
        const bool isFirst = m_code[value.first].kind == Token::Kind::Number;
        const int number = isFirst ? value.first : value.last;
        int name = isFirst ? value.last : value.last - 2;
        // Past `()` and `as f32`.
        name -= m_code.is(name - 1, "( as") ? 2 : 0;
        const bool isProduct = m_code.is(isFirst ? number + 1 : number - 1, "*")
                               && m_code.startOfPath(name) == (isFirst ? number + 2 : value.first);
        return isProduct && scalesCells(m_code[name].text) ? Phrase{number, number} : Phrase();
    }

    /// `canvas.width / 2`
    bool isHalfOfASize(Phrase value) const
    {
        const bool isHalf = (m_code.is(value.last - 1, "/ //") && m_code.is(value.last, "2 2. 2.0 2.f 2.0f"))
                            || (m_code.is(value.last - 1, "*") && m_code.is(value.last, ".5 0.5 .5f 0.5f"));
        for (int at = value.first; at < value.last; ++at) {
            if (m_code.is(at, "+ - :"))
                return false;
        }
        return isHalf && value.first < value.last
               && hasWord(CodeSpan{&m_file, m_code.spanOf(value.first, value.last)}.text(),
                          "width height w h size length len col row");
    }

    void add(Given given, Phrase value)
    {
        const bool isComputed = given.meaning.role == Role::Position && !numberIn(value);
        given.isUnknown = isComputed && isHalfOfASize(value);
        given.isInCells = isComputed && !given.isUnknown;
        value = given.isInCells ? cellsIn(value) : value;
        // The start's number is the one in the call.
        if (given.meaning.role < Role::Fov && value.first == value.last && parameterNamedAt(m_code, value.first) >= 0
            && m_code[value.first].isName())
            return;
        if (const auto number = given.isUnknown ? 0 : numberIn(value)) {
            given.value = m_code.spanOf(value.first, value.last);
            given.number = *number;
            if (given.meaning.role == Role::Direction && given.meaning.axis < 0)
                given.meaning.role = Role::Angle;
            if (!given.isByPlace || given.meaning.role != Role::Angle
                || !containsOneOf(keyOf(given.expression().text()), "size"))
                m_search.givens.push_back(std::move(given));
        }
    }

    void addItem(Given given, int item, int axis, Phrase value)
    {
        given.label += '[' + std::to_string(item) + ']';
        given.meaning.axis = axis;
        add(std::move(given), value);
    }

    /// The bracket round its numbers, within any others as in `array([1, 2])`; -1 where it is no vector.
    int openerOfVector(Phrase value) const
    {
        for (int depth = 0; depth < 3 && !numberIn(value); ++depth) {
            const int opener = openerOf(m_code, value);
            const std::vector<Phrase> items = opener < 0 ? std::vector<Phrase>() : expressionsFrom(m_code, opener + 1);
            if (items.size() != 1)
                return items.empty() ? -1 : opener;
            value = items[0];
        }
        return -1;
    }

    bool isUnitVector(std::span<const Phrase> values) const
    {
        return std::abs(std::hypot(numberIn(values[0]).value_or(0), numberIn(values[1]).value_or(0)) - 1) < 0.01;
    }

    /// One number, or a vector's.
    void addValues(Given given, std::vector<Phrase> values)
    {
        if (const int opener = values.size() == 1 ? openerOfVector(values[0]) : -1; opener >= 0) {
            values = expressionsFrom(m_code, opener + 1);
            if (const int type = headOf(m_code, opener).callee; isWholeNumberType(nameAt(type)))
                std::tie(given.declaringFile, given.declaration) = std::pair(&m_file, type);
            const bool isCall = m_code.is(opener, "(") && !containsOneOf(keyOf(m_code[opener - 1].text), "vec");
            if (given.meaning.role == Role::Angle && isCall)
                return;
            if (given.meaning.role == Role::Angle && values.size() == 2)
                given.meaning.role = isUnitVector(values) ? Role::Direction : Role::Angle;
        }
        if (values.size() == 1)
            return add(std::move(given), values[0]);
        if (values.size() < 2 || values.size() > 3 || given.meaning.axis >= 0)
            return;
        // In three dimensions, y is up unless z is the one that is as low as an eye.
        const int second =
            values.size() == 3 && numberIn(values[2]) > numberIn(values[1]) && numberIn(values[1]) <= 1 ? 2 : 1;
        addItem(given, 0, 0, values[0]);
        addItem(given, second, 1, values[second]);
    }

    /// The `=` that gives the name a value, past its type or the other names of a tuple; otherwise -1.
    int signAfter(int name, bool hasTuples) const
    {
        int at = name + 1;
        if (m_code[at].is('['))
            at = m_code.partnerOf(at) + 1;
        if (isNumberTypeAt(at))
            ++at;
        if (m_code[at].is(':') || (hasTuples && m_code[at].is(','))) {
            const bool isTuple = m_code[at].is(',');
            for (++at; at < name + 16 && !m_code[at].startsLine
                       && (m_code[at].isName() || m_code.is(at, isTuple ? ", . :" : ". :: < > ["));)
                at = std::max(at, m_code.partnerOf(at)) + 1;
        }
        return m_code[at].is('=') ? at : -1;
    }

    bool isNumberTypeAt(int at) const
    {
        return m_code[at].isName() && !m_code[at].startsLine && m_code[at + 1].is('=') && isNumberType(m_code[at].text);
    }

    /// `float dirY;`
    bool isBareGlobal(int at) const
    {
        if (m_language != Language::C || m_code.holderOf(at) >= 0 || !m_code.is(at + 1, "; ,")
            || !(m_code[at - 1].isName() || m_code[at - 1].is(','))
            || m_code.is(m_code.startOfStatement(at), "extern typedef"))
            return false;
        const NameMeaning meaning = m_search.meaning(m_code[at].text);
        return meaning.role == Role::Angle
               || (isVectorRole(meaning.role) && meaning.role != Role::Position && meaning.axis >= 0);
    }

    void takeName(int at)
    {
        const std::string_view name = nameAt(at);
        const Token& next = m_code[at + 1];
        if (isBareGlobal(at)) {
            Given given = givenAt(at);
            given.value = {m_code[at].end(), m_code[at].end()};
            given.isDefault = true;
            return m_search.givens.push_back(std::move(given));
        }
        if (next.is('.') || next.is(')') || next.is(';'))
            return;
        if (m_search.meaning(name).role == Role::None && !m_inWaves.contains(name) && !m_search.names.contains(name))
            return;
        const bool hasTuples = (familyOf(m_language) == Family::Python || m_language == Language::Go)
                               && !m_code.is(m_code.holderOf(at), m_language == Language::Go ? "( [" : "( [ {");
        if (const int sign = signAfter(at, hasTuples); sign >= 0)
            return takeAssignment(at, sign, hasTuples);
        const bool isTyped = m_code[at - 1].isName() && !m_code[at].startsLine && !m_code.is(at - 1, "new return");
        if (next.is(':') ? isKey(at) : m_code.is(at + 1, "dd dw db dq equ DD DW DB EQU") && !next.startsLine)
            return addValues(givenAt(at), {expressionFrom(m_code, at + 2)});
        const Assignment* defined = m_file.outline().find({.text = name, .begin = m_code[at].begin + 200});
        if (defined && defined->offset == m_code[at].begin && defined->type.empty() && defined->owner.empty()
            && next.begin > m_code[at].end() && next.begin == defined->value.begin)
            return addValues(givenAt(at), {{at + 1, m_code.tokenAt(defined->value.end) - 1}});
        const bool isConstructed =
            m_language == Language::C && m_code.is(at + 1, "( {") && (isTyped || m_code.is(at - 1, ": , >"));
        if (!isConstructed && !(next.is('(') && hasWord(name, "set")))
            return;
        std::vector<Phrase> values = expressionsFrom(m_code, at + 2);
        // In C, what is set comes first.
        if (!isConstructed && values.size() > 1 && ownerNamed(m_code[values[0].last].text) >= Owner::Camera
            && meaningOf(m_code[values[0].last].text).role == Role::None)
            values.erase(values.begin());
        addValues(givenAt(at), values);
    }

    void takeAssignment(int at, int sign, bool hasTuples)
    {
        std::vector<Phrase> values{expressionFrom(m_code, sign + 1)};
        if (hasTuples) {
            int first = at;
            while (first > at - 24 && !m_code[first].startsLine && !m_code.is(first - 1, "; = :"))
                --first;
            const auto commasBefore = [&](int end) {
                std::size_t count = 0;
                for (int one = first; one < end; one = std::max(one, m_code.partnerOf(one)) + 1)
                    count += m_code[one].is(',');
                return count;
            };
            values = expressionsFrom(m_code, sign + 1);
            if (commasBefore(sign) > 0 && values.size() != commasBefore(sign) + 1)
                return;
            if (commasBefore(sign) > 0)
                values = {values[commasBefore(at)]};
        }
        if (values.empty() || values[0].isEmpty()
            || (values.size() == 1 && openerOf(m_code, values[0]) < 0 && !numberIn(values[0])
                && cellsIn(values[0]).isEmpty() && !isHalfOfASize(values[0])))
            return;
        if (!m_code[at + 1].is('[') || m_code[sign + 1].is('{'))
            return addValues(givenAt(at), values);
        const int item = int(numberIn({at + 2, m_code.partnerOf(at + 1) - 1}).value_or(-1));
        const int axis = item - grammarOf(m_language).firstIndex;
        if ((axis == 0 || axis == 1) && m_search.meaning(nameAt(at)).axis < 0)
            addItem(givenAt(at), item, axis, values[0]);
    }

    /// `Player(3, 4, 0)`, `Player player = {3, 4}`, and any call that is given a place and a direction.
    void takeCall(int opener)
    {
        const Head head = headOf(m_code, opener);
        if ((head.callee < 0 && head.target < 0) || m_code.is(head.callee, "if for while switch"))
            return;
        std::vector<Phrase> items = expressionsFrom(m_code, opener + 1);
        // tinyraycaster's state has the player after the map.
        const bool isState =
            nameAt(head.callee).ends_with("GameState") && items.size() > 2 && m_code[items[1].first].is('{');
        if (isState)
            items = expressionsFrom(m_code, items[1].first + 1);
        // `Player({{5, 5}, 0})`
        if (items.size() == 1 && m_code.is(items[0].first, "{") && m_code.is(items[0].first + 1, "{"))
            items = expressionsFrom(m_code, items[0].first + 1);
        if (items.empty() || (items.size() == 1 && openerOf(m_code, items[0]) < 0)
            || m_search.meaning(nameAt(head.target)).role != Role::None)
            return;
        const auto isNumeric = [&](Phrase item) {
            return m_code[item.first].kind == Token::Kind::Number || m_code[item.first].is('-');
        };
        const std::string_view callee =
            nameAt(m_code.is(head.callee, "new init create") && head.qualifier >= 0 ? head.qualifier : head.callee);
        Owner owner = isState ? Owner::Player : Owner::Unknown;
        if (head.target >= 0 && onlyPlaces(nameAt(head.target)))
            owner = std::max(owner, ownerNamed(nameAt(head.target)));
        const bool places = head.callee >= 0 && endsByPlacing(nameAt(head.callee));
        if (places)
            owner = std::max({owner, ownerNamed(nameAt(head.callee)), ownerNamed(nameAt(head.qualifier))});
        const bool mayBeOurs =
            std::ranges::count_if(items, isNumeric) >= 4
            || (items.size() > 1 && isNumeric(items[0]) && isNumeric(items[1])
                && (m_code.is(head.callee - 1, "new") || hasWord(callee, "new create init spawn make")
                    || m_search.names.contains(callee)));
        if (owner >= Owner::Camera || (mayBeOurs && head.callee >= 0))
            takeArguments(opener, head, callee.empty() ? nameAt(head.target) : callee, items,
                          isState ? Owner::Player : owner);
    }

    static Owner ownerOfArguments(std::string_view callee, Owner owner, bool isHinted)
    {
        if (ownerNamed(callee) == Owner::Thing)
            return Owner::Thing;
        if (isHinted)
            return Owner::Game;
        return owner == Owner::Game ? Owner::Unknown : owner;
    }

    /// What the first arguments are, by their places alone.
    std::vector<std::string_view> namesByPlace(std::string_view callee, std::span<const Phrase> items) const
    {
        if (openerOfVector(items[0]) >= 0)
            return {"pos", "dir", "plane"};
        if (callee.ends_with("GameState"))
            return {"x", "y", "angle", "fov"};
        if (items.size() == 6 && isUnitVector(items.subspan(2)))
            return {"x", "y", "dirX", "dirY", "planeX", "planeY"};
        if (items.size() <= 4)
            return {"x", "y", "angle"};
        return {"x", "y"};
    }

    /// `xd` says little, and the `xDir` that it is given to says more.
    std::string_view nameOfParameter(const Code& code, int parameter)
    {
        const std::string_view own = code[parameter].text;
        const std::string_view field = code[fieldOfParameter(code, parameter)].text;
        const NameMeaning meaning = m_search.meaning(field);
        return meaning.role != Role::None && (meaning.hasStem || m_search.meaning(own).role == Role::None) ? field
                                                                                                           : own;
    }

    /// The first argument that may be a place: a vector, or else the first of two numbers.
    std::optional<std::size_t> firstPlaceAmong(const std::vector<Phrase>& items) const
    {
        const auto vector = std::ranges::find_if(items, [&](Phrase item) { return openerOfVector(item) >= 0; });
        const auto pair =
            std::ranges::adjacent_find(items, [&](Phrase a, Phrase b) { return numberIn(a) && numberIn(b); });
        const auto first = std::min(vector, pair);
        return first == items.end() ? std::nullopt : std::optional(first - items.begin());
    }

    /// One that is handed the player's functions may well make the player.
    bool isHandedThePlayer(std::string_view callee, const std::vector<Phrase>& items) const
    {
        return std::ranges::any_of(items, [&](Phrase item) {
            return item.first == item.last && ownerNamed(m_code[item.first].text) == Owner::Player
                   && hasWord(callee, "create new make spawn");
        });
    }

    /// Where no parameter's name says that it is a position.
    bool mayGoByPlace(std::string_view callee, const Parameters& parameters, Phrase first, Owner owner) const
    {
        return owner != Owner::Camera
               && (parameters.names.empty() || m_search.names.contains(callee)
                   || (owner == Owner::Player && openerOfVector(first) >= 0));
    }

    void takeArguments(int opener, const Head& head, std::string_view callee, const std::vector<Phrase>& items,
                       Owner owner)
    {
        const Parameters none;
        const Parameters& parameters =
            callee.ends_with("GameState") ? none : m_search.parametersFor(callee, items.size());
        const auto parameterAt = [&](std::size_t i) {
            return i < parameters.names.size() ? nameOfParameter(parameters.file->code(), parameters.names[i]) : "";
        };
        bool hasPlace = false;
        bool hasDirection = false;
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Role role = m_search.meaning(parameterAt(i)).role;
            hasPlace = hasPlace || role == Role::Position;
            hasDirection = hasDirection || (role == Role::Direction && m_search.meaning(parameterAt(i)).axis >= 0);
            if (role == Role::Plane && owner < Owner::Camera)
                owner = Owner::Camera;
        }
        const bool isHinted = owner < Owner::Camera && isHandedThePlayer(callee, items);
        const std::size_t first = hasPlace ? 0 : firstPlaceAmong(items).value_or(0);
        const bool isByPlace = !hasPlace;
        if (isByPlace && !mayGoByPlace(callee, parameters, items[first], owner))
            return;
        ++m_tries;
        const int token = std::max(head.callee, head.target);
        Given call{.file = &m_file,
                   .token = token,
                   .pair = std::to_string(opener),
                   .holder = keyOf(head.target >= 0 ? nameAt(head.target) : callee),
                   .owner = ownerOfArguments(callee, owner, isHinted),
                   .site = m_code.functionAt(opener),
                   .isConditional = m_code.isUnderCondition(token),
                   .isArgument = true,
                   .isByPlace = isByPlace};
        const std::vector<std::string_view> usual = namesByPlace(callee, std::span(items).subspan(first));
        for (std::size_t i = first; i < (isByPlace ? std::min(first + usual.size(), items.size()) : items.size());
             ++i) {
            Given given = call;
            const std::string_view name = isByPlace ? usual[i - first] : parameterAt(i);
            given.name = name;
            given.meaning = m_search.meaning(name);
            // Beside a direction, it is the view's width.
            if (hasDirection && given.meaning.role == Role::Angle && hasWord(name, "view viewing"))
                given.meaning = {Role::Fov};
            given.label = std::string(callee) + '(' + std::to_string(i + 1) + ')';
            if (!isByPlace && i < parameters.names.size())
                std::tie(given.declaringFile, given.declaration) = std::pair(parameters.file, parameters.names[i]);
            addValues(std::move(given), {items[i]});
        }
    }

    Search& m_search;
    const CodeFile& m_file;
    const Code& m_code;
    Language m_language;
    std::set<std::string_view> m_inWaves;
    int m_tries = 0;
};

void nameApart(Givens& givens)
{
    std::map<std::string, int> labels;
    for (const Given& given : givens)
        ++labels[given.label];
    std::map<std::string, int> ids;
    for (Given& given : givens) {
        given.id = given.label;
        if (labels[given.label] > 1 && given.site && !given.site->name.empty() && given.site != given.function)
            given.id.append(" in ").append(given.site->name);
        if (const int count = ++ids[given.id]; count > 1)
            given.id += " #" + std::to_string(count);
    }
}

/// The word that would be the type of a name, if it is declared there.
std::string_view declaredTypeAt(const Code& code, int name)
{
    if (code.is(name + 1, ":") && code[name + 2].isName())
        return code[name + 2].text;
    int after = name + 1;
    while (code.outline().language() == Language::Go && code.is(after, ",") && code[after + 1].isName())
        after += 2;
    if (code[after].isName() && !code[after].startsLine)
        return code[after].text;
    int at = name - 1;
    if (code.is(at, ",") && !code.is(code.holderOf(name), "( [")) {
        at = code.startOfStatement(name);
        while (at < name && code[at + 1].isName() && code[at + 2].isName())
            ++at;
    }
    while (code.is(at, "const"))
        --at;
    return code[at].isName() && !code[at + 1].startsLine && !code.is(at, "return else") ? code[at].text : "";
}

} // namespace

Givens givensOf(const GameCode& game, const std::set<std::string, std::less<>>& names)
{
    Search search{game, names};
    for (const CodeFile& file : game.files())
        GivenFinder(search, file).run();
    nameApart(search.givens);
    return std::move(search.givens);
}

bool isWhole(const GameCode& game, const Given& given)
{
    const Language language = given.file->outline().language();
    if (!grammarOf(language).hasWholeTypes && language != Language::Assembly)
        return false;
    const std::string_view text = given.expression().text();
    const bool hasPoint =
        given.number != std::floor(given.number) || (text.find('.') != std::string_view::npos && isDigit(text.front()));
    if (hasPoint || language == Language::Assembly)
        return !hasPoint;
    if (given.declaringFile) {
        const Code& code = given.declaringFile->code();
        return isWholeNumberType(code[given.declaration].text)
               || isWholeNumberType(declaredTypeAt(code, given.declaration));
    }
    const Code& own = given.file->code();
    if (given.isArgument)
        return false;
    const bool isKey = own.is(given.token - 1, "{ ,") && own.is(given.token + 1, ":");
    if (const std::string_view type = declaredTypeAt(own, given.token); !type.empty() && !isKey)
        return isWholeNumberType(type)
               || (isOneOf(type, "auto var let mut") && !own[own.tokenAt(given.value.begin)].isName());
    std::vector<const CodeFile*> files{given.file};
    for (const CodeFile& file : game.files())
        files.push_back(&file);
    for (const CodeFile* file : files) {
        const Code& code = file->code();
        for (const int use : code.usesOf(given.name)) {
            const std::string_view type = declaredTypeAt(code, use);
            const Scope* function = given.holder.empty() ? given.function : nullptr;
            if (!type.empty() && !code.is(code.holderOf(use), "(") && code.functionAt(use) == function
                && isNumberType(type))
                return isWholeNumberType(type);
        }
    }
    return false;
}

} // namespace raywright::source
