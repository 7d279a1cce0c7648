#pragma once

#include "editor/formats/format.h"
#include "editor/formats/parser_suite.h"

namespace raywright {

/// Fails for a map that has an error of its own, since no case made from it would test only one thing.
Result<ParserSuite> cubParserSuite(const ReadRequest& request, const SuiteFolders& folders);

} // namespace raywright
