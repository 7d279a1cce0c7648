#include "engine/render/renderer.h"

#include "engine/cast/open_blocks.h"
#include "engine/render/sprite_layout.h"
#include "engine/render/thread_pool.h"
#include "engine/render/wall_layout.h"

#include <algorithm>

namespace raywright {
namespace {

/// Taller bands spread the cost of starting a wall tile over more rows, until a tile's lines outgrow the first cache.
constexpr int kBandRows = 64;
/// Floor and ceiling are left out wherever walls will cover a strip for this many rows.
constexpr int kPlaneRows = 8;
/// More threads than this only wait for memory.
constexpr int kMostUsefulThreads = 8;

Painters paintersFor(std::string_view instructionSet)
{
    const std::vector<Painters> available = availablePainters();
    const auto found = std::ranges::find(available, instructionSet, &Painters::instructionSet);
    return found == available.end() ? available.front() : *found;
}

PlaneSource planeSourceOf(Plane plane, const Sight& sight, const PlaneMaterials& materials, const WallLayout& walls)
{
    const Projection& projection = sight.projection();
    const Cell cell = cellAt(projection.origin());
    const Vec2 firstRay = projection.rayOf(0).direction;
    PlaneSource source{.cells = {sight.shot().level, plane, materials},
                       .outside = materials.usual,
                       .only = materials.isUniform ? materials.usual : nullptr,
                       .hasEvenRows = projection.hasEvenRows(),
                       .cell = cell,
                       .origin = projection.origin() - cornerOf(cell),
                       .firstRay = firstRay,
                       .rayStep = projection.rayOf(1).direction - firstRay};
    // Void shows only when a ray gets there, and not where a game's rounding uncovers a pixel behind a wall.
    if (std::ranges::any_of(walls.sectors(), &WallLayout::Sector::metVoid)) {
        source.outside = &voidTexture(plane);
        source.only = nullptr;
    }
    return source;
}

} // namespace

class Renderer::Passes {
public:
    explicit Passes(RenderOptions options)
        : threads(options.threads > 0 ? options.threads
                                      : std::clamp(int(std::thread::hardware_concurrency()), 1, kMostUsefulThreads)),
          painters(paintersFor(options.instructionSet)), m_pool(threads)
    {
    }

    void draw(const Shot& shot, FrameBuffer& frame)
    {
        const Size size = frame.size();
        m_materials.update(shot);
        m_openBlocks.update(shot.level);
        const Sight sight(shot, size, &m_openBlocks);

        m_walls.resize(size.width);
        m_pool.run(int(m_walls.sectors().size()), [&](int sector) { m_walls.castSector(sector, sight, m_materials); });
        m_sprites.place(sight, m_walls, m_materials);
        for (const Plane plane : {Plane::Floor, Plane::Ceiling})
            m_planes[std::size_t(plane)] = planeSourceOf(plane, sight, m_materials.plane(plane), m_walls);

        m_pool.run((size.height + kBandRows - 1) / kBandRows, [&](int band) {
            paintBand(sight, frame, {band * kBandRows, std::min((band + 1) * kBandRows, size.height)});
        });
    }

    const int threads;
    const Painters painters;

private:
    void paintBand(const Sight& sight, FrameBuffer& frame, Extent rows) const
    {
        for (int y = rows.first; y < rows.end; y += kPlaneRows)
            paintPlanes(sight, frame, {y, std::min(y + kPlaneRows, rows.end)});
        for (const WallLayout::Sector& sector : m_walls.sectors())
            painters.walls(frame, rows, m_walls.columns(), sector.walls());
        m_sprites.paint(frame, rows, m_walls, painters);
    }

    void paintPlanes(const Sight& sight, FrameBuffer& frame, Extent rows) const
    {
        const auto strips = m_walls.solidRows();
        const auto isCovered = [rows](Extent solid) { return solid.first <= rows.first && solid.end >= rows.end; };
        auto first = std::ranges::find_if_not(strips, isCovered);
        if (first == strips.end())
            return;

        std::array<PlaneSpan, kPlaneRows> spans;
        std::array<const PlaneSource*, kPlaneRows> sources{};
        const int count = rows.end - rows.first;
        for (int i = 0; i < count; ++i) {
            const PlaneRow row = sight.projection().planeAt(rows.first + i);
            spans[i] = {.row = frame.row(rows.first + i), .depth = row.depth, .tint = sight.shading().ofPlane(row)};
            sources[i] = &m_planes[std::size_t(row.plane)];
        }
        while (first != strips.end()) {
            const auto end = std::find_if(first, strips.end(), isCovered);
            for (int i = 0; i < count; ++i) {
                spans[i].columns = {int(first - strips.begin()) * kMaxLanes, int(end - strips.begin()) * kMaxLanes};
                painters.plane(*sources[i], m_walls.columns(), spans[i]);
            }
            first = std::find_if_not(end, strips.end(), isCovered);
        }
    }

    Materials m_materials;
    OpenBlocks m_openBlocks;
    WallLayout m_walls;
    SpriteLayout m_sprites;
    std::array<PlaneSource, 2> m_planes;
    ThreadPool m_pool;
};

std::vector<std::string_view> instructionSets()
{
    std::vector<std::string_view> names;
    for (const Painters& painters : availablePainters())
        names.emplace_back(painters.instructionSet);
    return names;
}

Renderer::Renderer(RenderOptions options) : m_passes(std::make_unique<Passes>(options)) {}

Renderer::~Renderer() = default;

int Renderer::threads() const
{
    return m_passes->threads;
}

std::string_view Renderer::instructionSet() const
{
    return m_passes->painters.instructionSet;
}

void Renderer::draw(const Shot& shot, FrameBuffer& frame)
{
    if (frame.size().width > 0 && frame.size().height > 0)
        m_passes->draw(shot, frame);
}

} // namespace raywright
