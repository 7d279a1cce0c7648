#include "editor/formats/level/format_keys.h"

#include "engine/level/fields.h"

namespace raywright {
namespace {

template <typename Thing>
bool needsNewKeys(const Thing& thing)
{
    static const Thing usual;
    bool needs = false;
    const auto visit = [&](std::string_view key, const auto& value, const auto& usualValue) {
        needs = needs || (value != usualValue && isNewKeyOf<Thing>(key));
        if constexpr (std::is_same_v<decltype(value), const Surface&>)
            needs = needs || !value.isStill();
    };
    forEachField(visit, thing, usual);
    return needs;
}

} // namespace

int formatNeededBy(const Level& level)
{
    const bool needsMore = !level.layers.empty() || !level.zones->empty() || needsNewKeys(level)
                           || std::ranges::any_of(*level.tiles, needsNewKeys<Tile>)
                           || std::ranges::any_of(*level.spriteTypes, needsNewKeys<SpriteType>)
                           || std::ranges::any_of(*level.sprites, needsNewKeys<Sprite>);
    return needsMore ? kLayeredFormat : 1;
}

} // namespace raywright
