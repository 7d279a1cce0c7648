#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "editor/checks/excerpt.h"
#include "editor/checks/findings.h"
#include "editor/formats/common/notes.h"
#include "editor/images/texture_library.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raywright {
namespace {

void printFindingsAsJson(const QString& file, const Findings& findings)
{
    QJsonArray problems;
    for (const Finding& finding : findings) {
        QJsonObject problem{
            {"code", finding.code}, {"severity", nameOf(finding.severity)}, {"message", finding.message}};
        if (finding.line > 0) {
            problem["line"] = finding.line;
            problem["column"] = std::max(finding.column, 1);
        }
        if (!finding.cells.empty()) {
            problem["x"] = finding.cells.front().x;
            problem["y"] = finding.cells.front().y;
        }
        problems.append(problem);
    }
    printResult(QJsonDocument(QJsonObject{{"file", file}, {"problems", problems}}).toJson(QJsonDocument::Compact)
                + '\n');
}

void reportWithExcerpts(const QString& file, const CheckedFile& checked)
{
    for (const Finding& finding : checked.findings) {
        Diagnostic said{finding.severity, finding.line, finding.column, finding.message};
        if (!finding.cells.empty() && finding.line == 0)
            said.message += QObject::tr(" (cell %1, %2)").arg(finding.cells.front().x).arg(finding.cells.front().y);
        said.message += " [" + finding.code + ']';
        report(said, file);
        if (!finding.cells.empty() && checked.format)
            std::fputs(printable(excerptAround(checked.level, *checked.format, finding.cells.front(), finding.line)),
                       stderr);
    }
}

Exit runCheck(const Arguments& arguments)
{
    const QStringList& files = arguments.operands;
    const bool wantsJson = arguments.has("json");
    TextureLibrary textures;
    int errors = 0;
    int warnings = 0;
    bool hasFailed = false;
    for (qsizetype done = 0; done < files.size(); ++done) {
        showProgress(QObject::tr("Checking"), done, files.size());
        const auto checked = checkFile(files[done], readOptionsOf(arguments), textures);
        showProgress({}, 0, 0);
        Findings findings = checked ? checked->findings : Findings{{checked.error()}};
        if (!checked) {
            hasFailed = true;
            findings.front().code = "unreadable";
            report(checked.error(), files[done]);
        }
        errors += countOf(findings, Severity::Error);
        warnings += countOf(findings, Severity::Warning);
        if (wantsJson)
            printFindingsAsJson(files[done], findings);
        else if (checked)
            reportWithExcerpts(files[done], *checked);
    }
    if (!wantsJson) {
        printResult(printable(
            QObject::tr("%1: %2\n")
                .arg(counted(files.size(), QObject::tr("file"), QObject::tr("files")), tallyText(errors, warnings))));
    }
    if (hasFailed)
        return Exit::Failed;
    return errors > 0 || (warnings > 0 && arguments.has("strict")) ? Exit::Refused : Exit::Done;
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .summary = QObject::tr("Find leaks and other problems in maps, by their game's rules"),
            .operand = {"FILE", "", QObject::tr("Maps in any format")},
            .operandCount = Command::Count::OneOrMore,
            .options = withMapOptions({
                {"json", "", QObject::tr("Print one line of JSON for each file")},
                {"strict", "", QObject::tr("Fail on warnings too")},
            }),
            .run = runCheck};
}

} // namespace raywright
