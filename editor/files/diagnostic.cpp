#include "editor/files/diagnostic.h"

#include <algorithm>

namespace raywright {

QString nameOf(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

bool hasAny(const Diagnostics& diagnostics, Severity severity)
{
    return std::ranges::find(diagnostics, severity, &Diagnostic::severity) != diagnostics.end();
}

QString describe(const Diagnostic& diagnostic, const QString& file)
{
    QString place = file;
    if (diagnostic.line > 0)
        place += ':' + QString::number(diagnostic.line) + ':' + QString::number(std::max(diagnostic.column, 1));
    return place + ": " + nameOf(diagnostic.severity) + ": " + diagnostic.message;
}

} // namespace raywright
