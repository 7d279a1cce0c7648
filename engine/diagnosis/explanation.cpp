#include "engine/diagnosis/explanation.h"

#include "engine/render/materials.h"

#include <algorithm>
#include <array>

namespace raywright {
namespace {

/// Below this, a face is like none of the textures.
constexpr double kRecognisedLikeness = 0.55;

/// Whether one reading leaves so much less unexplained than another that it must be the right one.
bool isClearlyLiker(double likeness, double other)
{
    return likeness > kRecognisedLikeness && likeness - other > 0.04 && 1 - likeness < 0.62 * (1 - other);
}

/// What their faces show, where that is clear.
struct FacesRead {
    double likeness = 0;
    double share = 0;
    Difference swapped{Cause::SwappedFaces};
    Difference mirrored{Cause::MirroredTexture};
    bool hasStraightFace = false;
    bool hasFaceInPlace = false;

    void add(Face face, const FaceLikeness& seen)
    {
        const auto either = [](const std::array<double, 2>& ways) { return std::max(ways[0], ways[1]); };
        const auto* own = &seen.to[std::size_t(face)];
        const auto* best = &seen.to[std::size_t(oppositeFace(face))];
        for (const auto& other : seen.to)
            best = either(other) > either(*best) ? &other : best;
        if (isClearlyLiker(either(*best), either(*own))) {
            swapped.faces.push_back({face, Face(best - seen.to.data())});
            own = best;
        } else if (isClearlyLiker(either(*own), either(seen.to[std::size_t(oppositeFace(face))]))) {
            hasFaceInPlace = true;
        }
        const auto [straight, backwards] = *own;
        const bool isBackwards = isClearlyLiker(backwards, straight);
        if (isBackwards)
            mirrored.faces.push_back({face, face});
        hasStraightFace = hasStraightFace || isClearlyLiker(straight, backwards);
        likeness += seen.share * (isBackwards ? backwards : straight);
        share += seen.share;
    }
};

Properties settingOf(std::string_view key, const Game& game)
{
    return {{std::string(key), findGameSetting(key)->get(game)}};
}

double roundedTo(double value, double parts)
{
    return std::round(value * parts) / parts;
}

Difference differenceOfPose(const Pose& theirs, const Pose& ours)
{
    const Vec2 off = theirs.position - ours.position;
    const bool isHalfCell = std::abs(std::abs(off.x) - 0.5) < 1e-9 && std::abs(off.x - off.y) < 1e-9;
    const Pose tidy{{roundedTo(theirs.position.x, 1000), roundedTo(theirs.position.y, 1000)},
                    normalisedAngle(roundedTo(theirs.angle, 10))};
    return {.cause = isHalfCell ? Cause::HalfCellOff : Cause::OtherPose, .amount = off.x, .pose = tidy};
}

void addDifferencesOfFaces(std::vector<Difference>& differences, FacesRead read, const Game& game)
{
    if (!read.swapped.faces.empty()) {
        const auto isOpposite = [](const FaceShowing& one) { return one.shows == oppositeFace(one.face); };
        read.swapped.isEverywhere = !read.hasFaceInPlace && std::ranges::all_of(read.swapped.faces, isOpposite);
        if (read.swapped.isEverywhere && game.namesFacesByView) {
            Game other = game;
            other.look.northTexture = game.look.northTexture == NorthTexture::NorthFace ? NorthTexture::LookingNorth
                                                                                        : NorthTexture::NorthFace;
            read.swapped.settings = settingOf("north-texture", other);
        }
        differences.push_back(std::move(read.swapped));
    }
    if (read.mirrored.faces.empty())
        return;
    read.mirrored.isEverywhere = !read.hasStraightFace;
    const auto view = std::ranges::find(differences, Cause::MirroredView, &Difference::cause);
    if (view == differences.end() || read.hasStraightFace) {
        differences.push_back(std::move(read.mirrored));
        return;
    }
    // Textures that read forwards in a mirrored view were turned on purpose.
    view->settings = {{"mirrored", !game.mirrored}};
}

} // namespace

Judge::Judge(const Evidence& evidence, const Shot& shot)
    : m_evidence(evidence), m_shot(shot), m_silhouette(evidence, shot.game.lens, 96),
      m_textured(evidence, shot.game.lens, 320)
{
}

std::vector<SupposedWall> Judge::wallsOf(const Hypothesis& hypothesis, const Silhouette& silhouette) const
{
    return wallsUnder(hypothesis, m_shot, m_evidence.view.size(), silhouette.columns());
}

Difference Judge::differenceOfScale(const Hypothesis& hypothesis) const
{
    if (m_evidence.scale == Evidence::Scale::Distances)
        return {.cause = Cause::DistanceScale, .amount = 1 / hypothesis.scale};
    Difference difference{.cause = Cause::HeightScale, .amount = hypothesis.scale};
    if (m_evidence.scale == Evidence::Scale::HeightsInUnknownFrame)
        return difference;

    Game game = m_shot.game;
    game.fov = hypothesis.fov;
    const auto atOneCell = [&] {
        return Projection({.fov = game.fov, .lens = {.scale = game.lens.scale}}, {}, m_evidence.view.size())
            .sliceAt(1)
            .height;
    };
    const double factor = game.lens.wallHeight * hypothesis.scale;
    const double theirs = atOneCell() * factor;
    difference.settings = {{"wall-height", std::clamp(roundedTo(factor, 100), 0.01, 100.0)}};
    // Another formula holds at any size of window, which a factor does not.
    for (const WallScale scale : {WallScale::FrameWidth, WallScale::FocalLength, WallScale::FrameHeight}) {
        game.lens.scale = scale;
        if (std::abs(atOneCell() / theirs - 1) < 0.02) {
            difference.settings = settingOf("wall-scale", game);
            difference.settings["wall-height"] = 1.0;
        }
    }
    return difference;
}

std::vector<Difference> Judge::departuresOf(const Hypothesis& hypothesis) const
{
    const Hypothesis ours = Hypothesis::of(m_shot);
    std::vector<Difference> differences;
    if (hypothesis.pose != ours.pose)
        differences.push_back(differenceOfPose(hypothesis.pose, ours.pose));
    if (hypothesis.mirrored != ours.mirrored)
        differences.push_back({Cause::MirroredView});
    if (hypothesis.cosines != ours.cosines) {
        constexpr std::array causes{Cause::Fisheye, Cause::NoFisheye, Cause::OverCorrection};
        differences.push_back({causes[hypothesis.cosines]});
        if (hypothesis.cosines == 1)
            differences.back().settings = {{"fisheye-correction", true}};
    }
    if (hypothesis.spacing != ours.spacing) {
        differences.push_back(
            {.cause = hypothesis.spacing == RaySpacing::EqualAngles ? Cause::EqualAngles : Cause::CameraPlane,
             .settings = settingOf("ray-spacing", {.lens = {.spacing = hypothesis.spacing}})});
    }
    if (hypothesis.fov != ours.fov) {
        // People choose whole degrees, and the fit is no finer than this.
        const double whole = std::round(hypothesis.fov);
        const double fov = std::abs(hypothesis.fov - whole) < 0.3 ? whole : roundedTo(hypothesis.fov, 10);
        differences.push_back({.cause = Cause::FieldOfView, .amount = fov, .settings = {{"fov", fov}}});
    }
    if (hypothesis.scale != 1)
        differences.push_back(differenceOfScale(hypothesis));
    return differences;
}

Explanation Judge::explain(const Hypothesis& hypothesis) const
{
    const std::vector<SupposedWall> walls = wallsOf(hypothesis, m_textured);
    Explanation result{
        .hypothesis = hypothesis, .silhouette = m_textured.match(walls), .differences = departuresOf(hypothesis)};
    if (m_evidence.likenessesOn) {
        const FaceLikenesses faces = m_evidence.likenessesOn(
            m_evidence.isExact ? walls : wallsClearOfSprites(walls, hypothesis, m_shot, m_evidence.view.size()));
        FacesRead read;
        for (const Face face : {Face::South, Face::North, Face::East, Face::West}) {
            if (faces[std::size_t(face)].share > 0)
                read.add(face, faces[std::size_t(face)]);
        }
        // A few columns fit some texture by chance.
        if (read.share > 0.1) {
            result.textures = read.likeness / read.share;
            addDifferencesOfFaces(result.differences, std::move(read), m_shot.game);
        }
    }
    // Squared, as a texture that is nearly in its place still correlates well.
    result.merit = result.silhouette.overall + std::pow(result.textures.value_or(0), 2)
                   - kCostOfCause * double(result.differences.size());
    return result;
}

} // namespace raywright
