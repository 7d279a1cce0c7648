#pragma once

#include "editor/project/snapshot.h"

namespace raywright {

/// Typing that is no map yet.
struct UnusedText {
    QString text;
    Error why;
};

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
    /// The path, or for a new level that of the map on disk that it was made from. Empty where there is neither.
    QString nearestPath() const;
};

} // namespace raywright
