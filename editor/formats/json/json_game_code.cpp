#include "editor/formats/json/json_game_code.h"

#include "editor/code/roles.h"
#include "editor/code/start.h"
#include "editor/formats/common/data_game.h"
#include "editor/formats/common/fact_places.h"
#include "editor/formats/json/json_reader.h"

#include <set>

namespace raywright {
namespace {

/// The numbers of the start, the other half of its direction, and the list that is nothing else.
void addNodesOfStart(const Node& owner, const std::set<const char*>& places, std::vector<const Node*>& nodes)
{
    const auto isOfStart = [&](const Node& number) { return places.contains(number.value.data()); };
    for (const Node& node : owner.children) {
        if (node.kind == Node::Kind::Object)
            addNodesOfStart(node, places, nodes);
        else if (isOfStart(node) || std::ranges::any_of(node.children, isOfStart))
            nodes.push_back(&node);
        if (!isOfStart(node) || source::meaningOf(node.name).role != source::Role::Direction)
            continue;
        std::string other(node.name);
        std::ranges::replace(other, 'x', 'y');
        std::ranges::replace(other, 'X', 'Y');
        if (const Node* y = owner.find(other))
            nodes.push_back(y);
    }
}

} // namespace

std::vector<const Node*> membersOfStart(const Basis& basis, const Node& root, std::string_view text)
{
    const auto& facts = basis.reading.binding.facts;
    if (!basis.reading.level.player || !facts.contains(kStartInKeysFact))
        return {};
    const LineIndex lines(text);
    std::set<const char*> places;
    for (const char* key : {source::kPlayerXFact, source::kPlayerYFact, source::kFacingFact}) {
        if (const auto fact = facts.find(key); fact != facts.end() && fact->second.place.path == basis.path)
            places.insert(lines.textAt({fact->second.place.line, fact->second.place.column}).data());
    }
    std::vector<const Node*> nodes;
    addNodesOfStart(root, places, nodes);
    return nodes;
}

std::function<Level(Level)> withoutGameCode(const WriteRequest& request)
{
    const Basis* basis = request.basis;
    if (!basis || !hasGameCode(basis->reading.binding))
        return [](Level level) { return level; };
    Binding binding = basis->reading.binding;
    binding.facts[kGameCodeFact] = {"no", {}, Fact::Standing::Told};
    const auto alone = readJsonLevel({basis->bytes, basis->path, binding, request.files});
    return [basis, plain = alone ? alone->level : basis->reading.level](Level level) {
        const Level& shown = basis->reading.level;
        const auto restore = [](auto& value, const auto& read, const auto& files) {
            value = value == read ? files : value;
        };
        for (std::size_t i = 0; i < shown.tiles->size(); ++i) {
            for (Tile& tile :
                 shown.tile(i).texture != plain.tile(i).texture ? std::span(level.tiles.edit()) : std::span<Tile>()) {
                if (*tile.identity == *shown.tile(i).identity)
                    restore(tile.texture, shown.tile(i).texture, plain.tile(i).texture);
            }
        }
        restore(level.floor, shown.floor, plain.floor);
        restore(level.ceiling, shown.ceiling, plain.ceiling);
        restore(level.gameOverrides, shown.gameOverrides, plain.gameOverrides);
        return withoutPlacesInCode(std::move(level), basis);
    };
}

} // namespace raywright
