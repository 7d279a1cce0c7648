#pragma once

#include "editor/formats/parser_suite.h"
#include "editor/project/snapshot.h"

namespace raywright {

/// The tests of the map's format, by the rules of the game that it was read as. See SuiteFolders for the folders, which
/// here may be relative.
Result<ParserSuite> suiteFor(const Snapshot& map, const QString& outputFolder, const QString& gameFolder);

/// Puts the suite's files into its output folder, and removes those of an earlier suite. A list in that folder tells
/// which files are ours: any other, or one that was changed since, is left as it is, and its case is dropped with a
/// note.
Result<ParserSuite> writeSuite(ParserSuite suite);

} // namespace raywright
