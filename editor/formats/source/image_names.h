#pragma once

#include "editor/files/file_set.h"
#include "editor/formats/source/dialect.h"
#include "engine/level/layer.h"

#include <QImage>

#include <functional>

namespace raywright::source {

/// An image that the code loads.
struct ImageName {
    /// Absolute: where the game finds it, or else would look.
    QString file;
    /// Between its quotes; empty for one that the code does not name.
    Span place;
    /// As the game spells it, from the folder that it runs in.
    QString spelling;
    /// Of a strip; 0 where that is not known.
    int squares = 0;
};

/// By the number of the texture. tinyraycaster's are its two strips.
using ImageNames = std::map<int, ImageName>;
constexpr int kWallStrip = 0;
constexpr int kMonsterStrip = 1;

/// The images that some code names, by what they are for. The outline must outlive it.
class ImageFinder {
public:
    ImageFinder(const Outline& outline, Dialect dialect, QString folder, const FileSet& files);

    /// With the sprites'.
    ImageNames ofWalls() const;
    /// Those of a table that is named for floors or ceilings.
    ImageNames ofPlane(Plane plane) const;
    ImageNames ofTable(std::string_view name) const;

private:
    struct Mention {
        Span place;
        QString spelling;
        /// The list or array that takes it, and its place there; empty where there is none.
        std::string_view table;
        int number = 0;
    };

    static void findTable(const Outline& outline, Mention& mention);
    ImageName imageOf(const Mention& mention) const;
    ImageNames ofTables(const std::function<bool(std::string_view)>& matches) const;

    Dialect m_dialect;
    QString m_folder;
    const FileSet& m_files;
    std::vector<Mention> m_mentions;
};

/// Null where it cannot be read.
QImage imageAt(const QString& file, FileSet& files);

/// How many textures the game has to choose from; 0 where that is not known.
int squaresOfStrip(const ImageNames& names, int strip);

} // namespace raywright::source
