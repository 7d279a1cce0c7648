#pragma once

#include "editor/files/diagnostic.h"
#include "engine/diagnosis/their_frame.h"

#include <QByteArray>

namespace raywright {

/// The first whole frame in what a game printed: a line for each screen column, perhaps among other lines.
/// docs/find-a-bug.md lists the fields.
Result<TheirColumns> parseColumnTable(const QByteArray& bytes);

} // namespace raywright
