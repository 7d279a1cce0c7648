#pragma once

#include "editor/files/file_set.h"
#include "editor/formats/source/dialect.h"

#include <QImage>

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

ImageNames findImageNames(const Outline& outline, Dialect dialect, const QString& folder, const FileSet& files);

/// Null where it cannot be read.
QImage imageAt(const QString& file, FileSet& files);

/// How many textures the game has to choose from; 0 where that is not known.
int squaresOfStrip(const ImageNames& names, int strip);

} // namespace raywright::source
