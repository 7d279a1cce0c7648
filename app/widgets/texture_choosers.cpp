#include "app/widgets/texture_choosers.h"

#include "editor/formats/common/companions.h"
#include "editor/images/texture_library.h"

#include <QColorDialog>
#include <QMimeData>
#include <QUrl>

namespace raywright {

std::optional<Colour> askForColour(QWidget* parent, const QString& title, Colour initial)
{
    const QColor colour = QColorDialog::getColor(QColor(initial), parent, title);
    return colour.isValid() ? std::optional(colour.rgb() & RGB_MASK) : std::nullopt;
}

Colour startingColour(const Surface& surface, TextureLibrary& textures)
{
    constexpr Colour kMidColour = 0xb08860;
    if (!surface.isSet() || !textures.whyMissing(surface).isEmpty())
        return kMidColour;
    return surface.kind == Surface::Kind::Colour ? surface.colour : averageColourOf(textures.image(surface));
}

QStringList localPathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace raywright
