#pragma once

#include "app/views/viewport.h"
#include "editor/images/texture_library.h"

#include <QColor>
#include <QImage>

#include <vector>

namespace raywright {

/// The cells of a map view as an image. Its cost follows the view's pixels and never the level's size, and after an
/// edit only the chunks that changed are drawn again.
class CellLayer {
public:
    struct Look {
        Viewport viewport;
        QSize size;
        QColor backdrop;
        bool gridLines = false;

        bool operator==(const Look&) const = default;
    };

    explicit CellLayer(TextureLibrary& textures) : m_textures(textures) {}

    const QImage& draw(const Level& level, const Look& look);
    /// For when a texture has changed on disk.
    void forget() { m_look = {}; }

private:
    void drawTextured(QRect pixels);
    void drawCellRow(int y, int left, int right);
    void shadeWallEdges(Area cells);
    void drawAveraged(QRect pixels);
    const QImage& thumbnail(TileIndex tile, Face face);
    QImage opaque(const QImage& picture) const;

    TextureLibrary& m_textures;
    Level m_level;
    Look m_look;
    QImage m_image;
    /// Four for each tile, by Face, made when first drawn.
    std::vector<QImage> m_thumbnails;
    std::vector<QRgb> m_averages;
};

} // namespace raywright
