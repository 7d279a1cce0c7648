#include "editor/formats/source/rewrite.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/source/new_source.h"
#include "editor/formats/source/source_reader.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <QFileInfo>

namespace raywright::source {
namespace {

QString pointInWords(Vec2 point)
{
    return stringOf(numberText(rounded(point.x)) + ", " + numberText(rounded(point.y)));
}

QString sceneNameOf(const GameSource& source)
{
    return QFileInfo(source.neighbour ? source.neighbour->path : source.path).fileName();
}

/// Makes the change where that is safe, and otherwise shows it.
bool applyChange(Rewrite& rewrite, const Change& change, const QString& code, const QString& whyNot)
{
    if (change.isSafe)
        rewrite.sceneEdits.insert(rewrite.sceneEdits.end(), change.edits.begin(), change.edits.end());
    else
        rewrite.leave(code, whyNot.arg(sceneNameOf(rewrite.source)),
                      editedLines(rewrite.source.scene().text, change.edits));
    return change.isSafe;
}

/// False where the game's own player stays.
bool rewritePlayer(Rewrite& rewrite)
{
    const GameSource& source = rewrite.source;
    const std::optional<Pose>& player = rewrite.request.level.player;
    if (!player) {
        if (source.player && rewrite.isOwn)
            rewrite.written.notes.push_back(
                loss("kept-player", QObject::tr("the game needs a player, so it keeps its own")));
        return false;
    }
    const Pose pose = movedPose(*player, rewrite.written.firstCell);
    if (!source.player) {
        rewrite.leave("lost-player",
                      QObject::tr("no player's start was found in %1; paste it in where the game sets it")
                          .arg(sceneNameOf(source)),
                      playerCode(pose, source.dialect(), source.scene().outline.language()));
        return false;
    }
    if (pose == rewrite.before.player)
        return true;
    const Change change = source.player->changeTo(source.scene().outline, pose);
    if (!applyChange(
            rewrite, change, "lost-player",
            QObject::tr(
                "the player's start in %1 is not plain numbers that could hold the new one; paste it in by hand")))
        return false;
    if (!source.player->angle && !source.player->direction
        && normalisedAngle(pose.angle) != rewrite.before.player->angle)
        rewrite.written.notes.push_back(
            loss("turned-player",
                 QObject::tr("no direction was found in %1, so the player faces as before").arg(sceneNameOf(source))));
    if (!change.edits.empty() && !rewrite.isOwn)
        rewrite.note("replaced-player", QObject::tr("the player in %1, who stood at %2, is replaced")
                                            .arg(sceneNameOf(source), pointInWords(rewrite.before.player->position)));
    return true;
}

/// Gives the textures of the sprites that were written; none where the game's own table stays.
std::optional<NumberedSurfaces> rewriteSprites(Rewrite& rewrite)
{
    const GameSource& source = rewrite.source;
    const Level& level = rewrite.request.level;
    if (!hasSprites(source.dialect()) || (level.sprites->empty() && !(rewrite.isOwn && source.sprites)))
        return std::nullopt;
    const QString count = counted(std::ssize(*level.sprites), QObject::tr("sprite"), QObject::tr("sprites"));
    if (!source.sprites) {
        std::vector<Cell> cells;
        for (const Sprite& sprite : *level.sprites)
            cells.push_back(cellAt(sprite.position));
        rewrite.written.notes.push_back(
            loss("lost-sprites", QObject::tr("%1 dropped, as %2 has no sprite table").arg(count, sceneNameOf(source)),
                 cells));
        return std::nullopt;
    }
    NumberedSprites numbered = numberedSprites(level, spriteNumbersOf(rewrite));
    std::ranges::move(numbered.notes, std::back_inserter(rewrite.written.notes));
    const Change change =
        changeOfTable(source.scene().source(), source.scene().outline, *source.sprites, numbered.sprites);
    if (!applyChange(
            rewrite, change, "lost-sprites",
            QObject::tr("the sprite table in %1, or its size, is not plain numbers; paste the new one in by hand")))
        return std::nullopt;
    if (!change.edits.empty() && !rewrite.isOwn) {
        rewrite.note("replaced-sprites",
                     QObject::tr("the table of %1 in %2 is replaced by the level's %3")
                         .arg(counted(std::ssize(source.sprites->rows), QObject::tr("sprite"), QObject::tr("sprites")),
                              sceneNameOf(source), count));
    }
    return std::move(numbered.textures);
}

void warnIfBuried(Rewrite& rewrite, const ValueRows& rows, Vec2 position, const QString& code, const QString& message)
{
    const Cell cell = cellAt(position);
    const bool isFloor = cell.y >= 0 && cell.y < std::ssize(rows) && cell.x >= 0 && cell.x < std::ssize(rows[cell.y])
                         && rows[cell.y][cell.x] == rewrite.source.file.map.floor;
    if (!isFloor && rewrite.written.notes.size() < kMaxNotedCells)
        rewrite.written.notes.push_back(
            loss(code, message.arg(pointInWords(position)), {cell + rewrite.written.firstCell}));
}

} // namespace

void Rewrite::leave(const QString& code, const QString& message, std::string_view toPaste)
{
    written.notes.push_back(loss(code, message));
    written.toPaste += (written.toPaste.isEmpty() || toPaste.empty() ? "" : "\n") + stringOf(toPaste);
}

void Rewrite::note(const QString& code, const QString& message)
{
    written.notes.push_back({.severity = Severity::Note, .message = message, .code = code});
}

Written rewrittenSource(const WriteRequest& request, const GameSource& source, bool isOwn)
{
    Rewrite rewrite{request, source, isOwn, sceneOfSource(source)};
    const ValueRows rows = rewriteMap(rewrite);
    if (!rewritePlayer(rewrite) && source.player)
        warnIfBuried(rewrite, rows, rewrite.before.player->position, "player-in-wall",
                     QObject::tr("the game's player at %1 is now in a wall or off the map"));
    const auto spriteTextures = rewriteSprites(rewrite);
    for (const Sprite& sprite : *rewrite.before.sprites) {
        if (!spriteTextures)
            warnIfBuried(rewrite, rows, sprite.position, "sprite-in-wall",
                         QObject::tr("the game's sprite at %1 is now in a wall or off the map"));
    }
    rewriteImages(rewrite, spriteTextures.value_or(NumberedSurfaces()));

    const auto bytesOf = [](const Document& document, const Edits& edits) {
        return document.bytesOf(edited(document.text, edits));
    };
    if (source.neighbour) {
        if (!rewrite.sceneEdits.empty())
            rewrite.written.companions.push_back({source.neighbour->path, bytesOf(source.scene(), rewrite.sceneEdits)});
    } else {
        std::ranges::move(rewrite.sceneEdits, std::back_inserter(rewrite.mapEdits));
    }
    rewrite.written.map.bytes = bytesOf(source.file.document, rewrite.mapEdits);
    return std::move(rewrite.written);
}

} // namespace raywright::source
