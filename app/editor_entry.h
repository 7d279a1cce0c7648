#pragma once

#include "editor/formats/format.h"

#include <QStringList>

namespace raywright {

/// Shows the editor until it is closed, and returns the exit code. A QApplication must exist.
int runEditor(const QStringList& files, const ReadOptions& options);

} // namespace raywright
