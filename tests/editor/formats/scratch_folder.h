#pragma once

#include "editor/project/map_files.h"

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

    Level open(const QString& name, const ReadOptions& options = {}) const;
    Level open(const QString& name, const QByteArray& bytes, const ReadOptions& options = {}) const;
    Written plan(const Level& level, const QString& name, const WriteOptions& options = {}) const;
    /// Plans and commits.
    Written save(const Level& level, const QString& name, const WriteOptions& options = {}) const;

private:
    QTemporaryDir m_folder;
};

/// The codes of those with that severity, sorted, with spaces between.
QString codesOf(const Diagnostics& diagnostics, Severity severity);

/// Paints a cell with the tile of a symbol.
void paint(Level& level, Cell cell, char32_t symbol);

} // namespace raywright
