#pragma once

#include "app/cli/command.h"
#include "editor/files/diagnostic.h"

#include <QByteArray>

namespace raywright {

/// Without control characters, so that a map's text cannot steer the terminal.
QByteArray printable(QString text);

/// Writes to standard output, adding no newline.
void printResult(const QByteArray& text);

/// Writes `file:line:column: severity: message` to standard error.
void report(const Diagnostic& diagnostic, const QString& file);
void report(const Diagnostics& diagnostics, const QString& file);

/// These report, and give Exit::Failed.
Exit fail(const Error& error, const QString& file);
Exit failUsage(const QString& message);

/// Shows how far long work is, where standard error is a terminal. The line goes when `done` reaches `total`.
void showProgress(const QString& what, qint64 done, qint64 total);

} // namespace raywright
