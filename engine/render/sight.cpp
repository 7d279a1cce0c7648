#include "engine/render/sight.h"

#include "engine/cast/grid_lines.h"
#include "engine/level/palette.h"
#include "engine/render/span_caster.h"

namespace raywright {
namespace {

double uFromNearestLine(Vec2 point)
{
    const double x = point.x - std::floor(point.x + 0.5);
    const double y = point.y - std::floor(point.y + 0.5);
    const double offset = std::abs(y) > std::abs(x) ? y : x;
    return offset < 0 ? offset + 1 : offset;
}

bool isPlainHit(const Cast& cast)
{
    return cast.hit && !cast.metDoor && !cast.metVoid;
}

/// How far the rays between two exact ones, which crossed only floor, must do so too. No cell can hide between those
/// two while they are less than a cell apart, and one that reaches in from further off does so by less than 1.5.
double clearDepthBetween(const Column& left, const Column& right)
{
    const Vec2 spread = right.ray.direction - left.ray.direction;
    const double depth = std::min({left.cast.depth, right.cast.depth, 0.9 / std::sqrt(dot(spread, spread))}) - 1.5;
    constexpr double pastFirstCell = 1.5; // The camera's own may be a wall.
    return depth > pastFirstCell ? depth : 0;
}

} // namespace

Sight::Sight(const Shot& shot, Size frame, const OpenBlocks* openBlocks)
    : m_shot(shot), m_projection(shot.game, shot.camera, frame),
      m_shading(shot), m_terrain{shot.level, shot.doors,
                                 shot.game.movement.outsideIsSolid ? TileKind::Wall : TileKind::Void, shot.game.tuning,
                                 openBlocks},
      m_caster(findCaster(shot.game.caster)), m_relief(shot.level, shot.game),
      m_startingCell(m_terrain.startingCell(m_projection.origin()))
{
    if (!m_caster || hasSpans())
        m_caster = &casters().front();
    for (const Face face : {Face::North, Face::South, Face::East, Face::West})
        m_runsAgainstAxis[std::size_t(face)] = textureRunsAgainstAxis(shot.game, face);
    if (!hasSpans())
        return;

    const Room room = startingRoom();
    const double margin = std::min(kMinEye, (room.ceiling - room.floor) / 2);
    const double eye = shot.camera.eye > margin ? std::min(shot.camera.eye, kMaxHeight) : margin;
    m_projection.raiseEyeTo(std::min(room.floor + eye, room.ceiling - margin));
    const Level& level = shot.level;
    m_hasPaintedSky = shot.game.look.spritesOverWalls && level.ceiling.kind == Surface::Kind::Colour
                      && !m_relief.features().sky && !m_relief.hasCeilingHeights() && !planeLayer(level, Plane::Ceiling)
                      && std::ranges::none_of(*level.tiles, &Surface::isSet, &Tile::ceiling);
}

Room Sight::startingRoom() const
{
    if (const Room room = m_relief.roomAt(m_startingCell); room.isOpen())
        return room;
    const double floor = m_relief.floorAt(m_startingCell);
    return {floor, std::max(m_relief.ceilingAt(m_startingCell), floor + 1)};
}

SpriteBody Sight::standing(SpriteBody body, Vec2 position) const
{
    if (hasSpans())
        body.lift += m_relief.groundUnder(position);
    return body;
}

std::size_t Sight::viewOf(Vec2 position, double facing) const
{
    return m_relief.features().views ? viewFrom(angleOf(m_projection.origin() - position), facing) : 0;
}

Column Sight::columnAt(int column, double clearDepth) const
{
    Column result{.ray = m_projection.rayOf(column)};
    result.ray.clearDepth = clearDepth;
    result.cast = m_caster->cast(m_terrain, result.ray);
    finish(result);
    return result;
}

void Sight::fillColumns(int first, std::span<Column> columns) const
{
    if (columns.empty())
        return;
    columns.front() = columnAt(first);
    columns.back() = columnAt(first + int(columns.size()) - 1);
    fillBetween(first, columns);
}

[[gnu::flatten]] void Sight::fillBetween(int first, std::span<Column> columns) const
{
    const int last = int(columns.size()) - 1;
    if (last < 2)
        return;
    const Cast& left = columns.front().cast;
    const Cast& right = columns.back().cast;
    const bool arePlain = m_caster->isExact && isPlainHit(left) && isPlainHit(right);
    if (arePlain && left.hit->cell == right.hit->cell && left.hit->face == right.hit->face) {
        // The triangle between the two rays is narrower than a cell, so no cell can hide in it.
        const Hit shared = *left.hit;
        for (int i = 1; i < last; ++i) {
            Column& column = columns[i];
            const Ray ray = m_projection.rayOf(first + i);
            const GridLines lines(ray);
            column.ray = ray;
            column.cast.depth = lines.depthOfFace(shared.cell, shared.face);
            column.cast.hit = lines.hitAt(shared.cell, shared.face, column.cast.depth);
            column.cast.metVoid = column.cast.metDoor = false;
            finish(column);
        }
        return;
    }
    const int middle = last / 2;
    columns[middle] = columnAt(first + middle, arePlain ? clearDepthBetween(columns.front(), columns.back()) : 0);
    fillBetween(first, columns.first(middle + 1));
    fillBetween(first + middle, columns.subspan(middle));
}

bool Sight::hasSkyOver(const Hit& wall) const
{
    const Level& level = m_shot.level;
    const Look& look = m_shot.game.look;
    if (!look.spritesOverWalls)
        return false;
    const Cell cell = neighbourOf(wall.cell, wall.face);
    const Surface& ceiling = look.drawsLevelFloors ? surfaceAt(level, Plane::Ceiling, cell)
                                                   : level.tileAt(cell).ceiling.orElse(level.ceiling);
    return ceiling.kind == Surface::Kind::Colour;
}

void Sight::finish(Column& column) const
{
    if (!column.cast.hit)
        return;
    const Hit& hit = *column.cast.hit;
    const Game& game = m_shot.game;
    column.slice = m_projection.sliceAt(column.cast.depth);
    column.u = uOf(hit.face, hit.along);
    if (game.look.direction == TextureDirection::FromNearestLine && m_terrain.kindAt(hit.cell) != TileKind::Door)
        column.u = uFromNearestLine(column.ray.pointAt(column.cast.depth));
}

bool textureRunsAgainstAxis(const Game& game, Face face)
{
    const TextureDirection direction = game.look.direction;
    const bool runsLeftwards = (face == Face::North || face == Face::East) != game.mirrored;
    return direction == (runsLeftwards ? TextureDirection::Forwards : TextureDirection::Backwards);
}

std::vector<Column> castColumns(const Shot& shot, Size frame)
{
    std::vector<Column> columns(std::max(frame.width, 0));
    const Sight sight(shot, frame);
    if (!sight.hasSpans()) {
        sight.fillColumns(0, columns);
        return columns;
    }
    SpanCaster caster;
    caster.aim(sight);
    for (int x = 0; x < frame.width; ++x)
        columns[x] = columnOf(caster.cast(x), sight);
    return columns;
}

} // namespace raywright
