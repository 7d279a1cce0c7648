#pragma once

#include "editor/formats/common/companions.h"

namespace raywright {

/// Finds or makes the image files that Tiled shows. It draws each at its own size and reads few types, so any picture
/// that is not already a plain file of the map's tile size is copied into a folder beside the map.
class TilePictures {
public:
    TilePictures(const WriteRequest& request, Size tileSize);

    Size size() const { return {m_size.width(), m_size.height()}; }
    /// An image surface for a whole file: the same one, where that serves. One that is not set gives a clear picture.
    Surface fileFor(const Surface& surface);
    void moveInto(Written& written);

private:
    const WriteRequest& m_request;
    QSize m_size;
    Companions m_companions;
    std::map<Surface, Surface> m_made;
};

} // namespace raywright
