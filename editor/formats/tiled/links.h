#pragma once

#include "editor/files/file_set.h"
#include "editor/syntax/tree/tree_editor.h"
#include "engine/level/geometry.h"
#include "engine/level/surface.h"

#include <functional>
#include <list>

namespace raywright {

/// Such as `ext:walls.tsx`, which is the same from any folder.
bool isUrl(const std::string& link);

/// Where the links in one file start from.
class LinkBase {
public:
    LinkBase(const QString& file, const FileSet& files);

    /// With symbolic links followed.
    const QString& folder() const { return m_real; }
    /// Tiled does not follow them: its `..` leads out of the folder as that was named. So does ours, if a file is
    /// there.
    const QString& folderFor(const std::string& link) const;
    QString pathOf(const std::string& link) const;

private:
    QString m_named;
    QString m_real;
    const FileSet* m_files;
};

/// Keeps every tileset, image, template and file property pointing at the same file from another folder.
void moveLinks(TreeEditor& editor, const Node& node, const LinkBase& from, const QString& to,
               bool isInProperty = false);

/// Reads the tilesets and templates that a map names, all within one file's limit. Their nodes live as long as this.
class LinkedFiles {
public:
    explicit LinkedFiles(FileSet& files) : m_files(&files) {}

    /// Where the file is missing or `use` throws a Fault, that becomes a warning.
    void read(const QString& path, const std::function<void(const Node& root, const LinkBase& base)>& use);
    /// From the image's header, or else the size that the map declares.
    Size sizeOf(const Surface& image, Size declared);
    Diagnostics takeNotes() { return std::move(m_notes); }

private:
    FileSet* m_files;
    std::list<std::pair<QByteArray, Node>> m_parsed;
    std::int64_t m_bytesLeft = kMaxFileBytes;
    std::int64_t m_imageBytesLeft = kMaxFileBytes;
    int m_filesLeft = 1000;
    Diagnostics m_notes;
};

} // namespace raywright
