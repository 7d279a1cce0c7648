#include "app/browser/catalogue.h"

#include "app/widgets/thumbnails.h"
#include "editor/formats/common/surface_text.h"
#include "editor/images/builtin_art.h"
#include "editor/images/sheet.h"
#include "editor/images/texture_library.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <set>

namespace raywright {
namespace {

/// What the palette calls its pictures, as a square's number says little.
std::map<Surface, std::string> paletteNames(const Level& level)
{
    std::map<Surface, std::string> names;
    for (const Tile& tile : *level.tiles) {
        if (!tile.name.empty())
            names.emplace(tile.kind == TileKind::Floor ? tile.floor : tile.texture, tile.name);
    }
    for (const SpriteType& type : *level.spriteTypes)
        names.emplace(type.texture, type.name);
    return names;
}

} // namespace

Picture pictureFor(const Surface& surface, PictureSources sources, const QString& folder)
{
    Picture picture{surface, surface, {}, {}, sources};
    if (surface.kind == Surface::Kind::Colour) {
        picture.name = picture.origin = QColor(surface.colour).name();
    } else if (surface.kind == Surface::Kind::Builtin) {
        picture.name = tileTitle(builtinTile(surface.path, TileKind::Wall));
        picture.origin = surfaceText(surface, {});
    } else if (isEmbedded(surface)) {
        picture.name = picture.origin = shownPathOf(surface);
    } else {
        const QString file = fileOf(surface);
        picture.key.path = file.toStdString();
        picture.key.folder.clear();
        picture.name = QFileInfo(file).completeBaseName();
        picture.origin = !folder.isEmpty() && file.startsWith(folder + '/') ? file.mid(folder.size() + 1) : file;
    }
    if (surface.square && surface.isStill()) {
        picture.name += ' ' + QString::number(*surface.square);
        picture.origin += '#' + QString::number(*surface.square);
    }
    return picture;
}

Pictures levelPictures(const Level& level, const QString& folder)
{
    const auto names = paletteNames(level);
    // Not surfacesOf(), which takes frames and views apart.
    std::set<Surface> used;
    forEachSurface(level, [&](const Surface& surface) { used.insert(surface); });
    used.erase(Surface());
    std::vector<Surface> surfaces(used.begin(), used.end());
    std::ranges::stable_partition(surfaces, [](const Surface& one) { return one.kind != Surface::Kind::Colour; });
    Pictures pictures;
    for (const Surface& surface : surfaces) {
        Picture& picture = pictures.emplace_back(pictureFor(surface, PictureSource::Level, folder));
        if (const auto name = names.find(surface); name != names.end())
            picture.name = QString::fromStdString(name->second);
    }
    return pictures;
}

Pictures squarePictures(const Level& level, const QString& folder, TextureLibrary& textures)
{
    constexpr int kMostListedSquares = 4096;
    const auto names = paletteNames(level);
    Pictures pictures;
    std::set<Surface> sheets;
    for (const Surface& used : surfacesOf(level)) {
        if (!used.square || used.kind == Surface::Kind::Builtin || !sheets.insert(wholeImageOf(used)).second
            || !textures.whyMissing(wholeImageOf(used)).isEmpty())
            continue;
        const Sheet sheet = sheetOf(used, level, textures);
        for (int square = 0; square < std::min(sheet.count(), kMostListedSquares); ++square) {
            if (sheet.isEmpty(square))
                continue;
            Picture& picture =
                pictures.emplace_back(pictureFor(sheet.surfaceOf(square), PictureSource::Squares, folder));
            if (const auto name = names.find(picture.surface); name != names.end())
                picture.name = QString::fromStdString(name->second);
        }
    }
    return pictures;
}

Pictures builtinPictures(BuiltinGroup first, Features draws)
{
    std::vector<std::pair<BuiltinGroup, QString>> groups{
        {BuiltinGroup::Walls, QObject::tr("Built-in wall")},
        {BuiltinGroup::Doors, QObject::tr("Built-in door")},
        {BuiltinGroup::Floors, QObject::tr("Built-in floor or ceiling")},
        {BuiltinGroup::Sprites, QObject::tr("Built-in sprite")}};
    if (first == BuiltinGroup::Skies)
        groups.emplace_back(first, QObject::tr("Built-in sky"));
    std::ranges::stable_partition(groups, [&](const auto& group) { return group.first == first; });
    Pictures pictures;
    for (const auto& [group, title] : groups) {
        for (const QString& name : builtinTextures(group)) {
            Picture& picture =
                pictures.emplace_back(pictureFor(builtinSurface(name.toStdString(), draws), PictureSource::Builtin));
            picture.name = pictureFor(wholeImageOf(picture.surface), {}).name;
            picture.origin = title;
        }
    }
    return pictures;
}

Pictures colourPictures()
{
    constexpr std::array<std::pair<const char*, Colour>, 20> colours{{
        {QT_TRANSLATE_NOOP("Colours", "Black"), 0x000000},      {QT_TRANSLATE_NOOP("Colours", "Dark grey"), 0x383838},
        {QT_TRANSLATE_NOOP("Colours", "Grey"), 0x707070},       {QT_TRANSLATE_NOOP("Colours", "Light grey"), 0xb0b0b0},
        {QT_TRANSLATE_NOOP("Colours", "White"), 0xffffff},      {QT_TRANSLATE_NOOP("Colours", "Dark red"), 0x702020},
        {QT_TRANSLATE_NOOP("Colours", "Red"), 0xb04030},        {QT_TRANSLATE_NOOP("Colours", "Orange"), 0xd88030},
        {QT_TRANSLATE_NOOP("Colours", "Yellow"), 0xe0c040},     {QT_TRANSLATE_NOOP("Colours", "Sand"), 0xc8b080},
        {QT_TRANSLATE_NOOP("Colours", "Brown"), 0x805830},      {QT_TRANSLATE_NOOP("Colours", "Dark brown"), 0x483020},
        {QT_TRANSLATE_NOOP("Colours", "Dark green"), 0x285030}, {QT_TRANSLATE_NOOP("Colours", "Green"), 0x509040},
        {QT_TRANSLATE_NOOP("Colours", "Blue-green"), 0x308888}, {QT_TRANSLATE_NOOP("Colours", "Sky blue"), 0x88b8e8},
        {QT_TRANSLATE_NOOP("Colours", "Blue"), 0x3860b8},       {QT_TRANSLATE_NOOP("Colours", "Dark blue"), 0x182048},
        {QT_TRANSLATE_NOOP("Colours", "Purple"), 0x704898},     {QT_TRANSLATE_NOOP("Colours", "Pink"), 0xd888a8},
    }};
    Pictures pictures;
    for (const auto& [name, colour] : colours) {
        pictures.push_back(pictureFor(Surface::ofColour(colour), PictureSource::Colours));
        pictures.back().name = QCoreApplication::translate("Colours", name);
    }
    return pictures;
}

Pictures Catalogue::find(PictureSources sources, const QString& words) const
{
    Pictures found;
    std::set<Surface> seen;
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    for (const auto& [source, pictures] : m_sources) {
        if (!sources.testFlag(source))
            continue;
        for (const Picture& picture : pictures) {
            const auto has = [&](const QString& word) {
                return picture.name.contains(word, Qt::CaseInsensitive)
                       || picture.origin.contains(word, Qt::CaseInsensitive);
            };
            if (std::ranges::all_of(wanted, has) && seen.insert(picture.key).second)
                found.push_back(picture);
        }
    }
    if (words.startsWith('#') && m_sources.contains(PictureSource::Colours)) {
        if (const auto colour = parseSurface(words.trimmed(), {}); colour && !seen.contains(*colour))
            found.push_back(pictureFor(*colour, PictureSource::Colours));
    }
    return found;
}

} // namespace raywright
