#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// Each entry's text is a TOML text of its own, with the file's `format` and a list of one.
Result<Reading> readLevel(const ReadRequest& request);

CellLocator levelLocator(const ReadRequest& request);

} // namespace raywright
