#pragma once

#include "editor/formats/format.h"
#include "engine/render/shot.h"

#include <QStringList>

namespace raywright {

/// Shows the editor until it is closed, and returns the exit code. A QApplication must exist.
int runEditor(const QStringList& files, const Binding& options);

/// Plays in a window of its own until Escape, and returns the frames, time and frames a second as a line of text.
QString playInWindow(const Shot& shot, const QString& title);

} // namespace raywright
