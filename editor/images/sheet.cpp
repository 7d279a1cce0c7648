#include "editor/images/sheet.h"

#include "editor/images/texture_library.h"
#include "engine/level/palette.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace raywright {
namespace {

/// Premultiplied, so that all clear pixels are alike.
using Tint = std::array<int, 4>;

Tint tintAt(const QImage& image, QPoint point)
{
    const QRgb pixel = qPremultiply(image.pixel(point));
    return {qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)};
}

int tintDistance(const Tint& a, const Tint& b)
{
    return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]) + std::abs(a[3] - b[3]);
}

constexpr int kSamplesAlong = 8;

/// Uneven, so that the samples do not all meet the mortar of a regular wall.
int samplePlace(int sample, int side)
{
    return (sample * side + sample * 5 % kSamplesAlong * side / kSamplesAlong) / kSamplesAlong;
}

Tint meanTintOf(const QImage& image, QPoint corner, int side)
{
    Tint sum{};
    for (int sample = 0; sample < kSamplesAlong * kSamplesAlong; ++sample) {
        const QPoint offset(samplePlace(sample % kSamplesAlong, side), samplePlace(sample / kSamplesAlong, side));
        std::ranges::transform(sum, tintAt(image, corner + offset), sum.begin(), std::plus());
    }
    for (int& channel : sum)
        channel /= kSamplesAlong * kSamplesAlong;
    return sum;
}

/// Whether the square at `corner` and the one before it are two pictures. Nothing where either is clear.
std::optional<bool> isSeamAt(const QImage& image, QPoint corner, QPoint across, int side)
{
    const Tint before = meanTintOf(image, corner - across * side, side);
    const Tint after = meanTintOf(image, corner, side);
    if (before[3] == 0 || after[3] == 0)
        return std::nullopt;
    const auto stepAt = [&](QPoint point) { return tintDistance(tintAt(image, point - across), tintAt(image, point)); };
    int atSeam = 0;
    int inside = 0;
    bool isClear = true;
    for (int sample = 0; sample < kSamplesAlong; ++sample) {
        const QPoint point = corner + across.transposed() * samplePlace(sample, side);
        const QPoint aside = across * std::max(1, samplePlace(kSamplesAlong - 1 - sample, side));
        atSeam += stepAt(point);
        inside += stepAt(point + aside) + stepAt(point - aside);
        isClear = isClear && (tintAt(image, point)[3] == 0 || tintAt(image, point - across)[3] == 0);
    }
    const bool areSprites = before[3] < 255 && after[3] < 255;
    return isClear || (!areSprites && tintDistance(before, after) > 24 && 3 * atSeam > 2 * inside);
}

/// Only every other line is judged, since the rest would be seams of squares twice as large too.
bool hasSeamsEvery(const QImage& image, int side)
{
    int lines = 0;
    int seams = 0;
    const auto judge = [&](QPoint corner, QPoint across) {
        const auto isSeam =
            QPoint::dotProduct(corner, across) / side % 2 == 1 ? isSeamAt(image, corner, across, side) : std::nullopt;
        lines += int(isSeam.has_value());
        seams += int(isSeam.value_or(false));
    };
    constexpr int kMostJudgedAlong = 16;
    for (int y = 0; y < std::min(image.height(), kMostJudgedAlong * side); y += side) {
        for (int x = 0; x < std::min(image.width(), kMostJudgedAlong * side); x += side) {
            judge({x, y}, {1, 0});
            judge({x, y}, {0, 1});
        }
    }
    return lines >= 2 && 10 * seams > 7 * lines;
}

int likelySquareSide(const QImage& image)
{
    if (const auto side = apparentSquareSide(image))
        return *side;
    const int common = std::gcd(image.width(), image.height());
    const int shorter = std::min(image.width(), image.height());
    if (common % 64 == 0 && image.size() != QSize(64, 64))
        return 64;
    if (common < 8)
        return std::min(shorter, 32);
    return image.width() == image.height() ? shorter / 2 : common;
}

/// The grid that gives these squares their places.
std::optional<SheetGrid> gridOfSquares(const std::vector<Surface>& squares, const QImage& image)
{
    const Surface& first = squares.front();
    if (!first.region) {
        const int side = std::max(1, first.squareSide.value_or(std::min(image.width(), image.height())));
        return SheetGrid{{side, side}};
    }
    constexpr int kWidestSpace = 32;
    const QSize size = QSize(first.region->width, first.region->height).expandedTo({1, 1}).boundedTo(image.size());
    Sheet sheet{.image = image};
    const auto fits = [&](const Surface& one) {
        const auto [x, y, width, height] = one.region.value_or(ImageRegion());
        return !one.region || (*one.square < sheet.count() && sheet.rectOf(*one.square) == QRect(x, y, width, height));
    };
    for (int spaces = 0; spaces < kWidestSpace * kWidestSpace; ++spaces) {
        sheet.grid = {size, spaces / kWidestSpace, spaces % kWidestSpace};
        if (sheet.count() > 0 && std::ranges::all_of(squares, fits))
            return sheet.grid;
    }
    return std::nullopt;
}

} // namespace

int Sheet::columns() const
{
    return std::max(0, (image.width() - grid.margin + grid.gap) / (grid.square.width() + grid.gap));
}

int Sheet::rows() const
{
    return std::max(0, (image.height() - grid.margin + grid.gap) / (grid.square.height() + grid.gap));
}

QRect Sheet::rectOf(int square) const
{
    const int across = std::max(1, columns());
    return {QPoint(grid.margin + square % across * (grid.square.width() + grid.gap),
                   grid.margin + square / across * (grid.square.height() + grid.gap)),
            grid.square};
}

Surface Sheet::surfaceOf(int square) const
{
    Surface part = surface;
    part.square = square;
    const QRect rect = rectOf(square);
    if (grid != SheetGrid{{rect.width(), rect.width()}})
        part.region = {rect.x(), rect.y(), rect.width(), rect.height()};
    else if (rect.width() != std::min(image.width(), image.height()))
        part.squareSide = rect.width();
    return part;
}

bool Sheet::isEmpty(int square) const
{
    const QRect rect = rectOf(square);
    const QRgb first = image.pixel(rect.topLeft());
    const bool isFiller = first == 0xff000000 || first == 0xffffffff || first == 0xffff00ff;
    const auto isBlank = [&](QRgb pixel) { return isFiller ? pixel == first : qAlpha(pixel) == 0; };
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const QRgb* row = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + rect.left();
        if (!std::all_of(row, row + rect.width(), isBlank))
            return false;
    }
    return true;
}

Surface wholeImageOf(const Surface& surface)
{
    return {.kind = surface.kind,
            .colour = surface.colour,
            .path = surface.path,
            .folder = surface.folder,
            .seeThrough = surface.seeThrough};
}

std::optional<int> apparentSquareSide(const QImage& image)
{
    const int shorter = std::min(image.width(), image.height());
    const int longer = std::max(image.width(), image.height());
    // A picture as small as a usual texture is taken for one, whatever its pattern.
    if (longer > 64) {
        for (const int side : {16, 24, 32, 48, 64, 96, 128, 256, 512, 1024}) {
            if (shorter % side == 0 && longer % side == 0 && hasSeamsEvery(image, side))
                return side;
        }
    }
    // Twice as wide as tall is a common shape for a single texture; three times is not.
    return shorter >= 8 && longer >= 3 * shorter && longer % shorter == 0 ? std::optional(shorter) : std::nullopt;
}

Sheet sheetOf(const Surface& surface, const Level& level, TextureLibrary& textures)
{
    const QString file = fileOf(surface);
    std::vector<Surface> squares = surfacesOf(level);
    squares.insert(squares.begin(), surface);
    std::erase_if(squares, [&](const Surface& one) {
        return !one.square || (one.path != surface.path && file.isEmpty()) || fileOf(one) != file;
    });
    Sheet sheet{wholeImageOf(surface)};
    if (!squares.empty() && !surface.square && !surface.seeThrough)
        sheet.surface.seeThrough = squares.front().seeThrough;
    sheet.image = textures.image(sheet.surface);
    const auto known = squares.empty() ? std::nullopt : gridOfSquares(squares, sheet.image);
    const int side = known ? 0 : likelySquareSide(sheet.image);
    sheet.grid = known.value_or(SheetGrid{{side, side}});
    return sheet;
}

} // namespace raywright
