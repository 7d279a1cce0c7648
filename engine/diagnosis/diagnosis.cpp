#include "engine/diagnosis/diagnosis.h"

#include "engine/cast/caster.h"
#include "engine/diagnosis/explanation.h"
#include "engine/level/palette.h"

#include <algorithm>
#include <map>
#include <set>

namespace raywright {
namespace {

/// Explanations whose merits are closer than this cannot be told apart.
constexpr double kTiedMerit = 0.02;
constexpr double kCertainTextures = 0.85;
constexpr double kConfirmingTextures = 0.7;
constexpr double kConfirmingScene = 0.65;
constexpr double kUnknownTextures = 0.5;
/// Of the columns, the least share in which walls must have ends for the silhouette to mean anything.
constexpr double kLeastSilhouette = 0.15;

std::set<Cause> causesOf(const Explanation& explanation)
{
    std::set<Cause> causes;
    for (const Difference& difference : explanation.differences)
        causes.insert(difference.pose ? Cause::OtherPose : difference.cause);
    return causes;
}

/// How many different lines the walls in view stand on. Each tells one number of a lens or of a pose.
int wallLinesUnder(const Hypothesis& hypothesis, const Judge& judge)
{
    std::map<std::pair<Face, int>, int> columns;
    for (const SupposedWall& wall : judge.wallsOf(hypothesis, judge.silhouette())) {
        if (wall.height > 0 && wall.height < judge.evidence().tallest)
            ++columns[{wall.face, runsEastWest(wall.face) ? wall.cell.y : wall.cell.x}];
    }
    return int(std::ranges::count_if(columns, [](const auto& line) { return line.second >= 3; }));
}

bool isBelievable(const Explanation& explanation, const Judge& judge)
{
    if (explanation.scene)
        return explanation.scene > kConfirmingScene;
    const Silhouette::Match& silhouette = explanation.silhouette;
    const bool isExact = judge.evidence().isExact;
    const auto causes = int(judge.departuresOf(explanation.hypothesis).size());
    if (silhouette.withEnds < kLeastSilhouette) {
        // A small part of a texture can be made to fit by chance.
        const bool isShown = explanation.textures >= (causes == 0 ? kConfirmingTextures : kCertainTextures);
        const bool isSimple = explanation.differences.size() <= 2;
        return isExact ? silhouette.overall > 0.9 && isSimple && (isShown || causes == 0) : isShown && isSimple;
    }
    if (explanation.textures >= kConfirmingTextures && !isExact)
        return explanation.textures >= kCertainTextures || silhouette.atEnds > 0.3;

    // With little but the silhouette to go by, it must fit better for each cause that it needs.
    const double needed = (isExact ? 0.8 : 0.74) + 0.03 * std::min(causes, 4);
    const auto ours = judge.silhouette().match(judge.wallsOf(Hypothesis::of(judge.shot()), judge.silhouette()));
    const bool isPinned =
        explanation.textures >= kConfirmingTextures || causes < 2 || wallLinesUnder(explanation.hypothesis, judge) >= 3;
    return silhouette.atEnds >= needed && (isExact || ours.withEnds >= kLeastSilhouette) && isPinned;
}

bool fitsClosely(const Explanation& explanation)
{
    return explanation.silhouette.atEnds > 0.92 && explanation.textures.value_or(1) > 0.9;
}

/// Where one wall ends and another begins, a column more or less is no difference.
bool isAtCorner(std::span<const SupposedWall> walls, std::size_t index, const Silhouette& silhouette)
{
    const auto agreesAt = [&](std::size_t other) {
        return other < walls.size() && silhouette.agreement(index, walls[other].height) > 0;
    };
    return agreesAt(index - 1) || agreesAt(index + 1);
}

/// For each probe, whether the hypothesis fails there.
std::vector<bool> missesOf(std::span<const SupposedWall> walls, const Silhouette& silhouette, const Evidence& evidence)
{
    std::vector<bool> misses(walls.size());
    for (std::size_t i = 0; i < walls.size(); ++i)
        misses[i] = silhouette.agreement(i, walls[i].height) <= 0 && !isAtCorner(walls, i, silhouette);
    if (evidence.isExact)
        return misses;
    // In a picture, an edge is often too faint for a few columns.
    const auto shortest = std::ssize(misses) / 25;
    for (auto first = misses.begin(); first != misses.end();) {
        const auto end = std::find(first, misses.end(), !*first);
        if (end - first < shortest)
            std::fill(first, end, false);
        first = end;
    }
    return misses;
}

bool looksDifferent(const SupposedWall& theirs, const SupposedWall& ours, const Explanation& explanation,
                    const Silhouette& silhouette)
{
    const auto isOnFace = [&](const Difference& difference) {
        return std::ranges::count(difference.faces, theirs.face, &FaceShowing::face) > 0;
    };
    const bool isShifted = theirs.face != ours.face || std::abs(std::remainder(theirs.u - ours.u, 1.0)) > 0.03;
    return !silhouette.areAlike(ours.height, theirs.height)
           || (isShifted && (explanation.scene || explanation.textures >= kUnknownTextures))
           || std::ranges::any_of(explanation.differences, isOnFace);
}

/// Marks the columns that the explanation changes, and those that it does not account for. Says whether any are such.
bool markDifferences(Diagnosis& diagnosis, const Explanation& explanation, const Judge& judge)
{
    const Silhouette silhouette(judge.evidence(), judge.shot().game.lens, kMaxFrameSide);
    const std::vector<SupposedWall> theirs = judge.wallsOf(explanation.hypothesis, silhouette);
    const std::vector<SupposedWall> ours = judge.wallsOf(Hypothesis::of(judge.shot()), silhouette);
    const std::vector<bool> misses =
        explanation.scene ? std::vector<bool>(theirs.size()) : missesOf(theirs, silhouette, judge.evidence());
    diagnosis.differs.resize(diagnosis.view.width());
    for (std::size_t i = 0; i < theirs.size(); ++i) {
        const int end = i + 1 < theirs.size() ? theirs[i + 1].column : diagnosis.view.width();
        std::fill(diagnosis.differs.begin() + theirs[i].column, diagnosis.differs.begin() + end,
                  misses[i] || looksDifferent(theirs[i], ours[i], explanation, silhouette));
    }
    return std::ranges::count(misses, true) > 0;
}

std::vector<Doubt> doubtsAbout(const Explanation& best, const Judge& judge)
{
    std::vector<Doubt> doubts;
    Hypothesis twin = best.hypothesis;
    twin.mirrored = !twin.mirrored;
    const Explanation mirrored = judge.explain(twin);
    std::set<Cause> causes = causesOf(best);
    if (!best.scene && causes.insert(Cause::MirroredView).second && causes == causesOf(mirrored)
        && mirrored.merit + kCostOfCause > best.merit - kTiedMerit)
        doubts.push_back(Doubt::Symmetrical);
    if (best.silhouette.withEnds < kLeastSilhouette)
        doubts.push_back(Doubt::TooNear);
    else if (best.textures < kConfirmingTextures && wallLinesUnder(best.hypothesis, judge) < 2)
        doubts.push_back(Doubt::FewWalls);
    if (judge.evidence().scale == Evidence::Scale::Distances)
        doubts.push_back(Doubt::NoHeights);
    if (!judge.evidence().likenessesOn)
        doubts.push_back(Doubt::NoTextures);
    else if (best.textures < kUnknownTextures)
        doubts.push_back(Doubt::UnknownTextures);
    return doubts;
}

/// Distances in other units than cells are drawn as if they were cells.
std::vector<double> heightsInTable(const Evidence& evidence, const Hypothesis& best)
{
    const double units = evidence.scale == Evidence::Scale::Distances ? best.scale : 1;
    std::vector<double> heights(evidence.isExact ? evidence.view.width() : 0);
    for (std::size_t i = 0; i < evidence.probes.size() && evidence.isExact; ++i) {
        const Probe& probe = evidence.probes[i];
        const int end = i + 1 < evidence.probes.size() ? evidence.probes[i + 1].column : evidence.view.width();
        std::fill(heights.begin() + probe.column, heights.begin() + end,
                  probe.readings.empty() ? evidence.view.height() : probe.readings.front().height / units);
    }
    return heights;
}

/// `explanations` are the best first.
Diagnosis diagnosisFrom(std::span<const Explanation> explanations, const Judge& judge)
{
    const Explanation& best = explanations.front();
    Diagnosis diagnosis{.view = judge.evidence().view, .heights = heightsInTable(judge.evidence(), best.hypothesis)};
    const bool hasMisses = markDifferences(diagnosis, best, judge);
    // Several causes that still leave columns over are most often a view of another place.
    const bool isFarFetched =
        hasMisses && best.differences.size() > 1
        && (best.textures < kCertainTextures || best.differences.front().cause == Cause::OtherPose);
    if (isFarFetched || !isBelievable(best, judge)) {
        const Explanation ours = judge.explain(Hypothesis::of(judge.shot()));
        markDifferences(diagnosis, {ours.hypothesis}, judge);
        if (ours.silhouette.withEnds < kLeastSilhouette)
            diagnosis.doubts.push_back(Doubt::TooNear);
        return diagnosis;
    }

    if (std::ranges::count(diagnosis.differs, true) > 0)
        diagnosis.differences = best.differences;
    diagnosis.doubts = doubtsAbout(best, judge);
    if (judge.evidence().scale == Evidence::Scale::HeightsInUnknownFrame && best.hypothesis.scale != 1)
        diagnosis.doubts.push_back(Doubt::UnknownFrameHeight);
    if (hasMisses)
        diagnosis.doubts.push_back(Doubt::OtherColumns);
    diagnosis.verdict = diagnosis.differences.empty() ? Diagnosis::Verdict::Same : Diagnosis::Verdict::Explained;
    if (diagnosis.differences.empty() && judge.evidence().isExact
        && std::erase(diagnosis.doubts, Doubt::UnknownTextures) > 0) {
        diagnosis.verdict = Diagnosis::Verdict::OtherTextures;
        diagnosis.differs.assign(diagnosis.differs.size(), true);
    }

    const std::set<Cause> causes = causesOf(best);
    const auto rival = std::ranges::find_if(explanations, [&](const Explanation& other) {
        const std::set<Cause> others = causesOf(other);
        return other.merit > best.merit - kTiedMerit && !std::ranges::includes(others, causes)
               && !std::ranges::includes(causes, others);
    });
    if (!diagnosis.differences.empty() && rival != explanations.end()) {
        diagnosis.verdict = Diagnosis::Verdict::Ambiguous;
        diagnosis.rivals = rival->differences;
    }
    return diagnosis;
}

/// Without sprites or patterns, the whole picture says no more than the walls do.
bool hasMoreThanWalls(const Shot& shot)
{
    const auto isPatterned = [&](Plane plane, const Surface& ofGame) {
        const Surface& surface = surfaceAt(shot.level, plane, cellAt(shot.camera.pose.position)).orElse(ofGame);
        return surface.isSet() && surface.kind != Surface::Kind::Colour;
    };
    return !shot.level.sprites->empty() || isPatterned(Plane::Floor, shot.game.floor)
           || isPatterned(Plane::Ceiling, shot.game.ceiling);
}

bool isInDoubt(const Diagnosis& diagnosis)
{
    return diagnosis.verdict == Diagnosis::Verdict::Unexplained
           || std::ranges::count(diagnosis.doubts, Doubt::OtherColumns) > 0;
}

/// By whichever placing of the view is best explained.
Diagnosis searched(std::span<const Evidence> placings, const Shot& ours, std::vector<Explanation> search(const Judge&))
{
    Diagnosis diagnosis;
    std::optional<double> merit;
    for (const Evidence& evidence : placings) {
        const Judge judge(evidence, ours);
        const std::vector<Explanation> explanations = search(judge);
        const Explanation& best = explanations.front();
        if (!merit || best.merit > *merit + kTiedMerit) {
            merit = best.merit;
            diagnosis = diagnosisFrom(explanations, judge);
        }
        if (fitsClosely(best) && best.differences.size() <= 1)
            break;
    }
    return diagnosis;
}

} // namespace

Diagnosis diagnose(const TheirFrame& theirs, const Shot& ours)
{
    const std::vector<Evidence> placings =
        std::visit([&](const auto& frame) { return evidenceIn(frame, ours); }, theirs);
    for (const Evidence& evidence : placings) {
        const Judge judge(evidence, ours);
        if (const Explanation same = judge.explain(Hypothesis::of(ours)); same.differences.empty() && fitsClosely(same))
            return diagnosisFrom({&same, 1}, judge);
    }
    Diagnosis byWalls = searched(placings, ours, searchExplanations);
    if (!std::holds_alternative<Image>(theirs) || !isInDoubt(byWalls) || !hasMoreThanWalls(ours))
        return byWalls;
    Diagnosis byScene = searched(placings, ours, searchScenes);
    return byScene.verdict == Diagnosis::Verdict::Unexplained ? byWalls : byScene;
}

} // namespace raywright
