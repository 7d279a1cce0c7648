#pragma once

#include "engine/diagnosis/their_frame.h"
#include "engine/render/shot.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace raywright {

enum class Cause : std::uint8_t {
    OtherPose,
    HalfCellOff,
    MirroredView,
    Fisheye,
    /// Where the game's settings ask for it.
    NoFisheye,
    OverCorrection,
    EqualAngles,
    CameraPlane,
    FieldOfView,
    HeightScale,
    DistanceScale,
    SwappedFaces,
    MirroredTexture,
};

/// Their `face` has the texture that we draw on `shows`.
struct FaceShowing {
    Face face = Face::North;
    Face shows = Face::North;

    bool operator==(const FaceShowing&) const = default;
};

struct Difference {
    Cause cause = Cause::OtherPose;
    /// Degrees of view, a factor on heights or distances, or cells along each axis.
    double amount = 0;
    /// The faces that are swapped or mirrored, and whether that may hold for all four.
    std::vector<FaceShowing> faces;
    bool isEverywhere = false;
    /// Where the difference may be a choice: the game's settings that would make it ours too.
    Properties settings;
    /// Where their camera stands, if that is the cause.
    std::optional<Pose> pose;
};

/// What this frame cannot show.
enum class Doubt : std::uint8_t {
    /// A mirrored view would look the same.
    Symmetrical,
    /// Another lens or another pose could look the same.
    FewWalls,
    /// Walls fill the frame, so that it has no silhouette.
    TooNear,
    UnknownTextures,
    /// A table has no column about them.
    NoTextures,
    /// A table has distances, and no heights that fit in the frame.
    NoHeights,
    /// A table has heights, but not the frame's.
    UnknownFrameHeight,
    /// Some marked columns are not explained by the differences.
    OtherColumns,
};

struct Diagnosis {
    enum class Verdict : std::uint8_t {
        Same,
        Explained,
        /// The differences and their rivals fit equally well.
        Ambiguous,
        /// A table whose walls have the right shape, and whose u or texture fits none of the map's.
        OtherTextures,
        Unexplained,
    };

    Verdict verdict = Verdict::Unexplained;
    std::vector<Difference> differences;
    std::vector<Difference> rivals;
    std::vector<Doubt> doubts;
    /// Where their view lies in the screenshot, which it may overhang. For a table, the frame that it describes.
    Area view;
    /// For each column of the view.
    std::vector<bool> differs;
    /// The same, for a table: how high its walls are.
    std::vector<double> heights;

    bool isSame() const { return verdict == Verdict::Same && std::ranges::count(differs, true) == 0; }
};

/// Why another program's frame differs from the shot, if it does. The frame is taken to look straight ahead.
/// It can be stopped: see stopping.h.
Diagnosis diagnose(const TheirFrame& theirs, const Shot& ours);

} // namespace raywright
