#pragma once

namespace raywright {

/// What a game may set about the casters that approximate.
struct CasterTuning {
    /// In cells along the ray.
    double marchStep = 0.01;
    double marchRange = 20;
    /// The fixed caster rounds each ray, and not only the camera, to one of its 1,024 angles.
    bool fixedWholeAngles = false;

    bool operator==(const CasterTuning&) const = default;
};

} // namespace raywright
