#include "editor/checks/excerpt.h"

#include "editor/formats/common/notes.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"

#include <map>

namespace raywright {
namespace {

/// What the map's text has in place of floor: the player, and sprites that have a symbol.
std::map<Cell, char32_t> marksWithin(const Level& level, const Format& format, Area area)
{
    std::map<Cell, char32_t> marks;
    for (const Sprite& sprite : *level.sprites) {
        const Cell cell = cellAt(sprite.position);
        if (const SpriteType* type = area.contains(cell) ? findSpriteType(level, sprite.type) : nullptr;
            type && type->symbol != 0)
            marks[cell] = type->symbol;
    }
    if (level.player && format.hasSymbols)
        marks[cellAt(level.player->position)] = compassLetterOf(level.player->angle);
    return marks;
}

} // namespace

QString excerptAround(const Level& level, const Format& format, Cell cell, int line)
{
    constexpr int kRowsAround = 2;
    constexpr int kColumns = 64;
    constexpr int kGutter = 6;
    if (!level.grid.contains(cell))
        return {};
    const int left = std::max(0, std::min(cell.x - kColumns / 2, level.grid.width() - kColumns));
    const Area shown =
        Area{left, cell.y - kRowsAround, left + kColumns, cell.y + kRowsAround + 1}.intersected(level.grid.area());
    const auto marks = marksWithin(level, format, shown);
    const QString cut = left > 0 ? "..." : "";
    QString text;
    for (int y = shown.top; y < shown.bottom; ++y) {
        std::string row;
        for (int x = shown.left; x < shown.right; ++x) {
            const auto mark = marks.find({x, y});
            row += utf8Of(mark == marks.end() ? level.tileAt({x, y}).symbol : mark->second);
        }
        row += shown.right < level.grid.width() ? "..." : "";
        const QString number = QString::number(line > 0 ? line + y - cell.y : y);
        text += number.rightJustified(kGutter) + " | " + cut + stringOf(trimmedRight(row)) + '\n';
        if (y == cell.y)
            text += QString(kGutter, ' ') + " | " + QString(cut.size() + cell.x - left, ' ') + "^\n";
    }
    return text;
}

} // namespace raywright
