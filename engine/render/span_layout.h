#pragma once

#include "engine/render/sheets.h"
#include "engine/render/span_caster.h"

#include <bit>

namespace raywright {

/// Where the spans of a frame fall, in the forms that the painters read. Its storage is kept from frame to frame.
class SpanLayout {
public:
    /// All that a frame is laid out and painted from.
    struct Scene {
        const Sight& sight;
        const Materials& materials;
        const LightMap& light;
        double tallestSprite = 0;
    };

    void resize(Size frame);
    void castSector(int sector, const Scene& scene, ViewReach& view);
    /// One band of kBandRows: all but the see-through walls.
    void paint(FrameBuffer& frame, Extent rows, const Scene& scene, const std::array<PlaneSource, 2>& planes,
               const RayColumns& rays, const Painters& painters) const;

    std::span<const Span> spansAt(int column) const;

    template <typename Visit>
    void forEachScreenSheet(const Visit& visit) const
    {
        for (const Sector& sector : m_sectors)
            std::ranges::for_each(sector.screens.sheets(), std::cref(visit));
    }

private:
    /// What a stretch of a row shows, if that is a top or an underside.
    struct Flat {
        float height = 0;
        TileIndex tile = kVoid;
        Slab::Kind of = Slab::Kind::Floor;
        enum class Lighting : std::uint8_t { NotAFlat, Ambient, Mapped } lighting = Lighting::NotAFlat;

        bool operator==(const Flat& other) const
        {
            return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
        }
    };

    /// From this column on, these rows show that.
    struct Edge {
        int column = 0;
        Extent rows;
        Flat flat;
    };

    struct Sector {
        SpanCaster caster;
        std::vector<Span> spans;
        /// Where each column's begin, and then where the last one's end.
        std::array<int, kSectorWidth + 1> starts{};
        Sheets sides;
        Sheets screens;
        /// By band.
        std::vector<std::vector<Edge>> edges;

        std::span<const Span> spansAt(int x) const { return {spans.data() + starts[x], spans.data() + starts[x + 1]}; }
    };

    static Flat flatOf(const Span& span);
    static void addEdges(Sector& sector, int column, std::span<const Span> before, std::span<const Span> spans);
    static void addUprights(Sector& sector, int x, const SpanColumn& column, const Scene& scene);

    std::vector<Sector> m_sectors;
};

} // namespace raywright
