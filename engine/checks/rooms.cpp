#include "engine/checks/check.h"
#include "engine/checks/mends.h"

namespace raywright {
namespace {

/// A wall that alone parts the room from the player, and that can go without opening the map.
std::optional<Cell> wallToOpen(const Survey& survey, std::span<const int> room)
{
    const Area inner = survey.area().grown(-1);
    std::vector<int> walls;
    for (const int index : room) {
        for (const int step : survey.sides()) {
            const int wall = index + step;
            if (survey.isWall(wall) && inner.contains(survey.cellOf(wall)) && survey.isReachable(wall + step)
                && std::ranges::none_of(survey.around(), [&](int near) { return survey.isVoid(wall + near); }))
                walls.push_back(wall);
        }
    }
    if (walls.empty())
        return std::nullopt;
    return survey.cellOf(walls[walls.size() / 2]);
}

Phrase shutRoomMessage(std::int64_t sprites)
{
    if (sprites == 0)
        return phrase("the player cannot reach this room; open a way in, or fill it");
    if (sprites == 1)
        return phrase("the player cannot reach this room or the sprite in it; open a way in");
    return phrase("the player cannot reach this room or the %1 sprites in it; open a way in", sprites);
}

Problems shutRooms(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    const auto shut = survey.where([&](int index) { return survey.isOpen(index) && !survey.isJoined(index); });
    const Causes rooms = causesOf(survey, shut, survey.sides(), inspection.stop);
    std::vector<int> sprites;
    for (const Sprite& sprite : *inspection.level.sprites) {
        if (const Cell cell = cellAt(sprite.position); !shut.empty() && survey.area().contains(cell))
            sprites.push_back(survey.indexOf(cell));
    }
    std::ranges::sort(sprites);

    Problems problems;
    for (const std::vector<int>& room : rooms.listed) {
        std::int64_t spritesInside = 0;
        for (const int index : room)
            spritesInside += std::ssize(std::ranges::equal_range(sprites, index));
        problems.push_back(
            {.code = "unreachable-room", .message = shutRoomMessage(spritesInside), .cells = survey.cellsOf(room)});
        if (const auto wall = wallToOpen(survey, room))
            problems.back().mend = mendByMaking(phrase("Open a way in"), {*wall}, TileKind::Floor);
    }
    if (!rooms.rest.empty()) {
        problems.push_back({.code = "unreachable-room",
                            .message = phrase("the player cannot reach still more rooms; open ways in, or fill them"),
                            .cells = survey.cellsOf(rooms.rest)});
    }
    return problems;
}

/// The sprites that are in the way, and then what lies behind them.
std::vector<int> blockedCells(const Survey& survey)
{
    const auto isCutOff = [&](int index) { return survey.isJoined(index) && !survey.isReachable(index); };
    std::vector<int> cells = survey.where([&](int index) {
        return survey.isPlugged(index) && survey.isReachable(index)
               && std::ranges::any_of(survey.sides(), [&](int step) { return isCutOff(index + step); });
    });
    std::ranges::copy(survey.where(isCutOff), std::back_inserter(cells));
    return cells;
}

} // namespace

Problems checkRooms(const Inspection& inspection)
{
    const Survey& survey = inspection.survey;
    if (!survey.start())
        return {};
    Problems problems = shutRooms(inspection);
    if (const auto cells = survey.hasPlugs() ? blockedCells(survey) : std::vector<int>(); !cells.empty()) {
        problems.push_back({.code = "blocked-passage",
                            .message = phrase("a solid sprite fills this passage, so the player cannot reach what lies "
                                              "behind it; move it, or make it not solid"),
                            .cells = survey.cellsOf(cells)});
    }
    return problems;
}

} // namespace raywright
