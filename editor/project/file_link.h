#pragma once

#include "editor/project/snapshot.h"

namespace raywright {

/// Where a document is saved, and what is there.
struct FileLink {
    /// Absolute; empty for a level that has never been saved.
    QString path;
    const Format* format = &ownFormat();
    /// For a copy of an example, the example's.
    Shared<Snapshot> disk;
    /// What the user has agreed that the file need not hold.
    QStringList acceptedLosses;
    /// The name to show and suggest while there is no path.
    QString suggestedName;

    static FileLink to(Snapshot snapshot);

    /// With its extension.
    QString name() const;
};

} // namespace raywright
