#pragma once

#include "editor/project/snapshot.h"

namespace raywright {

/// The file names of the maps that are built into the program.
QStringList exampleNames();
Result<Snapshot> loadExample(const QString& name);

} // namespace raywright
