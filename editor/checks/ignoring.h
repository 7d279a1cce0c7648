#pragma once

#include "editor/checks/findings.h"
#include "engine/level/cell_set.h"

namespace raywright {

/// The warnings of one level that the user does not want to see. A `frame` is the Level::frame of a finding's cells.
struct Ignores {
    struct Place {
        QString code;
        /// Only for a warning that has no cells to be known by.
        QString message;
        CellSet cells;
        Isometry frame;

        bool operator==(const Place&) const = default;
    };

    /// By their codes.
    QStringList kinds;
    std::vector<Place> places;

    /// These do nothing for an error.
    void ignorePlace(const Finding& finding, const Isometry& frame);
    void ignoreKind(const Finding& finding);
    /// Drops whatever hides the finding, which may be its whole kind.
    void bringBack(const Finding& finding, const Isometry& frame);

    bool operator==(const Ignores&) const = default;
};

struct SiftedFindings {
    Findings shown;
    Findings ignored;
};

/// A patch of a warning's cells is ignored while it overlaps an ignored place. So a room may change its shape, and a
/// warning that gathers many places is shown again for a new one only.
SiftedFindings sifted(Findings findings, const Ignores& ignores, const Isometry& frame);

} // namespace raywright
