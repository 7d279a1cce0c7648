#include "editor/art/game_art.h"

#include "editor/art/flat_colours.h"
#include "editor/art/picture_sets.h"
#include "editor/art/pixel_arrays.h"
#include "editor/files/file_io.h"
#include "editor/files/repository.h"
#include "editor/images/image_reader.h"
#include "editor/images/sheet.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"

#include <QDir>

namespace raywright::source {
namespace {

constexpr QRgb kMagenta = 0xffff00ff;
constexpr int kMostSquares = 256;
constexpr qsizetype kMostImageChoices = 100;
constexpr std::size_t kMostWallFacts = 32;
constexpr std::string_view kSpriteWords = "sprite item enemy enemies monster npc object entity billboard";
constexpr std::string_view kOtherWords =
    "weapon gun hand digit font menu hud ui gui icon logo title sky skybox background bg anim animation frame screen "
    "screenshot out output button cursor layer minimap normal dark error particle";
constexpr std::string_view kFloorWords = "floor ground floortile";
constexpr std::string_view kCeilingWords = "ceiling ceil roof";

using SetKind = PictureSet::Kind;

QImage pixelsOf(const Surface& surface, FileSet files)
{
    const auto bytes = isEmbedded(surface) ? embeddedBytesOf(surface) : files.read(fileOf(surface));
    const auto image = bytes ? decodeImage(*bytes) : bytes.error();
    return image ? *image : QImage();
}

/// For one image that does not speak of walls.
int scoreAsSheet(const PictureSet& set)
{
    if (containsOneOf(keyOf(set.fileWords.substr(set.fileWords.rfind('/') + 1)), "textur atlas tileset"))
        return 5;
    return hasWord(set.words, "tileset atlas") || hasWord(set.fileWords, "tile") ? 3 : 0;
}

/// Above 0 where it may be the walls'.
int scoreAsWalls(const PictureSet& set)
{
    const std::string all = set.words + ' ' + set.fileWords;
    const bool saysWall = containsOneOf(keyOf(set.words), "wall");
    const bool isOther =
        std::ranges::any_of(std::array{kSpriteWords, kOtherWords, kFloorWords, kCeilingWords},
                            [&](auto words) { return hasWord(set.kind == SetKind::Table ? set.words : all, words); });
    if (set.kind == SetKind::Colours)
        return 1 + int(saysWall);
    if (isOther && (!saysWall || hasWord(all, "dark normal layer")))
        return 0;
    const bool filesSayWall = containsOneOf(keyOf(set.fileWords), "wall brick");
    const bool saysTexture = containsOneOf(keyOf(set.words), "textur") || hasWord(set.words, "tex tile atlas tileset");
    if (set.kind == SetKind::Single)
        return saysWall ? 8 : filesSayWall ? 7 : scoreAsSheet(set);
    if (set.kind == SetKind::Series)
        return set.file ? 9 : saysWall ? 4 : saysTexture ? 2 : 0;
    const bool isLikely = saysWall || saysTexture || filesSayWall || set.isKeyed
                          || (hasWord(set.fileWords, "texture") && !hasWord(set.fileWords, kOtherWords)
                              && !hasWord(set.fileWords, kSpriteWords));
    return !isLikely ? 0 : 10 + 4 * int(saysWall) + 2 * int(saysTexture) + int(filesSayWall);
}

int scoreAsSprites(const PictureSet& set)
{
    if (set.kind == SetKind::Colours || !hasWord(set.words, kSpriteWords) || hasWord(set.words, kOtherWords))
        return 0;
    return set.kind == SetKind::Single ? 1 : 2;
}

class ArtFinder {
public:
    ArtFinder(const GameCode& game, const QString& mapPath, Binding& binding, FileSet& files)
        : m_game(game), m_mapPath(mapPath), m_binding(binding), m_files(files), m_images(mapPath, files),
          m_sets(pictureSetsOf(game, m_images, files, m_art.named))
    {
        m_art.repository = repositoryOf(mapPath);
        for (const QString& file : m_images.all().mid(0, kMostImageChoices))
            m_art.imageChoices.push_back({m_art.repository.relativeFilePath(file)});
    }

    GameArt run(const std::vector<WallValue>& walls) &&
    {
        if (const PictureSet* set = settleSet("textures", QObject::tr("Wall textures"), scoreAsWalls))
            readWalls(*set, walls);
        for (const WallValue& wall : std::span(walls).first(std::min(walls.size(), kMostWallFacts))) {
            const QString name = !wall.name.empty() ? stringOf(wall.name)
                                 : wall.symbol      ? QString::fromUcs4(&wall.symbol, 1)
                                                    : QString::number(wall.number);
            if (!wall.name.empty())
                findByName(wall);
            // A door that no table has a place for may have a picture of its own.
            const PictureSet* door =
                wall.isDoor && !m_art.textures.contains(wall.number - 1) ? singleNamed("door gate") : nullptr;
            if (door)
                m_art.walls[wall.number] = {.surface = surfaceOfImage(m_mapPath, door->images.begin()->second)};
            const auto found = m_art.walls.find(wall.number);
            const Surface guess = found == m_art.walls.end() ? Surface() : surfaceOfImage(m_mapPath, found->second);
            const Surface told =
                settlePicture("texture " + name, QObject::tr("Wall %1").arg(name), guess, door ? door : m_wallSet);
            if (told != guess)
                m_art.walls[wall.number] = {.surface = told};
            m_art.isFlat = m_art.isFlat && told.kind != Surface::Kind::Image;
        }
        m_art.floor = settlePlane("floor-texture", QObject::tr("Floor"), kFloorWords);
        m_art.ceiling = settlePlane("ceiling-texture", QObject::tr("Ceiling"), kCeilingWords);
        const auto score = [&](const PictureSet& set) { return &set == m_wallSet ? 0 : scoreAsSprites(set); };
        if (const PictureSet* set = settleSet("sprite-textures", QObject::tr("Sprite textures"), score))
            m_art.sprites = picturesOf(*set, sideOf(*set), 0);
        return std::move(m_art);
    }

private:
    void findByName(const WallValue& wall)
    {
        if (const ImageName* image = imageOfKind(m_art, wall.name))
            m_art.walls[wall.number] = *image;
        else if (!m_art.textures.empty())
            m_art.walls.erase(wall.number);
    }

    /// The guess holds unless the user has said otherwise, as the files may have moved since it was last made.
    QString settle(const QString& key, Fact guess)
    {
        guess.question.topic = Topic::Look;
        const QString value = m_binding.settle(key, guess);
        return m_binding.facts.at(key).isGiven() ? value : guess.value;
    }

    const PictureSet* settleSet(const QString& key, const QString& title,
                                const std::function<int(const PictureSet&)>& scoreOf)
    {
        std::multimap<int, const PictureSet*, std::greater<>> ranked;
        for (const PictureSet& set : m_sets)
            ranked.emplace(scoreOf(set), &set);
        Fact fact{.evidence = QObject::tr("none were found in the code"), .question = {.title = title}};
        for (const auto& [score, set] : ranked)
            fact.question.choices.push_back({set->name, {}, set->place()});
        fact.question.choices.push_back({"", QObject::tr("None")});
        if (const PictureSet* best = ranked.empty() || ranked.begin()->first <= 0 ? nullptr : ranked.begin()->second) {
            fact.value = best->name;
            fact.place = best->place();
            fact.standing = best->file ? Fact::Standing::Found : Fact::Standing::Unsure;
            fact.evidence =
                best->file ? QObject::tr("the code has %1 (%2)").arg(best->name, best->file->whereIs(best->offset))
                           : QObject::tr("the images %1 are taken for the game's by their names alone").arg(best->name);
        }
        const auto chosen = std::ranges::find(m_sets, settle(key, fact), &PictureSet::name);
        if (chosen == m_sets.end())
            return nullptr;
        if (chosen->file)
            m_game.relyOn(*chosen->file);
        return &*chosen;
    }

    /// Of the squares of one image; 0 where it is one picture, or the pixels must tell.
    int sideOf(const PictureSet& set) const
    {
        const QImage image = set.kind == SetKind::Single
                                 ? pixelsOf(surfaceOfImage(m_mapPath, set.images.begin()->second), m_files)
                                 : QImage();
        if (image.isNull() && !set.array)
            return 0;
        for (const Definition& size : m_game.definitions(
                 [](std::string_view name) { return isCompoundOf(keyOf(name), "tex texture", "size width w res"); })) {
            const int side = int(std::clamp(size.value().value_or(0), 0.0, 4096.0));
            const bool isSheet = image.width() != image.height() || hasWord(set.fileWords, "atlas sheet tileset");
            if (side >= 8 && (set.array || (isSheet && image.width() % side == 0 && image.height() % side == 0)))
                return side;
        }
        if (set.array)
            return sideByUse(m_game, *set.array);
        const int shorter = std::min(image.width(), image.height());
        const bool isStrip = image.width() != image.height() && (image.width() + image.height()) % shorter == 0;
        const std::string name = set.fileWords.substr(set.fileWords.rfind('/') + 1);
        const bool saysMany = containsOneOf(keyOf(name), "walls textures tiles sprites sheet atlas");
        return !isStrip && !saysMany ? 0 : apparentSquareSide(image).value_or(isStrip && saysMany ? shorter : 0);
    }

    /// `least` is how many the game needs.
    ImageNames picturesOf(const PictureSet& set, int side, int least) const
    {
        if (!set.array && (set.kind != SetKind::Single || side == 0))
            return set.images;
        Surface sheet = set.array ? Surface() : surfaceOfImage(m_mapPath, set.images.begin()->second);
        const QImage image =
            set.array ? picturesOfArray(set.file->outline(), *set.array, side) : pixelsOf(sheet, m_files);
        if (image.isNull())
            return {};
        if (set.array)
            sheet = embeddedSurfaceOf(image, set.name);
        side = set.array ? image.width() : side;
        sheet.squareSide = side;
        const int across = image.width() / side;
        const int down = image.height() / side;
        // Two columns are a wall's light side and its dark one.
        const int step = across == 2 && down > 2 && down >= least ? 2 : 1;
        ImageNames squares;
        for (int square = 0; square < std::min(across * down, kMostSquares); square += step) {
            sheet.square = square;
            squares[square / step].surface = sheet;
        }
        return squares;
    }

    int settleSide(const PictureSet& set)
    {
        if (set.kind != SetKind::Single && !set.array)
            return 0;
        const int side = sideOf(set);
        Fact fact{
            .value = QString::number(side),
            .evidence = side > 0    ? QObject::tr("%1 has squares of %2 pixels").arg(set.name).arg(side)
                        : set.array ? QObject::tr("the pixels of %1 show how wide it is").arg(set.name)
                                    : QObject::tr("%1 is one picture").arg(set.name),
            .place = set.place(),
            .question = {.title = QObject::tr("Side of a texture"),
                         .choices = {{"0", set.array ? QObject::tr("By its pixels") : QObject::tr("The whole image")},
                                     {"16"},
                                     {"32"},
                                     {"64"},
                                     {"128"},
                                     {"256"}},
                         .typed = QObject::tr("Pixels")}};
        return std::clamp(settle("texture-size", fact).toInt(), 0, 4096);
    }

    void readWalls(const PictureSet& set, const std::vector<WallValue>& walls)
    {
        m_wallSet = &set;
        m_art.isFlat = set.kind == SetKind::Colours;
        const auto [lowest, highest] = walls.empty() ? std::ranges::minmax_result<WallValue>{{1}, {1}}
                                                     : std::ranges::minmax(walls, {}, &WallValue::number);
        m_art.side = settleSide(set);
        m_art.textures = picturesOf(set, m_art.side, highest.number);
        if (m_art.textures.empty())
            return;
        if (set.kind == SetKind::Single && m_art.textures.size() == 1) {
            const Surface surface = surfaceOfImage(m_mapPath, m_art.textures.begin()->second);
            for (const WallValue& wall : walls)
                m_art.walls[wall.number].surface = surface;
            return m_art.textures.clear();
        }
        const bool fitsFromZero = m_art.textures.rbegin()->first >= highest.number && set.kind != SetKind::Single;
        const bool isFromZero = set.isKeyed || lowest.number == 0
                                || (fitsFromZero && (!m_art.textures.contains(0) || isReadFromZero(m_game, set)));
        const Fact fact{.value = isFromZero ? "0" : "1",
                        .evidence = (isFromZero ? QObject::tr("wall n has texture n of %1")
                                                : QObject::tr("wall n has texture n - 1 of %1, counted from 0"))
                                        .arg(set.name),
                        .place = set.place(),
                        .question = {.title = QObject::tr("Wall of texture 0"),
                                     .choices = {{"1"}, {"0"}},
                                     .typed = QObject::tr("A wall's number")}};
        const int first = std::clamp(settle("first-wall", fact).toInt(), -kMostSquares, kMostSquares);
        for (const auto& [number, image] : m_art.textures) {
            const auto wall = std::ranges::find(walls, char32_t(-number), &WallValue::symbol);
            if (number >= 0)
                m_art.walls.emplace(number + first, image);
            else if (wall != walls.end())
                m_art.walls[wall->number] = image;
        }
    }

    Surface settlePicture(const QString& key, const QString& title, const Surface& guess, const PictureSet* from)
    {
        const Fact fact{.evidence = from ? QObject::tr("from %1").arg(from->name) : QString(),
                        .place = from ? from->place() : FilePlace(),
                        .question = {Topic::Look, title}};
        return source::settlePicture(m_art, m_mapPath, key, fact, guess, m_binding);
    }

    /// Null where no image by itself has one of the words.
    const PictureSet* singleNamed(std::string_view words) const
    {
        const auto set = std::ranges::find_if(m_sets, [&](const PictureSet& one) {
            const bool isNamed = hasWord(one.words, words)
                                 || (hasWord(one.fileWords, words) && !hasWord(one.words, kFloorWords)
                                     && !hasWord(one.words, kCeilingWords));
            if (one.kind != SetKind::Single || &one == m_wallSet || !isNamed)
                return false;
            const ImageName& image = one.images.begin()->second;
            return image.surface.isSet() || m_files.hasFile(image.file);
        });
        if (set == m_sets.end())
            return nullptr;
        m_game.relyOn(*set->file);
        return &*set;
    }

    Surface settlePlane(const QString& key, const QString& title, std::string_view words)
    {
        const PictureSet* set = singleNamed(words);
        if (!set) {
            const auto names = [&](std::string_view name) {
                return hasWord(name, "color colour") && !hasWord(name, "map minimap")
                       && (hasWord(name, words) || (words == kCeilingWords && hasWord(name, "sky")));
            };
            for (const Definition& given : m_game.definitions(names)) {
                const PictureSet from{
                    .name = stringOf(given.assignment->name), .file = given.file, .offset = given.assignment->offset};
                if (const auto colour = colourIn(given.assignment->value.of(given.file->outline().code())))
                    return settlePicture(key, title, Surface::ofColour(*colour), &from);
            }
            return settlePicture(key, title, {}, nullptr);
        }
        return settlePicture(key, title, surfaceOfImage(m_mapPath, set->images.begin()->second), set);
    }

    const GameCode& m_game;
    QString m_mapPath;
    Binding& m_binding;
    FileSet& m_files;
    ImageFiles m_images;
    GameArt m_art;
    std::vector<PictureSet> m_sets;
    const PictureSet* m_wallSet = nullptr;
};

} // namespace

GameArt findGameArt(const GameCode& game, const QString& mapPath, const std::vector<WallValue>& walls, Binding& binding,
                    FileSet& files)
{
    return ArtFinder(game, mapPath, binding, files).run(walls);
}

GameArt showGameArt(Level& level, const GameCode& game, const QString& mapPath, Binding& binding, FileSet& files)
{
    std::vector<WallValue> walls;
    for (const Tile& tile : *level.tiles) {
        if (tile.isWallOrDoor())
            walls.push_back(
                {tile.id, tile.symbol >= '0' && tile.symbol <= '9' ? 0 : tile.symbol, tile.kind == TileKind::Door});
    }
    GameArt art = findGameArt(game, mapPath, walls, binding, files);
    for (Tile& tile : level.tiles.edit()) {
        if (tile.isWallOrDoor() && art.walls.contains(tile.id))
            tile.texture = surfaceOfImage(mapPath, art.walls.at(tile.id)).orElse(tile.texture);
    }
    level.floor = art.floor.orElse(level.floor);
    level.ceiling = art.ceiling.orElse(level.ceiling);
    return art;
}

Surface surfaceOfImage(const QString& mapPath, const ImageName& image)
{
    if (image.file.isEmpty())
        return image.surface;
    const QString folder = folderOf(mapPath);
    return Surface::ofImage(QDir(folder).relativeFilePath(image.file).toStdString(), folder.toStdString());
}

const ImageName* imageOfKind(const GameArt& art, std::string_view kind)
{
    // The code may put a folder before a file's name.
    const std::size_t quote = kind.find_first_of("\"'");
    const std::string_view name = quote == std::string_view::npos ? kind.substr(kind.rfind('.') + 1)
                                                                  : kind.substr(quote + 1, kind.size() - quote - 2);
    auto found = std::ranges::find_if(art.named, [&](const ImageName& image) {
        return image.spelling == stringOf(name) || isOneOf(name, image.words) || name == image.owner;
    });
    if (found == art.named.end()) {
        found = std::ranges::find_if(art.named, [&](const ImageName& image) {
            return image.file.isEmpty() ? hasWord(image.words, keyOf(name))
                                        : hasWord(name, keyOf(QFileInfo(image.file).baseName().toStdString()));
        });
    }
    if (found != art.named.end() && !name.empty())
        return &*found;
    return art.sprites.size() == 1 ? &art.sprites.begin()->second : nullptr;
}

Surface withClearBackground(Surface surface, const FileSet& files)
{
    const QImage image = surface.kind == Surface::Kind::Image ? pixelsOf(surface, files) : QImage();
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    const bool hasMagenta =
        std::count(pixels, pixels + qsizetype(image.width()) * image.height(), kMagenta) > image.width();
    const QRgb corner = hasMagenta ? kMagenta : image.isNull() ? 0 : image.pixel(0, 0);
    if (corner == 0xff000000 || corner == kMagenta || corner == 0xff00ffff || corner == 0xff980088)
        surface.seeThrough = corner & RGB_MASK;
    return surface;
}

} // namespace raywright::source
