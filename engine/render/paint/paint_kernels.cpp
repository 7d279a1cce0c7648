// Highway compiles this file once for each instruction set.

#include "engine/render/paint/painters.h"
#include "engine/render/texel_orders.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

// SSSE3 alone is too rare to be worth its compile time. The painters keep vectors in structs, which SVE forbids.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// The linter would say the same of each.
#ifdef __clang_analyzer__
#define HWY_COMPILE_ONLY_STATIC
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/paint/paint_kernels.cpp"
#include <hwy/foreach_target.h>
// This has to come second.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace raywright::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "engine/render/paint/lanes_inl.h"
#include "engine/render/paint/plane_magnifying_inl.h"
#include "engine/render/paint/plane_sampling_inl.h"
#include "engine/render/paint/planes_inl.h"
// This one builds on those.
#include "engine/render/paint/flats_inl.h"
#include "engine/render/paint/sprites_inl.h"
#include "engine/render/paint/walls_inl.h"

Painters painters()
{
    return {paintPlane,         paintFlat,
            paintWalls,         paintScreen,
            paintSprite,        paintSpriteOverWalls,
            paintClippedSprite, hwy::TargetName(HWY_TARGET)};
}

} // namespace
} // namespace raywright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywright {

HWY_EXPORT(painters);

std::vector<Painters> availablePainters()
{
    static const std::vector<Painters> available = [] {
        std::vector<Painters> found;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::GetChosenTarget().Update(target);
            found.push_back(HWY_DYNAMIC_DISPATCH(painters)());
        }
        hwy::GetChosenTarget().DeInit();
        return found;
    }();
    return available;
}

} // namespace raywright
#endif
