#include "editor/syntax/map_size.h"

#include "engine/level/limits.h"

#include <QObject>

namespace raywright {

std::optional<Error> sizeError(std::int64_t width, std::int64_t height)
{
    if (isWithinLimits(width, height))
        return std::nullopt;
    return Error{.message = QObject::tr("the map is %1 × %2 cells, and the limits are %3 a side and %4 in all")
                                .arg(width)
                                .arg(height)
                                .arg(kMaxSide)
                                .arg(kMaxCells)};
}

} // namespace raywright
