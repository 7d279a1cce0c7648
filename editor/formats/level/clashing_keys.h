#pragma once

#include "editor/syntax/toml/toml_outline.h"
#include "engine/level/properties.h"

#include <toml++/toml.h>

namespace raywright {

/// A text of format 1 as format 2, without the keys of the user's own that would have a meaning there.
struct Upgrade {
    std::string text;
    /// What was taken out, by its owner.
    Properties level;
    std::map<std::string, Properties> tiles;
    std::map<std::string, Properties> spriteTypes;
    std::vector<Properties> sprites;
};

/// `table` is what the text means. The keys' comments stay.
Upgrade upgradeOf(const TomlOutline& outline, const toml::table& table);

/// A name that is taken gets _2, _3... after it.
void keepAsProperties(Properties& properties, const Properties& keys);

} // namespace raywright
