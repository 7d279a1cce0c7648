#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// The file names of the maps that are built into the program.
QStringList exampleNames();
Result<Reading> loadExample(const QString& name);

} // namespace raywright
