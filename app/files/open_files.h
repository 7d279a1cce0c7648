#pragma once

#include "app/shell.h"

namespace raywright {

/// Opens the files named or, without any, those that were open last time. The first run opens an example.
void openAtStart(Shell& shell, const QStringList& paths, const Binding& options);
void rememberOpenFiles(const Workspace& workspace);

/// Maps open in tabs. Images and folders go into the palette.
void openDropped(Shell& shell, const QStringList& paths);

} // namespace raywright
