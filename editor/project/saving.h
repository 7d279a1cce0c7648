#pragma once

#include "editor/project/updating.h"

namespace raywright {

struct Destination {
    QString path;
    const Format* format = nullptr;
    WriteOptions options;
    /// What the user has said about a file that is exported into.
    Binding known;
};

/// All that a save or an export would do. Its notes include the losses.
struct SavePlan : Written {
    /// The level with what other programs have changed in its files meanwhile.
    Level level;
    /// Where other programs have changed them, with any conflicts, which the user is to settle first.
    std::optional<Update> update;
    Snapshot after;
    /// The destination is the map that the level was read from.
    bool isOwnFile = false;
    /// The files will hold the level: there is no loss above a note.
    bool holdsLevel = false;
    /// What the disk must still hold for the plan to be made.
    FileSet expected;

    /// The map last.
    std::vector<OutputFile> changedFiles() const;
    /// The images from outside the map's folder whose pixels go into those files.
    QStringList copiedImages() const;
    /// Notes that name all of both, apart from the map.
    Diagnostics fileNotes() const;
};

/// The code of the error for a file that exists and cannot be edited. WriteOptions::replacesFile gets past it.
constexpr QLatin1StringView kUnreadableTarget("unreadable-target");
/// That of the error for a level that the format cannot take at all.
constexpr QLatin1StringView kUnwritableLevel("unwritable");
/// That of a writer's warning that it changes a value which rests on an unsure fact.
constexpr QLatin1StringView kUnsureValue("unsure");
/// The one way to write a level: merge with the disk, patch, read back and compare. `source` is what the level was read
/// from, if anything. Touches no file.
Result<SavePlan> planSave(const Level& level, const Snapshot& source, const Destination& destination,
                          TextureLibrary& textures);

/// The code of the error for a plan whose files have changed since it was made. Nothing is written; plan again.
constexpr QLatin1StringView kOutdatedPlan("changed-on-disk");
/// Leaves each file wholly old or wholly new, the map last. A file that would not change is not rewritten.
std::optional<Error> commitSave(const SavePlan& plan);

/// The patch alone, on the files as they were last read.
Result<Written> patched(const Level& level, const Snapshot& source, const Destination& destination,
                        TextureLibrary& textures);

} // namespace raywright
