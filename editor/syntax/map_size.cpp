#include "editor/syntax/map_size.h"

#include "engine/level/limits.h"

#include <QObject>

#include <algorithm>
#include <utility>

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

std::optional<Error> layersError(Size size, std::size_t count)
{
    constexpr std::int64_t kMostLayers = 1024;
    const std::int64_t cells = std::max<std::int64_t>(1, std::int64_t{size.width} * size.height);
    const std::int64_t limit = std::min(kMostLayers, 16 * kMaxCells / cells);
    if (std::cmp_less_equal(count, limit))
        return std::nullopt;
    return Error{.message =
                     QObject::tr("there are more than the limit of %1 layers for a map of this size").arg(limit)};
}

} // namespace raywright
