#include "editor/images/series.h"

#include "editor/files/file_io.h"
#include "editor/images/sheet.h"
#include "editor/images/texture_library.h"
#include "engine/level/limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>
#include <cmath>
#include <map>

namespace raywright {
namespace {

/// Of all the frames of an animation, which go into the level's own file.
constexpr qint64 kMostEmbeddedPixels = qint64{2} << 20;

bool canBeEmbedded(int frames, QSize size)
{
    return frames <= kMaxFrames && qint64{frames} * size.width() * size.height() <= kMostEmbeddedPixels;
}

/// Empty for any other kind of image.
QByteArray gifBytesOf(const Surface& image)
{
    const auto bytes = readFile(fileOf(image));
    return bytes && imageTypeOf(*bytes) == "gif" ? *bytes : QByteArray();
}

Surface embeddedPictureOf(const QImage& image)
{
    QBuffer png;
    image.save(&png, "png");
    return Surface::ofImage("data:image/png;base64," + png.data().toBase64().toStdString());
}

std::vector<Surface> squaresOfStrip(const Surface& image, TextureLibrary& textures)
{
    Sheet sheet{.surface = image, .image = textures.image(image)};
    const int side = apparentSquareSide(sheet.image).value_or(0);
    if (side != std::min(sheet.image.width(), sheet.image.height()))
        return {};
    sheet.grid.square = {side, side};
    std::vector<Surface> squares;
    squares.reserve(sheet.count());
    for (int square = 0; square < sheet.count(); ++square)
        squares.push_back(sheet.surfaceOf(square));
    // An empty square between others is a frame, as in a light that blinks.
    while (!squares.empty() && sheet.isEmpty(int(squares.size()) - 1))
        squares.pop_back();
    return squares;
}

} // namespace

Features featuresFor(SurfaceUse use, Features draws)
{
    draws.animation = draws.animation && use != SurfaceUse::Still;
    draws.views = draws.views && use == SurfaceUse::Sprite;
    return draws;
}

Surface drawnPartOf(const Surface& surface, Features draws)
{
    std::vector<Surface> views = viewsOf(surface);
    if (!draws.animation)
        std::ranges::transform(views, views.begin(), stillOf);
    return draws.views && views.size() > 1 ? surfaceOfViews(std::move(views)) : views.front();
}

int Series::frameCount() const
{
    int count = 0;
    for (const Surface& picture : pictures)
        count += 1 + int(picture.laterFrames.size());
    return count;
}

bool Series::canBeFrames(Features draws) const
{
    return draws.animation && pictures.size() > 1 && frameCount() <= kMaxFrames;
}

bool Series::canBeViews(Features draws) const
{
    return draws.views && pictures.size() == kViewCount;
}

Surface Series::likeliestSurface(Features draws) const
{
    if (canBeViews(draws))
        return asViews();
    const std::ptrdiff_t most = draws.animation ? kMaxFrames : 1;
    return surfaceOfFrames({pictures.begin(), pictures.begin() + std::min(std::ssize(pictures), most)}, fps);
}

Series seriesInAnimation(const Surface& image)
{
    QBuffer buffer;
    buffer.setData(gifBytesOf(image));
    QImageReader reader(&buffer, "gif");
    const int count = reader.imageCount();
    if (count < 2 || !canBeEmbedded(count, reader.size()))
        return {};
    Series series;
    std::map<int, int> framesByDelay;
    for (int frame = 0; frame < count; ++frame) {
        const QImage picture = reader.read();
        if (picture.isNull())
            return {};
        series.pictures.push_back(embeddedPictureOf(picture));
        series.pictures.back().seeThrough = image.seeThrough;
        ++framesByDelay[reader.nextImageDelay()];
    }
    // One long pause would pull a mean far from the speed that is seen.
    const int milliseconds =
        std::ranges::max_element(framesByDelay, {}, [](const auto& one) { return one.second; })->first;
    if (milliseconds > 0)
        series.fps = std::clamp(std::round(10'000.0 / milliseconds) / 10, 0.1, kMaxFps);
    return series;
}

QString whyAnimationIsStill(const Surface& image)
{
    QBuffer buffer;
    buffer.setData(gifBytesOf(image));
    const QImageReader reader(&buffer, "gif");
    const int count = reader.imageCount();
    const QSize size = reader.size();
    if (count < 2 || canBeEmbedded(count, size))
        return {};
    return QObject::tr("%1 stays a still picture: its %2 frames of %3 × %4 are too much to copy into the level. "
                       "Make it smaller, or save its frames as files in a folder.")
        .arg(QFileInfo(fileOf(image)).fileName(), QString::number(count), QString::number(size.width()),
             QString::number(size.height()));
}

Series seriesOf(std::vector<Surface> pictures, SurfaceUse use, TextureLibrary& textures)
{
    const auto moving = std::ranges::find_if(pictures, [](const Surface& one) { return !one.laterFrames.empty(); });
    const double fps = moving == pictures.end() ? kUsualFps : moving->fps;
    const bool isOneImage = pictures.size() == 1 && pictures[0].kind == Surface::Kind::Image && !pictures[0].square
                            && pictures[0].isStill() && textures.whyMissing(pictures[0]).isEmpty();
    if (!isOneImage)
        return {std::move(pictures), fps};
    if (Series animation = seriesInAnimation(pictures[0]); !animation.pictures.empty())
        return animation;
    std::vector<Surface> squares = use == SurfaceUse::Sky ? pictures : squaresOfStrip(pictures[0], textures);
    return {squares.size() > 1 ? std::move(squares) : std::move(pictures)};
}

} // namespace raywright
