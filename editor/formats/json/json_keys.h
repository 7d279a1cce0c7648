#pragma once

#include "editor/formats/common/later_fields.h"
#include "editor/syntax/tree/node.h"
#include "editor/syntax/tree/spelling.h"

#include <QString>

namespace raywright {

/// The first version of our files in which keys such as "sky" and a tile's "height" are ours.
constexpr int kJsonFormatVersion = 2;

/// How a file spells the later fields. In any file but one of that version the plain keys are its game's own, and ours
/// begin with kLaterPrefix.
enum class LaterKeys : std::uint8_t { Prefixed, Plain };
constexpr std::string_view kLaterPrefix = "raywright.";

/// What an object of a file is read by.
struct JsonOrigin {
    QString folder;
    LaterKeys keys = LaterKeys::Prefixed;
};

LaterKeys laterKeysOf(const Node& root);
/// Whether it is a file of ours that would mean the same in the new version.
bool canTakeNewVersion(const Node& root);
/// Whether a member of the root holds the frames or the views of one of the level's surfaces.
bool holdsOurPictures(const Node& root, const Node& member);

template <typename Thing>
Fields withKeysOfFile(Fields fields, LaterKeys keys)
{
    for (auto& field : fields) {
        if (keys == LaterKeys::Prefixed && isLaterField<Thing>(field.first))
            field.first.insert(0, kLaterPrefix);
    }
    return fields;
}

/// The inverse, without the members that are the game's own.
template <typename Thing>
Properties withOurKeys(Properties members, LaterKeys keys)
{
    if (keys == LaterKeys::Plain)
        return members;
    Properties fields;
    for (auto& [key, value] : members) {
        const bool isPrefixed = key.starts_with(kLaterPrefix);
        if (const std::string name = key.substr(isPrefixed ? kLaterPrefix.size() : 0);
            isPrefixed == isLaterField<Thing>(name))
            fields.emplace(name, std::move(value));
    }
    return fields;
}

} // namespace raywright
