#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// What a map's files held when they were last read or written. A document has one, outside its history: nothing else
/// knows what is on disk.
struct Snapshot : Reading {
    /// After a recovery: where the level may differ from these files through another program's work, not the user's.
    enum class Doubt : std::uint8_t { None, Scene, All };

    /// Absolute; empty for a level that came from no file.
    QString path;
    FileSet files;
    /// The level that was saved, with what other programs have changed since. A file may round it or name its parts
    /// otherwise, and that is no edit of the user's.
    std::optional<Level> saved;
    Doubt doubt = Doubt::None;
    /// The map's text with what the user has typed into it and not saved. A save writes the level over this.
    std::optional<QByteArray> typed;

    const Level& meant() const { return saved ? *saved : level; }
    QByteArray bytes() const { return files.bytesOf(path); }
    QByteArray text() const { return typed.value_or(bytes()); }
    void setText(const QByteArray& text) { typed = text == bytes() ? std::nullopt : std::optional(text); }
};

/// Reads a map in any format, recognised by content and extension, with what its project file says of it.
Result<Snapshot> openMap(const QString& path, const Binding& known = {}, FileSet files = {});
/// The same, as if the file held these bytes.
Result<Snapshot> readMap(const QByteArray& bytes, const QString& path, const Binding& known = {});
/// The same, in one format or its sisters.
Result<Snapshot> openMapAs(const Format& format, const QString& path, const Binding& told, FileSet files = {});

/// What to read its files by when they have changed, the project file among them.
Binding toldApartFromProject(const Snapshot& snapshot);

/// Keeps the entries of the older one's things that the newer has not recognised.
void keepFormerEntries(Snapshot& newer, const Snapshot& older);

/// The format in which openMap() would take a file; null where there is none.
const Format* formatForInput(const QString& path, const QByteArray& bytes);
/// The format in which to write a path: by the content of a file that is there, by its extension where that settles
/// it, and otherwise by the level's own format or game.
Result<const Format*> formatForOutput(const QString& path, const Level& level, const Format* own = nullptr);

} // namespace raywright
