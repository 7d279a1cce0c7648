#pragma once

#include "editor/formats/cub/game_folder.h"
#include "editor/formats/cub/parser_tests/case_list.h"

#include <optional>

namespace raywright {

/// A sound 64 × 64 image, of the type that the extension names.
QByteArray sampleImage(const QString& extension);

/// How a map names one of the suite's own files, for the game.
QString pathToSuiteFile(const SuiteFolders& folders, const QString& name);

/// Makes the base map's image paths work both from where the game runs and from the output folder, where the editor
/// looks. A wall's image that does not exist gets a stand-in.
std::optional<Error> placeImages(CaseList& list, const CubDocument& document, const ImageFinder& finder);

} // namespace raywright
