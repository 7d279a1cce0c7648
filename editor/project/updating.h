#pragma once

#include "editor/project/snapshot.h"
#include "engine/level/merge.h"
#include "engine/level/splice.h"

namespace raywright {

/// A level after other programs have changed its files.
struct Update {
    Snapshot snapshot;
    /// With both their changes and the user's, whose win where they conflict.
    Level level;
    /// What both have changed, a sentence each.
    Diagnostics conflicts;
    /// The same with the other program's winning, where there are conflicts.
    std::optional<Level> theirWay;
    /// And the text that goes with that, where the user has typed in it.
    std::optional<QByteArray> theirText;
    /// To be made in every other version of the level before it is merged with this one.
    std::vector<Splice> splices;
    /// The files hold the level already.
    bool isSaved = false;
    /// Without its folder: the first of the files that have changed.
    QString fileName;
};

/// For any newer reading of the same map.
Update updateTo(Snapshot newer, const Level& level, const Snapshot& known);
/// Nothing where the files are as they were known to be. What `files` supposes stands in for the disk.
Result<std::optional<Update>> updateFromDisk(const Level& level, const Snapshot& known, const FileSet& files = {});

} // namespace raywright
