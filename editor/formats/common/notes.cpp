#include "editor/formats/common/notes.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"

#include <QObject>

namespace raywright {
namespace {

constexpr std::u32string_view kCompass = U"ESWN";

void addPlayerLosses(Diagnostics& notes, const Pose& player, Capacity::Placing placing)
{
    const Cell cell = cellAt(player.position);
    if (placing == Capacity::Placing::None)
        notes.push_back(loss("lost-player", QObject::tr("the player is dropped"), {cell}));
    if (placing != Capacity::Placing::Cell)
        return;
    if (player.position != centreOf(cell))
        notes.push_back(loss("moved-player", QObject::tr("the player moves to the middle of its cell"), {cell}));
    if (const char letter = compassLetterOf(player.angle);
        angleOfCompassLetter(letter) != normalisedAngle(player.angle)) {
        notes.push_back(loss("turned-player",
                             QObject::tr("facing %1° becomes %2").arg(stringOf(numberText(player.angle))).arg(letter),
                             {cell}));
    }
}

void addSpriteLosses(Diagnostics& notes, const Level& level, Capacity::Placing placing)
{
    const auto add = [&](const char* code, const QString& message, const auto& matches) {
        std::vector<Cell> cells;
        for (const Sprite& sprite : *level.sprites) {
            if (matches(sprite))
                cells.push_back(cellAt(sprite.position));
        }
        const QString count = counted(std::ssize(cells), QObject::tr("sprite"), QObject::tr("sprites"));
        if (!cells.empty())
            notes.push_back(loss(code, message.arg(count), cells));
    };
    if (placing == Capacity::Placing::None)
        return add("lost-sprites", QObject::tr("%1 dropped"), [](const Sprite&) { return true; });
    if (placing == Capacity::Placing::Cell) {
        add("moved-sprites", QObject::tr("%1 moved to the middle of a cell"),
            [](const Sprite& sprite) { return sprite.position != centreOf(cellAt(sprite.position)); });
    }
    if (placing == Capacity::Placing::Whole)
        return;
    std::map<std::string_view, bool> isShaped;
    for (const SpriteType& type : *level.spriteTypes)
        isShaped[type.name] = type.width != 1 || type.height != 1 || type.lift != 0 || type.solid;
    add("lost-sprite-shapes", QObject::tr("angle, size, lift or solidity dropped from %1"), [&](const Sprite& sprite) {
        return sprite.angle != 0 || sprite.width || sprite.height || sprite.lift || sprite.solid
               || isShaped[sprite.type];
    });
}

void addTileLosses(Diagnostics& notes, const Level& level, const Capacity& capacity,
                   const std::vector<std::int64_t>& counts)
{
    const auto isPlain = [&](const Tile& tile) { return !capacity.keepsTile || !capacity.keepsTile(tile); };
    const auto add = [&](const char* code, const QString& message, const auto& matches) {
        const auto isLost = [&](const Tile& tile) { return matches(tile) && isPlain(tile); };
        std::int64_t count = 0;
        for (std::size_t i = 0; i < counts.size(); ++i)
            count += isLost(level.tile(i)) ? counts[i] : 0;
        if (count > 0) {
            notes.push_back(loss(code, message.arg(counted(count, QObject::tr("cell"), QObject::tr("cells"))),
                                 cellsWhere(level, isLost)));
        }
    };
    if (!capacity.hasVoid)
        add("lost-void", QObject::tr("void becomes wall in %1"),
            [](const Tile& t) { return t.kind == TileKind::Void; });
    if (!capacity.hasDoors)
        add("lost-doors", QObject::tr("doors become floor in %1"),
            [](const Tile& t) { return t.kind == TileKind::Door; });
    if (!capacity.hasTileFloors) {
        add("lost-floors", QObject::tr("a tile's own floor or ceiling is dropped in %1"),
            [](const Tile& tile) { return tile.isWalkable() && (tile.floor.isSet() || tile.ceiling.isSet()); });
    }
    int wallTypes = 0;
    for (std::size_t i = 0; i < counts.size(); ++i)
        wallTypes += counts[i] > 0 && level.tile(i).kind == TileKind::Wall && isPlain(level.tile(i));
    if (!capacity.hasWallTypes && wallTypes > 1)
        notes.push_back(loss("merged-walls", QObject::tr("%1 wall types become 1").arg(wallTypes)));
}

bool hasAnyProperties(const Level& level)
{
    const auto anyIn = [](const auto& things) {
        return std::ranges::any_of(things, [](const auto& thing) { return !thing.properties.empty(); });
    };
    return !level.properties.empty() || anyIn(*level.tiles) || anyIn(*level.spriteTypes) || anyIn(*level.sprites);
}

Diagnostics editorLossesOf(const Level& level, const Capacity& capacity)
{
    Diagnostics notes;
    if (!capacity.hasName && !level.name.empty())
        notes.push_back(loss("lost-name", QObject::tr("the level's name is dropped")));
    if (!capacity.hasBookmarks && !level.bookmarks.empty())
        notes.push_back(loss("lost-bookmarks", QObject::tr("the bookmarks are dropped")));
    QStringList settings;
    for (const auto& entry : level.gameOverrides) {
        if (std::ranges::find(capacity.keptSettings, entry.first) == capacity.keptSettings.end())
            settings.append(stringOf(entry.first));
    }
    if (!capacity.hasGameSettings && !settings.isEmpty())
        notes.push_back(loss("lost-settings", QObject::tr("game settings are dropped: %1").arg(settings.join(", "))));
    return notes;
}

} // namespace

Diagnostics lossesOf(const Level& level, const Capacity& capacity, WritePurpose purpose)
{
    return lossesOf(level, capacity, purpose, tileCounts(level));
}

Diagnostics lossesOf(const Level& level, const Capacity& capacity, WritePurpose purpose,
                     const std::vector<std::int64_t>& counts)
{
    Diagnostics notes;
    if (level.player)
        addPlayerLosses(notes, *level.player, capacity.player);
    addSpriteLosses(notes, level, capacity.sprites);
    addTileLosses(notes, level, capacity, counts);
    if (!capacity.hasFog && level.fog)
        notes.push_back(loss("lost-fog", QObject::tr("the fog is dropped")));
    if (!capacity.hasProperties && hasAnyProperties(level))
        notes.push_back(loss("lost-properties", QObject::tr("properties are dropped")));
    for (Diagnostic& note : editorLossesOf(level, capacity)) {
        note.severity = purpose == WritePurpose::Save ? Severity::Warning : Severity::Note;
        notes.push_back(std::move(note));
    }
    return notes;
}

Diagnostic loss(const QString& code, const QString& message, std::vector<Cell> cells)
{
    cells.resize(std::min(cells.size(), kMaxNotedCells));
    return {.severity = Severity::Warning, .message = message, .code = code, .cells = std::move(cells)};
}

std::vector<Cell> cellsWhere(const Level& level, const std::function<bool(const Tile&)>& matches)
{
    std::vector<char> isMatch(level.tiles->size());
    std::ranges::transform(*level.tiles, isMatch.begin(), matches);
    std::vector<Cell> cells;
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height() && cells.size() < kMaxNotedCells; ++y) {
        level.grid.readRow({0, y}, row);
        for (int x = 0; x < level.grid.width() && cells.size() < kMaxNotedCells; ++x) {
            if (isMatch[row[x]])
                cells.push_back({x, y});
        }
    }
    return cells;
}

QString counted(std::int64_t count, const QString& one, const QString& many)
{
    return QString::number(count) + ' ' + (count == 1 ? one : many);
}

char compassLetterOf(double angle)
{
    return char(kCompass[std::lround(normalisedAngle(angle) / 90) & 3]);
}

std::optional<double> angleOfCompassLetter(char32_t letter)
{
    const std::size_t quarter = kCompass.find(letter);
    return quarter == std::u32string_view::npos ? std::nullopt : std::optional(90.0 * double(quarter));
}

} // namespace raywright
