#pragma once

#include "app/views/cell_pictures.h"
#include "app/views/viewport.h"
#include "editor/images/texture_library.h"
#include "engine/level/clip.h"
#include "engine/world/light_map.h"

#include <QColor>
#include <QImage>

#include <memory>
#include <vector>

namespace raywright {

/// The cells of a map view as an image. Its cost follows the view's pixels and never the level's size, and after an
/// edit only the cells that changed are drawn again.
class CellLayer {
public:
    struct Look {
        Viewport viewport;
        QSize size;
        CellStyle style;

        bool operator==(const Look&) const = default;
    };

    explicit CellLayer(TextureLibrary& textures) : m_pictures(textures) {}

    const QImage& draw(const Level& level, const Look& look);
    /// For when a texture has changed on disk.
    void forget() { m_pictures.forget(); }
    /// Whether the last picture tells of heights or light by its tones.
    bool isShaded() const { return m_features.heights || m_light; }
    /// The cells whose pictures may change with these, going by the level that was last drawn.
    Area reachOf(Area changed) const;

private:
    /// Returns the cells that lamps have left or come to.
    Area followLight(const Level& level, const Look& look);
    void drawTextured(QRect pixels);
    void drawCellRow(int y, int left, int right);
    void shadeWallEdges(Area cells, const Relief& relief);
    void drawAveraged(QRect pixels);
    void drawLabels(Area cells);

    CellPictures m_pictures;
    Level m_level;
    Look m_look;
    QImage m_image;
    Features m_features;
    /// Null while no light is shown.
    std::unique_ptr<LightMap> m_light;
    std::vector<Lamp> m_lamps;
};

QImage clipPicture(CellLayer& cells, const Clip& clip, const Viewport& viewport, QSize size);

} // namespace raywright
