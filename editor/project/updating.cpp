#include "editor/project/updating.h"

#include "editor/files/repository.h"
#include "editor/formats/common/notes.h"
#include "editor/images/image_reader.h"
#include "editor/project/losses.h"
#include "editor/project/moved_cells.h"
#include "editor/project/recognition.h"
#include "editor/project/spliced_edits.h"
#include "editor/project/typed_text.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"

#include <QFileInfo>

#include <set>

namespace raywright {
namespace {

QString firstPlaceOf(std::span<const Cell> cells)
{
    return cells.empty() ? QString() : QString("%1, %2").arg(cells[0].x).arg(cells[0].y);
}

QString cellsInWords(std::span<const Cell> cells)
{
    return (cells.size() == 1 ? QObject::tr("the cell at %1") : QObject::tr("several cells, the first at %1"))
        .arg(firstPlaceOf(cells));
}

Diagnostic diagnosticOf(const Conflict& conflict)
{
    const QString name = stringOf(conflict.name);
    const QString place = firstPlaceOf(conflict.cells);
    const QString cells = cellsInWords(conflict.cells);
    const std::array texts{cells,
                           conflict.cells.empty() ? QObject::tr("the layer \"%1\"").arg(name)
                                                  : QObject::tr("%1 in the layer \"%2\"").arg(cells, name),
                           name.isEmpty() ? QObject::tr("a tile") : QObject::tr("the tile \"%1\"").arg(name),
                           QObject::tr("the sprite type \"%1\"").arg(name),
                           QObject::tr("the sprite \"%1\" at %2").arg(name, place),
                           name.isEmpty() ? QObject::tr("a zone") : QObject::tr("the zone \"%1\"").arg(name),
                           QObject::tr("the bookmark \"%1\"").arg(name),
                           QObject::tr("the player"),
                           QObject::tr("the level's %1").arg(name)};
    return loss("conflict", texts[std::size_t(conflict.subject)], conflict.cells);
}

/// The things of my level that are not in the file yet.
Level additionsOf(Level level, const Level& base)
{
    const auto dropKnown = [](auto& things, const auto& known, std::size_t kept) {
        std::set<Identity> identities;
        for (const auto& thing : std::span(*known).subspan(kept))
            identities.insert(*thing.identity);
        std::erase_if(things.edit(), [&](const auto& thing) { return identities.contains(*thing.identity); });
    };
    dropKnown(level.tiles, base.tiles, 1);
    dropKnown(level.spriteTypes, base.spriteTypes, 0);
    dropKnown(level.sprites, base.sprites, 0);
    dropKnown(level.zones, base.zones, 0);
    const auto bookmarks = byIdentity(base.bookmarks);
    std::erase_if(level.bookmarks, [&](const Bookmark& bookmark) { return bookmarks.contains(*bookmark.identity); });
    return level;
}

/// Where the files hold the level as it is, as after a save that the program did not live to note, gives their reading
/// the level's identities and frame. A merge would make the same flip twice.
bool takeAsSaved(Snapshot& snapshot, const Level& level)
{
    if (snapshot.level.grid.size() != level.grid.size())
        return false;
    const auto cells = Overlay{level.grid, snapshot.level.grid, {}}.pairs();
    Snapshot saved = snapshot;
    saved.level.frame = level.frame;
    recognise(saved, level, {.cells = cells});
    if (hasAny(lossesOf({level, saved.level, {.map = {saved.path}}, cells, WritePurpose::Save, true}),
               Severity::Warning))
        return false;
    snapshot = std::move(saved);
    snapshot.saved = level;
    return true;
}

/// Code, and a file beside the map, may be cut short or gone, and the rest still read as a level with less in it.
std::optional<Error> damageToFiles(const Snapshot& known, const Snapshot& newer)
{
    const auto openBraces = [](const QByteArray& text) { return text.count('{') - text.count('}'); };
    for (const QString& path : newer.level == known.level ? QStringList() : known.files.paths()) {
        const QFileInfo file(path);
        if (file.fileName() == kProjectFileName)
            continue;
        const QByteArray before = known.files.bytesOf(path);
        const auto now = readFile(path);
        if (now && (known.format->holdsCode || path != known.path) && now->size() < before.size()
            && (before.startsWith(*now) || openBraces(*now) > openBraces(before)))
            return Error{.message = QObject::tr("%1 seems to be half written").arg(file.fileName())};
        // Unless the map has been changed to do without it. A missing image is only a missing texture.
        const bool isNeeded = newer.bytes() == known.bytes() || newer.files.paths().contains(path);
        if (!file.exists() && !before.isEmpty() && path != known.path && isNeeded
            && !imageExtensions().contains(file.suffix().toLower())) {
            return Error{
                .message =
                    QObject::tr("%1 was deleted or moved; put it back, or open the map again").arg(file.fileName())};
        }
    }
    return std::nullopt;
}

/// A layer that is still in the file, and is no longer read as one since the walls have another size.
const Layer* layerLeftBehind(const Snapshot& known, const Snapshot& newer, const FileSet& files)
{
    if (known.format->holdsAnyLevel || known.level.grid.size() == newer.level.grid.size())
        return nullptr;
    const auto found = std::ranges::find_if(known.level.layers, [&](const Layer& layer) {
        if (findLayer(newer.level, layer.name))
            return false;
        const auto alone = openMapAs(*known.format, known.path, {.map = stringOf(layer.name)}, files);
        return alone && alone->binding.map == stringOf(layer.name)
               && alone->level.grid.size() != newer.level.grid.size();
    });
    return found == known.level.layers.end() ? nullptr : &*found;
}

/// What cannot be told to be the user's change is asked about as a whole.
void addDoubt(Update& update, Snapshot::Doubt doubt)
{
    if (doubt == Snapshot::Doubt::None)
        return;
    const Level mine = update.theirWay.value_or(update.level);
    Level theirs = update.snapshot.level;
    if (doubt == Snapshot::Doubt::Scene) {
        const Level file = laidOver(std::exchange(theirs, mine), mine, mine.grid.area());
        theirs.player = file.player;
        theirs.sprites = file.sprites;
        for (const SpriteType& type : *file.spriteTypes) {
            if (!findSpriteType(theirs, type.name))
                theirs.spriteTypes.edit().push_back(type);
        }
    }
    if (theirs == mine)
        return;
    update.theirWay = std::move(theirs);
    update.conflicts.push_back(
        loss("conflict", doubt == Snapshot::Doubt::Scene
                             ? QObject::tr("maybe the player or the sprites (the recovery copy does not say "
                                           "whether you changed them)")
                             : QObject::tr("everywhere that your level and the file differ (the recovery copy does "
                                           "not say which changes are yours)")));
}

void mergeInto(Update& update, const Level& level, Snapshot known)
{
    Snapshot& snapshot = update.snapshot;
    // The tiles tell how the cells have moved, and that tells where to look for the sprites.
    Reading tiles{.level = snapshot.level};
    recognise(tiles, {.tiles = known.level.tiles});
    snapshot.level.frame = tiles.level.frame = {frameOfNewVersion(known.level, tiles.level)};
    std::vector<Splice> splices = splicesOfNewVersion(known.level, tiles.level);
    // The other program may have changed the walls alone.
    if (splices.empty() && !std::exchange(tiles.level.layers, {}).empty())
        splices = splicesOfNewVersion(known.level, tiles.level);
    const Reading asRead{.level = known.level, .spriteEntries = known.spriteEntries, .zoneEntries = known.zoneEntries};
    const SplicedEdits mine = splicedEdits(level, known.meant(), splices);
    if (!splices.empty()) {
        snapshot.level.frame = known.level.frame;
        known.level = spliced(known.level, splices);
        if (known.saved)
            known.saved = spliced(*known.saved, splices);
        update.splices = std::move(splices);
    }
    recognise(snapshot, known.level, {.earlier = &asRead});
    recognise(snapshot, additionsOf(mine.level, known.level), {.isExact = true, .settled = &known.level});

    if (known.saved)
        snapshot.saved = merged(known.level, *known.saved, snapshot.level, Side::Theirs).level;
    Merged result = merged(known.meant(), mine.level, snapshot.meant(), Side::Mine);
    update.level = std::move(result.level);
    std::ranges::transform(result.conflicts, std::back_inserter(update.conflicts), diagnosticOf);
    if (!mine.stranded.empty()) {
        update.conflicts.push_back(loss(
            "conflict",
            QObject::tr("%1, in a row or column that the other program has removed").arg(cellsInWords(mine.stranded)),
            mine.stranded));
    }
    if (!update.conflicts.empty())
        update.theirWay = merged(known.meant(), mine.yielding, snapshot.meant(), Side::Theirs).level;
    addDoubt(update, known.doubt);
}

} // namespace

Update updateTo(Snapshot newer, const Level& level, const Snapshot& known)
{
    Update update{.snapshot = std::move(newer)};
    const Isometry change = known.level.frame->inverse().then(*level.frame);
    // A symmetrical level looks saved whether or not the rest of its file has been flipped.
    if (change != Isometry() && level != known.meant() && takeAsSaved(update.snapshot, level)) {
        update.level = level;
        update.isSaved = true;
    } else {
        mergeInto(update, level, known);
    }
    keepFormerEntries(update.snapshot, known);
    keepAuthoredText(update.snapshot, known);
    if (known.typed)
        mergeTyping(update, known);
    return update;
}

Result<std::optional<Update>> updateFromDisk(const Level& level, const Snapshot& known, const FileSet& files)
{
    const QString changed = known.files.changedPath();
    if (known.doubt == Snapshot::Doubt::None && changed.isEmpty())
        return std::optional<Update>();
    Binding binding = toldApartFromProject(known);
    auto newer = openMap(known.path, binding, files);
    // A file's only map may have been renamed.
    if (!newer && known.maps.isEmpty() && !std::exchange(binding.map, {}).isEmpty())
        newer = openMap(known.path, binding, files);
    if (!newer)
        return newer.error();

    if (auto damage = damageToFiles(known, *newer))
        return *damage;

    if (const Layer* layer = layerLeftBehind(known, *newer, files)) {
        return Error{
            .message =
                QObject::tr(
                    "the walls are now %1 × %2, and \"%3\" is not; give it that size too, or open the file again")
                    .arg(QString::number(newer->level.grid.width()), QString::number(newer->level.grid.height()),
                         stringOf(layer->name))};
    }

    Update update = updateTo(std::move(*newer), level, known);
    update.fileName = QFileInfo(changed.isEmpty() ? known.path : changed).fileName();
    return std::optional(std::move(update));
}

} // namespace raywright
