#pragma once

#include "engine/level/features.h"

#include <QString>

#include <array>
#include <optional>

namespace raywright {

struct FeatureName {
    bool Features::*flag;
    /// For scripts.
    const char* key;
    /// For a sentence.
    const char* words;
};

inline constexpr std::array<FeatureName, 8> kFeatureNames{{
    {&Features::sky, "sky", QT_TRANSLATE_NOOP("QObject", "the sky")},
    {&Features::heights, "heights", QT_TRANSLATE_NOOP("QObject", "heights")},
    {&Features::storeys, "storeys", QT_TRANSLATE_NOOP("QObject", "upper storeys")},
    {&Features::thinWalls, "thin-walls", QT_TRANSLATE_NOOP("QObject", "thin or diagonal walls")},
    {&Features::seeThrough, "see-through", QT_TRANSLATE_NOOP("QObject", "see-through walls")},
    {&Features::animation, "frames", QT_TRANSLATE_NOOP("QObject", "animation frames")},
    {&Features::views, "views", QT_TRANSLATE_NOOP("QObject", "views from eight sides")},
    {&Features::light, "light", QT_TRANSLATE_NOOP("QObject", "light")},
}};

/// What a layer gives by its role; null for floors, ceilings and data.
bool Features::*featureOfLayer(const Layer& layer);
/// What an empty cell stands for in a layer of heights or light.
std::optional<double> usualNumberOf(const Layer& layer, const Level& level);

} // namespace raywright
