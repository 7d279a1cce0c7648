#pragma once

#include "editor/project/saving.h"

#include <QTemporaryDir>

namespace raywright {

/// A folder that goes away, with short ways to put maps through it. What a test cannot go on without is fatal.
class ScratchFolder {
public:
    QString path(const QString& name) const;
    /// Makes the folders too, and gives the path.
    QString put(const QString& name, const QByteArray& bytes) const;
    /// A 4 x 4 PNG or XPM.
    QString putImage(const QString& name, Colour colour) const;
    QByteArray get(const QString& name) const;

    /// The folder remembers what each level was read from, as a document does.
    Level open(const QString& name, const Binding& known = {}) const;
    /// Puts the file there first.
    Level open(const QString& name, const QByteArray& bytes, const Binding& known = {}) const;
    /// What a level, or one that it was edited from, was last read from or saved to. Empty for any other level.
    const Snapshot& snapshotOf(const Level& level) const;

    /// In the format that the name suggests, unless one is named.
    Result<SavePlan> tryPlan(const Level& level, const QString& name, const WriteOptions& options = {},
                             const QString& format = {}) const;
    SavePlan plan(const Level& level, const QString& name, const WriteOptions& options = {},
                  const QString& format = {}) const;
    /// Plans and commits.
    SavePlan save(const Level& level, const QString& name, const WriteOptions& options = {},
                  const QString& format = {}) const;

private:
    QTemporaryDir m_folder;
    /// By the identity of the void tile, which no edit changes.
    mutable std::map<Identity, Snapshot> m_snapshots;
};

/// The codes of those with that severity, sorted, with spaces between.
QString codesOf(const Diagnostics& diagnostics, Severity severity);

/// Paints a cell with the tile of a symbol.
void paint(Level& level, Cell cell, char32_t symbol);

} // namespace raywright
