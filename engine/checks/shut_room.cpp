#include "engine/checks/shut_room.h"

#include <algorithm>
#include <cmath>

namespace raywright {

bool ShutRoom::isOrnament() const
{
    constexpr std::size_t kLargestOrnament = 4;
    const bool isSmall = cells.size() <= kLargestOrnament && !hasDoor;
    if (hasHeadroom)
        return isSmall && !isBehindWall();
    // A ceiling that is not above its floor has its own warning.
    return height <= 0 || (isSmall && sprites == 0);
}

RoomFinder::RoomFinder(const Inspection& inspection)
    : m_inspection(inspection), m_survey(inspection.survey), m_seen(m_survey.count())
{
    for (const Sprite& sprite : *inspection.level.sprites) {
        if (const Cell cell = cellAt(sprite.position); m_survey.area().contains(cell))
            m_sprites.push_back(m_survey.indexOf(cell));
    }
    std::ranges::sort(m_sprites);
}

ShutRoom RoomFinder::explore(int first)
{
    ShutRoom room;
    const auto enters = [&](int index, int way) {
        const int step = m_survey.sides()[way];
        if (isPartition(index, step) && room.partitions.size() < kMaxProblemCells)
            room.partitions.push_back({index, step});
        room.hasDoor = room.hasDoor || m_survey.kindAt(index) == TileKind::Door;
        if (!isNew(index))
            return false;
        m_seen[index] = true;
        addCell(room, index);
        return true;
    };
    enters(first, 0);
    spread({first}, m_survey.sides(), enters, m_inspection.stop);
    return room;
}

void RoomFinder::addCell(ShutRoom& room, int index) const
{
    if (m_survey.hasHeadroom(index)) {
        room.hasHeadroom = true;
    } else {
        const Room low = m_inspection.footings.roomAt(m_survey.cellOf(index));
        room.height = std::max(room.height, low.ceiling - low.floor);
    }
    if (!m_survey.isFlat())
        room.barriers.addWaysInto(m_inspection, index);
    room.sprites += std::ssize(std::ranges::equal_range(m_sprites, index));
    if (room.cells.size() < kMaxProblemCells)
        room.cells.push_back(index);
}

bool RoomFinder::isPartition(int index, int step) const
{
    const Footings& footings = m_inspection.footings;
    const auto floorAt = [&](int at) { return footings.roomAt(m_survey.cellOf(at)).floor; };
    // The opening can be a step between the two floors.
    return m_survey.isWall(index) && m_survey.area().grown(-1).contains(m_survey.cellOf(index))
           && m_survey.isOpen(index + step) && m_survey.isReachable(index + step) && !m_survey.isPlugged(index + step)
           && std::ranges::none_of(m_survey.around(), [&](int near) { return m_survey.isVoid(index + near); })
           && m_survey.hasHeadroom(index - step)
           && tidied(std::abs(floorAt(index + step) - floorAt(index - step))) <= 2 * footings.movement().stepHeight;
}

} // namespace raywright
