#pragma once

#include "engine/cast/caster.h"
#include "engine/render/projection.h"
#include "engine/render/shading.h"
#include "engine/render/shot.h"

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
};

/// Whether a face's texture runs westwards or northwards.
bool textureRunsAgainstAxis(const Game& game, Face face);

/// Every column of a frame, left to right.
std::vector<Column> castColumns(const Shot& shot, Size frame);

} // namespace raywright
