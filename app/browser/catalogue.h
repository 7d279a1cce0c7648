#pragma once

#include "editor/document/palette_import.h"
#include "editor/images/texture_library.h"

#include <QFlags>

#include <map>
#include <vector>

namespace raywright {

/// Where the image browser finds a picture.
enum class PictureSource : std::uint8_t { Level = 1, Squares = 2, Project = 4, Folder = 8, Builtin = 16, Colours = 32 };
using PictureSources = QFlags<PictureSource>;

struct Picture {
    Surface surface;
    /// The same however the path is written.
    Surface key;
    QString name;
    /// Such as a file's path. The search reads this too.
    QString origin;
    PictureSources sources;
};

using Pictures = std::vector<Picture>;

/// Named after its file, built-in texture or colour. Paths are shown from `folder`.
Picture pictureFor(const Surface& surface, PictureSources sources, const QString& folder = {});

Pictures levelPictures(const Level& level, const QString& folder);
/// The squares that are not empty, of each sheet that the level slices.
Pictures squarePictures(const Level& level, const QString& folder, TextureLibrary& textures);
/// One group first, each with the frames or views that are drawn. Skies are listed only where they are that group.
Pictures builtinPictures(BuiltinGroup first, Features draws);
Pictures colourPictures();

/// Pictures in the order of their sources, each once.
class Catalogue {
public:
    void setSource(PictureSource source, Pictures pictures) { m_sources[source] = std::move(pictures); }
    /// Those that have every word in their name or origin. A colour such as `#a04030` finds itself.
    Pictures find(PictureSources sources, const QString& words) const;

private:
    std::map<PictureSource, Pictures> m_sources;
};

} // namespace raywright
