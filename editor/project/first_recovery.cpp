#include "editor/project/first_recovery.h"

#include "editor/project/file_problems.h"
#include "editor/project/keeping.h"
#include "editor/project/recognition.h"
#include "engine/level/palette.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>

namespace raywright {
namespace {

/// Format 1 kept no lists, classes or links of other formats.
void restoreRichValues(Properties& properties, const Properties& inFile)
{
    for (const auto& [key, value] : inFile) {
        const auto* link = std::get_if<FileValue>(&value);
        const auto own = properties.find(key);
        const bool isText = own != properties.end() && std::holds_alternative<std::string>(own->second);
        if (link ? isText && own->second == PropertyValue(link->path)
                 : std::holds_alternative<CompoundValue>(value) && (isText || own == properties.end()))
            properties[key] = value;
    }
}

template <typename Thing>
void restoreDetails(Shared<std::vector<Thing>>& things, const std::vector<Thing>& inFile)
{
    std::map<Identity, const Thing*> twins;
    for (const Thing& thing : inFile)
        twins.emplace(*thing.identity, &thing);
    for (Thing& thing : things.edit()) {
        if (const Thing* twin = twins[*thing.identity]) {
            restoreRichValues(thing.properties, twin->properties);
            if constexpr (std::is_same_v<Thing, Sprite>)
                thing.name = twin->name;
        }
    }
}

/// Format 1 had one tile for a picture, however it was flipped.
void restoreFlips(Level& level, const Level& inFile)
{
    for (const Tile& flipped : *inFile.tiles) {
        Surface plain = flipped.texture;
        if (std::exchange(plain.flips, {}) == Flips())
            continue;
        const auto index = TileIndex(level.tiles->size());
        Tile& tile = level.tiles.edit().emplace_back(flipped);
        tile.symbol = freeSymbol(level, flipped);
        forEachCell(level.grid.area(), [&](Cell cell) {
            const Surface& own = level.tileAt(cell).texture;
            if (&inFile.tileAt(cell) == &flipped && own.square == plain.square && own.region == plain.region
                && QFileInfo(QString::fromStdString(own.path)).fileName()
                       == QFileInfo(QString::fromStdString(plain.path)).fileName())
                level.grid.set(cell, index);
        });
    }
}

/// The level gains what its file has and format 1 had no place for, so that saving it does not remove that.
Level completed(Level level, const Level& inFile)
{
    restoreRichValues(level.properties, inFile.properties);
    restoreDetails(level.tiles, *inFile.tiles);
    restoreDetails(level.spriteTypes, *inFile.spriteTypes);
    restoreDetails(level.sprites, *inFile.sprites);
    restoreFlips(level, inFile);
    level.zones = inFile.zones;
    return withLayersOf(std::move(level), inFile);
}

} // namespace

QString digestOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

Result<Recovered> readFirstRecovery(const QJsonObject& header, const QByteArray& body, FileLink file)
{
    const qsizetype levelBytes = header["level-bytes"].toInteger();
    const QDir folder(file.path.isEmpty() ? QDir::rootPath() : folderOf(file.path));
    auto mine = readMap(body.left(levelBytes), folder.filePath("recovered.level"));
    if (!mine)
        return mine.error();
    const QJsonObject origin = header["origin"].toObject();
    const auto onDisk = readFile(file.path);
    const bool isAsSaved = onDisk && digestOf(*onDisk) == header["saved"].toString();
    const bool isOriginOwn = origin["format"].toString() == file.format->name;

    if (!isAsSaved && !isOriginOwn) {
        // Nothing tells whose changes are whose, so each difference from a file that is there will be asked about.
        Snapshot unknown = onDisk ? Snapshot{{.format = file.format}} : *mine;
        unknown.path = file.path.isEmpty() ? mine->path : file.path;
        unknown.files = {};
        unknown.files.suppose({unknown.path, onDisk ? QByteArray() : mine->bytes()});
        std::ignore = unknown.files.read(unknown.path);
        file.disk = std::move(unknown);
        return Recovered{mine->level, file};
    }

    const QByteArray bytes = isAsSaved ? *onDisk : body.mid(levelBytes);
    Binding known{.map = isOriginOwn ? origin["map"].toString() : QString()};
    if (file.format->hasSymbols)
        known = {.game = QString::fromStdString(mine->level.game), .symbols = symbolsOf(mine->level)};
    auto base = readMap(bytes, file.path.isEmpty() ? origin["path"].toString() : file.path, known);
    if (!base)
        return base.error();

    // Where the copy says which of the file's sprites each one is, or has its text, nothing is guessed.
    const QJsonArray places = origin["sprites"].toArray();
    const bool hasPlaces = isOriginOwn && bytes == body.mid(levelBytes)
                           && std::ranges::any_of(places, [](const QJsonValue& place) { return place.toInt(-1) >= 0; });
    const Snapshot unrecognised = *mine;
    recognise(*mine, base->level, {.isExact = origin.isEmpty()});
    for (qsizetype i = 0; hasPlaces && i < std::ssize(*mine->level.sprites); ++i) {
        const auto place = std::size_t(places.at(i).toInt(-1));
        mine->level.sprites.edit()[i].identity =
            place < base->level.sprites->size() ? (*base->level.sprites)[place].identity : newIdentity();
    }
    if (file.format == &ownFormat())
        keepFormerEntries(*base, unrecognised);
    Level level = file.format == &ownFormat() ? mine->level : completed(mine->level, base->level);
    file.disk = std::move(*base);
    return Recovered{std::move(level), std::move(file)};
}

} // namespace raywright
