#pragma once

#include "editor/formats/cub/cub_document.h"

#include <QSize>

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
GameFolder gameFolderFor(const QString& mapPath, const CubDocument& original, const FileSet& files);

/// The extensions of the images that the game in a folder can load, by the library that its Makefile names.
QStringList imageTypesOfGame(const QString& root);
/// The one size that the game's code gives its textures, as in `#define TEX_SIZE 64`; empty where it gives none.
QSize textureSizeInCode(const QString& mapPath);
/// That of the walls of the map and its siblings where they mostly agree, or else the code's. Empty where any will do.
QSize wallSizeOfGame(const QString& mapPath, const CubDocument& original, const FileSet& files);
QSize sizeOfImageFile(const QString& path);
/// Whether an image is not of the type that its name says.
bool holdsAnotherType(const QString& path);

/// Whether a path is the folder or lies below it.
bool isInside(const QString& path, const QString& folder);
/// Most parsers end a path at its first space.
bool hasSpace(const QString& path);

} // namespace raywright
