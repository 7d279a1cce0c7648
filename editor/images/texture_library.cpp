#include "editor/images/texture_library.h"

#include "editor/files/file_io.h"
#include "editor/files/file_watcher.h"
#include "editor/images/image_cache.h"
#include "editor/images/image_reader.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"
#include "engine/level/stopping.h"

#include <QDir>
#include <QTransform>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <tuple>

namespace raywright {
namespace {

constexpr std::array kBuiltinFolders{":/textures/walls", ":/textures/floors", ":/textures/doors", ":/textures/sprites",
                                     ":/textures/skies"};

/// The part of its image that a surface shows.
Result<QRect> partOf(QSize sheet, const Surface& surface)
{
    if (!surface.square)
        return QRect({}, sheet);
    if (surface.region) {
        const auto [x, y, width, height] = *surface.region;
        if (width < 1 || height < 1 || x < 0 || y < 0 || x > sheet.width() - width || y > sheet.height() - height)
            return Error{.message = QObject::tr("square %1 lies outside the image").arg(*surface.square)};
        return QRect(x, y, width, height);
    }
    const int side = std::max(1, surface.squareSide.value_or(std::min(sheet.width(), sheet.height())));
    const int across = sheet.width() / side;
    const int count = across * (sheet.height() / side);
    const int square = *surface.square;
    if (square < 0 || square >= count) {
        return Error{
            .message = QObject::tr("there is no square %1: the image has %2, numbered from 0").arg(square).arg(count)};
    }
    return QRect(square % across * side, square / across * side, side, side);
}

QImage withClearColour(QImage image, Colour colour)
{
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::replace_if(
        pixels, pixels + qsizetype(image.width()) * image.height(),
        [&](QRgb pixel) { return (pixel & RGB_MASK) == colour; }, 0);
    return image;
}

QImage flippedImage(const QImage& image, Flips flips)
{
    return (flips.diagonal ? image.transformed(QTransform(0, 1, 1, 0, 0, 0)) : image).mirrored(flips.x, flips.y);
}

/// Null where the part is not there, or memory ran out.
QImage pictureIn(const QImage& sheet, const Surface& surface)
{
    const auto part = partOf(sheet.size(), surface);
    if (!part)
        return {};
    QImage picture = *part == sheet.rect() ? sheet : sheet.copy(*part);
    if (surface.flips != Flips{})
        picture = flippedImage(picture, surface.flips);
    return surface.seeThrough ? withClearColour(std::move(picture), *surface.seeThrough) : picture;
}

/// Each side is halved until it is short enough.
QSize sizeWithin(QSize size, int mostSide)
{
    const auto shortened = [&](int side) {
        while (side > mostSide)
            side = (side + 1) / 2;
        return side;
    };
    return {shortened(size.width()), shortened(size.height())};
}

qint64 bytesOfPixels(QSize size)
{
    return qint64{size.width()} * size.height() * qint64{sizeof(QRgb)};
}

/// Texels are picked and not mixed, as the renderer picks them, so that a clear colour stays clear.
std::shared_ptr<const Image> engineImageOf(const QImage& picture, QSize size)
{
    const QImage image = picture.isNull() ? picture : picture.scaled(size);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::make_shared<const Image>(
        Image{image.width(), image.height(), {pixels, pixels + qsizetype(image.width()) * image.height()}});
}

/// The longest side, a power of two, at which all fit the budget.
int mostSideDrawn(const std::map<Surface, QSize>& sizes)
{
    const auto bytesAt = [&](int side) {
        qint64 bytes = 0;
        for (const auto& entry : sizes)
            bytes += bytesOfPixels(sizeWithin(entry.second, side));
        return bytes;
    };
    int side = kMaxImageSide;
    while (side > 1 && bytesAt(side) > kDrawnImagesBudget)
        side /= 2;
    return side;
}

Result<QByteArray> bytesOfSource(const Surface& surface)
{
    if (isEmbedded(surface))
        return embeddedBytesOf(surface);
    if (const QString file = fileOf(surface); !file.isEmpty())
        return readFile(file);
    return Error{.message = QObject::tr("there is no built-in texture of this name")};
}

bool hasFile(const Surface& surface)
{
    return surface.kind == Surface::Kind::Image || surface.kind == Surface::Kind::Builtin;
}

} // namespace

QStringList builtinTextures(BuiltinGroup group)
{
    QStringList names = QDir(kBuiltinFolders[std::size_t(group)]).entryList({"*.png"}, QDir::Files, QDir::Name);
    return names.replaceInStrings(".png", "");
}

bool isEmbedded(const Surface& surface)
{
    return surface.kind == Surface::Kind::Image && surface.path.starts_with("data:")
           && std::string_view(surface.path).substr(0, 64).find(";base64,") != std::string_view::npos;
}

QByteArray embeddedBytesOf(const Surface& surface)
{
    return QByteArray::fromBase64(QByteArray::fromStdString(surface.path.substr(surface.path.find(',') + 1)));
}

QString shownPathOf(const Surface& surface)
{
    if (!isEmbedded(surface))
        return QString::fromStdString(surface.path);
    const QString name = QString::fromStdString(surface.path.substr(0, 64)).section(";array=", 1).section(';', 0, 0);
    return name.isEmpty() ? QObject::tr("embedded image") : name;
}

QString fileOf(const Surface& surface)
{
    if (isEmbedded(surface))
        return {};
    const QString path = QString::fromStdString(surface.path);
    if (surface.kind == Surface::Kind::Image)
        return QDir::cleanPath(QDir(QString::fromStdString(surface.folder)).absoluteFilePath(path));
    if (surface.kind != Surface::Kind::Builtin)
        return {};
    for (const QString folder : kBuiltinFolders) {
        if (QString file = folder + '/' + path + ".png"; QFile::exists(file))
            return file;
    }
    return {};
}

class TextureLibrary::Cache {
public:
    /// Whether decoding an image to learn about it leaves it in the process's cache.
    enum class Pixels : std::uint8_t { Dropped, Kept };

    /// What imagesOf() last gave for a palette.
    struct Answer {
        Level palette;
        Shared<ImageSet> images;
    };

    Result<QSize> sizeOf(const Surface& surface, Pixels pixels)
    {
        const Result<QSize>& sheet = sourceOf(surface, pixels).size;
        const auto part = sheet ? partOf(*sheet, surface) : sheet.error();
        if (!part)
            return part.error();
        return surface.flips.diagonal ? part->size().transposed() : part->size();
    }

    /// Null where it is missing.
    QImage pictureOf(const Surface& surface)
    {
        Source& source = sourceOf(surface, Pixels::Kept);
        if (!source.size)
            return {};
        if (const auto cached = cachedImage(source.key))
            return pictureIn(*cached, surface);
        const auto bytes = bytesOfSource(surface);
        if (!bytes)
            return {};
        source.key = imageKeyOf(*bytes);
        const auto sheet = decodeIntoCache(*bytes, source.key);
        return sheet ? pictureIn(*sheet, surface) : QImage();
    }

    /// Of those that load. The map's order keeps the squares of one sheet together.
    std::map<Surface, QSize> sizesOf(const Level& level)
    {
        const Game game = gameOf(level);
        std::vector<Surface> surfaces = surfacesOf(level);
        surfaces.insert(surfaces.end(), {game.floor, game.ceiling});
        std::erase_if(surfaces, [](const Surface& surface) { return !hasFile(surface); });
        std::map<Surface, QSize> sizes;
        for (const Surface& surface : surfaces) {
            if (const auto size = sizeOf(surface, Pixels::Kept))
                sizes.emplace(surface, *size);
        }
        return sizes;
    }

    ImageSet imageSetOf(const Level& level)
    {
        const auto sizes = sizesOf(level);
        const int mostSide = mostSideDrawn(sizes);
        ImageSet images;
        for (const auto& [surface, fullSize] : sizes) {
            throwIfStopped();
            const QSize size = sizeWithin(fullSize, mostSide);
            auto image = m_drawn[surface].lock();
            if (!image || QSize(image->width, image->height) != size)
                m_drawn[surface] = image = engineImageOf(pictureOf(surface), size);
            images.emplace(surface, image);
        }
        return images;
    }

    /// The newest stays in any case.
    void dropOldAnswers()
    {
        constexpr std::size_t kAnswersKept = 16;
        while (answers.size() > kAnswersKept || (bytesDrawn() > kDrawnImagesBudget && answers.size() > 1))
            answers.pop_back();
    }

    void forget(const QString& file)
    {
        std::erase_if(m_sources, [&](const auto& entry) { return entry.second.file == file; });
        std::erase_if(m_drawn, [&](const auto& entry) { return !m_sources.contains(nameOfSource(entry.first)); });
        answers.clear();
    }

    std::unique_ptr<FileWatcher> watcher;
    /// Newest first; several, as several levels may be open.
    std::deque<Answer> answers;

private:
    /// A file or an embedded image.
    struct Source {
        QString file;
        Result<QSize> size;
        ImageKey key;
    };

    static std::tuple<Surface::Kind, std::string_view, std::string_view> nameOfSource(const Surface& surface)
    {
        return {surface.kind, surface.path, surface.folder};
    }

    Source& sourceOf(const Surface& surface, Pixels pixels)
    {
        if (const auto found = m_sources.find(nameOfSource(surface)); found != m_sources.end())
            return found->second;
        if (watcher)
            watcher->watch(fileOf(surface));
        return m_sources.emplace(nameOfSource(surface), sourceRead(surface, pixels)).first->second;
    }

    static Source sourceRead(const Surface& surface, Pixels pixels)
    {
        const QString file = fileOf(surface);
        const auto bytes = bytesOfSource(surface);
        if (!bytes)
            return {file, bytes.error()};
        const ImageKey key = imageKeyOf(*bytes);
        if (pixels == Pixels::Dropped)
            return {file, checkedImageSize(*bytes, key), key};
        const auto image = decodeIntoCache(*bytes, key);
        return {file, image ? Result<QSize>(image->size()) : image.error(), key};
    }

    qint64 bytesDrawn()
    {
        std::erase_if(m_drawn, [](const auto& entry) { return entry.second.expired(); });
        qint64 bytes = 0;
        for (const auto& entry : m_drawn) {
            if (const auto image = entry.second.lock())
                bytes += bytesOfPixels({image->width, image->height});
        }
        return bytes;
    }

    std::map<std::tuple<Surface::Kind, std::string, std::string>, Source, std::less<>> m_sources;
    /// While an answer or a renderer holds one, it is given again, so that the renderer need not copy it again.
    std::map<Surface, std::weak_ptr<const Image>> m_drawn;
};

TextureLibrary::TextureLibrary(Watching watching, QObject* parent) : QObject(parent), m_cache(std::make_unique<Cache>())
{
    if (watching == Watching::Off)
        return;
    m_cache->watcher = std::make_unique<FileWatcher>();
    connect(m_cache->watcher.get(), &FileWatcher::changed, this, [this](const QString& file) {
        m_cache->forget(file);
        Q_EMIT changed();
    });
}

TextureLibrary::~TextureLibrary() = default;

QImage TextureLibrary::image(const Surface& surface)
{
    if (!surface.isSet())
        return {};
    if (surface.kind == Surface::Kind::Colour) {
        QImage pixel(1, 1, QImage::Format_ARGB32);
        pixel.fill(0xff000000 | surface.colour);
        return pixel;
    }
    if (QImage picture = m_cache->pictureOf(surface); !picture.isNull())
        return picture;
    const Image& placeholder = placeholderImage();
    return {reinterpret_cast<const uchar*>(placeholder.pixels.data()), placeholder.width, placeholder.height,
            QImage::Format_ARGB32};
}

QString TextureLibrary::whyMissing(const Surface& surface)
{
    if (!hasFile(surface))
        return {};
    // A window goes on to draw them.
    const auto size = m_cache->sizeOf(surface, m_cache->watcher ? Cache::Pixels::Kept : Cache::Pixels::Dropped);
    return size ? QString() : size.error().message;
}

QString TextureLibrary::whyReduced(const Level& level)
{
    const int side = mostSideDrawn(m_cache->sizesOf(level));
    if (side == kMaxImageSide)
        return {};
    return tr("the textures need more than %1 MiB, so they are drawn at no more than %2 pixels a side")
        .arg(kDrawnImagesBudget >> 20)
        .arg(side);
}

Shared<ImageSet> TextureLibrary::imagesOf(const Level& level)
{
    Level palette{.game = level.game,
                  .gameOverrides = level.gameOverrides,
                  .floor = level.floor,
                  .ceiling = level.ceiling,
                  .sky = level.sky,
                  .step = level.step,
                  .tiles = level.tiles,
                  .spriteTypes = level.spriteTypes};
    for (const Layer& layer : level.layers) {
        if (layer.plane())
            palette.layers.push_back({.role = layer.role, .values = layer.values});
    }
    auto& answers = m_cache->answers;
    if (const auto same = std::ranges::find(answers, palette, &Cache::Answer::palette); same != answers.end()) {
        same->palette = palette; // The same storage is compared at once.
        std::rotate(answers.begin(), same, same + 1);
        return answers.front().images;
    }

    Shared<ImageSet> images = m_cache->imageSetOf(level);
    if (const auto same = std::ranges::find(answers, images, &Cache::Answer::images); same != answers.end())
        images = same->images;
    answers.push_front({palette, images});
    m_cache->dropOldAnswers();
    return images;
}

} // namespace raywright
