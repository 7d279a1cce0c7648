#include "editor/art/sprite_types.h"
#include "editor/files/file_io.h"
#include "editor/formats/source/source_reader.h"
#include "editor/images/texture_array.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"

#include <QFileInfo>

#include <set>

namespace raywright::source {
namespace {

constexpr std::size_t kMostSearchedCode = std::size_t{4} << 20;

/// Our exports, and the games that the formats are named after, have a look of their own.
void settleGame(GameSource& source)
{
    const Dialect dialect = source.dialect();
    const CodeFile& own = source.game->files()[0];
    Fact fact{.value = "generic",
              .evidence = QObject::tr("the code is not that of a game that Raywright knows"),
              .question = {Topic::Look, QObject::tr("Game")}};
    const auto take = [&](const QString& evidence, FilePlace place) {
        fact = {nameOf(dialect), evidence, Fact::Standing::Found, std::move(place), fact.question};
    };
    const std::vector<std::string_view> names = dialect == Dialect::Lodev
                                                    ? std::vector<std::string_view>{"planeX", "plane_x", "perpWallDist"}
                                                    : std::vector<std::string_view>{"locX"};
    for (const CodeFile& file : source.game->files()) {
        for (const std::string_view name : names) {
            const auto uses = file.isLinked && fact.value == "generic" ? usesOf(file.outline().code(), name)
                                                                       : std::vector<std::size_t>();
            if (!uses.empty() && (dialect == Dialect::Lodev || dialect == Dialect::Boreskov))
                take(QObject::tr("the code has that game's %1 (%2)").arg(stringOf(name), file.whereIs(uses[0])),
                     file.placeOf(uses[0]));
        }
    }
    const bool hasItsName =
        source.file.map.variableName() == "worldMap" && dialect != Dialect::Tinyraycaster && fact.value == "generic";
    if (source.isGenerated)
        take(QObject::tr("Raywright generated the file for that game"), {{}, 1, 1});
    else if (hasItsName || dialect == Dialect::Sysprog21
             || (dialect == Dialect::Tinyraycaster && source.file.map.alphabet == Alphabet::Digits))
        take(QObject::tr("the map is written as that game's is"), own.placeOf(source.file.map.inner.begin));
    for (const Game& game : games())
        fact.question.choices.push_back({stringOf(game.name), stringOf(game.title)});
    const std::string told = source.binding.settle("game", fact).toStdString();
    source.gameName = findGame(told) ? told : fact.value.toStdString();
}

/// Code that draws the map, and has no word for a texture.
bool drawsFlatColours(const GameSource& source)
{
    const std::string_view code = source.file.document->outline.code();
    const auto hasImages = [](const LayerMeaning& layer) { return !layer.images.empty(); };
    if (!source.player || !source.images.empty() || !source.wallImages.empty() || code.size() > kMostSearchedCode
        || std::ranges::any_of(source.meanings, hasImages))
        return false;
    const auto hasTextures = [](const CodeFile& file) {
        return file.isLinked && containsOneOf(keyOf(file.outline().code()), "textur texwidth texx walltex");
    };
    return containsOneOf(keyOf(code), "color colour") && std::ranges::none_of(source.game->files(), hasTextures);
}

ImageNames stripsOf(const GameSource& source, FileSet& files)
{
    const ImageFiles images(source.path, files);
    ImageNames strips;
    for (const CodeFile& file : source.game->files()) {
        if (strips.empty()
            && (file.isOwn || gameStateOf(file.outline()) || containsOneOf(file.outline().code(), "walltext"))) {
            strips = stripsAmong(imagesNamedIn(file, images));
            if (!strips.empty())
                source.game->relyOn(file);
        }
    }
    // They serve under their usual names, even where the code that loads them is not at hand.
    const bool isUnnamed = strips.empty() && !drawsFlatColours(source);
    for (const auto& [strip, stem] : {std::pair(kWallStrip, "walltext"), std::pair(kMonsterStrip, "monsters")}) {
        for (const char* extension : {".bmp", ".png"}) {
            const QString name = QString(stem) + extension;
            if (const QString file = folderOf(source.path) + '/' + name; isUnnamed && files.hasFile(file))
                strips.insert({strip, {.file = file, .spelling = name}});
        }
    }
    for (auto& [strip, image] : strips) {
        const QImage pixels = imageAt(image.file, files);
        image.squares = pixels.isNull() ? 0 : pixels.width() / pixels.height();
    }
    return strips;
}

void readArt(GameSource& source, FileSet& files)
{
    const bool hasNumbers = source.walls().alphabet == Alphabet::Numbers;
    std::vector<WallValue> walls;
    std::map<int, int> ids;
    for (const auto& [value, id] : wallIdsOf(source.walls(), source.markers)) {
        walls.push_back({hasNumbers && value == 0 ? 0 : id, hasNumbers || isDigit(char(value)) ? 0 : char32_t(value),
                         source.markers.doors.contains(value),
                         value <= kFirstUnknownName ? source.walls().spellings.at(value) : ""});
        ids[walls.back().number] = id;
    }
    source.art = findGameArt(*source.game, source.path, walls, source.binding, files);
    source.images = source.art.textures;
    for (const auto& [number, image] : source.art.walls) {
        if (number > 0 || ids.contains(number))
            source.wallImages.emplace((number > 0 ? number : ids[number]) - 1, image);
    }
    source.spriteImages = source.art.sprites;
    source.sharesImages =
        source.spriteImages.empty() && (!source.hasSpriteTable() || source.sprites.tables[0].numbersTextures);
    if (source.sharesImages && !source.art.isFlat)
        source.spriteImages = source.images;
}

void readSpriteTypes(GameSource& source, const FileSet& files)
{
    SpritePictures pictures{source.art, source.path, source.spriteImages, source.sharesImages};
    if (source.hasStrips) {
        const auto strip = source.images.find(kMonsterStrip);
        pictures.isOneStrip = true;
        pictures.strip = strip == source.images.end() ? nullptr : &strip->second;
    }
    pictures.isBlackClear = source.gameName == nameOf(Dialect::Lodev);
    source.spriteTypes = spriteTypesOf(source.sprites, pictures, source.binding, files);
}

/// Sprites in the grid have only their names to go by.
void readMarkerPictures(GameSource& source, const FileSet& files)
{
    for (const int value :
         std::span(source.markers.sprites).first(std::min(source.markers.sprites.size(), kMostPicturedTypes))) {
        const std::string& name = source.markers.names.at(value);
        if (const Surface picture = settleSpritePicture(source.art, source.path, stringOf(name),
                                                        imageOfKind(source.art, name), source.binding);
            picture.isSet())
            source.markerPictures[value] = withClearBackground(picture, files);
    }
}

} // namespace

void settleSprites(GameSource& source)
{
    const MapArray& walls = source.walls();
    if (source.dialect() == Dialect::Sysprog21 || !source.markers.sprites.empty())
        return;
    SpriteSetting setting{.order = source.order,
                          .size = walls.size,
                          .isFloor =
                              [&](Cell cell) {
                                  return cell.x < std::ssize(walls.values[cell.y])
                                         && walls.values[cell.y][cell.x] == walls.floor;
                              },
                          .start = source.player ? &*source.player : nullptr,
                          .reversal = {source.countsFromBottom, source.countsFromRight},
                          .arrays = {source.file.map.inner}};
    for (const MapArray& layer : source.others.layers)
        setting.arrays.push_back(layer.inner);
    if (!source.others.alternatives.empty())
        setting.level = source.file.map.name;
    source.sprites = findSprites(*source.game, setting, source.binding);
}

void settleLook(GameSource& source, const Inquiry& inquiry, FileSet& files)
{
    settleGame(source);
    source.hasStrips = source.dialect() == Dialect::Tinyraycaster && source.file.map.alphabet == Alphabet::Digits;
    if (source.hasStrips)
        source.images = stripsOf(source, files);
    if (!source.hasStrips && source.dialect() != Dialect::Sysprog21)
        readArt(source, files);
    else if (!source.others.layers.empty())
        source.art.named = imagesNamedIn(source.game->files()[0], ImageFiles(source.path, files));
    settleLayerMeanings(source, inquiry, source.art.named);
    source.isTextured = !source.art.isFlat && (!hasSprites(source.dialect()) || !drawsFlatColours(source));
    if (source.hasSpriteTable())
        readSpriteTypes(source, files);
    if (!source.hasStrips)
        readMarkerPictures(source, files);
}

} // namespace raywright::source
