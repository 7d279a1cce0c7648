#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "editor/document/edit_steps.h"
#include "editor/document/saver.h"
#include "editor/project/losses.h"
#include "editor/syntax/text.h"
#include "editor/syntax/unified_diff.h"

#include <QDir>
#include <QTextStream>

namespace raywright {
namespace {

QStringList stepsOf(const Arguments& arguments)
{
    QStringList steps;
    for (const QString& operand : arguments.operands.mid(1))
        steps << (operand == "-" ? QTextStream(stdin).readAll().split('\n') : QStringList(operand));
    return steps;
}

std::optional<Error> printDiff(const SavePlan& plan)
{
    for (const OutputFile& file : plan.changedFiles()) {
        const QByteArray before = plan.expected.bytesOf(file.path);
        const std::string name = QDir::current().relativeFilePath(file.path).toStdString();
        printResult(QByteArray::fromStdString(
            unifiedDiff(viewOf(before), viewOf(file.bytes), before.isEmpty() ? "/dev/null" : name, name)));
    }
    return std::nullopt;
}

Exit runEdit(const Arguments& arguments)
{
    const QString& file = arguments.file();
    const auto opened = openFile(arguments);
    if (!opened)
        return Exit::Failed;
    Document document(opened->level, FileLink::to(*opened));
    for (const QString& step : stepsOf(arguments)) {
        if (const auto error = makeStep(document, step))
            return fail({.message = QObject::tr("step \"%1\": %2").arg(step.trimmed(), error->message)}, file);
    }

    const bool isForced = arguments.has("force");
    const bool isDry = arguments.has("dry-run");
    const auto reportNotes = [&](const SavePlan& plan) {
        report(plan.notes, file);
        // A diff stays one that `patch` can read.
        std::fputs(printable(plan.toPaste), isDry ? stderr : stdout);
    };
    const auto settle = [&](const Diagnostics& conflicts) {
        for (const Diagnostic& conflict : conflicts)
            report({.severity = Severity::Warning,
                    .message = QObject::tr("another program has changed this too: %1").arg(conflict.message)},
                   file);
        return isForced ? std::optional(Side::Mine) : std::nullopt;
    };
    const auto accepts = [&](const SavePlan& plan) {
        if (!isForced)
            reportNotes(plan);
        return isForced;
    };
    const auto saved = saveDocument(document, {opened->path, opened->format},
                                    {planAtOnce, settle, accepts, isDry ? printDiff : commitSave});
    if (!saved) {
        report({.message = QObject::tr("nothing was written; --force writes all that can be written")}, file);
        return Exit::Refused;
    }
    if (!*saved) {
        report(saved->error(), file);
        return saved->error().code == kUnwritableLevel ? Exit::Refused : Exit::Failed;
    }
    const SavePlan& plan = **saved;
    reportNotes(plan);
    if (!isDry)
        report(plan.fileNotes(), file);
    if (std::ranges::count(plan.notes, kLostCells, &Diagnostic::code) == 0)
        return Exit::Done;
    report({.message = QObject::tr("the edit to the grid was left out")}, file);
    return Exit::Refused;
}

} // namespace

Command editCommand()
{
    return {.name = "edit",
            .summary = QObject::tr("Change a map step by step, and save it as the window would"),
            .rest = Option{"STEP", "",
                           QObject::tr("Each in quotes, or - to read them from standard input: %1")
                               .arg(stepForms().join(", "))},
            .options = withMapOptions({
                {"dry-run", "", QObject::tr("Write nothing, and print the changes as a unified diff")},
                {"force", "", QObject::tr("Write all that can be written, even if something is lost")},
            }),
            .run = runEdit};
}

} // namespace raywright
