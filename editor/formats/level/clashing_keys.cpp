#include "editor/formats/level/clashing_keys.h"

#include "editor/formats/level/level_document.h"
#include "editor/syntax/toml/toml_splicer.h"

namespace raywright {
namespace {

constexpr std::array kNewLevelKeys{"sky", "ambient", "step", "cells", "layers", "zones"};
constexpr std::array kNewTileKeys{"height", "shape", "transparent", "solid", "pushable", "key", "exit", "fields"};
constexpr std::array kNewTypeKeys{"gives", "exit", "light", "fields"};
constexpr std::array kNewSpriteKeys{"id", "gives", "exit", "light"};

} // namespace

Upgrade upgradeOf(const TomlOutline& outline, const toml::table& table)
{
    TomlSplicer splicer(outline);
    const auto take = [&](const TomlPlace& owner, toml::node_view<const toml::node> values, const auto& keys) {
        Properties taken;
        for (const char* key : keys) {
            if (const TomlPlace* place = owner.member(key)) {
                taken.emplace(key, propertyOf(*values[key].node()).value_or("nan"));
                splicer.removeButComments(*place);
            }
        }
        return taken;
    };
    const TomlPlace none;
    const auto placeOf = [&](const char* key) { return outline.root.member(key) ? outline.root.member(key) : &none; };

    Upgrade upgrade{.level = take(outline.root, toml::node_view<const toml::node>(table), kNewLevelKeys)};
    for (const auto& [symbol, tile] : placeOf("tiles")->members)
        upgrade.tiles[symbol] = take(tile, table["tiles"][symbol], kNewTileKeys);
    for (const auto& [name, type] : placeOf("sprite-types")->members)
        upgrade.spriteTypes[name] = take(type, table["sprite-types"][name], kNewTypeKeys);
    for (const TomlPlace& sprite : placeOf("sprites")->elements)
        upgrade.sprites.push_back(take(sprite, table["sprites"][upgrade.sprites.size()], kNewSpriteKeys));
    splicer.replaceValue(*placeOf("format")->piece, std::to_string(kLayeredFormat));
    upgrade.text = splicer.result();
    return upgrade;
}

void keepAsProperties(Properties& properties, const Properties& keys)
{
    for (const auto& [key, value] : keys) {
        std::string name = key;
        for (int number = 2; properties.try_emplace(name, value).first->second != value; ++number)
            name = key + '_' + std::to_string(number);
    }
}

} // namespace raywright
