#include "engine/diagnosis/texture_matcher.h"

#include "engine/diagnosis/window_frame.h"

namespace raywright {
namespace {

using Square = TextureMatcher::Square;
constexpr int kSquareSide = TextureMatcher::kSide;
/// Samples down each of a square's rows.
constexpr int kSamplesOfRow = 2;
constexpr double kLowestReadableWall = 16;
constexpr int kFewestReadableColumns = 6;

void addToSquare(Square& square, int u, int v, Colour colour)
{
    float* sums = square[v * kSquareSide + u].data();
    sums[0] += float(colour >> 16 & 255);
    sums[1] += float(colour >> 8 & 255);
    sums[2] += float(colour & 255);
    ++sums[3];
}

/// The weighted sums from which a correlation of two lists of colours follows.
struct ColourMoments {
    double weight = 0;
    std::array<double, 3> theirs{};
    std::array<double, 3> ours{};
    double theirSquares = 0;
    double ourSquares = 0;
    double products = 0;

    void add(const float* their, const float* our)
    {
        weight += their[3];
        double* theirSums = theirs.data();
        double* ourSums = ours.data();
        for (int channel = 0; channel < 3; ++channel) {
            const double a = their[channel];
            const double b = our[channel] / our[3];
            theirSums[channel] += a;
            ourSums[channel] += b * their[3];
            theirSquares += a * a / their[3];
            ourSquares += b * b * their[3];
            products += a * b;
        }
    }
};

double dotOfColours(const std::array<double, 3>& a, const std::array<double, 3>& b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// The correlation of their patterns, less the angle between their mean colours. Shading changes neither.
double likenessOf(const ColourMoments& sums)
{
    const double theirMean = dotOfColours(sums.theirs, sums.theirs);
    const double ourMean = dotOfColours(sums.ours, sums.ours);
    const double bothMeans = dotOfColours(sums.theirs, sums.ours);
    const double hue = std::acos(std::min(1.0, (bothMeans + 1) / (std::sqrt(theirMean * ourMean) + 1)));
    const double theirSpread = sums.theirSquares - theirMean / sums.weight;
    const double ourSpread = sums.ourSquares - ourMean / sums.weight;
    // A plain colour can agree, but proves less than a pattern does.
    constexpr double ofPlainColour = 0.65;
    const double plain = 4 * sums.weight;
    const double pattern = ourSpread < plain ? ofPlainColour
                                             : (sums.products - bothMeans / sums.weight)
                                                   / std::sqrt(std::max(theirSpread, plain / 4) * ourSpread);
    return std::max(0.0, pattern - hue);
}

std::array<double, 2> likenessesOf(const Square& theirs, const Square& ours)
{
    ColourMoments straight;
    ColourMoments mirrored;
    for (int i = 0; i < kSquareSide * kSquareSide; ++i) {
        const float* their = theirs[i].data();
        if (their[3] == 0)
            continue;
        straight.add(their, ours[i].data());
        mirrored.add(their, ours[i + kSquareSide - 1 - 2 * (i % kSquareSide)].data());
    }
    return straight.weight > 0 ? std::array{likenessOf(straight), likenessOf(mirrored)} : std::array{0.0, 0.0};
}

void layBack(Square& square, const SupposedWall& wall, const Image& screenshot, Area view, Area visible)
{
    constexpr int samples = kSquareSide * kSamplesOfRow;
    const int u = std::clamp(int(wall.u * kSquareSide), 0, kSquareSide - 1);
    const double top = (view.top + view.bottom - wall.height) / 2;
    for (int i = 0; i < samples; ++i) {
        const double y = top + wall.height * (i + 0.5) / samples;
        if (y >= visible.top && y < visible.bottom)
            addToSquare(square, u, i / kSamplesOfRow, pixelIn(screenshot, {view.left + wall.column, int(y)}));
    }
}

} // namespace

TextureMatcher::TextureMatcher(const Image& screenshot, const Shot& shot) : m_screenshot(screenshot), m_shot(shot)
{
    m_materials.update(shot, {});
}

const Square& TextureMatcher::squareOf(const Texture& texture)
{
    Square& square = m_squares[&texture];
    if (square.empty()) {
        constexpr int fine = 4;
        constexpr int samples = kSide * fine;
        square.resize(kSide * kSide);
        forEachCell({0, 0, samples, samples}, [&](Cell at) {
            addToSquare(square, at.x / fine, at.y / fine,
                        texture.at((2 * at.x + 1) * texture.width / (2 * samples),
                                   (2 * at.y + 1) * texture.height / (2 * samples)));
        });
    }
    return square;
}

FaceLikenesses TextureMatcher::likenessesOn(std::span<const SupposedWall> walls, Area view, Area visible)
{
    struct Seen {
        Square square = Square(kSide * kSide);
        int columns = 0;
    };
    std::map<std::pair<TileIndex, Face>, Seen> kinds;
    for (const SupposedWall& wall : walls) {
        if (wall.height < kLowestReadableWall)
            continue;
        Seen& seen = kinds[{m_shot.level.grid.at(wall.cell), wall.face}];
        layBack(seen.square, wall, m_screenshot, view, visible);
        ++seen.columns;
    }

    FaceLikenesses faces;
    std::erase_if(kinds, [](const auto& kind) { return kind.second.columns < kFewestReadableColumns; });
    std::array<int, 4> columns{};
    for (const auto& [kind, seen] : kinds)
        columns[std::size_t(kind.second)] += seen.columns;
    for (const auto& [kind, seen] : kinds) {
        const auto [tile, face] = kind;
        FaceLikeness& likeness = faces[std::size_t(face)];
        likeness.share += double(seen.columns) / double(walls.size());
        for (std::size_t other = 0; other < 4; ++other) {
            const auto ways = likenessesOf(seen.square, squareOf(m_materials.wall(tile, Face(other))));
            for (std::size_t way = 0; way < 2; ++way)
                likeness.to[other][way] += ways[way] * seen.columns / columns[std::size_t(face)];
        }
    }
    return faces;
}

} // namespace raywright
