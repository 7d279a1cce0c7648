#include "editor/code/given_values.h"

#include <algorithm>

namespace raywright::source {
namespace {

class ArgumentFinder : GivenValues {
public:
    using GivenValues::GivenValues;

    bool takeCall(int opener)
    {
        const Head head = headOf(m_code, opener);
        if ((head.callee < 0 && head.target < 0) || m_code.is(head.callee, "if for while switch"))
            return false;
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
            return false;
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
        return (owner >= Owner::Camera || (mayBeOurs && head.callee >= 0))
               && takeArguments(opener, head, callee.empty() ? nameAt(head.target) : callee, items,
                                isState ? Owner::Player : owner);
    }

private:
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

    /// `START_ANGLE` says more than the `alpha` that it is given to.
    std::string_view angleOr(std::string_view parameter, Phrase argument)
    {
        const std::string_view own = m_code[argument.last].text;
        return m_search.meaning(parameter).role == Role::None && m_search.meaning(own).role == Role::Angle
                       && m_search.meaning(own).saysStart
                   ? own
                   : parameter;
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

    bool takeArguments(int opener, const Head& head, std::string_view callee, const std::vector<Phrase>& items,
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
            return false;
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
            const std::string_view name = isByPlace ? usual[i - first] : angleOr(parameterAt(i), items[i]);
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
        return true;
    }
};

} // namespace

bool addArguments(GivenSearch& search, const CodeFile& file, int opener)
{
    return ArgumentFinder(search, file).takeCall(opener);
}

} // namespace raywright::source
