#include "engine/diagnosis/evidence.h"
#include "engine/render/materials.h"
#include "engine/render/texture.h"

#include <algorithm>
#include <limits>

namespace raywright {
namespace {

bool hasEnds(const TheirColumn& column)
{
    return column.top && column.bottom;
}

/// Walls are centred, so their two ends add up to it.
std::optional<int> frameHeightOf(const TheirColumns& columns)
{
    std::vector<double> sums;
    for (const TheirColumn& column : columns) {
        if (hasEnds(column))
            sums.push_back(std::clamp<double>(*column.top + *column.bottom, 2, kMaxFrameSide));
    }
    if (sums.empty())
        return std::nullopt;
    std::ranges::sort(sums);
    return (int(sums[sums.size() / 2]) + 1) / 2 * 2;
}

Probe probeByHeight(const TheirColumn& column)
{
    if (column.height)
        return {column.x, {{*column.height}}};
    if (!hasEnds(column))
        return {column.x, {{0}}};
    if (std::min(*column.top, *column.bottom) == 0 && *column.top != *column.bottom)
        return {.column = column.x, .fillsFrame = 1};
    return {column.x, {{std::abs(*column.bottom - *column.top)}}};
}

/// The face on which we draw the texture that they name.
std::optional<Face> faceShowing(const TheirColumn& column, const Game& game)
{
    if (!column.texture)
        return column.face;
    const bool isTurned = game.namesFacesByView != (game.look.northTexture == NorthTexture::NorthFace);
    return isTurned ? oppositeFace(*column.texture) : *column.texture;
}

double likenessOfU(double theirs, double ours)
{
    const double apart = std::abs(std::remainder(theirs - ours, 1.0));
    return std::clamp(1.5 - apart / 0.05, 0.0, 1.0);
}

void addLikeness(FaceLikeness& likeness, const SupposedWall& wall, std::optional<Face> face, std::optional<double> u)
{
    auto& [straight, mirrored] = likeness.to[std::size_t(face.value_or(wall.face))];
    straight += u ? likenessOfU(*u, wall.u) : 1;
    mirrored += u ? likenessOfU(*u, 1 - wall.u) : 1;
    ++likeness.share;
}

FaceLikenesses likenessesInColumns(const TheirColumns& columns, const Shot& shot, std::span<const SupposedWall> walls)
{
    const bool isInTexels = std::ranges::any_of(columns, [](const TheirColumn& one) { return one.u > 1.5; });
    FaceLikenesses faces;
    for (const SupposedWall& wall : walls) {
        const TheirColumn& column = *std::ranges::lower_bound(columns, wall.column, {}, &TheirColumn::x);
        const std::optional<Face> face = faceShowing(column, shot.game);
        std::optional<double> u = column.u;
        if (wall.height == 0 || (!face && !u))
            continue;
        if (u && isInTexels)
            u = (*u + 0.5) / imageOf(shot.level.tileAt(wall.cell).surfaceOf(wall.face), *shot.images).width;
        addLikeness(faces[std::size_t(wall.face)], wall, face, u);
    }
    constexpr int fewestColumns = 4;
    for (FaceLikeness& face : faces) {
        for (auto& ways : face.to) {
            for (double& likeness : ways)
                likeness /= std::max(face.share, 1.0);
        }
        face.share = face.share < fewestColumns ? 0 : face.share / double(walls.size());
    }
    return faces;
}

/// Where only some columns are printed, the frame ends before the next would be: at the roundest width there.
int frameWidthOf(const TheirColumns& columns, int usual)
{
    const int last = columns.back().x;
    const int next = std::min(2 * last - columns[columns.size() - 2].x, kMaxFrameSide);
    if (usual > last && usual <= next)
        return usual;
    for (const int unit : {320, 160, 100, 16}) {
        if (next / unit * unit > last)
            return next / unit * unit;
    }
    return next;
}

} // namespace

std::vector<Evidence> evidenceIn(const TheirColumns& columns, const Shot& shot)
{
    if (columns.size() < 2)
        return {};
    const Size usual = shot.game.size;
    const int width = frameWidthOf(columns, usual.width);
    const std::optional<int> height = frameHeightOf(columns);
    const Size frame{width, height.value_or(std::clamp(width * usual.height / usual.width, 2, kMaxFrameSide))};
    Evidence evidence{.view = Area::of({}, frame), .tallest = double(frame.height - 1), .isExact = true};

    // Heights are what the user sees. A distance may be printed before it is corrected.
    for (const TheirColumn& column : columns)
        evidence.probes.push_back(probeByHeight(column));
    const auto sized = std::ranges::count_if(
        evidence.probes, [](const Probe& probe) { return !probe.readings.empty() && probe.readings[0].height > 0; });
    if (sized < std::ssize(columns) / 8 && std::ranges::any_of(columns, [](auto& one) { return one.distance > 0; })) {
        Game exact = shot.game;
        exact.lens.rounding = HeightRounding::None;
        exact.lens.maxHeight = 0;
        const double atOneCell = Projection(exact, {}, frame).sliceAt(1).height;
        evidence.scale = Evidence::Scale::Distances;
        evidence.tallest = std::numeric_limits<double>::infinity();
        evidence.probes.clear();
        for (const TheirColumn& column : columns)
            evidence.probes.push_back({column.x, {{column.distance > 0 ? atOneCell / *column.distance : 0}}});
    } else if (!height && width != usual.width && shot.game.lens.scale == WallScale::FrameHeight) {
        evidence.scale = Evidence::Scale::HeightsInUnknownFrame;
    }
    if (std::ranges::any_of(columns, [](const TheirColumn& one) { return one.u || one.face || one.texture; })) {
        evidence.likenessesOn = [&columns, &shot](std::span<const SupposedWall> walls) {
            return likenessesInColumns(columns, shot, walls);
        };
    }
    return {evidence};
}

} // namespace raywright
