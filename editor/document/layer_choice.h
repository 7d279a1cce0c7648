#pragma once

#include "engine/level/features.h"
#include "engine/level/layer_edits.h"

namespace raywright {

struct Format;

enum class Showing : std::uint8_t { Full, Dimmed, Hidden };

/// Which layer the tools work on, and how the user has set each one up. None of it is saved or undone.
struct LayerChoice {
    LayerName active;
    /// By name; the walls have none.
    std::set<std::string> locked;
    std::map<std::string, Showing> showing;
    /// The file takes new layers.
    bool mayAdd = false;
    /// What the game draws, where the file can take it.
    Features offers;
    /// The walls first, then floors and ceilings, which a level is offered before it has them, then the rest.
    std::vector<LayerName> listed{LayerName()};

    /// While it is not the one in hand. Ceilings would cover the floors, so they start hidden.
    Showing showingOf(const LayerName& layer) const;
    bool shows(const LayerName& layer) const
    {
        return layer.name == active.name || showingOf(layer) != Showing::Hidden;
    }
    std::optional<LayerName> listedPlane(Plane plane) const;
    bool operator==(const LayerChoice&) const = default;
};

/// The same layers under their names in another version of the level.
LayerChoice withSameLayers(LayerChoice choice, const Level& earlier, const Level& level);
/// For a level that has just been opened. A layer whose labels would cover much of the map starts hidden.
LayerChoice firstChoice(const Level& level, const Format& format);
/// The nearest choice that the level and its format can offer.
LayerChoice fittedChoice(LayerChoice choice, const Level& level, const Format& format);

/// Whether it is a layer of heights, light or a storey, and among the features.
bool isDrawnWith(Features features, std::string_view role);

/// One of those that every level is offered.
bool isBuiltinChoice(const LayerValue& value);

/// What the palette shows for a layer: its own values and, where it may take them, the sky and built-in floors, usual
/// numbers or the level's walls; then the empty cell.
std::vector<LayerValue> offeredValues(const Level& level, const LayerName& layer, bool mayAdd);

} // namespace raywright
