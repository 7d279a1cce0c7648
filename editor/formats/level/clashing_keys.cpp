#include "editor/formats/level/clashing_keys.h"

#include "editor/formats/level/format_keys.h"
#include "editor/syntax/toml/toml_nodes.h"
#include "editor/syntax/toml/toml_splicer.h"
#include "engine/level/fields.h"

namespace raywright {
namespace {

using NodeView = toml::node_view<const toml::node>;

Properties takeKeys(TomlSplicer& splicer, const TomlPlace& owner, NodeView values,
                    std::span<const std::string_view> keys, const std::string& prefix = {})
{
    Properties taken;
    for (const std::string_view key : keys) {
        if (const TomlPlace* place = owner.member(key)) {
            taken.emplace(prefix + std::string(key), propertyOf(*values[key].node()).value_or("nan"));
            splicer.removeButComments(*place);
        }
    }
    return taken;
}

/// Those in a surface's table are named after it, such as `texture_frames`.
template <typename Thing>
Properties takeNewKeys(TomlSplicer& splicer, const TomlPlace& owner, NodeView values)
{
    static const Thing usual;
    Properties taken = takeKeys(splicer, owner, values, newKeysOf<Thing>());
    const auto visit = [&](std::string_view key, const auto& field) {
        const TomlPlace* place = owner.member(key);
        if (std::is_same_v<decltype(field), const Surface&> && place && !isNewKeyOf<Thing>(key))
            taken.merge(takeKeys(splicer, *place, values[key], kNewSurfaceKeys, std::string(key) + '_'));
    };
    forEachField(visit, usual);
    return taken;
}

} // namespace

Upgrade upgradeOf(const TomlOutline& outline, const toml::table& table)
{
    TomlSplicer splicer(outline);
    const TomlPlace none;
    const auto placeOf = [&](const char* key) { return outline.root.member(key) ? outline.root.member(key) : &none; };

    Upgrade upgrade{.level = takeNewKeys<Level>(splicer, outline.root, NodeView(table))};
    for (const auto& [symbol, tile] : placeOf("tiles")->members)
        upgrade.tiles[symbol] = takeNewKeys<Tile>(splicer, tile, table["tiles"][symbol]);
    for (const auto& [name, type] : placeOf("sprite-types")->members)
        upgrade.spriteTypes[name] = takeNewKeys<SpriteType>(splicer, type, table["sprite-types"][name]);
    for (const TomlPlace& sprite : placeOf("sprites")->elements)
        upgrade.sprites.push_back(takeNewKeys<Sprite>(splicer, sprite, table["sprites"][upgrade.sprites.size()]));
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
