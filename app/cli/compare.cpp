#include "app/cli/console.h"
#include "app/cli/view_input.h"
#include "editor/compare/diagnosis_words.h"
#include "editor/compare/their_input.h"
#include "editor/syntax/numbers.h"

#include <QObject>

namespace raywright {
namespace {

/// As --set takes it.
QString settingInWords(const std::string& key, const PropertyValue& value)
{
    if (const double* number = std::get_if<double>(&value))
        return QString::fromStdString(key + '=' + numberText(*number));
    if (const std::string* choice = std::get_if<std::string>(&value))
        return QString::fromStdString(key + '=' + *choice);
    return QString::fromStdString(key + '=' + (value == PropertyValue(true) ? "true" : "false"));
}

QStringList linesOfDifferences(const std::vector<Difference>& differences, const Game& game)
{
    QStringList lines;
    for (const Difference& difference : differences) {
        const DifferenceWords words = wordsOf(difference, game);
        lines << "* " + words.title << "  " + words.advice;
        QStringList settings;
        for (const auto& [key, value] : difference.settings)
            settings << settingInWords(key, value);
        if (!settings.isEmpty())
            lines << "  " + QObject::tr("If it is your choice, add --set %1").arg(settings.join(','));
    }
    return lines;
}

Exit runCompare(const Arguments& arguments)
{
    auto shot = openShot(arguments);
    if (!shot)
        return Exit::Failed;
    const auto theirs = readTheirFrame(arguments.operands.last());
    if (!theirs)
        return fail(theirs.error(), arguments.operands.last());
    loadImages(*shot, arguments);

    const Diagnosis diagnosis = diagnose(*theirs, *shot);
    QStringList lines{summaryOf(diagnosis)};
    lines << linesOfDifferences(diagnosis.differences, shot->game);
    if (!diagnosis.rivals.empty())
        lines << QObject::tr("Or else:") << linesOfDifferences(diagnosis.rivals, shot->game);
    printResult((lines + notesOf(diagnosis)).join('\n').toUtf8() + '\n');
    return diagnosis.isSame() ? Exit::Done : Exit::Refused;
}

} // namespace

Command compareCommand()
{
    return {.name = "compare",
            .summary = QObject::tr("Find why your game's picture differs from ours"),
            .rest = Option{"THEIRS", "", QObject::tr("A screenshot of your game, or a CSV of its columns")},
            .restCount = Command::Count::One,
            .options = withViewOptions(),
            .run = runCompare};
}

} // namespace raywright
