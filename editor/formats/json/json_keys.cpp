#include "editor/formats/json/json_keys.h"

#include "editor/syntax/numbers.h"

#include <algorithm>

namespace raywright {
namespace {

bool saysRaywright(const Node& root)
{
    return root.find("format") && root.at("format").content == "raywright";
}

template <typename Thing>
bool hasLaterKey(const Node& object)
{
    return std::ranges::any_of(object.children, [](const Node& member) {
        return member.name.starts_with(kLaterPrefix) || isLaterField<Thing>(member.name);
    });
}

template <typename Thing>
bool listsLaterKey(const Node* list)
{
    return list && std::ranges::any_of(list->children, hasLaterKey<Thing>);
}

} // namespace

LaterKeys laterKeysOf(const Node& root)
{
    const Node* version = saysRaywright(root) ? root.find("version") : nullptr;
    return version && parseNumber(version->content) >= kJsonFormatVersion ? LaterKeys::Plain : LaterKeys::Prefixed;
}

bool canTakeNewVersion(const Node& root)
{
    return saysRaywright(root) && laterKeysOf(root) == LaterKeys::Prefixed && !hasLaterKey<Level>(root)
           && !listsLaterKey<Tile>(root.find("tiles")) && !listsLaterKey<SpriteType>(root.find("sprite_types"))
           && !listsLaterKey<Sprite>(root.find("sprites"));
}

bool holdsOurPictures(const Node& root, const Node& member)
{
    const bool isPrefixed = member.name.starts_with(kLaterPrefix);
    return isListOfPictures(member.name.substr(isPrefixed ? kLaterPrefix.size() : 0))
           && isPrefixed == (laterKeysOf(root) == LaterKeys::Prefixed);
}

} // namespace raywright
