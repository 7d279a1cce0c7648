#pragma once

#include "engine/cast/caster.h"
#include "engine/render/projection.h"
#include "engine/render/shading.h"
#include "engine/render/shot.h"
#include "engine/world/relief.h"

#include <vector>

namespace raywright {

/// What one column of a frame shows.
struct Column {
    Ray ray;
    Cast cast;
    /// From 0 to 1 across the wall's texture, as drawn. This and the slice mean nothing without a hit.
    double u = 0;
    WallSlice slice;
};

/// A shot's rays at one frame size. It refers to the shot, and costs next to nothing to make.
class Sight {
public:
    Sight(const Shot& shot, Size frame, const OpenBlocks* openBlocks = nullptr);

    const Shot& shot() const { return m_shot; }
    const Projection& projection() const { return m_projection; }
    const Shading& shading() const { return m_shading; }
    const Terrain& terrain() const { return m_terrain; }
    const Caster& caster() const { return *m_caster; }
    const Relief& relief() const { return m_relief; }

    /// Whether its columns are a SpanCaster's to cast. Otherwise each is one wall, found by the game's own caster.
    bool hasSpans() const { return m_relief.features().needSpans(); }
    Cell startingCell() const { return m_startingCell; }
    /// Round the camera. A wall that fills its cell is passed over.
    Room startingRoom() const;
    /// In a sight with spans: the whole ceiling is one colour that the game treats as sky, so it hides no sprite.
    bool hasPaintedSky() const { return m_hasPaintedSky; }
    /// From 0 to 1 across a wall's texture, for a place along its face.
    double uOf(Face face, double along) const { return m_runsAgainstAxis[std::size_t(face)] ? 1 - along : along; }
    /// A sprite's body, lifted by the floor that it stands on.
    SpriteBody standing(SpriteBody body, Vec2 position) const;
    /// Which of eight views it shows.
    std::size_t viewOf(Vec2 position, double facing) const;

    /// For those who do not care what lies past a depth.
    void limitReach(double depth) { m_terrain.reach = depth; }

    Column columnAt(int column, double clearDepth = 0) const;
    /// The same as columnAt for each column from `first` on, but casts only the rays that it has to.
    void fillColumns(int first, std::span<Column> columns) const;
    /// Whether tall sprites behind a wall show over its top.
    bool hasSkyOver(const Hit& wall) const;

private:
    void fillBetween(int first, std::span<Column> columns) const;
    void finish(Column& column) const;

    const Shot& m_shot;
    Projection m_projection;
    Shading m_shading;
    Terrain m_terrain;
    const Caster* m_caster;
    Relief m_relief;
    Cell m_startingCell;
    bool m_hasPaintedSky = false;
    /// By Face.
    std::array<bool, 4> m_runsAgainstAxis{};
};

/// Whether a face's texture runs westwards or northwards.
bool textureRunsAgainstAxis(const Game& game, Face face);

/// Every column of a frame, left to right. One that shows several walls gives the furthest.
std::vector<Column> castColumns(const Shot& shot, Size frame);

} // namespace raywright
