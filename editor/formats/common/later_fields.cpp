#include "editor/formats/common/later_fields.h"

#include "editor/formats/common/level_fields.h"
#include "editor/syntax/source/tokens.h"

#include <algorithm>

namespace raywright {
namespace {

/// What follows the key of a surface; empty for any other key.
std::string_view partOfSurfaceKey(std::string_view key)
{
    const std::size_t gap = key.find('_');
    const bool isOfSurface =
        gap != std::string_view::npos
        && source::isOneOf(key.substr(0, gap), "texture north south east west floor ceiling sky step");
    return isOfSurface ? key.substr(gap + 1) : std::string_view();
}

template <typename Thing>
bool setsLaterField(const Thing& thing)
{
    return std::ranges::any_of(fieldsOf(thing, {}), [](const auto& field) { return isLaterField<Thing>(field.first); });
}

} // namespace

bool isListOfPictures(std::string_view key)
{
    return partOfSurfaceKey(key) == "frames" || partOfSurfaceKey(key) == "views";
}

bool isMotionField(std::string_view key)
{
    return isListOfPictures(key) || partOfSurfaceKey(key) == "fps";
}

bool hasLaterFields(const Level& level)
{
    return setsLaterField(level) || std::ranges::any_of(*level.tiles, setsLaterField<Tile>)
           || std::ranges::any_of(*level.spriteTypes, setsLaterField<SpriteType>)
           || std::ranges::any_of(*level.sprites, [](const Sprite& sprite) { return sprite.light.has_value(); });
}

} // namespace raywright
