#include "editor/code/givens.h"

#include "editor/code/given_values.h"
#include "editor/syntax/source/angle_use.h"
#include "engine/level/stopping.h"

#include <algorithm>

namespace raywright::source {
namespace {

constexpr int kMostTriesInAFile = 600;
constexpr std::size_t kMostGivens = 3000;

bool isVectorRole(Role role)
{
    return role == Role::Position || role == Role::Direction || role == Role::Plane;
}

class GivenFinder : GivenValues {
public:
    GivenFinder(GivenSearch& search, const CodeFile& file)
        : GivenValues(search, file), m_language(file.outline().language())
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
                m_tries += int(addArguments(m_search, m_file, at));
        }
    }

private:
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

} // namespace

Givens givensOf(const GameCode& game, const std::set<std::string, std::less<>>& names)
{
    GivenSearch search{game, names};
    for (const CodeFile& file : game.files())
        GivenFinder(search, file).run();
    nameApart(search.givens);
    return std::move(search.givens);
}

} // namespace raywright::source
