#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "app/files/game_commands.h"
#include "app/parser_tests/held_display.h"
#include "app/parser_tests/parser_run.h"
#include "editor/parser_tests/suite_writer.h"

#include <QDir>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace raywright {
namespace {

Result<TrialOptions> trialOptionsOf(const Arguments& arguments)
{
    TrialOptions options{.command = arguments.value("run").trimmed(), .usesValgrind = arguments.has("valgrind")};
    for (const char* name : {"valgrind", "time-limit", "jobs"}) {
        if (arguments.has(name) && !arguments.has("run"))
            return Error{.message = QObject::tr("--%1 needs --run").arg(name)};
    }
    if (arguments.has("run") && QProcess::splitCommand(options.command).isEmpty())
        return Error{.message = QObject::tr("--run needs a command, such as \"./game {map}\"")};
    if (const QString syntax = shellSyntaxIn(options.command); !syntax.isEmpty())
        return Error{.message =
                         QObject::tr("there is no shell to read %1 in --run; put the line in a script").arg(syntax)};
    if (options.usesValgrind && !hasValgrind())
        return Error{.message = QObject::tr("valgrind is not installed")};
    if (arguments.has("in") && !QFileInfo(arguments.value("in")).isDir())
        return Error{.message = QObject::tr("there is no folder %1").arg(arguments.value("in"))};
    if (arguments.has("time-limit")) {
        const double seconds = arguments.value("time-limit").toDouble();
        if (std::isnan(seconds) || seconds < 0.1 || seconds > 600)
            return Error{.message = QObject::tr("--time-limit takes seconds, from 0.1 to 600")};
        options.limit = std::chrono::milliseconds(qRound(seconds * 1000));
    } else if (options.usesValgrind) {
        options.limit *= kValgrindSlowness;
    }
    options.jobs = arguments.value("jobs").toInt();
    if (arguments.has("jobs") && (options.jobs < 1 || options.jobs > 64))
        return Error{.message = QObject::tr("--jobs takes a whole number from 1 to 64")};
    return options;
}

QJsonObject jsonOfCase(const ParserCase& test)
{
    QJsonObject object{{"file", test.name},
                       {"about", test.about},
                       {"expected", nameOf(test.isValid ? Verdict::Accepted : Verdict::Refused)}};
    if (!test.fault.code.isEmpty())
        object["code"] = test.fault.code;
    if (test.fault.line > 0) {
        object["line"] = test.fault.line;
        object["column"] = std::max(test.fault.column, 1);
    }
    return object;
}

QJsonObject jsonOfResult(const CaseResult& result)
{
    QJsonObject object = jsonOfCase(result.test);
    object["verdict"] = nameOf(result.verdict);
    object["failed"] = result.hasFailed();
    object["reason"] = result.reason;
    object["output"] = result.output;
    if (const auto& memory = result.memory) {
        object["memory"] = QJsonObject{{"lost_bytes", memory->lostBytes},
                                       {"lost_blocks", memory->lostBlocks},
                                       {"reachable_bytes", memory->reachableBytes},
                                       {"bad_accesses", memory->badAccesses}};
    }
    return object;
}

void printSuiteAsJson(const ParserSuite& suite, QJsonObject object)
{
    object["folder"] = suite.folders.output;
    object["game"] = suite.binding.game;
    printResult(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printCases(const ParserSuite& suite, const Arguments& arguments)
{
    if (arguments.has("json")) {
        QJsonArray tests;
        for (const ParserCase& test : suite.cases)
            tests.append(jsonOfCase(test));
        return printSuiteAsJson(suite, {{"tests", tests}});
    }
    const auto valid = std::ranges::count_if(suite.cases, &ParserCase::isValid);
    printResult(
        printable(QObject::tr("%1 maps to refuse and %2 to accept are in %3. Start the game in %4, or add --run.\n")
                      .arg(QString::number(std::ssize(suite.cases) - valid), QString::number(valid),
                           arguments.value("output"), QDir::toNativeSeparators(suite.folders.game))));
}

void printResultTable(const std::vector<CaseResult>& results)
{
    QList<QStringList> rows{{"", QObject::tr("Map"), QObject::tr("Expected"), QObject::tr("Result"), ""}};
    for (const CaseResult& result : results) {
        QStringList remarks;
        if (result.memory)
            remarks << '[' + memoryText(*result.memory) + ']';
        if (result.hasFailed())
            remarks << result.test.about;
        if (result.verdict != Verdict::Accepted && result.verdict != Verdict::Refused)
            remarks << result.reason;
        else if (result.test.isValid && result.verdict == Verdict::Refused && !result.memory)
            remarks << QObject::tr("It printed “%1”.").arg(result.output.simplified().right(80));
        const QString mark = result.verdict == Verdict::Skipped ? "-" : result.hasFailed() ? "FAIL" : "ok";
        rows.append(
            {mark, result.test.name, expectationText(result.test), verdictText(result.verdict), remarks.join(' ')});
    }
    QList<qsizetype> widths(rows[0].size());
    for (const QStringList& row : std::as_const(rows)) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : std::as_const(rows)) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        while (line.endsWith(' '))
            line.chop(1);
        printResult(printable(line + '\n'));
    }
    printResult(printable(resultsText(results) + '\n'));
}

Exit runSuite(const ParserSuite& suite, const TrialOptions& options, const Arguments& arguments)
{
    const auto display = heldDisplay();
    ParserRun run(suite, options);
    QEventLoop loop;
    QObject::connect(&run, &ParserRun::ended, &loop, &QEventLoop::quit);
    QObject::connect(&run, &ParserRun::resultAdded,
                     [&] { showProgress(QObject::tr("Testing"), std::ssize(run.results()), std::ssize(suite.cases)); });
    run.start();
    loop.exec();
    showProgress({}, 0, 0);
    if (run.couldNotStart())
        return failUsage(run.obstacle());

    // The failures go last, where a terminal leaves them in sight.
    std::vector<CaseResult> results = run.results();
    std::ranges::sort(results, {}, [](const CaseResult& one) { return std::pair(-urgencyOf(one), one.test.name); });
    const auto failed = std::ranges::count_if(results, &CaseResult::hasFailed);
    if (arguments.has("json")) {
        QJsonArray tests;
        for (const CaseResult& result : results)
            tests.append(jsonOfResult(result));
        printSuiteAsJson(suite, {{"tests", tests}, {"failed", int(failed)}, {"complete", run.obstacle().isEmpty()}});
    } else {
        printResultTable(results);
    }
    std::fflush(stdout);
    if (const QString obstacle = run.obstacle(); !obstacle.isEmpty()) {
        const QString output = results[0].output.trimmed().right(2000);
        report({.message = output.isEmpty() ? obstacle : QObject::tr("%1 It printed:\n%2").arg(obstacle, output)},
               "raywright");
    } else if (const QString doubt = run.doubt(); !doubt.isEmpty()) {
        report({.severity = Severity::Warning, .message = doubt}, "raywright");
    }
    return failed > 0 ? Exit::Refused : Exit::Done;
}

Exit runParserTests(const Arguments& arguments)
{
    const auto options = trialOptionsOf(arguments);
    if (!options)
        return failUsage(options.error().message);
    auto map = openFile(arguments);
    if (!map)
        return Exit::Failed;
    const bool knowsGameFolder = arguments.has("run") || arguments.has("in");
    const auto made = suiteFor(*map, arguments.value("output"),
                               knowsGameFolder ? QDir(arguments.value("in")).absolutePath() : QString());
    if (!made) {
        report(made.error(), arguments.file());
        return map->format->parserTests ? Exit::Refused : Exit::Failed;
    }
    const auto suite = writeSuite(*made);
    if (!suite)
        return failUsage(suite.error().message);
    report(suite->notes, arguments.file());
    if (arguments.has("run"))
        return runSuite(*suite, *options, arguments);
    printCases(*suite, arguments);
    return Exit::Done;
}

} // namespace

Command parserTestsCommand()
{
    return {.name = "parser-tests",
            .summary = QObject::tr("Make bad and awkward maps, and try your game's parser on each"),
            .operand = {"MAP", "", QObject::tr("A map that your game accepts")},
            .options = withMapOptions({
                outputOption("DIR", QObject::tr("The folder for the maps")),
                {"run", "COMMAND", QObject::tr("Starts your game; {map} stands for each map's path")},
                {"in", "FOLDER", QObject::tr("Where the game runs, in place of the current folder")},
                {"time-limit", "SECONDS", QObject::tr("How long the game runs on a map: 2, or 10 under valgrind")},
                {"jobs", "N", QObject::tr("How many games run at once")},
                {"valgrind", "", QObject::tr("Run the game under valgrind, and fail on leaks")},
                {"json", "", QObject::tr("Print the results as JSON")},
            }),
            .run = runParserTests};
}

} // namespace raywright
