#include "editor/formats/common/held_pictures.h"

#include "editor/formats/common/companions.h"
#include "editor/formats/common/plane_layers.h"
#include "editor/images/texture_library.h"
#include "engine/level/palette.h"
#include "engine/level/surface_edits.h"

#include <QFileInfo>

namespace raywright {
namespace {

/// The name tells apart two images that have the same pixels.
constexpr std::string_view kHeldPrefix = "data:image/png;name=";

bool lacksFile(const Surface& surface)
{
    return !QFileInfo::exists(fileOf(surface));
}

bool showsHeldPictures(const Level& level)
{
    return std::ranges::any_of(surfacesOf(level), [](const Surface& one) { return one.path.starts_with(kHeldPrefix); });
}

/// An export writes it for an image that is missing already.
bool isPlaceholder(const QImage& pixels)
{
    const Image& placeholder = placeholderImage();
    const auto* first = reinterpret_cast<const QRgb*>(pixels.constBits());
    return std::ranges::equal(std::span(first, std::size_t(pixels.width()) * pixels.height()), placeholder.pixels);
}

Level withSurfacesReplaced(Level level, const std::map<Surface, Surface>& replacements)
{
    if (replacements.empty())
        return level;
    return withStillsChanged(std::move(level), [&](Surface& still) {
        if (const auto found = replacements.find(still); found != replacements.end())
            still = found->second;
    });
}

} // namespace

bool namesSamePixels(const Surface& a, const Surface& b)
{
    return a.seeThrough == b.seeThrough && showsSamePicture(a, b);
}

HeldPictures::HeldPictures(const WriteRequest& request)
    : m_wantsAll(showsHeldPictures(request.level)
                 || (request.basis && showsHeldPictures(request.basis->reading.level))),
      m_surfaces(surfacesOf(request.level))
{
}

bool HeldPictures::wants(const Surface& named) const
{
    const bool namesFile =
        named.kind == Surface::Kind::Builtin || (named.kind == Surface::Kind::Image && !isEmbedded(named));
    return namesFile && (m_wantsAll || lacksFile(named));
}

void HeldPictures::add(const Surface& named, const QImage& pixels)
{
    if (pixels.isNull() || isPlaceholder(pixels))
        return;
    constexpr int kLongestName = 32;
    const std::string path = std::string(kHeldPrefix) + fileStemFor(named).right(kLongestName).toStdString()
                             + ";base64," + encodePng(pixels).toBase64().toStdString();
    m_pictures[named] = {pixels, Surface::ofImage(path), lacksFile(named)};
}

Level HeldPictures::shownIn(Level level) const
{
    std::map<Surface, Surface> replacements;
    for (const auto& [named, picture] : m_pictures)
        replacements[named] = picture.embedded;
    return withSurfacesReplaced(std::move(level), replacements);
}

Level HeldPictures::namedIn(Level level) const
{
    std::map<Surface, Surface> replacements;
    for (const auto& [named, picture] : m_pictures)
        replacements[picture.embedded] = named;
    return withSurfacesReplaced(std::move(level), replacements);
}

QImage HeldPictures::imageOf(const Surface& named) const
{
    for (const auto& [held, picture] : m_pictures) {
        if (picture.isMissing && namesSamePixels(held, named))
            return picture.pixels;
    }
    return {};
}

void HeldPictures::addCopies(Written& written, const QString& path) const
{
    for (const Surface& surface : m_surfaces) {
        if (!imageOf(surface).isNull())
            written.pictures.push_back({surface, path});
    }
    for (const auto& [named, picture] : m_pictures)
        written.pictures.push_back({picture.embedded, fileOf(named)});
}

} // namespace raywright
