#include "editor/formats/format.h"

#include "editor/formats/bare_grid/bare_grid_format.h"
#include "editor/formats/c_header/c_header_format.h"
#include "editor/formats/cub/cub_format.h"
#include "editor/formats/json/json_format.h"
#include "editor/formats/level/level_format.h"
#include "editor/formats/source/source_formats.h"
#include "editor/formats/tiled/tiled_format.h"

#include <algorithm>

namespace raywright {

std::span<const Format> formats()
{
    // Where a file looks like several, and its extension does not decide, the first wins.
    static const std::vector<Format> table{
        levelFormat(),     cubFormat(),      rayFormat(),     lodevFormat(), tinyraycasterFormat(),
        sysprog21Format(), boreskovFormat(), cHeaderFormat(), jsonFormat(),  tmxFormat(),
        tmjFormat(),       csvFormat(),      textFormat(),
    };
    return table;
}

const Format* findFormat(const QString& name)
{
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return found == formats().end() ? nullptr : &*found;
}

ReadOptions readOptionsOf(const Level& level)
{
    ReadOptions options{.game = QString::fromStdString(level.game), .map = QString::fromStdString(level.origin->map)};
    for (const Tile& tile : *level.tiles) {
        if (tile.isGuessed || tile.kind == TileKind::Void)
            continue;
        if (tile.kind == TileKind::Floor)
            options.symbols[tile.symbol] = {SymbolMeaning::Floor, tile.floor};
        else
            options.symbols[tile.symbol] = {tile.kind == TileKind::Door ? SymbolMeaning::Door : SymbolMeaning::Wall,
                                            tile.texture};
    }
    for (const SpriteType& type : *level.spriteTypes) {
        if (type.symbol != 0)
            options.symbols[type.symbol] = {SymbolMeaning::Sprite, type.texture};
    }
    return options;
}

} // namespace raywright
