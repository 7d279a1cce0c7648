#include "editor/parser_tests/verdict.h"

#include <QObject>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <map>

namespace raywright {
namespace {

using End = Observation::End;

struct Ruling {
    Verdict verdict;
    QString reason;
};

/// Empty for a signal that is no crash. The numbers are the same on Linux and macOS, apart from the bus error.
QString crashNameOf(int signal)
{
    switch (signal) {
    case 4:
        return QObject::tr("an illegal instruction");
    case 6:
        return QObject::tr("an abort, as after a double free");
    case 7:
        return QObject::tr("a bus error");
    case 8:
        return QObject::tr("a division by zero");
    case 11:
        return QObject::tr("a segmentation fault");
    default:
        return {};
    }
}

QString whyCrashed(const Observation& seen)
{
    constexpr int kShellSignalBase = 128;
    static const QRegularExpression fatal(R"(ERROR: AddressSanitizer: [\w-]+|X Error of failed request.*)");
    if (const auto match = fatal.match(seen.output); match.hasMatch())
        return QObject::tr("It printed “%1”.").arg(match.captured().simplified());
    const QString name = seen.end == End::Signalled ? crashNameOf(seen.code)
                         : seen.end == End::Exited  ? crashNameOf(seen.code - kShellSignalBase)
                                                    : QString();
    if (!name.isEmpty())
        return QObject::tr("It ended with %1.").arg(name);
    return seen.end == End::Signalled ? QObject::tr("It was ended by signal %1.").arg(seen.code) : QString();
}

bool saysError(const QString& output)
{
    // Not as part of a path, which a game may print.
    static const QRegularExpression word(R"((?<![\w/])Error(?![\w/]))");
    return output.contains(word);
}

Ruling rulingOnRunning(const Observation& seen, const Observation* control)
{
    const QString remark =
        saysError(seen.output) ? ' ' + QObject::tr("It printed “Error”, but did not exit.") : QString();
    if (const QString why = whyHung(seen, control); !why.isEmpty())
        return {Verdict::Hung, why + remark};
    return {Verdict::Accepted, (seen.hasDisplay ? QObject::tr(
                                    "Its window was still open at the time limit. If it loads slowly, raise the limit.")
                                                : QObject::tr("It was still running at the time limit. No window was "
                                                              "seen, so it may also have hung."))
                                   + remark};
}

Ruling rulingOnExit(const Observation& seen, const Observation* control)
{
    static const QRegularExpression alone("^Error$", QRegularExpression::MultilineOption);
    if (saysError(seen.output)) {
        QString reason = QObject::tr("It printed “Error” and exited with code %1.").arg(seen.code);
        if (!seen.output.contains(alone))
            reason += ' ' + QObject::tr("The subject wants “Error” on a line of its own.");
        return {Verdict::Refused, reason};
    }
    // A program that only parses ends well on a good map. LeakSanitizer changes its exit code.
    const bool endsOnGoodMaps = !control || control->end == End::Exited;
    const bool isSanitized = seen.output.contains("ERROR: LeakSanitizer");
    if (endsOnGoodMaps && (seen.code == 0 || (isSanitized && (!control || control->code == seen.code))))
        return {Verdict::Accepted, QObject::tr("It ended by itself, and did not print “Error”.")};
    if (isSanitized)
        return {Verdict::RefusedWithoutError,
                QObject::tr("It leaked, and LeakSanitizer drops what printf still holds. Fix the leak first.")};
    static const QRegularExpression otherCase(R"(\b(ERROR|error)\b)");
    if (const auto match = otherCase.match(seen.output); match.hasMatch())
        return {Verdict::RefusedWithoutError,
                QObject::tr("It printed “%1”. The subject wants “Error”.").arg(match.captured())};
    return {Verdict::RefusedWithoutError,
            QObject::tr("It exited with code %1, and did not print “Error”.").arg(seen.code)};
}

Ruling rulingOn(const Observation& seen, const Observation* control)
{
    if (seen.end == End::NotStarted)
        return {Verdict::Crashed, QObject::tr("It could not be started.")};
    if (seen.end == End::OutOfMemory)
        return {Verdict::Hung, QObject::tr("It took more and more memory, and was stopped.")};
    if (const QString why = whyCrashed(seen); !why.isEmpty())
        return {Verdict::Crashed, why};
    return seen.end == End::StillRunning ? rulingOnRunning(seen, control) : rulingOnExit(seen, control);
}

bool isAsExpected(const CaseResult& result)
{
    return result.verdict == (result.test.isValid ? Verdict::Accepted : Verdict::Refused);
}

} // namespace

bool CaseResult::hasFailed() const
{
    return verdict != Verdict::Skipped && (!isAsExpected(*this) || (memory && !memory->isClean()));
}

QString whyHung(const Observation& seen, const Observation* control)
{
    constexpr qint64 kFloodBytes = 4 << 20;
    if (control && control->end == End::Exited && !seen.hasDisplay)
        return QObject::tr("It did not end, as it does with your own map.");
    if (control && control->hasDisplay && !seen.hasDisplay)
        return QObject::tr("It did not end, and never opened a window.");
    // Some games never wait, even on a good map.
    if (seen.isBusy && (control ? !control->isBusy : !seen.hasDisplay))
        return QObject::tr("It kept computing, and drew nothing: an endless loop, or very slow code.");
    if (control && seen.printedBytes > kFloodBytes + 10 * control->printedBytes)
        return QObject::tr("It kept printing, without end.");
    return {};
}

CaseResult judged(const ParserCase& test, const Observation& seen, const Observation* control)
{
    // Make and valgrind have their own use for the word "Error".
    static const QRegularExpression others(R"(^(g?make(\[\d+\])?: \*\*\*|==\d+== ).*$)",
                                           QRegularExpression::MultilineOption);
    Observation own = seen;
    own.output.remove(others);
    const Ruling ruling = rulingOn(own, control);
    const bool endedInOrder = seen.end == End::Exited && ruling.verdict != Verdict::Crashed;
    return {test, ruling.verdict, ruling.reason, seen.output,
            endedInOrder ? memoryReportIn(seen.output) : std::nullopt};
}

QString nameOf(Verdict verdict)
{
    static const QStringList names{"refused", "refused-without-error", "accepted", "crashed", "hung", "skipped"};
    return names[int(verdict)];
}

QString verdictText(Verdict verdict)
{
    const QStringList texts{QObject::tr("refused"),  QObject::tr("refused without “Error”"),
                            QObject::tr("accepted"), QObject::tr("crashed"),
                            QObject::tr("hung"),     QObject::tr("skipped")};
    return texts[int(verdict)];
}

QString expectationText(const ParserCase& test)
{
    return verdictText(test.isValid ? Verdict::Accepted : Verdict::Refused);
}

QString resultsText(std::span<const CaseResult> results)
{
    std::map<QString, int> failures;
    for (const CaseResult& result : results) {
        if (result.hasFailed())
            ++failures[isAsExpected(result) ? QObject::tr("with memory faults") : verdictText(result.verdict)];
    }
    const auto failed = std::ranges::count_if(results, &CaseResult::hasFailed);
    const auto skipped = std::ranges::count(results, Verdict::Skipped, &CaseResult::verdict);
    QString text = QObject::tr("%1 passed, %2 failed").arg(std::ssize(results) - failed - skipped).arg(failed);
    QStringList kinds;
    for (const auto& [kind, count] : failures)
        kinds << QString::number(count) + ' ' + kind;
    if (!kinds.isEmpty())
        text += " (" + kinds.join(", ") + ')';
    return skipped == 0 ? text : QObject::tr("%1, %2 skipped").arg(text).arg(skipped);
}

int urgencyOf(const CaseResult& result)
{
    if (!result.hasFailed())
        return result.verdict == Verdict::Skipped ? 4 : 3;
    if (result.verdict == Verdict::Crashed || result.verdict == Verdict::Hung)
        return 0;
    return isAsExpected(result) || result.verdict == Verdict::RefusedWithoutError ? 2 : 1;
}

} // namespace raywright
