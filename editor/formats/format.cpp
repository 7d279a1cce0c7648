#include "editor/formats/format.h"

#include "editor/formats/bare_grid/bare_grid_format.h"
#include "editor/formats/c_header/c_header_format.h"
#include "editor/formats/cub/cub_format.h"
#include "editor/formats/json/json_format.h"
#include "editor/formats/level/level_format.h"
#include "editor/formats/source/source_formats.h"
#include "editor/formats/tiled/tiled_format.h"
#include "engine/games/game.h"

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

const Format& ownFormat()
{
    return formats().front();
}

const Format& usualExportFormat()
{
    return *findFormat(cHeaderFormat().name);
}

const Format& formatOfGame(const std::string& game)
{
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.games.contains(QString::fromStdString(game)); });
    return found == formats().end() ? ownFormat() : *found;
}

std::string gameOfFormat(const Format& format)
{
    return format.games.isEmpty() ? games().front().name : format.games.first().toStdString();
}

GameRules rulesOf(const Level& level, const Format& format)
{
    const GameRules rules = gameOf(level).rules;
    return format.adjustedRules ? format.adjustedRules(rules, level) : rules;
}

} // namespace raywright
