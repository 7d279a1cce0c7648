#pragma once

#include "engine/level/clip.h"

#include <QMimeData>

#include <memory>
#include <optional>

namespace raywright {

/// For the clipboard: the clip itself for this editor, a .level for another, and plain rows for a text editor.
std::unique_ptr<QMimeData> mimeDataOf(const Clip& clip);
/// Plain rows are read in the symbols or, where commas part them, the numbers of the level that they are pasted into.
std::optional<Clip> clipFrom(const QMimeData& data, const Level& target);

} // namespace raywright
