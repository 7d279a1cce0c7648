#pragma once

#include "editor/files/diagnostic.h"

#include <QImage>

namespace raywright {

// Qt's reader is an optional plugin, and refuses the run-length files that most programs write.

bool looksLikeTga(const QByteArray& bytes);
Result<QImage> decodeTga(const QByteArray& bytes);

} // namespace raywright
