#include "app/cli/console.h"

#include <cstdio>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace raywright {

QByteArray printable(QString text)
{
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != '\n' && letter != '\t')
            letter = QChar::ReplacementCharacter;
    }
    return text.toLocal8Bit();
}

void printResult(const QByteArray& text)
{
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void report(const Diagnostic& diagnostic, const QString& file)
{
    std::fprintf(stderr, "%s\n", printable(describe(diagnostic, file)).constData());
}

void report(const Diagnostics& diagnostics, const QString& file)
{
    for (const Diagnostic& diagnostic : diagnostics)
        report(diagnostic, file);
}

Exit fail(const Error& error, const QString& file)
{
    report(error, file);
    return Exit::Failed;
}

Exit failUsage(const QString& message)
{
    return fail({.message = message}, "raywright");
}

void showProgress([[maybe_unused]] const QString& what, [[maybe_unused]] qint64 done, [[maybe_unused]] qint64 total)
{
#ifdef Q_OS_UNIX
    if (::isatty(STDERR_FILENO) == 0)
        return;
    std::fputs("\r\033[K", stderr);
    if (done < total)
        std::fprintf(stderr, "%s %lld/%lld", printable(what).constData(), done, total);
#endif
}

} // namespace raywright
