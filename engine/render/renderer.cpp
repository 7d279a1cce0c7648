#include "engine/render/renderer.h"

#include "engine/cast/open_blocks.h"
#include "engine/render/sprite_layout.h"
#include "engine/render/thread_pool.h"
#include "engine/render/wall_layout.h"

#include <algorithm>

namespace raywright {
namespace {

/// More threads than this only wait for memory.
constexpr int kMostUsefulThreads = 8;

Painters paintersFor(std::string_view instructionSet)
{
    const std::vector<Painters> available = availablePainters();
    const auto found = std::ranges::find(available, instructionSet, &Painters::instructionSet);
    return found == available.end() ? available.front() : *found;
}

PlaneSource planeSourceOf(Plane plane, const Sight& sight, const PlaneMaterials& materials, const ViewReach& view)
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
    // Under a sky one may look out over the walls, so there the floor goes on to the horizon.
    if (std::ranges::any_of(view.sectors, &ViewReach::Sector::metVoid) && !sight.relief().features().sky) {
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
        const Sight sight(shot, size, &m_openBlocks);
        const bool hasSpans = sight.hasSpans();
        m_materials.update(shot, sight.relief().features());
        m_openBlocks.update(shot.level, hasSpans ? &sight.relief() : nullptr);
        m_index.update(shot.level);
        m_view.resize(size.width);
        if (hasSpans) {
            m_light.update(shot.level, shot.game, shot.doors);
            m_spans.resize(size);
        } else {
            m_walls.resize(size.width);
        }

        const SpanLayout::Scene scene{sight, m_materials, m_light, m_index.tallest()};
        m_pool.run(int(m_view.sectors.size()), [&](int sector) {
            if (hasSpans)
                m_spans.castSector(sector, scene, m_view);
            else
                m_walls.castSector(sector, sight, m_materials, m_view);
        });
        m_sprites.place(m_index, scene, m_view, hasSpans ? &m_spans : nullptr);
        for (const Plane plane : {Plane::Floor, Plane::Ceiling})
            m_planes[std::size_t(plane)] = planeSourceOf(plane, sight, m_materials.plane(plane), m_view);

        m_pool.run((size.height + kBandRows - 1) / kBandRows, [&](int band) {
            const Extent rows{band * kBandRows, std::min((band + 1) * kBandRows, size.height)};
            if (hasSpans)
                m_spans.paint(frame, rows, scene, m_planes, m_view.columns, painters);
            else
                m_walls.paint(frame, rows, sight, m_planes, m_view.columns, painters);
            m_sprites.paint(frame, rows, m_view, painters);
        });
    }

    const int threads;
    const Painters painters;

private:
    Materials m_materials;
    OpenBlocks m_openBlocks;
    LightMap m_light;
    SpriteIndex m_index;
    ViewReach m_view;
    WallLayout m_walls;
    SpanLayout m_spans;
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
