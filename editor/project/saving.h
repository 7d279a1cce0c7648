#pragma once

#include "editor/project/snapshot.h"
#include "engine/level/merge.h"

namespace raywright {

struct Destination {
    QString path;
    const Format* format = nullptr;
    WriteOptions options;
    /// Who wins where the user and another program have changed the same thing.
    Side winner = Side::Mine;
};

/// All that a save or an export would do. Its notes include the losses.
struct SavePlan : Written {
    /// The level with what other programs have changed in its files meanwhile.
    Level level;
    /// The files before and after; `before` only where other programs have changed them.
    std::optional<Snapshot> before;
    Snapshot after;
    Diagnostics conflicts;
    /// The files will hold the level: there is no loss above a note.
    bool holdsLevel = false;
    /// What the disk must still hold for the plan to be made.
    FileSet expected;

    /// The absolute paths of the files that change, the map last.
    QStringList changedFiles() const;
    /// The images from outside the map's folder whose pixels go into those files.
    QStringList copiedImages() const;
};

/// The one way to write a level: merge with the disk, patch, read back and compare. `source` is what the level was read
/// from, if anything. Touches no file.
Result<SavePlan> planSave(const Level& level, const Snapshot& source, const Destination& destination,
                          TextureLibrary& textures);

/// The code of the error for a plan whose files have changed since it was made. Nothing is written; plan again.
constexpr QLatin1StringView kOutdatedPlan("changed-on-disk");
/// Leaves each file wholly old or wholly new, the map last. A file that would not change is not rewritten.
std::optional<Error> commitSave(const SavePlan& plan);

/// The first step of a plan, for a level whose files may have changed. Nothing where they have not.
struct Update {
    Snapshot snapshot;
    Merged merged;
};
Result<std::optional<Update>> updateFromDisk(const Level& level, const Snapshot& known, Side winner = Side::Mine);

/// The second step alone, on the files as they were last read.
Result<Written> patched(const Level& level, const Snapshot& source, const Destination& destination,
                        TextureLibrary& textures);

} // namespace raywright
