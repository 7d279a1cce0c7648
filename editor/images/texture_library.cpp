#include "editor/images/texture_library.h"

#include "editor/files/file_watcher.h"
#include "editor/images/image_reader.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QDir>
#include <QTransform>

#include <array>
#include <deque>

namespace raywright {
namespace {

constexpr std::array kBuiltinFolders{":/textures/walls", ":/textures/floors", ":/textures/doors", ":/textures/sprites"};

Result<QImage> squareOf(const QImage& sheet, const Surface& surface)
{
    if (surface.region) {
        const auto [x, y, width, height] = *surface.region;
        if (width < 1 || height < 1 || x < 0 || y < 0 || x > sheet.width() - width || y > sheet.height() - height)
            return Error{.message = QObject::tr("square %1 lies outside the image").arg(*surface.square)};
        return sheet.copy(x, y, width, height);
    }
    const int side = std::max(1, surface.squareSide.value_or(std::min(sheet.width(), sheet.height())));
    const int across = sheet.width() / side;
    const int count = across * (sheet.height() / side);
    const int square = *surface.square;
    if (square < 0 || square >= count) {
        return Error{
            .message = QObject::tr("there is no square %1: the image has %2, numbered from 0").arg(square).arg(count)};
    }
    return sheet.copy(square % across * side, square / across * side, side, side);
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

Result<QImage> pictureOf(const Result<QImage>& file, const Surface& surface)
{
    auto picture = file && surface.square ? squareOf(*file, surface) : file;
    if (picture && surface.flips != Flips{})
        picture = flippedImage(*picture, surface.flips);
    return picture && surface.seeThrough ? withClearColour(*picture, *surface.seeThrough) : picture;
}

std::shared_ptr<const Image> engineImageOf(const QImage& image)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::make_shared<const Image>(
        Image{image.width(), image.height(), {pixels, pixels + qsizetype(image.width()) * image.height()}});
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
    return isEmbedded(surface) ? QObject::tr("embedded image") : QString::fromStdString(surface.path);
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
    struct Texture {
        QString file;
        Result<QImage> picture;
        std::shared_ptr<const Image> forEngine;
    };

    /// What imagesOf() last gave for a palette.
    struct Answer {
        Level palette;
        Shared<ImageSet> images;
    };

    Texture& textureOf(const Surface& surface)
    {
        if (const auto found = m_textures.find(surface); found != m_textures.end())
            return found->second;
        const QString file = fileOf(surface);
        if (isEmbedded(surface))
            return m_textures.emplace(surface, Texture{file, pictureOf(decodeImage(embeddedBytesOf(surface)), surface)})
                .first->second;
        if (file.isEmpty()) {
            const Error unknown{.message = TextureLibrary::tr("there is no built-in texture of this name")};
            return m_textures.emplace(surface, Texture{file, unknown}).first->second;
        }
        if (!m_files.contains(file)) {
            if (watcher)
                watcher->watch(file);
            m_files.emplace(file, readImage(file));
        }
        return m_textures.emplace(surface, Texture{file, pictureOf(m_files.at(file), surface)}).first->second;
    }

    ImageSet imageSetOf(const Level& level)
    {
        const Game game = gameOf(level);
        std::vector<Surface> surfaces = surfacesOf(level);
        surfaces.insert(surfaces.end(), {game.floor, game.ceiling});
        std::erase_if(surfaces, [](const Surface& surface) { return !hasFile(surface); });
        ImageSet images;
        for (const Surface& surface : surfaces) {
            Texture& texture = textureOf(surface);
            if (!texture.picture)
                continue;
            if (!texture.forEngine)
                texture.forEngine = engineImageOf(*texture.picture);
            images.emplace(surface, texture.forEngine);
        }
        return images;
    }

    void forget(const QString& file)
    {
        m_files.erase(file);
        std::erase_if(m_textures, [&](const auto& entry) { return entry.second.file == file; });
        answers.clear();
    }

    std::unique_ptr<FileWatcher> watcher;
    /// Newest first; several, as several levels may be open.
    std::deque<Answer> answers;

private:
    std::map<QString, Result<QImage>> m_files;
    std::map<Surface, Texture> m_textures;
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
    if (const auto& picture = m_cache->textureOf(surface).picture)
        return *picture;
    const Image& placeholder = placeholderImage();
    return {reinterpret_cast<const uchar*>(placeholder.pixels.data()), placeholder.width, placeholder.height,
            QImage::Format_ARGB32};
}

QString TextureLibrary::whyMissing(const Surface& surface)
{
    if (!hasFile(surface))
        return {};
    const auto& picture = m_cache->textureOf(surface).picture;
    return picture ? QString() : picture.error().message;
}

Shared<ImageSet> TextureLibrary::imagesOf(const Level& level)
{
    constexpr std::size_t kAnswersKept = 16;
    const Level palette{.game = level.game,
                        .gameOverrides = level.gameOverrides,
                        .floor = level.floor,
                        .ceiling = level.ceiling,
                        .tiles = level.tiles,
                        .spriteTypes = level.spriteTypes};
    auto& answers = m_cache->answers;
    if (const auto same = std::ranges::find(answers, palette, &Cache::Answer::palette); same != answers.end())
        return same->images;

    Shared<ImageSet> images = m_cache->imageSetOf(level);
    if (const auto same = std::ranges::find(answers, images, &Cache::Answer::images); same != answers.end())
        images = same->images;
    answers.push_front({palette, images});
    answers.resize(std::min(answers.size(), kAnswersKept));
    return images;
}

} // namespace raywright
