#pragma once

#include "engine/level/grid.h"
#include "engine/level/identity.h"
#include "engine/level/properties.h"
#include "engine/level/surface.h"

#include <array>
#include <optional>

namespace raywright {

enum class Plane : std::uint8_t { Floor, Ceiling };

/// By Plane: the role of its layer, and the name that a new one gets.
constexpr std::array<std::string_view, 2> kPlaneRoles{"floors", "ceilings"};
/// By Plane.
constexpr std::array<std::string_view, 2> kHeightRoles{"floor-heights", "ceiling-heights"};
constexpr std::string_view kLightRole = "light";
constexpr std::string_view kStoreyRole = "storey";
/// The value in a layer of ceilings that opens a cell. Among floors too, it is no image's name.
constexpr std::string_view kSkyValue = "sky";

struct LayerValue {
    /// What the game knows it by. Null for one that is only a surface: a file of numbers then chooses one.
    PropertyValue value = NullValue();
    /// What stands for it in a grid of text; 0 where it has none.
    char32_t symbol = 0;
    /// What it looks like as a floor or a ceiling.
    Surface surface;

    /// Nothing unless the value is a finite number.
    std::optional<double> number() const;
    bool isSky() const;
    /// Whatever their symbols.
    bool isSameAs(const LayerValue& other) const { return value == other.value && surface == other.surface; }
    bool operator==(const LayerValue&) const = default;
};

/// Another grid over the same cells as the walls, such as a game's floors or triggers. It moves with them.
struct Layer {
    /// No two layers of a level share one.
    std::string name;
    std::string role = "data";
    /// As large as the level. Each cell holds an index into `values`.
    Grid cells;
    /// The first is the empty cell, which is 0 in a grid of numbers.
    Shared<std::vector<LayerValue>> values = std::vector<LayerValue>(1);
    Properties properties;
    Incidental<Identity> identity = newIdentity();

    const PropertyValue& valueAt(Cell cell) const { return (*values)[cells.at(cell)].value; }
    const Surface& surfaceAt(Cell cell) const { return (*values)[cells.at(cell)].surface; }
    std::optional<Plane> plane() const { return planeOfRole(role); }

    static std::optional<Plane> planeOfRole(std::string_view role);

    bool operator==(const Layer&) const = default;
};

std::optional<TileIndex> findValue(const Layer& layer, const LayerValue& value);
/// The value's index, after adding it if the layer lacks it. Nothing where the layer is full.
std::optional<TileIndex> ensureValue(Layer& layer, const LayerValue& value);
/// For each of the other layer's values, its index in this one, which gains those that it lacks.
std::vector<TileIndex> adoptValues(Layer& layer, const Layer& other);

} // namespace raywright
