#pragma once

#include "editor/formats/level/level_document.h"

namespace raywright {

/// The comments among the rows of a document's grids that are lists.
class RowComments {
public:
    explicit RowComments(const LevelDocument& document);

    /// The text of the document once it is patched, with each comment by the row that its own has moved to. That of a
    /// row that is gone gets a line of its own, below the rows.
    std::string putInto(const LevelDocument& patched, const Isometry& move) const;

    struct OfRow {
        /// Whole lines.
        std::string above;
        std::string tail;
    };

    struct OfList {
        std::vector<OfRow> rows;
        std::string below;
    };

private:
    /// By the layer's name, which is empty for the walls.
    std::map<std::string, OfList> m_lists;
};

} // namespace raywright
