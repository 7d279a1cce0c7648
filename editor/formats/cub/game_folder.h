#pragma once

#include "editor/formats/cub/cub_document.h"

namespace raywright {

/// Finds a map's images as its game would: a path starts from where the game runs, which is the map's folder or one
/// above it.
class ImageFinder {
public:
    ImageFinder(const CubDocument& document, const QString& mapPath, const FileSet& files);

    /// One that is not found starts from runFolder().
    Surface imageAt(std::string_view path) const;
    /// Where the file's first image that exists was found from, or else a guess.
    const QString& runFolder() const { return m_runFolder; }
    /// That image's absolute path, if there is one.
    const QString& firstImage() const { return m_firstImage; }

private:
    QString folderHolding(const QString& path) const;

    const FileSet& m_files;
    QString m_mapFolder;
    QString m_runFolder;
    QString m_firstImage;
};

/// Where and how a game keeps its images.
struct GameFolder {
    QString root;
    QString images;
    /// "xpm" or "png".
    QString imageExtension;
};

/// For a map about to be written: from the map itself, the one that it replaces, its neighbours, or the Makefile.
GameFolder gameFolderFor(const WriteRequest& request, const CubDocument& original);

/// Whether a path is the folder or lies below it.
bool isInside(const QString& path, const QString& folder);
/// Most parsers end a path at its first space.
bool hasSpace(const QString& path);

} // namespace raywright
