#include "engine/cast/caster.h"

#include "engine/table_entry.h"

#include <algorithm>
#include <array>

namespace raywright {

using MakeCaster = Caster();

std::span<const Caster> casters()
{
    static const std::array table{
        RAYWRIGHT_ENTRY(MakeCaster, ddaCaster)(),
        RAYWRIGHT_ENTRY(MakeCaster, marchCaster)(),
        RAYWRIGHT_ENTRY(MakeCaster, fixedCaster)(),
    };
    return table;
}

const Caster* findCaster(std::string_view name)
{
    const auto found = std::ranges::find(casters(), name, &Caster::name);
    return found == casters().end() ? nullptr : &*found;
}

std::string_view nameOf(Face face)
{
    constexpr std::array<std::string_view, 4> names{"north", "south", "east", "west"};
    return names[std::size_t(face)];
}

} // namespace raywright
