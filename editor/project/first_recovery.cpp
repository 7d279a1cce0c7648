#include "editor/project/first_recovery.h"

#include "editor/project/file_problems.h"
#include "editor/project/first_level.h"
#include "editor/project/recognition.h"
#include "editor/project/sameness.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonArray>

namespace raywright {
namespace {

/// The copy is the .level's text with the edits made. A sprite whose line differs brings that line along, and with it
/// the comment and the unknown keys that are its own.
void tieByText(Snapshot& mine, Snapshot& base)
{
    const Snapshot untied = mine;
    recognise(mine, base.level, {.earlier = &base});
    auto twins = byIdentity(*base.level.sprites);
    for (std::size_t i = 0; i < mine.spriteEntries.size(); ++i) {
        Sprite& sprite = mine.level.sprites.edit()[i];
        const Sprite* twin = twins[*sprite.identity];
        // Where another program may have written the file, what differs in a sprite that stands still is its work.
        const bool isKept =
            twin
            && (base.spriteEntries[twin - base.level.sprites->data()].text == mine.spriteEntries[i].text
                || (base.doubt != Snapshot::Doubt::None && isSamePlace(twin->position, sprite.position)));
        if (!isKept)
            sprite.identity = (*untied.level.sprites)[i].identity;
    }
    keepFormerEntries(base, untied);
}

/// The copy says which sprite each one was in the file as it was opened, which may have been saved since.
void tieByPlaces(Level& level, const Level& opened, const QJsonArray& places)
{
    const auto known = byIdentity(*opened.sprites);
    for (qsizetype i = 0; Sprite & sprite : level.sprites.edit()) {
        if (const auto place = std::size_t(places.at(i++).toInt(-1)); place < opened.sprites->size())
            sprite.identity = (*opened.sprites)[place].identity;
        else if (known.contains(*sprite.identity))
            sprite.identity = newIdentity();
    }
}

/// The copy says nothing of the map's other files. One that is no newer than the map is as it was when that was read.
bool mayHaveAnotherScene(const Snapshot& base)
{
    const QDateTime mapTime = QFileInfo(base.path).lastModified();
    FileSet files = base.files.asSupposed();
    bool hasNewer = false;
    for (const QString& path : base.files.paths()) {
        if (path != base.path && QFileInfo::exists(path)
            && (QFileInfo(path).lastModified() > mapTime || base.files.changedPath() == base.path)) {
            files.suppose({path, {}});
            hasNewer = true;
        }
    }
    if (!hasNewer || !base.format->holdsCode)
        return false;
    const auto without = openMapAs(*base.format, base.path, base.binding.told(), files);
    return !without || without->level.player != base.level.player || without->level.sprites != base.level.sprites;
}

/// Makes the level that was kept an edit of the files' level.
void tie(Snapshot& mine, Snapshot& base, const Result<Snapshot>& opened, const QJsonArray& places)
{
    Level& level = mine.level;
    level.frame = {likeliestFrame(level, base.level)};
    if (base.format == &ownFormat())
        return tieByText(mine, base);

    recognise(mine, base.level);
    if (opened && std::ranges::any_of(places, [](const QJsonValue& place) { return place.toInt(-1) >= 0; })) {
        Snapshot first = *opened;
        first.level.frame = {likeliestFrame(base.level, first.level).inverse()};
        recognise(first, base.level, {.earlier = &base});
        tieByPlaces(level, first.level, places);
        restoreDetails(level, first.level);
        keepFormerEntries(base, first);
    } else {
        preferNearestSprites(level, base.level);
    }
    restoreDetails(level, base.level);
    restoreLayout(level, base.level);
    base.doubt = std::max(base.doubt, doubtOfReading(level, base));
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
    const bool isLevelFile = file.format == &ownFormat() && !file.path.isEmpty();
    auto mine = readMap(body.left(levelBytes), isLevelFile ? file.path : folder.filePath("recovered.level"));
    if (!mine)
        return mine.error();

    const QJsonObject origin = header["origin"].toObject();
    const bool isOriginOwn = origin["format"].toString() == file.format->name;
    Binding known{.map = isOriginOwn ? origin["map"].toString() : QString()};
    if (file.format->hasSymbols)
        known = {.game = QString::fromStdString(mine->level.game), .symbols = symbolsOf(mine->level)};
    const auto read = [&](const QByteArray& bytes, const QString& path) {
        FileSet files;
        files.suppose({path, bytes});
        auto snapshot = openMapAs(*file.format, path, known, files);
        // Not every map has the name that 0.1 gave it.
        return snapshot ? snapshot : openMapAs(*file.format, path, {known.game, {}, known.symbols}, files);
    };
    const QString path = file.path.isEmpty() ? origin["path"].toString() : file.path;
    const Result<Snapshot> opened = isOriginOwn ? read(body.mid(levelBytes), path) : Result<Snapshot>(Error{});
    const auto isAsSaved = [&](const Result<Snapshot>& snapshot) {
        return snapshot && (file.path.isEmpty() || digestOf(snapshot->bytes()) == header["saved"].toString());
    };

    // The user's changes are those since the last save. The copy has that text only if it is the one that was opened.
    Result<Snapshot> base = opened;
    if (const auto bytes = readFile(file.path); bytes && !isAsSaved(opened)) {
        if (auto onDisk = read(*bytes, path))
            base = std::move(onDisk);
    }
    const bool isCertain = isAsSaved(base) || file.path.isEmpty();
    if (base) {
        base->doubt = !isCertain                   ? Snapshot::Doubt::All
                      : mayHaveAnotherScene(*base) ? Snapshot::Doubt::Scene
                                                   : Snapshot::Doubt::None;
        tie(*mine, *base, opened, origin["sprites"].toArray());
    } else {
        base = *mine;
        base->doubt = isCertain ? Snapshot::Doubt::None : Snapshot::Doubt::All;
    }
    file.disk = std::move(*base);
    return Recovered{std::move(mine->level), std::move(file)};
}

} // namespace raywright
