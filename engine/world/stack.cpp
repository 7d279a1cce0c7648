#include "engine/world/stack.h"

#include <algorithm>

namespace raywright {

Stack::Stack(const Relief& relief, Cell cell) : m_panels(relief.panelsAt(cell))
{
    const Level& level = relief.level();
    const TileIndex tile = level.grid.at(cell);
    const auto floor = float(relief.floorAt(cell));
    const bool isBlock = relief.isBlock(cell);
    const Slab wall{floor, isBlock || m_panels.count > 0 ? float(relief.wallTopAt(cell)) : floor, Slab::Kind::Wall,
                    tile};
    const bool stands = isBlock && wall.top > floor;
    const bool isScreen = relief.isSeeThrough(level.tile(tile));
    add(stands && !isScreen ? Slab{-HUGE_VALF, wall.top, wall.kind, tile} : Slab{-HUGE_VALF, floor});
    if (stands && isScreen)
        m_screens[m_screenCount++] = wall;
    m_panelSlab = wall;

    // A storey's side shows where it and a thick ceiling are in the same place.
    const bool isRoofed = !relief.isOpenToSky(cell);
    const Slab ceiling =
        isRoofed ? Slab{float(relief.ceilingAt(cell)), float(relief.roofAt(cell)), Slab::Kind::Ceiling} : Slab{};
    for (int storey = 1; storey <= relief.storeyCount(); ++storey) {
        const Slab block{float(storey), float(storey + 1), Slab::Kind::Storey, relief.storeyAt(storey, cell)};
        if (block.tile == kVoid)
            continue;
        if (relief.isSeeThrough(level.tile(block.tile))) {
            m_screens[m_screenCount++] = block;
            continue;
        }
        if (isRoofed)
            add({ceiling.bottom, std::min(ceiling.top, block.bottom), ceiling.kind});
        add(block);
    }
    if (isRoofed)
        add(ceiling);

    while (m_litGap + 1 < m_solidCount && m_solids[m_litGap + 1].bottom == m_solids[m_litGap].top)
        ++m_litGap;
    if (m_solids[m_litGap].kind == Slab::Kind::Ceiling)
        m_litGap = -1;
}

Stack::Stack(Room room)
{
    add({-HUGE_VALF, float(room.floor)});
    if (std::isfinite(room.ceiling))
        add({float(room.ceiling), float(room.ceiling), Slab::Kind::Ceiling});
}

/// Less what the slabs below already fill.
void Stack::add(Slab slab)
{
    if (m_solidCount > 0) {
        const float filled = m_solids[m_solidCount - 1].top;
        if (slab.top <= filled || slab.top < slab.bottom)
            return;
        slab.bottom = std::max(slab.bottom, filled);
    }
    m_solids[m_solidCount++] = slab;
}

Room Stack::litRoom() const
{
    if (m_litGap < 0)
        return {m_solids[0].top, m_solids[0].top};
    return {m_solids[m_litGap].top, m_litGap + 1 < m_solidCount ? m_solids[m_litGap + 1].bottom : HUGE_VAL};
}

bool Stack::continues(const Stack& other) const
{
    return std::ranges::equal(solids(), other.solids())
           && (m_screenCount == 0 || std::ranges::equal(screens(), other.screens()));
}

} // namespace raywright
