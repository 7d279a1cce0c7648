#pragma once

#include "engine/render/picking.h"
#include "engine/render/projection.h"
#include "engine/world/light_map.h"

namespace raywright {

/// The reference for levels of any shape. It makes a list of boxes and panels, and tries each pixel's own ray against
/// all of them: no grid is walked, and it knows of no span, stack or material. For the game "raywright".
class RayTracer {
public:
    struct Pixel {
        Colour colour = 0;
        std::optional<Target> target;
    };

    RayTracer(const Shot& shot, Size frame);

    /// From the top.
    std::vector<Pixel> column(int x) const;

private:
    struct Box {
        Area area;
        double bottom = 0;
        double top = 0;
        Target::Kind kind = Target::Kind::Floor;
        TileIndex tile = kVoid;
        int storey = 0;
        bool isClear = false;
    };

    /// A box that a column's rays pass over or through.
    struct Passage {
        const Box* box = nullptr;
        double entry = 0;
        double exit = 0;
        Face face = Face::North;
    };

    struct Find {
        double depth = HUGE_VAL;
        /// With its alpha.
        std::uint32_t colour = 0;
        std::optional<Target> target;
    };

    void addCell(Area area, Cell cell);
    std::vector<Passage> passagesOf(Vec2 ray) const;
    Find sideOf(const Passage& passage, Vec2 ray, double slope) const;
    Find flatOf(const Passage& passage, Vec2 ray, double slope) const;
    Find panelOf(const Panel& panel, Cell cell, Vec2 ray, double slope) const;
    Find spriteOf(int place, Cell pixel) const;
    Find skyOf(Vec2 ray, double slope) const;
    Pixel pixelAt(Cell pixel, Vec2 ray, const std::vector<Passage>& passages) const;

    Surface planeOf(Target::Kind kind, Cell cell) const;
    std::uint32_t texelOf(const Surface& surface, Vec2 share) const;
    Brightness lightAt(Vec2 point, double height, Cell room) const;
    std::uint32_t shaded(std::uint32_t texel, double shade, Brightness light, double depth) const;

    const Shot& m_shot;
    Size m_frame;
    Relief m_relief;
    LightMap m_light;
    Vec2 m_origin;
    double m_eye;
    double m_focal;
    double m_horizon;
    /// Only for the sprites' boxes, which games round in their own ways.
    Projection m_projection;
    std::vector<Box> m_boxes;
    std::vector<std::pair<Panel, Cell>> m_panels;
};

} // namespace raywright
