#pragma once

#include "editor/formats/format.h"

#include <QImage>

namespace raywright {

/// From whatever folder each is named.
bool namesSamePixels(const Surface& a, const Surface& b);

/// The pixels that a file holds of the images that it names. Such a file may be used where its images are not. The
/// level then shows the pixels as embedded images, and the file goes on naming them as it did.
class HeldPictures {
public:
    /// For reading.
    HeldPictures() = default;
    explicit HeldPictures(const WriteRequest& request);

    /// Whether it is worth reading a surface's pixels.
    bool wants(const Surface& named) const;
    void add(const Surface& named, const QImage& pixels);

    /// With an embedded image in the place of each that is missing, and back.
    Level shownIn(Level level) const;
    Level namedIn(Level level) const;

    /// Null where the image itself can be had, or the file does not hold it either.
    QImage imageOf(const Surface& named) const;
    /// Says that either form of a picture reads back as the other.
    void addCopies(Written& written, const QString& path) const;

private:
    struct Picture {
        QImage pixels;
        Surface embedded;
        bool isMissing = false;
    };

    /// An image may have come back since the file was read.
    bool m_wantsAll = false;
    /// Those of the level that is written.
    std::vector<Surface> m_surfaces;
    std::map<Surface, Picture> m_pictures;
};

} // namespace raywright
