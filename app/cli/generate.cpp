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

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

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

Level withPackedColumnsCleared(const Level& level)
{
    const Problems problems = problemsOf(level);
    const auto found = std::ranges::find(problems, "impossible-wall", &Problem::code);
    return found == problems.end() || !found->mend ? level : found->mend->apply(level);
}

Exit writeGenerated(Level level, const Format& format, const QString& output)
{
    if (const GameRules rules = rulesOf(level, format); rules.isInSource && rules.packedSide > 0)
        level = withPackedColumnsCleared(level);
    TextureLibrary textures;
    const auto written = planSave(
        level, {}, {output, &format, {.purpose = WritePurpose::Export, .replacesFile = !format.holdsCode}}, textures);
    if (!written)
        return fail(written.error(), output);
    // What the format drops of a palette that nobody chose is no news.
    Diagnostics refusals = written->notes;
    std::erase_if(refusals, [](const Diagnostic& note) { return note.severity != Severity::Error; });
    report(refusals, output);
    if (!refusals.empty())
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
    const auto seed = arguments.has("seed") ? parseInteger(arguments.value("seed").toStdString())
                                            : QRandomGenerator::global()->bounded(kShortSeeds);
    if (!seed)
        return failUsage(QObject::tr("--seed: \"%1\" is not a whole number").arg(arguments.value("seed")));

    const QString output = arguments.value("output");
    if (QFileInfo::exists(output) && !arguments.has("force"))
        return fail({.message = QObject::tr("the file exists; name another, or use --force to replace it")}, output);
    const auto format = formatForOutput(output, {.game = arguments.value("game").toStdString()});
    if (!format)
        return fail(format.error(), output);
    const std::string game = arguments.has("game") ? arguments.value("game").toStdString() : gameOfFormat(**format);
    const Exit exit =
        writeGenerated(generatedLevel(*generator, *size, std::uint64_t(*seed), newLevelFor(game)), **format, output);
    if (exit == Exit::Done) {
        printResult(printable(output
                              + QObject::tr(": %1, %2x%3, seed %4\n")
                                    .arg(arguments.file())
                                    .arg(size->width)
                                    .arg(size->height)
                                    .arg(*seed)));
    }
    return exit;
}

} // namespace

Command generateCommand()
{
    std::vector<Option> options = withMapOptions({
        outputOption("OUT", QObject::tr("The map to write, in the format of its extension")),
        {"size", "WxH",
         QObject::tr("In cells; the default is %1x%2").arg(kUsualGeneratedSize.width).arg(kUsualGeneratedSize.height)},
        {"seed", "N", QObject::tr("The same seed gives the same level; the default is a random one")},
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
