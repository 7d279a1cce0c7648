#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// Reads a map in any format, recognised by content and extension. The level's origin names the format.
Result<Loaded> openMap(const QString& path, const ReadOptions& options = {});
/// The same, for bytes that are in memory.
Result<Loaded> readMap(const ReadRequest& request);

/// The format in which readMap() would take a file; null where there is none.
const Format* formatForInput(const QString& path, const QByteArray& bytes);

/// The format in which to write a path: by its extension where that settles it, by the content of a source file that
/// is there, and otherwise by the level.
Result<const Format*> formatForOutput(const QString& path, const Level& level);

/// What writing the level would put on disk, and what would be lost. Touches no file.
Result<Written> planWrite(const Level& level, const Format& format, const QString& path, TextureLibrary& textures,
                          const WriteOptions& options = {});
/// Leaves each file wholly old or wholly new, the map last. A file that would not change is not rewritten.
std::optional<Error> commitWrite(const Written& written);

} // namespace raywright
