#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "editor/formats/format.h"
#include "editor/images/texture_library.h"
#include "editor/project/saving.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/checks/check.h"
#include "engine/games/game.h"
#include "engine/generate/generator.h"
#include "engine/level/limits.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>
#include <functional>

namespace raywright {
namespace {

QStringList generatorNames()
{
    QStringList names;
    for (const Generator& generator : generators())
        names.append(stringOf(generator.name));
    return names;
}

std::optional<Size> generatedSizeIn(const QString& text)
{
    const QStringList sides = text.split(QRegularExpression("[xX×]"));
    const std::int64_t width = parseInteger(sides.first().toStdString()).value_or(0);
    const std::int64_t height = parseInteger(sides.last().toStdString()).value_or(0);
    if (sides.size() != 2 || std::min(width, height) < kLeastGeneratedSide || !isWithinLimits(width, height))
        return std::nullopt;
    return Size{int(width), int(height)};
}

Result<RoomPlan> roomPlanIn(const Arguments& arguments, const Generator& generator)
{
    for (const char* option : {"rooms", "room-size", "door"}) {
        if (arguments.has(option) && !generator.makesRooms)
            return Error{.message = QObject::tr("--%1: a %2 has no rooms or doors").arg(option, arguments.file())};
    }
    RoomPlan plan;
    if (arguments.has("rooms")) {
        const std::int64_t count = parseInteger(arguments.value("rooms").toStdString()).value_or(0);
        if (count < 1 || count > kMaxCells) {
            return Error{.message = QObject::tr("--rooms: \"%1\" is not a whole number from 1 to %2")
                                        .arg(arguments.value("rooms"), QString::number(kMaxCells))};
        }
        plan.count = int(count);
    }
    if (arguments.has("room-size")) {
        const QStringList sides = arguments.value("room-size").split('-');
        const std::int64_t least = parseInteger(sides.first().toStdString()).value_or(0);
        const std::int64_t most = parseInteger(sides.last().toStdString()).value_or(0);
        if (sides.size() > 2 || least < kLeastRoomSide || most < least || most > kMaxSide) {
            return Error{
                .message =
                    QObject::tr("--room-size: \"%1\" is not one side, or a range such as 3-9, from %2 to %3")
                        .arg(arguments.value("room-size"), QString::number(kLeastRoomSide), QString::number(kMaxSide))};
        }
        plan.leastSide = int(least);
        plan.mostSide = int(most);
    }
    return plan;
}

/// Void where the option is not given.
Result<TileIndex> chosenTileIn(const Arguments& arguments, const QString& option, const Level& palette, TileKind kind)
{
    if (!arguments.has(option))
        return kVoid;
    const std::string text = arguments.value(option).toStdString();
    const std::vector<Tile>& tiles = *palette.tiles;
    const std::array<std::function<bool(const Tile&)>, 3> ways{
        [&](const Tile& tile) { return tile.id == parseInteger(text); },
        [&](const Tile& tile) { return arguments.value(option) == QString::fromUcs4(&tile.symbol, 1); },
        [&](const Tile& tile) {
            return arguments.value(option).compare(stringOf(tile.name), Qt::CaseInsensitive) == 0;
        }};
    for (const auto& matches : ways) {
        const auto found =
            std::ranges::find_if(tiles, [&](const Tile& tile) { return tile.kind == kind && matches(tile); });
        if (found != tiles.end())
            return TileIndex(found - tiles.begin());
    }
    QStringList choices;
    for (const Tile& tile : tiles) {
        if (tile.kind == kind)
            choices << (QString::fromUcs4(&tile.symbol, 1) + ' ' + stringOf(tile.name)).trimmed();
    }
    return Error{.message = QObject::tr("--%1: no %1 has the number, symbol or name \"%2\"; the palette has: %3")
                                .arg(option, arguments.value(option),
                                     choices.isEmpty() ? QObject::tr("none") : choices.join(", "))};
}

Result<Recipe> recipeIn(const Arguments& arguments, const Generator& generator, const Level& palette)
{
    const auto seed = arguments.has("seed") ? parseInteger(arguments.value("seed").toStdString())
                                            : QRandomGenerator::global()->bounded(kShortSeeds);
    if (!seed)
        return Error{.message = QObject::tr("--seed: \"%1\" is not a whole number").arg(arguments.value("seed"))};
    const auto rooms = roomPlanIn(arguments, generator);
    if (!rooms)
        return rooms.error();
    const bool hasDoors = arguments.value("door") != "none";
    if (hasDoors && arguments.has("door") && !gameOf(palette).rules.hasDoors)
        return Error{.message = QObject::tr("--door: the game %1 has no doors").arg(stringOf(palette.game))};
    const std::array tiles{chosenTileIn(arguments, "wall", palette, TileKind::Wall),
                           chosenTileIn(arguments, "floor", palette, TileKind::Floor),
                           hasDoors ? chosenTileIn(arguments, "door", palette, TileKind::Door)
                                    : Result<TileIndex>(kVoid)};
    for (const Result<TileIndex>& tile : tiles) {
        if (!tile)
            return tile.error();
    }
    return Recipe{
        generator, std::uint64_t(*seed), *tiles[0], *tiles[1], hasDoors ? std::optional(*tiles[2]) : std::nullopt,
        *rooms};
}

/// For --game, or else a game that loads the format, which is the given map's where it can be.
Level paletteFor(const Arguments& arguments, const Generator& generator, const Format& format,
                 const std::optional<Level>& given)
{
    std::string game = arguments.value("game").toStdString();
    if (game.empty()) {
        const bool suits = given && (format.games.isEmpty() || format.games.contains(stringOf(given->game)));
        game = suits ? given->game : gameOfFormat(format);
    }
    return given ? paletteOf(*given, game) : starterPalette(generator, newLevelFor(game));
}

Level withPackedColumnsCleared(const Level& level)
{
    const Problems problems = problemsOf(level);
    const auto found = std::ranges::find(problems, "impossible-wall", &Problem::code);
    return found == problems.end() || !found->mend ? level : found->mend->apply(level);
}

Exit writeGenerated(Level level, const Format& format, const Arguments& arguments)
{
    const QString output = arguments.value("output");
    if (const GameRules rules = rulesOf(level, format); rules.isInSource && rules.packedSide > 0)
        level = withPackedColumnsCleared(level);
    TextureLibrary textures;
    const auto written = planSave(
        level, {}, {output, &format, {.purpose = WritePurpose::Export, .replacesFile = !format.holdsCode}}, textures);
    if (!written)
        return fail(written.error(), output);
    // What the format drops of a palette that nobody chose is no news.
    const auto isRefusal = [](const Diagnostic& note) { return note.severity == Severity::Error; };
    Diagnostics notes = written->notes;
    std::erase_if(notes, [&](const Diagnostic& note) { return !isRefusal(note) && !arguments.has("palette"); });
    report(notes, output);
    if (std::ranges::any_of(notes, isRefusal))
        return Exit::Refused;
    if (const auto failure = commitSave(*written))
        return fail(*failure, output);
    report(written->fileNotes(), output);
    return Exit::Done;
}

Exit runGenerate(const Arguments& arguments)
{
    const Generator* generator = findGenerator(arguments.file().toStdString());

    const auto size = arguments.has("size") ? generatedSizeIn(arguments.value("size")) : kUsualGeneratedSize;
    if (!size) {
        return failUsage(QObject::tr("--size: \"%1\" is not WIDTHxHEIGHT with each from %2 to %3, and at most %4 cells")
                             .arg(arguments.value("size"), QString::number(kLeastGeneratedSide),
                                  QString::number(kMaxSide), QString::number(kMaxCells)));
    }

    const QString output = arguments.value("output");
    if (QFileInfo::exists(output) && !arguments.has("force"))
        return fail({.message = QObject::tr("the file exists; name another, or use --force to replace it")}, output);
    std::optional<Level> given;
    if (arguments.has("palette")) {
        const auto opened = openMap(arguments.value("palette"), {});
        if (!opened)
            return fail(opened.error(), arguments.value("palette"));
        given = opened->level;
    }
    const auto format = formatForOutput(
        output, {.game = given && !arguments.has("game") ? given->game : arguments.value("game").toStdString()});
    if (!format)
        return fail(format.error(), output);
    const Level palette = paletteFor(arguments, *generator, **format, given);
    const auto recipe = recipeIn(arguments, *generator, palette);
    if (!recipe)
        return failUsage(recipe.error().message);

    const Generated made = newGenerated(palette, *size, *recipe);
    if (const Exit exit = writeGenerated(made.level, **format, arguments); exit != Exit::Done)
        return exit;
    if (made.rooms < recipe->rooms.count) {
        report({.severity = Severity::Warning,
                .message = QObject::tr("there is space for only %1 of the %2 rooms; raise --size, or lower --room-size")
                               .arg(made.rooms)
                               .arg(recipe->rooms.count)},
               output);
    }
    printResult(printable(output
                          + QObject::tr(": %1, %2x%3, seed %4\n")
                                .arg(arguments.file())
                                .arg(size->width)
                                .arg(size->height)
                                .arg(std::int64_t(recipe->seed))));
    return Exit::Done;
}

} // namespace

Command generateCommand()
{
    std::vector<Option> options = withMapOptions({
        outputOption("OUT", QObject::tr("The map to write, in the format of its extension")),
        {"size", "WxH",
         QObject::tr("In cells; the default is %1x%2").arg(kUsualGeneratedSize.width).arg(kUsualGeneratedSize.height)},
        {"seed", "N", QObject::tr("The same seed gives the same level; the default is a random one")},
        {"rooms", "N", QObject::tr("How many rooms; the default is as many as fill the level")},
        {"room-size", "MIN-MAX",
         QObject::tr("Cells along a room's side; the default is %1-%2")
             .arg(RoomPlan().leastSide)
             .arg(RoomPlan().mostSide)},
        {"palette", "FILE", QObject::tr("A map whose tiles, sprite types and look to use, in place of the game's")},
        {"wall", "TILE", QObject::tr("The wall's number, symbol or name; the default is the palette's first")},
        {"floor", "TILE", QObject::tr("The floor's symbol or name; the default is the palette's first")},
        {"door", "TILE", QObject::tr("The door's number, symbol or name, or \"none\" for open doorways")},
        {"force", "", QObject::tr("Replace OUT if it exists")},
    });
    std::erase_if(options, [](const Option& option) { return option.name == "map"; });
    return {.name = "generate",
            .summary = QObject::tr("Make a closed, connected level from a seed"),
            .operand = {"KIND", "", QObject::tr("What to make"), generatorNames()},
            .options = options,
            .run = runGenerate};
}

} // namespace raywright
