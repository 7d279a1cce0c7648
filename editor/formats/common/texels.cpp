#include "editor/formats/common/texels.h"

#include "editor/formats/common/notes.h"
#include "editor/images/texture_library.h"
#include "engine/level/palette.h"

#include <array>
#include <charconv>

namespace raywright {

Pieces texelRows(const QImage& image, int base)
{
    Pieces rows(image.height());
    std::array<char, 16> digits{};
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width())) {
            rows[y].append(rows[y].empty() ? "" : ",").append(base == 16 ? "0x" : "");
            rows[y].append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), pixel, base).ptr);
        }
    }
    return rows;
}

void noteIfMissing(Diagnostics& notes, const Surface& surface, TextureLibrary& textures)
{
    if (const QString why = textures.whyMissing(surface); !why.isEmpty())
        notes.push_back(loss("missing-texture",
                             QObject::tr("texture %1 is written as a placeholder: %2").arg(shownPathOf(surface), why)));
}

std::optional<Error> texelSizeError(const WriteRequest& request)
{
    constexpr int kBytesPerTexel = 11;
    std::int64_t count = 0;
    for (const Surface& surface : surfacesOf(request.level)) {
        const QImage image = request.textures.image(surface);
        count += std::int64_t(image.width()) * image.height();
    }
    if (count * kBytesPerTexel <= kMaxFileBytes)
        return std::nullopt;
    return Error{
        .message =
            QObject::tr("the textures have %1 pixels, which is more than a file of %2 MiB holds; use smaller images")
                .arg(count)
                .arg(kMaxFileBytes >> 20)};
}

} // namespace raywright
