#include "engine/checks/mends.h"
#include "engine/checks/survey.h"
#include "engine/games/game.h"
#include "engine/generate/generator.h"
#include "engine/generate/passages.h"
#include "engine/level/layer_edits.h"
#include "engine/level/palette.h"
#include "engine/level/regions.h"
#include "engine/level/stopping.h"

namespace raywright {
namespace {

/// Fits a pattern into a level.
class Filler {
public:
    Filler(Level level, const CellSet& cells, const Recipe& recipe)
        : m_level(std::move(level)), m_cells(cells), m_field(cells.bounds().grown(1)),
          m_roles(m_field.count(), Role::Outside),
          m_wall(recipe.wall == kVoid ? ensureTileOfKind(m_level, TileKind::Wall) : recipe.wall),
          m_floor(recipe.floor == kVoid ? ensureTileOfKind(m_level, TileKind::Floor) : recipe.floor)
    {
    }

    Generated fill(const Recipe& recipe)
    {
        assignRoles();
        const int rooms = paint(recipe);
        throwIfStopped();
        joinInside();
        placePlayer();
        joinToPlayer();
        throwIfStopped();
        forEachCell(m_cells, [this](Cell cell) { dropDoorIfLoose(cell); });
        return {withStrandedMoved(std::move(m_level), [this](Cell cell) { return m_cells.contains(cell); }), rooms};
    }

private:
    /// A seal has to be wall: it lies beside void, or holds a door that stays.
    enum class Role : std::uint8_t { Outside, Free, Seal };

    Role roleAt(Cell cell) const { return m_roles[m_field.indexOf(cell)]; }
    TileKind kindAt(Cell cell) const { return m_level.tileAt(cell).kind; }
    bool isOpen(Cell cell) const { return m_level.tileAt(cell).isWalkable(); }

    void assignRoles()
    {
        forEachCell(m_cells, [&](Cell cell) { m_roles[m_field.indexOf(cell)] = Role::Free; });
        forEachCell(m_field.area(), [&](Cell cell) {
            if (roleAt(cell) != Role::Outside)
                return;
            const int index = m_field.indexOf(cell);
            const TileKind kind = kindAt(cell);
            for (const int step : m_field.around()) {
                if (m_roles[index + step] == Role::Free
                    && (kind == TileKind::Void
                        || (kind == TileKind::Door && kindAt(m_field.cellOf(index + step)) == TileKind::Wall)))
                    m_roles[index + step] = Role::Seal;
            }
        });
    }

    /// The pattern's border lies on walls that are already there, so that it does not double them.
    Area patternArea() const
    {
        const auto walled = [&](Area strip) {
            int walls = 0;
            forEachCell(strip, [&](Cell cell) { walls += int(kindAt(cell) == TileKind::Wall); });
            return int(2 * walls > strip.width() * strip.height());
        };
        const auto [left, top, right, bottom] = m_cells.bounds();
        return {left - walled({left - 1, top, left, bottom}), top - walled({left, top - 1, right, top}),
                right + walled({right, top, right + 1, bottom}), bottom + walled({left, bottom, right, bottom + 1})};
    }

    /// Returns how many rooms lie in the cells, wholly or in part.
    int paint(const Recipe& recipe)
    {
        const Area area = patternArea();
        Pattern pattern(area.size());
        Dice dice(recipe.seed);
        if (!pattern.inner().isEmpty())
            recipe.generator.draw(pattern, dice, recipe.rooms);
        TileIndex door = recipe.door && gameOf(m_level).rules.hasDoors ? *recipe.door : m_floor;
        forEachCell(m_cells, [&](Cell cell) {
            const TileKind kind = roleAt(cell) == Role::Seal ? TileKind::Wall : pattern.at(cell - area.corner());
            if (kind == TileKind::Door && door == kVoid)
                door = ensureTileOfKind(m_level, TileKind::Door);
            m_level.grid.set(cell, kind == TileKind::Wall ? m_wall : kind == TileKind::Door ? door : m_floor);
        });
        return int(std::ranges::count_if(pattern.rooms(), [&](Area room) {
            return hasFreeCell(Area::of(room.corner() + area.corner(), room.size()));
        }));
    }

    bool hasFreeCell(Area area) const
    {
        bool found = false;
        forEachCell(area, [&](Cell cell) { found = found || roleAt(cell) == Role::Free; });
        return found;
    }

    void joinInside()
    {
        const auto groundAt = [&](Cell cell) {
            return isOpen(cell) ? Ground::Open : roleAt(cell) == Role::Free ? Ground::Diggable : Ground::Fixed;
        };
        for (const Cell cell : passagesJoining(m_field.area(), groundAt))
            m_level.grid.set(cell, m_floor);
    }

    void placePlayer()
    {
        const Cell cell = m_level.player ? standingCell(m_level, m_level.player->position) : m_cells.bounds().corner();
        if (m_level.player && (isOpen(cell) || !m_cells.contains(cell)))
            return;
        if (const auto floor = nearestFloor(m_level, cell))
            m_level.player = startAt(m_level, *floor);
    }

    bool touchesCells(Cell cell) const
    {
        return m_field.area().contains(cell)
               && (roleAt(cell) != Role::Outside || std::ranges::any_of(m_field.sides(), [&](int step) {
                       return m_roles[m_field.indexOf(cell) + step] != Role::Outside;
                   }));
    }

    void joinToPlayer()
    {
        const Survey survey(m_level, {});
        const auto isCutOff = [&](int index) {
            return survey.isOpen(index) && !survey.isJoined(index) && touchesCells(survey.cellOf(index));
        };
        if (!survey.start() || survey.where(isCutOff, 1).empty())
            return;
        const Area inner = survey.area().grown(-1);
        const auto groundAt = [&](Cell cell) {
            const int index = survey.indexOf(cell);
            if (survey.isJoined(index) || isCutOff(index))
                return Ground::Open;
            return inner.contains(cell) ? Ground::Diggable : Ground::Fixed;
        };
        const std::vector<Cell> passages = passagesJoining(survey.area(), groundAt);
        m_level = withPassageDug(std::move(m_level), passages, m_floor, m_wall);
        for (const Cell cell : passages)
            forEachCell(Area::between(cell, cell).grown(1), [this](Cell near) { dropDoorIfLoose(near); });
    }

    void dropDoorIfLoose(Cell cell)
    {
        const auto isHeld = [&](Cell step) {
            return kindAt(cell - step) == TileKind::Wall && kindAt(cell + step) == TileKind::Wall
                   && isOpen(cell + Cell{step.y, step.x}) && isOpen(cell - Cell{step.y, step.x});
        };
        if (kindAt(cell) == TileKind::Door && !isHeld({1, 0}) && !isHeld({0, 1}))
            m_level.grid.set(cell, m_floor);
    }

    Level m_level;
    const CellSet& m_cells;
    Field m_field;
    std::vector<Role> m_roles;
    TileIndex m_wall;
    TileIndex m_floor;
};

} // namespace

Generated withGenerated(Level level, const CellSet& cells, const Recipe& recipe)
{
    const CellSet inside = cells.clipped(level.grid.area());
    if (inside.isEmpty())
        return {std::move(level)};
    Generated made = Filler(std::move(level), inside, recipe).fill(recipe);
    for (const Plane plane : {Plane::Floor, Plane::Ceiling}) {
        if (const auto& value = recipe.planes[std::size_t(plane)]) {
            const CellSet closed =
                cellsMatching(made.level.grid, maskOfKind(made.level, TileKind::Wall), inside.bounds());
            made.level =
                withLayerPainted(made.level, layerOfPlane(made.level, plane), inside.without(closed), {&*value, 1});
        }
    }
    return made;
}

} // namespace raywright
