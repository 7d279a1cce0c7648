#include "tests/support/pictures.h"

#include "engine/level/palette.h"

namespace raywright {
namespace {

TileIndex pictureTile(Level& level, char32_t symbol)
{
    if (const auto known = findTile(level, symbol))
        return *known;
    if (symbol == '.')
        return addTile(level, {.symbol = symbol, .kind = TileKind::Floor});
    const TileKind kind = symbol == 'D' ? TileKind::Door : TileKind::Wall;
    return addTile(level, {.symbol = symbol, .kind = kind, .texture = Surface::ofColour(symbol * 0x030507 & 0xffffff)});
}

} // namespace

Level levelOf(const QStringList& rows)
{
    Level level;
    qsizetype width = 0;
    for (const QString& row : rows)
        width = std::max(width, row.size());
    level.grid = Grid({int(width), int(rows.size())});
    level.spriteTypes = std::vector<SpriteType>{{.name = "orb", .texture = Surface::ofColour(0xffcc00)}};
    pictureTile(level, '.');

    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const Cell cell{x, y};
            const char32_t symbol = rows[y][x].unicode();
            if (symbol == '@')
                level.player = Pose{.position = centreOf(cell)};
            if (symbol == '*')
                level.sprites.edit().push_back({.type = "orb", .position = centreOf(cell)});
            level.grid.set(cell, pictureTile(level, symbol == '@' || symbol == '*' ? '.' : symbol));
        }
    }
    return level;
}

QString pictureOf(const Level& level)
{
    QStringList rows(level.grid.height());
    forEachCell(level.grid.area(), [&](Cell cell) { rows[cell.y] += QChar(uint(level.tileAt(cell).symbol)); });
    const auto mark = [&](Vec2 position, char symbol) {
        if (const Cell cell = cellAt(position); level.grid.contains(cell))
            rows[cell.y][cell.x] = QLatin1Char(symbol);
    };
    for (const Sprite& sprite : *level.sprites)
        mark(sprite.position, '*');
    if (level.player)
        mark(level.player->position, '@');
    return picture(rows);
}

QString picture(const QStringList& rows)
{
    return rows.join('|');
}

} // namespace raywright
