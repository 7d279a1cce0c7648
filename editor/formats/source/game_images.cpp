#include "editor/formats/source/game_images.h"

#include "editor/formats/common/companions.h"
#include "editor/formats/common/notes.h"
#include "editor/images/texture_library.h"
#include "editor/images/xpm.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QDataStream>
#include <QFileInfo>

namespace raywright::source {
namespace {

constexpr int kUsualStripSide = 64;
constexpr int kLargestStripSide = 512;

const Surface& soleTextureOf(const Tile& wall)
{
    return wall.texture.orElse(wall.surfaceOf(Face::North));
}

/// Qt writes 24 bits, which loses the alpha. This has the version 5 header and its bit masks.
QByteArray encodeBmpWithAlpha(const QImage& image)
{
    constexpr quint32 kInfoSize = 124;
    constexpr quint32 kHeaderSize = 14 + kInfoSize;
    const auto pixelBytes = quint32(image.sizeInBytes());
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("BM", 2);
    out << kHeaderSize + pixelBytes << quint32{0} << kHeaderSize;
    out << kInfoSize << image.width() << image.height() << quint16{1} << quint16{32} << quint32{3} << pixelBytes;
    out << 2835 << 2835 << 0 << 0 << 0x00ff0000U << 0x0000ff00U << 0x000000ffU << 0xff000000U;
    out.writeRawData("BGRs", 4);
    for (quint32 at = bytes.size(); at < kHeaderSize; at += 4)
        out << 0;
    for (int y = image.height(); y-- > 0;) {
        for (int x = 0; x < image.width(); ++x)
            out << image.pixel(x, y);
    }
    return bytes;
}

} // namespace

NumberedSurfaces wallTexturesOf(const Level& level)
{
    const std::vector<std::int64_t> counts = tileCounts(level);
    NumberedSurfaces surfaces;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (const Tile& tile = level.tile(i); counts[i] > 0 && tile.kind == TileKind::Wall)
            surfaces[std::max(tile.id, 1) - 1] = soleTextureOf(tile).orElse(Surface::ofColour(0x808080));
    }
    return surfaces;
}

Surface commonestWallTexture(const Level& level)
{
    std::vector<std::int64_t> counts = tileCounts(level);
    for (std::size_t i = 0; i < counts.size(); ++i)
        counts[i] = level.tile(i).kind == TileKind::Wall ? counts[i] + 1 : 0;
    return soleTextureOf(level.tile(std::ranges::max_element(counts) - counts.begin()))
        .orElse(Surface::ofBuiltin("brick"));
}

NumberedSprites numberedSprites(const Level& level, const std::vector<int>& numbers, const Level& game)
{
    std::map<std::string_view, std::optional<int>> numberOfType;
    for (const Sprite& sprite : *level.sprites)
        numberOfType[sprite.type];
    NumberedSprites numbered;
    const std::set<int> allowed(numbers.begin(), numbers.end());
    std::map<std::string_view, Surface> textureOfType;
    for (const SpriteType& type : *level.spriteTypes) {
        textureOfType[type.name] = type.texture;
        const SpriteType* games = findSpriteType(game, type.name);
        const std::optional<int> id = games && !(type.id && allowed.contains(*type.id)) ? games->id : type.id;
        if (numberOfType.contains(type.name) && id && allowed.contains(*id)
            && numbered.textures.emplace(*id, type.texture).second)
            numberOfType[type.name] = id;
    }
    auto next = numbers.begin();
    std::size_t sharing = 0;
    for (auto& [name, number] : numberOfType) {
        next = std::find_if(next, numbers.end(), [&](int one) { return !numbered.textures.contains(one); });
        if (!number && next != numbers.end())
            numbered.textures[*(number = *next)] = textureOfType[name];
        else if (!number)
            number = numbers[sharing++ % numbers.size()];
    }
    std::erase_if(numbered.textures, [](const auto& entry) { return !entry.second.isSet(); });
    for (const Sprite& sprite : *level.sprites)
        numbered.sprites.push_back({sprite.position, *numberOfType[sprite.type]});
    numbered.sharesTextures = sharing > 0;
    return numbered;
}

std::vector<Surface> surfacesIn(const NumberedSurfaces& surfaces)
{
    std::vector<Surface> list;
    for (const auto& entry : surfaces)
        list.push_back(entry.second);
    return list;
}

QImage squareImage(const QImage& image, int side, Opacity opacity)
{
    // Pixel art stays sharp as it grows.
    const bool shrinks = image.width() > side || image.height() > side;
    QImage square =
        image.scaled(side, side, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    if (opacity == Opacity::Alpha)
        return square;
    constexpr QRgb black = 0xff000000;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(square.bits()), std::size_t(side) * side)) {
        if (opacity == Opacity::BlackIsClear)
            pixel = qAlpha(pixel) < 128 ? 0 : (pixel & RGB_MASK) == 0 ? 0x010101 : pixel;
        pixel |= black;
    }
    return square;
}

QImage stripImage(const NumberedSurfaces& surfaces, const QImage& base, Opacity opacity, TextureLibrary& textures)
{
    const int kept = base.isNull() ? 0 : base.width() / base.height();
    const int count = std::min(std::max(kept, surfaces.empty() ? 1 : surfaces.rbegin()->first + 1), kMaxImageSide);
    int side = base.isNull() ? kUsualStripSide : base.height();
    for (const auto& entry : surfaces)
        side = std::max(side, std::min(textures.image(entry.second).height(), kLargestStripSide));
    side = std::min(side, kMaxImageSide / count);

    QImage strip(count * side, side, QImage::Format_ARGB32);
    strip.fill(opacity == Opacity::Alpha ? 0 : 0xff808080);
    for (int number = 0; number < count; ++number) {
        if (!surfaces.contains(number) && number >= kept)
            continue;
        const QImage square =
            squareImage(surfaces.contains(number) ? textures.image(surfaces.at(number))
                                                  : base.copy(number * base.height(), 0, base.height(), base.height()),
                        side, opacity);
        for (int y = 0; y < side; ++y)
            std::copy_n(square.constScanLine(y), square.bytesPerLine(),
                        strip.scanLine(y) + number * square.bytesPerLine());
    }
    return strip;
}

OutputFile imageFile(const QString& path, const QImage& image)
{
    const QFileInfo file(path);
    const QString extension = file.suffix().toLower();
    if (extension == "bmp" || extension == "xpm")
        return {path, extension == "bmp" ? encodeBmpWithAlpha(image) : encodeXpm(image)};
    return {extension == "png" ? path : file.path() + '/' + file.completeBaseName() + ".png", encodePng(image)};
}

Diagnostics missingTextureNotes(const WriteRequest& request)
{
    Diagnostics notes;
    const std::vector<Surface> games =
        request.basis ? surfacesOf(request.basis->reading.level) : std::vector<Surface>();
    for (const Surface& surface : surfacesOf(request.level)) {
        if (const QString why = request.textures.whyMissing(surface);
            !why.isEmpty() && std::ranges::count(games, surface) == 0)
            notes.push_back(
                loss("missing-texture", QObject::tr("texture %1 is left out: %2").arg(shownPathOf(surface), why)));
    }
    return notes;
}

} // namespace raywright::source
