#pragma once

#include "editor/formats/level/level_document.h"

namespace raywright {

/// The comments at the ends of the rows of a document's grids that are lists.
class RowComments {
public:
    explicit RowComments(const LevelDocument& document);

    /// The text of the document once it is patched, with each comment on the row that its own has moved to. That of a
    /// row that is gone gets a line of its own.
    std::string putInto(const LevelDocument& patched, const Isometry& move) const;

private:
    /// By the layer's name, which is empty for the walls; and by row.
    std::map<std::string, std::vector<std::string>> m_comments;
};

} // namespace raywright
