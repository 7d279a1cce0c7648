#include "editor/formats/format.h"

#include "editor/formats/level/level_format.h"

#include <algorithm>

namespace raywright {

std::span<const Format> formats()
{
    // Where a file looks like several, and its extension does not decide, the first wins.
    static const std::vector<Format> table{
        levelFormat(),
    };
    return table;
}

const Format* findFormat(const QString& name)
{
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return found == formats().end() ? nullptr : &*found;
}

} // namespace raywright
