#include "editor/parser_tests/memory_report.h"

#include "editor/formats/common/notes.h"

#include <QObject>
#include <QRegularExpression>
#include <QStringList>

namespace raywright {

std::optional<MemoryReport> memoryReportIn(const QString& output)
{
    static const QRegularExpression summary(R"(==\d+== HEAP SUMMARY:|==\d+==ERROR: LeakSanitizer)");
    static const QRegularExpression lost(R"((?:definitely lost:|indirectly lost:|SUMMARY: \w+Sanitizer:) ([\d,]+) )"
                                         R"((?:bytes|byte\(s\) leaked) in ([\d,]+))");
    static const QRegularExpression reachable(R"(still reachable: ([\d,]+) bytes)");
    static const QRegularExpression badAccess(R"(==\d+== Invalid (read|write|free))");
    if (!output.contains(summary))
        return std::nullopt;
    const auto number = [](QString digits) { return digits.remove(',').toLongLong(); };
    MemoryReport report{.badAccesses = int(output.count(badAccess))};
    for (const QRegularExpressionMatch& match : lost.globalMatch(output)) {
        report.lostBytes += number(match.captured(1));
        report.lostBlocks += number(match.captured(2));
    }
    for (const QRegularExpressionMatch& match : reachable.globalMatch(output))
        report.reachableBytes += number(match.captured(1));
    return report;
}

QString memoryText(const MemoryReport& report)
{
    QStringList parts;
    if (report.lostBlocks > 0)
        parts << counted(report.lostBytes, QObject::tr("byte lost"), QObject::tr("bytes lost"));
    if (report.badAccesses > 0)
        parts << counted(report.badAccesses, QObject::tr("bad access"), QObject::tr("bad accesses"));
    if (report.reachableBytes > 0)
        parts << counted(report.reachableBytes, QObject::tr("byte not freed"), QObject::tr("bytes not freed"));
    return parts.isEmpty() ? QObject::tr("no leaks") : parts.join(", ");
}

} // namespace raywright
