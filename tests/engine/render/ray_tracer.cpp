#include "tests/engine/render/ray_tracer.h"

#include "engine/render/shading.h"
#include "engine/render/texture.h"

#include <algorithm>

namespace raywright {
namespace {

double fractionOf(double number)
{
    return number - std::floor(number);
}

double crossOf(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

std::uint32_t laidOn(std::uint32_t under, std::uint32_t over)
{
    const double alpha = (over >> 24) / 255.0;
    std::uint32_t mixed = 0;
    for (const int shift : {0, 8, 16})
        mixed |= std::uint32_t(std::lround((over >> shift & 0xff) * alpha + (under >> shift & 0xff) * (1 - alpha)))
                 << shift;
    return mixed;
}

} // namespace

RayTracer::RayTracer(const Shot& shot, Size frame)
    : m_shot(shot), m_frame(frame), m_relief(shot.level, shot.game), m_origin(shot.camera.pose.position),
      m_eye(std::min(m_relief.roomAt(cellAt(m_origin)).floor + shot.camera.eye,
                     m_relief.roomAt(cellAt(m_origin)).ceiling - 0.001)),
      m_focal(frame.width / 2.0 / std::tan(radians(shot.game.fov / 2))),
      m_horizon(frame.height / 2.0 + m_focal * std::tan(radians(shot.camera.pitch))),
      m_projection(shot.game, shot.camera, frame)
{
    m_projection.raiseEyeTo(m_eye);
    m_light.update(shot.level, shot.game, shot.doors);
    const Area grid = shot.level.grid.area();
    forEachCell(grid, [&](Cell cell) { addCell(Area::of(cell, {1, 1}), cell); });
    constexpr int far = 100'000'000;
    for (const Area outside : {Area{-far, -far, far, 0}, Area{-far, grid.bottom, far, far},
                               Area{-far, 0, 0, grid.bottom}, Area{grid.right, 0, far, grid.bottom}})
        addCell(outside, {-5, -5});
}

/// Where two boxes share a face, the first shows.
void RayTracer::addCell(Area area, Cell cell)
{
    const Level& level = m_shot.level;
    const TileIndex tile = level.grid.at(cell);
    const double floor = m_relief.floorAt(cell);
    if (m_relief.isBlock(cell) && m_relief.wallTopAt(cell) > floor) {
        const bool isClear = level.tile(tile).isTransparent;
        m_boxes.push_back(
            {area, isClear ? floor : -1e6, m_relief.wallTopAt(cell), Target::Kind::Wall, tile, 0, isClear});
    }
    m_boxes.push_back({area, -1e6, floor});
    for (int storey = 1; storey <= m_relief.storeyCount(); ++storey) {
        if (const TileIndex upper = m_relief.storeyAt(storey, cell); upper != kVoid)
            m_boxes.push_back({area, double(storey), storey + 1.0, Target::Kind::Wall, upper, storey,
                               level.tile(upper).isTransparent});
    }
    if (!m_relief.isOpenToSky(cell))
        m_boxes.push_back({area, m_relief.ceilingAt(cell), m_relief.roofAt(cell), Target::Kind::Ceiling});
    for (const Panel& panel : m_relief.panelsAt(cell))
        m_panels.emplace_back(panel, cell);
}

std::vector<RayTracer::Passage> RayTracer::passagesOf(Vec2 ray) const
{
    std::vector<Passage> passages;
    for (const Box& box : m_boxes) {
        const auto [nearX, farX] =
            std::minmax({(box.area.left - m_origin.x) / ray.x, (box.area.right - m_origin.x) / ray.x});
        const auto [nearY, farY] =
            std::minmax({(box.area.top - m_origin.y) / ray.y, (box.area.bottom - m_origin.y) / ray.y});
        const Face acrossX = ray.x > 0 ? Face::West : Face::East;
        const Face acrossY = ray.y > 0 ? Face::North : Face::South;
        const Passage passage{&box, std::max(nearX, nearY), std::min(farX, farY), nearX > nearY ? acrossX : acrossY};
        if (passage.entry < passage.exit && passage.exit > 0)
            passages.push_back(passage);
    }
    return passages;
}

Surface RayTracer::planeOf(Target::Kind kind, Cell cell) const
{
    const bool isFloor = kind == Target::Kind::Floor;
    const Level& level = m_shot.level;
    const Surface& given = level.grid.at(cell) == kVoid
                               ? (isFloor ? level.floor : level.ceiling)
                               : surfaceAt(level, isFloor ? Plane::Floor : Plane::Ceiling, cell);
    return given.orElse(isFloor ? m_shot.game.floor : m_shot.game.ceiling);
}

std::uint32_t RayTracer::texelOf(const Surface& surface, Vec2 share) const
{
    const std::vector<Surface> frames = framesOf(surface);
    const Surface& still = frames[std::size_t(m_shot.seconds * surface.fps) % frames.size()];
    if (still.kind == Surface::Kind::Colour)
        return kAlphaBits | still.colour;
    const Image& image = *m_shot.images->at(still);
    const auto texel = [](double part, int count) { return std::clamp(int(part * count + 1e-6), 0, count - 1); };
    return image.pixels[std::size_t(texel(share.y, image.height)) * image.width + texel(share.x, image.width)];
}

/// The map's light fills the lowest open space of a cell, unless that is on a roof.
Brightness RayTracer::lightAt(Vec2 point, double height, Cell room) const
{
    std::vector<Box> below;
    std::ranges::copy_if(m_boxes, std::back_inserter(below), [&](const Box& box) {
        return box.area.contains(room) && !box.isClear && box.bottom < height;
    });
    std::ranges::stable_sort(below, {}, &Box::bottom);
    double top = -1e6;
    bool isLit = true;
    bool isRoof = false;
    for (const Box& box : below) {
        isLit = isLit && box.bottom <= top;
        if (box.top > top || (box.top == top && box.kind != Target::Kind::Ceiling && box.bottom < top))
            isRoof = box.kind == Target::Kind::Ceiling;
        top = std::max(top, box.top);
    }
    return isLit && !isRoof && length(point - m_origin) < 100 ? m_light.at(point) : m_light.ambient();
}

std::uint32_t RayTracer::shaded(std::uint32_t texel, double shade, Brightness light, double depth) const
{
    const Fog fog = m_shot.level.fog.value_or(Fog{0, 1e9, 2e9});
    const double haze = std::clamp((depth - fog.start) / (fog.end - fog.start), 0.0, 1.0);
    std::uint32_t pixel = texel & kAlphaBits;
    for (const auto& [shift, level] : {std::pair(0, light.blue), std::pair(8, light.green), std::pair(16, light.red)}) {
        const double lit = (texel >> shift & 0xff) * shade * level / 255;
        pixel |= std::uint32_t(std::lround(lit * (1 - haze) + (fog.colour >> shift & 0xff) * haze)) << shift;
    }
    return pixel;
}

RayTracer::Find RayTracer::sideOf(const Passage& passage, Vec2 ray, double slope) const
{
    const Box& box = *passage.box;
    const double height = m_eye + slope * passage.entry;
    if (passage.entry <= 0 || height < box.bottom || height > box.top)
        return {};
    const Vec2 point = m_origin + ray * passage.entry;
    const Vec2 before = m_origin + ray * (passage.entry * (1 - 1e-7));
    const Cell cell = cellAt(m_origin + ray * (passage.entry * (1 + 1e-7)));
    const auto isSameScreen = [&](const Box& other) {
        return other.area.contains(cellAt(before)) && other.isClear && other.tile == box.tile
               && other.storey == box.storey && other.bottom == box.bottom && other.top == box.top;
    };
    if (box.isClear && std::ranges::any_of(m_boxes, isSameScreen))
        return {};

    const Level& level = m_shot.level;
    const bool isEastWest = passage.face == Face::North || passage.face == Face::South;
    const double along = fractionOf(isEastWest ? point.x : point.y);
    const Surface surface = box.kind == Target::Kind::Wall ? level.tile(box.tile).surfaceOf(passage.face)
                                                           : level.step.orElse(planeOf(box.kind, cell));
    const Vec2 share{passage.face == Face::North || passage.face == Face::East ? 1 - along : along,
                     1 - fractionOf(height - (box.isClear ? box.bottom : 0))};
    const std::uint32_t texel = texelOf(surface, share) | (box.isClear ? 0 : kAlphaBits);
    // A see-through wall hangs on a solid one in the same place.
    return {passage.entry - (box.isClear ? 1e-9 : 0),
            shaded(texel, isEastWest ? 0.75 : 1, lightAt(before, height, cellAt(before)), passage.entry),
            Target{box.kind, cell, passage.face, 0, box.storey}};
}

RayTracer::Find RayTracer::flatOf(const Passage& passage, Vec2 ray, double slope) const
{
    const Box& box = *passage.box;
    const double height = slope < 0 ? box.top : box.bottom;
    const double depth = (height - m_eye) / slope;
    if (box.isClear || depth <= std::max(passage.entry, 0.0) || depth > passage.exit)
        return {};
    const Vec2 point = m_origin + ray * depth;
    const Cell cell = cellAt(point);
    const Tile& tile = m_shot.level.tile(box.tile);
    const Surface surface = box.kind == Target::Kind::Wall ? tile.floor.orElse(tile.texture) : planeOf(box.kind, cell);
    const std::uint32_t texel = texelOf(surface, point - cornerOf(cell)) | kAlphaBits;
    Find find{depth, shaded(texel, 1, lightAt(point, height + (slope < 0 ? 1e-6 : -1e-6), cell), depth)};
    if (m_shot.level.grid.contains(cell))
        find.target = Target{box.kind, cell, {}, 0, box.storey};
    // A ceiling lines the storey that lies on it.
    find.depth -= box.kind == Target::Kind::Ceiling && slope > 0 ? 1e-9 : 0;
    return find;
}

RayTracer::Find RayTracer::panelOf(const Panel& panel, Cell cell, Vec2 ray, double slope) const
{
    const Vec2 run = panel.to - panel.from;
    const double depth = crossOf(panel.from - m_origin, run) / crossOf(ray, run);
    const Vec2 point = m_origin + ray * depth;
    const double onPanel = dot(point - panel.from, run) / dot(run, run);
    const double floor = m_relief.floorAt(cell);
    const double top = m_relief.wallTopAt(cell);
    const double height = m_eye + slope * depth;
    if (!(depth > 0 && onPanel >= 0 && onPanel <= 1 && height >= floor && height <= top))
        return {};

    const Tile& tile = m_shot.level.tileAt(cell);
    const bool isDoor = tile.kind == TileKind::Door;
    const double along = (run.x != 0 ? point.x - cell.x : point.y - cell.y) - (isDoor ? m_shot.doors.at(cell) : 0);
    if (along < 0)
        return {};
    const bool isOnTheLeft = crossOf(run, m_origin - panel.from) < 0;
    const Face face = run.x != 0 ? (isOnTheLeft ? Face::North : Face::South) : (isOnTheLeft ? Face::East : Face::West);
    const Vec2 share{isOnTheLeft ? 1 - along : along,
                     1 - (isDoor ? (height - floor) / (top - floor) : fractionOf(height - floor))};
    const bool isDiagonal = run.x != 0 && run.y != 0;
    const Vec2 lit = m_origin + ray * (depth * (1 - 1e-7));
    const double straightShade = run.x != 0 ? 0.75 : 1;
    const std::uint32_t texel = texelOf(tile.surfaceOf(face), share) | (tile.isTransparent ? 0 : kAlphaBits);
    return {depth, shaded(texel, isDiagonal ? 0.875 : straightShade, lightAt(lit, height, cell), depth),
            Target{Target::Kind::Wall, cell, face}};
}

RayTracer::Find RayTracer::spriteOf(int place, Cell pixel) const
{
    const Sprite& sprite = (*m_shot.level.sprites)[place];
    const SpriteType& type = *findSpriteType(m_shot.level, sprite.type);
    SpriteBody body = bodyOf(sprite, &type);
    body.lift += m_relief.groundAt(cellAt(sprite.position));
    const auto box = m_projection.boxOf(sprite.position, body);
    if (!box || !box->pixels.contains(pixel))
        return {};
    const std::vector<Surface> views = viewsOf(type.texture);
    const Vec2 toEye = m_origin - sprite.position;
    const auto eighths = std::size_t(std::lround((degrees(std::atan2(toEye.y, toEye.x)) - sprite.angle + 720) / 45));
    const Surface& view = views[eighths % views.size()];
    const std::vector<Surface> frames = framesOf(view);
    const Image& image = *m_shot.images->at(frames[std::size_t(m_shot.seconds * view.fps) % frames.size()]);
    const Brightness light = body.light ? Brightness() : m_light.at(sprite.position);
    return {box->depth, shaded(image.pixels[texelUnder(*box, image, pixel)], 1, light, box->depth),
            Target{.kind = Target::Kind::Sprite, .cell = cellAt(sprite.position), .sprite = place}};
}

RayTracer::Find RayTracer::skyOf(Vec2 ray, double slope) const
{
    const Vec2 share{fractionOf(std::atan2(ray.y, ray.x) / radians(360)), 1 - slope / length(ray) / radians(45)};
    return {1e9, texelOf(m_shot.level.sky.orElse(Surface::ofColour(0x6090d0)), share) | kAlphaBits};
}

RayTracer::Pixel RayTracer::pixelAt(Cell pixel, Vec2 ray, const std::vector<Passage>& passages) const
{
    const double slope = (m_horizon - pixel.y - 0.5) / m_focal;
    std::vector<Find> finds{skyOf(ray, slope)};
    for (const Passage& passage : passages)
        finds.insert(finds.end(), {sideOf(passage, ray, slope), flatOf(passage, ray, slope)});
    for (const auto& [panel, cell] : m_panels)
        finds.push_back(panelOf(panel, cell, ray, slope));
    for (int place = 0; place < std::ssize(*m_shot.level.sprites); ++place)
        finds.push_back(spriteOf(place, pixel));
    std::erase_if(finds, [](const Find& find) { return find.colour >> 24 == 0; });
    std::ranges::stable_sort(finds, {}, &Find::depth);

    Pixel result{.target = finds.front().target};
    for (auto find = finds.rbegin(); find != finds.rend(); ++find)
        result.colour = laidOn(result.colour, find->colour);
    return result;
}

std::vector<RayTracer::Pixel> RayTracer::column(int x) const
{
    const Vec2 forward = directionOf(m_shot.camera.pose.angle);
    const Vec2 ray = forward + Vec2{-forward.y, forward.x} * ((x + 0.5 - m_frame.width / 2.0) / m_focal);
    const std::vector<Passage> passages = passagesOf(ray);
    std::vector<Pixel> pixels;
    pixels.reserve(m_frame.height);
    for (int y = 0; y < m_frame.height; ++y)
        pixels.push_back(pixelAt({x, y}, ray, passages));
    return pixels;
}

} // namespace raywright
