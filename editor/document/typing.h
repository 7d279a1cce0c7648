#pragma once

#include "editor/document/document.h"

namespace raywright {

/// Whether the user may type in the map's own text.
bool canBeTypedIn(const FileLink& file);

/// One undo step: changes the text that a save would write, and gives the level what that text then says.
std::optional<Error> retype(Document& document, const QString& name, const TextChange& change,
                            const QString& mergeKey = {});

/// For text whose lines all end in LF. The file keeps its encoding, and each line that stays keeps its ending.
TextChange changeToPlainText(const QString& text);

} // namespace raywright
