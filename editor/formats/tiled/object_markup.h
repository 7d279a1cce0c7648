#pragma once

#include "editor/formats/tiled/tiled_map.h"

namespace raywright {

/// Writes where `now` differs from `was`. What else the object says stays. `typeKey` is "type" or "class", for an
/// object that has neither.
void changeObject(MarkupEditor& editor, const TiledObject& was, const TiledObject& now, std::string_view typeKey);

/// An object that is new to the map.
std::string objectMarkup(const MarkupEditor& editor, std::int64_t id, const TiledObject& object,
                         const std::string& typeKey);
/// A polygon or a line as the contents of an object.
std::string outlineMarkup(Syntax syntax, std::string_view key, const std::vector<Vec2>& points);

/// An object as it is kept when it has left its map.
struct FormerObject {
    /// Its layer's key.
    std::string_view layer;
    /// Of the map, which its links start from.
    std::string_view path;
    std::string_view markup;
};

Entry entryOf(const TiledMap& map, const TiledObject& object, const TreeEditor& text, const QString& path);
/// Nothing for the entry of another format.
std::optional<FormerObject> formerObjectOf(std::string_view entryText);

} // namespace raywright
