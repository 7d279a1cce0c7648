#pragma once

#include "editor/formats/cub/cub_document.h"

#include <functional>

namespace raywright {

// What lies round a map. None of it becomes one of the map's own files, and all of it is read only up to a limit.

/// By its name or its folder's, it is a map that a parser should refuse.
bool isNamedAsFailingTest(const QString& mapPath);
/// The other maps in its folder, but not such ones.
std::vector<CubDocument> siblingsOf(const QString& mapPath);

/// The game's own files with one of those suffixes, without its libraries.
void forEachCodeFile(const QString& mapPath, std::string_view suffixes,
                     const std::function<void(const QString& path, const QByteArray&)>& visit);

} // namespace raywright
