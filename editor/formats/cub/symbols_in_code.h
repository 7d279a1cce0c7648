#pragma once

#include "editor/formats/binding.h"

#include <optional>

namespace raywright {

/// What a cub3D game's C code shows of one symbol.
struct SymbolInCode {
    /// Where it is listed or compared with a cell.
    FilePlace place;
    /// The code that runs for it, and the names of its constants.
    QStringList branches;
    std::optional<SymbolMeaning> meaning;
};

/// Those beyond the subject's, in the map's repository.
std::map<char32_t, SymbolInCode> symbolsInCode(const QString& mapPath);

/// What a key, a path or a piece of code says that a thing is.
std::optional<SymbolMeaning> meaningInWords(std::string_view words);

} // namespace raywright
