#include "tests/app/cli/program.h"

#include <QProcess>

namespace raywright {

Outcome runProgram(const QString& folder, const QStringList& arguments, const QProcessEnvironment& extra,
                   const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert(extra);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(RAYWRIGHT_PROGRAM, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace raywright
