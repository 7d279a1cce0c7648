#include "editor/document/palette_import.h"

#include "editor/images/builtin_art.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/source/tokens.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace raywright {
namespace {

bool hasClearPixels(const QImage& image)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::any_of(pixels, pixels + image.width() * image.height(), [](QRgb pixel) { return qAlpha(pixel) < 128; });
}

Tile tileFor(const PaletteEntry& entry, Features draws)
{
    const std::string name = entry.name.toStdString();
    if (entry.role == PaletteRole::Floor)
        return {.kind = TileKind::Floor, .name = name, .floor = entry.surface};
    if (entry.role == PaletteRole::Ceiling)
        return {.kind = TileKind::Floor, .name = name, .ceiling = entry.surface};
    Tile tile{.kind = entry.role == PaletteRole::Door ? TileKind::Door : TileKind::Wall,
              .name = name,
              .texture = entry.surface};
    suitToTexture(tile, draws);
    return tile;
}

SpriteType spriteTypeFor(const PaletteEntry& entry, Features draws)
{
    SpriteType type = entry.surface.kind == Surface::Kind::Builtin ? readySpriteType(entry.surface.path, draws)
                                                                   : SpriteType{.name = entry.name.toStdString()};
    type.texture = entry.surface;
    const auto side = [](double share) { return std::clamp(std::round(share * 100) / 100, 0.05, 1.0); };
    type.width = side(entry.aspect);
    type.height = side(1 / entry.aspect);
    return type;
}

} // namespace

SurfaceUse useOf(PaletteRole role)
{
    if (role == PaletteRole::Sprite)
        return SurfaceUse::Sprite;
    return role == PaletteRole::Wall || role == PaletteRole::Door ? SurfaceUse::Wall : SurfaceUse::Floor;
}

QStringList inNaturalOrder(QStringList files)
{
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::sort(files.begin(), files.end(), order);
    return files;
}

QStringList imageFilesAmong(const QStringList& paths)
{
    const QStringList extensions = imageExtensions();
    QStringList files;
    const auto consider = [&](const QFileInfo& file) {
        if (file.isFile() && extensions.contains(file.suffix().toLower()))
            files << file.absoluteFilePath();
    };
    for (const QString& path : paths) {
        consider(QFileInfo(path));
        for (QDirIterator inside(path, QDir::Files, QDirIterator::Subdirectories); inside.hasNext();)
            consider(inside.nextFileInfo());
    }
    return inNaturalOrder(files);
}

Surface imageSurface(const QString& file, const QString& folder)
{
    const QString base = folder.isEmpty() ? QFileInfo(file).absolutePath() : folder;
    return Surface::ofImage(QDir(base).relativeFilePath(file).toStdString(), base.toStdString());
}

std::vector<PaletteEntry> entriesForImages(const QStringList& files, const QString& folder,
                                           std::optional<PaletteRole> role, TextureLibrary& textures, Features draws)
{
    std::vector<PaletteEntry> entries;
    for (const QString& file : files) {
        const Surface surface = imageSurface(file, folder);
        if (!textures.whyMissing(surface).isEmpty())
            continue;
        const QImage image = textures.image(surface);
        const PaletteEntry entry{.name = QFileInfo(file).completeBaseName(),
                                 .surface = surface,
                                 .role =
                                     role.value_or(hasClearPixels(image) ? PaletteRole::Sprite : PaletteRole::Wall)};
        if (const Series frames = draws.animation ? seriesInAnimation(surface) : Series(); frames.canBeFrames(draws)) {
            entries.push_back({entry.name, frames.asFrames(), entry.role});
            continue;
        }
        // Twice as wide as tall is a common shape for a single texture; three times is not.
        const bool isStrip =
            image.width() >= 3 * image.height() && image.width() % image.height() == 0 && image.height() >= 8;
        if (!isStrip)
            entries.push_back(entry);
        for (int square = 0; isStrip && square < image.width() / image.height(); ++square) {
            PaletteEntry& part = entries.emplace_back(entry);
            part.name += ' ' + QString::number(square);
            part.surface.square = square;
        }
    }
    return entries;
}

PaletteEntry entryForSeries(const PaletteEntry& first, const Surface& surface)
{
    static const QRegularExpression number(R"((?<=[^\d\s_.-])[\s_.-]*\d+\z)");
    static const QRegularExpression onlyNumber(R"(\A[\d\s_.-]+\z)");
    const QString file = fileOf(surface);
    const bool takesFolder = first.name.contains(onlyNumber) && !file.isEmpty() && !surface.square;
    const QString folder = takesFolder ? QFileInfo(QDir::cleanPath(file)).dir().dirName() : QString();
    return {folder.isEmpty() ? QString(first.name).remove(number) : folder, surface,
            surface.otherViews.empty() ? first.role : PaletteRole::Sprite};
}

std::vector<PaletteEntry> withAspects(std::vector<PaletteEntry> entries, const Document& document,
                                      TextureLibrary& textures)
{
    if (!document.file().format->holdsAnyLevel)
        return entries;
    for (PaletteEntry& entry : entries) {
        const QImage image = entry.role == PaletteRole::Sprite ? textures.image(stillOf(entry.surface)) : QImage();
        if (!image.isNull())
            entry.aspect = double(image.width()) / image.height();
    }
    return entries;
}

std::optional<LayerName> layerOfRole(const LayerChoice& choice, PaletteRole role)
{
    if (role != PaletteRole::Floor && role != PaletteRole::Ceiling)
        return std::nullopt;
    const Plane plane = role == PaletteRole::Floor ? Plane::Floor : Plane::Ceiling;
    return choice.active.plane() == plane ? choice.active : choice.listedPlane(plane);
}

QString putOnWallSides(Document& document, const std::vector<PaletteEntry>& entries)
{
    const FileLink& file = document.file();
    auto sides = file.format->header ? file.format->header({}, {}) : std::vector<HeaderLine>();
    std::erase_if(sides, [](const HeaderLine& line) { return line.wallWords.empty(); });
    const bool areWalls =
        std::ranges::all_of(entries, [](const PaletteEntry& one) { return one.role == PaletteRole::Wall; });
    if (sides.empty() || !areWalls || (entries.size() != sides.size() && !gameOf(document.level()).rules.hasOneWall))
        return {};
    std::vector<PaletteEntry> left = entries;
    std::vector<std::optional<PaletteEntry>> chosen(sides.size());
    for (const bool byName : {true, false}) {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const auto entry = std::ranges::find_if(left, [&](const PaletteEntry& one) {
                return !chosen[i] && (!byName || source::hasWord(one.name.toStdString(), sides[i].wallWords));
            });
            if (entry == left.end())
                continue;
            chosen[i] = *entry;
            // One image with no side in its name is for them all.
            if (byName || entries.size() > 1)
                left.erase(entry);
        }
    }
    QStringList words;
    document.edit(Document::tr("Change the Walls’ Images"), [&](Level level) {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            if (const auto& entry = chosen[i]) {
                sides[i].setSurface(level, entry->surface);
                words << sides[i].key + ": " + entry->name;
            }
        }
        return level;
    });
    const QString told = words.join(", ") + '.';
    return entries.size() <= sides.size()
               ? told
               : Document::tr("%1 The map has no place for the other %2.").arg(told).arg(left.size());
}

void addToPalette(Document& document, const std::vector<PaletteEntry>& entries)
{
    std::vector<TileIndex> tiles;
    std::vector<std::string> types;
    std::map<std::string, LayerValue> values;
    const LayerChoice choice = document.layers();
    document.edit(Document::tr("Add to Palette"), [&](Level level) {
        const Features draws = choice.offers;
        for (PaletteEntry entry : entries) {
            entry.surface = drawnPartOf(entry.surface, featuresFor(useOf(entry.role), draws));
            if (const auto layer = layerOfRole(choice, entry.role)) {
                ensureValue(ensureLayer(level, *layer), {.surface = entry.surface});
                values.emplace(layer->name, LayerValue{.surface = entry.surface});
            } else if (entry.role == PaletteRole::Sprite) {
                types.push_back(addSpriteType(level, spriteTypeFor(entry, draws)));
            } else if (std::ssize(*level.tiles) < kMaxTiles) {
                tiles.push_back(addTile(level, tileFor(entry, draws)));
            }
        }
        return level;
    });
    if (!types.empty())
        document.chooseSpriteType(types.front());
    if (!tiles.empty())
        document.chooseTiles({tiles.front()});
    for (const auto& [layer, value] : values)
        document.chooseValues(layer, {value});
    if (!entries.empty() && entries.front().role != PaletteRole::Sprite)
        document.chooseLayer(layerOfRole(choice, entries.front().role).value_or(LayerName()));
}

} // namespace raywright
