#pragma once

#include "editor/project/snapshot.h"

namespace raywright {

/// It is open at the first start.
inline const QString kFirstExample = QStringLiteral("yard.level");

/// The file names of the maps that are built into the program, kFirstExample first.
QStringList exampleNames();
Result<Snapshot> loadExample(const QString& name);

} // namespace raywright
