#pragma once

#include "editor/formats/tiled/links.h"
#include "editor/formats/tiled/markup.h"

#include <optional>

namespace raywright {

/// What Tiled has no place for is kept in properties whose names begin so.
inline const std::string kOurPrefix = "raywright.";

/// By their names. The owner may be null.
std::map<std::string, const Node*> propertyNodesOf(const Node* owner);
/// A class is a table. Colours, enums and references to objects are the text or number that the file has.
Properties propertiesOf(const Node& owner, const LinkBase& base);

/// Tiled has no dates, no null and no whole numbers above 32 bits. Links are given as a map in `folder` has them.
PropertyValue asTiledHoldsIt(const PropertyValue& value, const QString& folder);
/// Whether the property can take the value and keep its type.
bool suitsProperty(const PropertyValue& value, const Node& property);
/// Without a name it is an item of a list. `model`, if there is one, is a property whose types it keeps where it can.
std::string propertyMarkup(const MarkupEditor& editor, const std::optional<std::string>& name,
                           const PropertyValue& value, const Node* model);

/// Tiled before 1.12 drops the items of a list.
Fields withListsAsText(Fields fields);

/// The properties whose names begin so, without that beginning.
Properties prefixed(const Properties& properties, std::string_view prefix);
/// The same, and removes them.
Properties takePrefixed(Properties& properties, std::string_view prefix);
/// Adds the fields, or replaces those that are there.
void addPrefixed(Properties& properties, std::string_view prefix, const auto& fields)
{
    for (const auto& [key, value] : fields)
        properties.insert_or_assign(std::string(prefix) + key, value);
}

} // namespace raywright
