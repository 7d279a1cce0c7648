#pragma once

#include "editor/formats/format.h"
#include "editor/project/cell_pairs.h"

namespace raywright {

/// The code of the loss for cells that are left out or wrong, and not merely turned into what the format has.
constexpr QLatin1StringView kLostCells("lost-cells");
/// That of the note for game settings that the file has no place for.
constexpr QLatin1StringView kLostSettings("lost-settings");

/// A level, and what it reads back as once it is written.
struct ReadBack {
    const Level& level;
    /// With the identities of the level's things.
    const Level& read;
    const Written& written;
    /// The tiles of both, cell by cell.
    std::span<const CellPair> cells;
    WritePurpose purpose = WritePurpose::Save;
    /// The file is the level's own, so what it keeps against the user's wish is a loss too.
    bool isOwn = false;
    /// What the file held before. A palette entry that it only offered may go unmissed.
    const Level* before = nullptr;
    /// The level before the user's edits. So may an entry that it had already.
    const Level* unedited = nullptr;
};

/// Each way in which the two differ. What a game would miss is a Warning, and what only the editor shows a Note.
Diagnostics lossesOf(const ReadBack& back);

} // namespace raywright
