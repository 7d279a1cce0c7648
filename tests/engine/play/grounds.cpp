#include "tests/engine/play/grounds.h"

#include "engine/level/layer_edits.h"
#include "engine/level/palette.h"
#include "tests/support/pictures.h"

#include <QStringList>

#include <array>
#include <string>

namespace raywright {
namespace {

void setLayerCell(Level& level, std::string_view role, Cell cell, const LayerValue& value)
{
    Layer& layer = ensureLayer(level, {std::string(role), std::string(role)});
    layer.cells.set(cell, *ensureValue(layer, value));
}

void setHeights(Level& level, Plane plane, const QString& picture)
{
    const QStringList rows = picture.split('|');
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == ' ')
                continue;
            setLayerCell(level, kHeightRoles[std::size_t(plane)], {x, y},
                         {.value = QString(rows[y][x]).toInt(nullptr, 36) / 10.0});
            if (plane == Plane::Ceiling)
                setLayerCell(level, kPlaneRoles[1], {x, y}, {.surface = Surface::ofColour(0x808080)});
        }
    }
}

} // namespace

Level groundOf(const QString& rows, const QString& floors, const QString& ceilings)
{
    Level level = levelOf(rows.split('|'));
    level.sky = Surface::ofColour(0x80c0ff);
    for (Tile& tile : level.tiles.edit()) {
        const char32_t symbol = tile.symbol;
        tile.shape = symbol == 'f' || symbol == 'l' ? WallShape::Thin
                     : symbol == '/'                ? WallShape::Diagonal
                                                    : WallShape::Block;
        if (symbol == 'l' || symbol == 'w' || symbol == 'h')
            tile.height = symbol == 'h' ? 0.5 : 0.25;
        if (symbol == '#')
            tile.height = 9;
        if (symbol == 'c')
            tile.solid = false;
        if (symbol == '~')
            tile = {.symbol = symbol, .kind = TileKind::Floor, .solid = true};
    }
    setHeights(level, Plane::Floor, floors);
    setHeights(level, Plane::Ceiling, ceilings);
    return level;
}

Tile& tileOf(Level& level, char32_t symbol)
{
    return level.tiles.edit()[*findTile(level, symbol)];
}

void addStorey(Level& level, Cell cell, const char* symbol)
{
    setLayerCell(level, kStoreyRole, cell, {.value = std::string(symbol)});
}

Level roughGround(Dice& dice)
{
    const auto anyOf = [&](const QString& symbols) { return symbols[dice.below(int(symbols.size()))]; };
    const QString walls = std::array{"....ffff////1", "......fl/whc~D1", "....."}[dice.below(3)];
    const QString heights = std::array{" ", "   23569", "  c"}[dice.below(3)];
    const Area area = Area::of({}, {8, 8});
    QStringList rows(area.height());
    QStringList floors = rows;
    QStringList ceilings = rows;
    forEachCell(area, [&](Cell cell) {
        rows[cell.y] += cell == Cell{4, 4}              ? QChar('@')
                        : area.grown(-1).contains(cell) ? anyOf(walls)
                                                        : anyOf("########f/");
        floors[cell.y] += anyOf(heights);
        ceilings[cell.y] += cell == Cell{4, 4} ? QChar(' ') : anyOf("          9ck");
    });
    Level level = groundOf(rows.join('|'), floors.join('|'), ceilings.join('|'));
    addStorey(level, {dice.between(1, 3), dice.between(1, 6)}, "#");
    return level;
}

void moveAnyhow(Level& level, Dice& dice)
{
    level.gameOverrides["player-radius"] = std::array{0.0, 0.0, 0.05, 0.2, 0.49}[dice.below(5)];
    level.gameOverrides["walk-speed"] = std::array{3.0, 3.0, 30.0}[dice.below(3)];
    level.gameOverrides["walk-step"] = dice.chance(20) ? 0.9 : 0.0;
    level.gameOverrides["step-height"] = std::array{0.0, 0.3, 0.3, 0.6}[dice.below(4)];
    level.gameOverrides["headroom"] = std::array{0.3, 0.75, 1.0}[dice.below(3)];
    level.gameOverrides["slides"] = dice.chance(85);
}

} // namespace raywright
