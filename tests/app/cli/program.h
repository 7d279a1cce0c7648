#pragma once

#include <QProcessEnvironment>

namespace raywright {

struct Outcome {
    int exit = -1;
    QByteArray out;
    QByteArray err;
};

/// Runs the built program in a folder, with no display.
Outcome runProgram(const QString& folder, const QStringList& arguments, const QProcessEnvironment& extra = {},
                   const QByteArray& input = {});

} // namespace raywright
