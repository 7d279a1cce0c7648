#pragma once

#include "editor/project/saving.h"

namespace raywright {

/// Characters of one line. Lines and columns count from 1.
struct LineSpan {
    int line = 0;
    int column = 0;
    int length = 0;

    bool operator==(const LineSpan&) const = default;
};

/// One of a level's files as a save would leave it.
struct PendingFile {
    QString path;
    /// Its lines end in LF.
    QString text;
    /// Why there is no text.
    QString absence;
    /// The first few thousand. One of no length is where something is taken out.
    std::vector<LineSpan> changes;
    /// By a line of the file as it is now, from 0: where that line, or the one in its place, will be.
    std::vector<int> newLines;

    int lineAfterSave(int line) const;
    int lineBeforeSave(int line) const;
};

PendingFile pendingFile(const QString& path, const QByteArray& before, const QByteArray& after);

struct PendingText {
    /// The map first.
    std::vector<PendingFile> files;
    /// By the level's cells. Empty where the format cannot say.
    CellLocator locator;
    /// The user may type in the map's.
    bool isTypable = false;
    /// Set where the map's is typing that cannot be used yet.
    QString whyUnused;
};

/// Touches no file.
PendingText pendingText(const Level& level, const Snapshot& source, const Destination& destination);

} // namespace raywright
