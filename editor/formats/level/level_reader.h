#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_outline.h"
#include "engine/level/fields.h"

#include <array>
#include <set>

namespace raywright {

constexpr int kLevelFormatVersion = 1;

/// A .level file as it was read, with what the writer needs in order to edit it. Views point into the text.
struct LevelDocument {
    Reading loaded;
    std::vector<TomlPiece> outline;
    /// The `size` key's.
    std::optional<Size> declaredSize;
    /// Those of the tiles that have no entry in the file.
    std::set<char32_t> impliedSymbols;
    /// What stands between the grid's triple quotes, where it is spelled without escapes.
    std::optional<TextSpan> plainBody;
    /// The grid's rows, and the empty lines above and below them.
    std::vector<TextLine> rows;
    std::vector<TextLine> linesAbove;
    std::vector<TextLine> linesBelow;
    /// Holds the rows where they were spelled with escapes.
    std::vector<std::string> unescaped;
};

Result<LevelDocument> readLevelDocument(std::string_view toml, const QString& folder);

} // namespace raywright
