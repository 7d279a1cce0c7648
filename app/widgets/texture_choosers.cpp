#include "app/widgets/texture_choosers.h"

#include "app/widgets/thumbnails.h"
#include "editor/formats/common/companions.h"
#include "engine/level/new_level.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

namespace raywright {

void addBuiltinMenus(QMenu& menu, TextureLibrary& textures, const std::vector<PaletteRole>& roles,
                     const std::function<void(const PaletteEntry&)>& choose)
{
    const std::map<PaletteRole, std::pair<BuiltinGroup, QString>> groups{
        {PaletteRole::Wall, {BuiltinGroup::Walls, QObject::tr("Built-in Walls")}},
        {PaletteRole::Door, {BuiltinGroup::Doors, QObject::tr("Built-in Doors")}},
        {PaletteRole::Floor, {BuiltinGroup::Floors, QObject::tr("Built-in Floors and Ceilings")}},
        {PaletteRole::Sprite, {BuiltinGroup::Sprites, QObject::tr("Built-in Sprites")}}};
    for (const PaletteRole role : roles) {
        const auto& [group, title] = groups.at(role);
        QMenu* submenu = menu.addMenu(title);
        submenu->setStyleSheet("QMenu { icon-size: 28px; }");
        for (const QString& name : builtinTextures(group)) {
            const Tile tile = builtinTile(name.toStdString(), TileKind::Wall);
            const PaletteEntry entry{tileTitle(tile), tile.texture, role};
            const QIcon picture(QPixmap::fromImage(surfaceThumbnail(textures, entry.surface, 64)));
            submenu->addAction(picture, entry.name, submenu, [=] { choose(entry); });
        }
    }
}

QStringList askForImages(QWidget* parent, const QString& folder)
{
    const QString filter = QObject::tr("Images (%1)").arg("*." + imageExtensions().join(" *."));
    return QFileDialog::getOpenFileNames(parent, QObject::tr("Choose Images"), folder, filter);
}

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
