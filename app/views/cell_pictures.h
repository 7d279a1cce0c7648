#pragma once

#include "app/widgets/thumbnails.h"
#include "editor/document/layer_choice.h"
#include "editor/images/texture_library.h"
#include "engine/games/game.h"

#include <QColor>
#include <QImage>

#include <unordered_map>

namespace raywright {

enum class CellText : std::uint8_t { None, Symbols, Numbers };

/// How a map shows cells, wherever it is scrolled to.
struct CellStyle {
    QColor backdrop;
    bool gridLines = false;
    CellText text = CellText::None;
    LayerChoice layers;
    bool light = false;

    bool operator==(const CellStyle&) const = default;
};

/// The picture of each kind of cell at one size, made when it is first asked for.
class CellPictures {
public:
    static constexpr int kLeastSideForShapes = 6;

    explicit CellPictures(TextureLibrary& textures) : m_textures(textures) {}

    /// False where the pictures made so far no longer hold.
    bool update(const Level& level, const CellStyle& style, int side);
    void forget() { m_side = 0; }

    const LayerChoice& layers() const { return m_style.layers; }
    const Game& game() const { return m_game; }
    /// The floors or the ceilings, where the level has the layer and it shows.
    const Layer* ground() const { return m_ground; }
    /// Those that are drawn as labels over the cells, the one in hand last.
    const std::vector<const Layer*>& labelled() const { return m_labelled; }

    /// Opaque. `value` is the ground's.
    const QImage& picture(TileIndex tile, TileIndex value, Face face);
    QRgb average(TileIndex tile, TileIndex value);
    /// Clear where the cell shows through. `layer` is a place in labelled().
    const QImage& label(std::size_t layer, TileIndex value);

private:
    void findLayers();
    Plane plane() const { return m_style.layers.active.plane().value_or(Plane::Floor); }
    /// A thin wall is only its floor where there is room to draw its line over that.
    enum class Shapes : std::uint8_t { Blocks, Own };
    QImage drawn(TileIndex index, TileIndex value, Face face, int side, Shapes shapes) const;
    QImage shapeOf(TileIndex index, Face face, int side, const Ground& ground, Shapes shapes) const;
    void addText(QImage& picture, const Tile& tile, TileIndex value) const;

    TextureLibrary& m_textures;
    Level m_level;
    Game m_game;
    CellStyle m_style;
    int m_side = 0;
    const Layer* m_ground = nullptr;
    std::vector<const Layer*> m_labelled;
    std::unordered_map<std::uint64_t, QImage> m_pictures;
    std::unordered_map<std::uint64_t, QImage> m_labels;
    /// By tile, and then by value; 0 until it is known.
    std::vector<std::vector<QRgb>> m_averages;
};

} // namespace raywright
