#include "engine/render/comparison.h"

#include "engine/render/sight.h"

namespace raywright {
namespace {

std::vector<Column> columnsToCompare(const Shot& shot, Size frame)
{
    const WallSlice none = Projection(shot.game, shot.camera, frame).sliceAt(HUGE_VAL);
    std::vector<Column> columns = castColumns(shot, frame);
    for (Column& column : columns)
        column.slice = column.cast.hit ? column.slice : none;
    return columns;
}

} // namespace

Comparison compareShots(const Shot& first, const Shot& second, Size frame, int tolerance)
{
    const std::vector<Column> firsts = columnsToCompare(first, frame);
    const std::vector<Column> seconds = columnsToCompare(second, frame);
    Comparison comparison;
    for (int x = 0; x < frame.width; ++x) {
        const Column& a = firsts[x];
        const Column& b = seconds[x];
        const bool bothHit = a.cast.hit && b.cast.hit;
        const ColumnDifference difference{
            .column = x,
            .pixels = std::max(std::abs(a.slice.top - b.slice.top), std::abs(a.slice.bottom - b.slice.bottom)),
            .depth = bothHit ? b.cast.depth - a.cast.depth : 0,
            .meetsOtherFace = bothHit ? a.cast.hit->cell != b.cast.hit->cell || a.cast.hit->face != b.cast.hit->face
                                      : a.cast.hit || b.cast.hit};
        comparison.worstPixels = std::max(comparison.worstPixels, difference.pixels);
        if (difference.pixels > tolerance || difference.meetsOtherFace)
            comparison.columns.push_back(difference);
    }
    return comparison;
}

} // namespace raywright
