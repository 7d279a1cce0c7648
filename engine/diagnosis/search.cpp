#include "engine/diagnosis/explanation.h"

#include <algorithm>

namespace raywright {
namespace {

/// How far a height may be off between two steps of a dial.
constexpr double kCoarseSlack = 0.04;
constexpr std::size_t kMostLeadsFollowed = 8;

/// A number of a hypothesis that can take any value. It is turned in steps, which may be fractions.
struct Dial {
    int first = 0;
    int last = 0;
    void (*turn)(Hypothesis& hypothesis, double steps) = nullptr;
};

// From 23 to 141 degrees, in equal ratios of the camera plane.
constexpr Dial kFovDial{-40, 26, [](Hypothesis& hypothesis, double steps) {
                            hypothesis.fov = 2 * degrees(std::atan(std::exp(0.04 * steps)));
                        }};

template <int Angle>
void walkAt(Hypothesis& hypothesis, double steps)
{
    hypothesis.pose.position = hypothesis.pose.position + directionOf(hypothesis.pose.angle + Angle) * (steps / 10);
}

constexpr std::array kPoseDials{
    Dial{-30, 30, walkAt<0>},
    Dial{-15, 15, walkAt<90>},
    Dial{-60, 59, [](Hypothesis& hypothesis, double steps) { hypothesis.pose.angle += 3 * steps; }},
};

/// A hypothesis whose silhouette fits at some steps of a dial.
struct Lead {
    Hypothesis start;
    const Dial* dial = nullptr;
    bool hasOwnScale = false;
    /// By step, from the first.
    std::vector<double> matches;
    double merit = 0;
};

Hypothesis turnedBy(Hypothesis hypothesis, const Dial& dial, double steps)
{
    dial.turn(hypothesis, steps);
    return hypothesis;
}

Hypothesis rescaled(Hypothesis hypothesis, const Judge& judge)
{
    hypothesis.scale = judge.silhouette().likeliestScale(judge.wallsOf(hypothesis, judge.silhouette()));
    return hypothesis;
}

bool standsOnFloor(const Hypothesis& hypothesis, const Shot& shot)
{
    return hypothesis.pose.position == shot.camera.pose.position
           || shot.level.tileAt(cellAt(hypothesis.pose.position)).isWalkable();
}

/// Every mix of the differences that are either there or not.
std::vector<Hypothesis> mixesFor(const Shot& shot)
{
    std::vector<Hypothesis> mixes;
    for (const double offset : {0.0, -0.5, 0.5}) {
        for (const bool mirrored : {false, true}) {
            for (const RaySpacing spacing : {RaySpacing::CameraPlane, RaySpacing::EqualAngles}) {
                const Pose pose{shot.camera.pose.position + Vec2{offset, offset}, shot.camera.pose.angle};
                for (int cosines = 0; cosines <= 2; ++cosines)
                    mixes.push_back({pose, shot.game.fov, mirrored, spacing, cosines});
            }
        }
    }
    return mixes;
}

/// One lead at the game's scale, and one at whichever fits.
std::array<Lead, 2> leadsAlong(const Dial& dial, const Hypothesis& start, const Judge& judge)
{
    std::array leads{Lead{start, &dial, false}, Lead{start, &dial, true}};
    const Silhouette& silhouette = judge.silhouette();
    for (int step = dial.first; step <= dial.last; ++step) {
        const Hypothesis turned = turnedBy(start, dial, step);
        const std::vector<SupposedWall> walls = judge.wallsOf(turned, silhouette);
        const bool isPossible = turned.pose == start.pose || standsOnFloor(turned, judge.shot());
        for (Lead& lead : leads) {
            const double scale = lead.hasOwnScale ? silhouette.likeliestScale(walls) : 1;
            lead.matches.push_back(isPossible ? silhouette.match(walls, scale, kCoarseSlack).overall : 0);
        }
    }
    const auto causes = double(judge.departuresOf(start).size() + 1);
    for (Lead& lead : leads)
        lead.merit = std::ranges::max(lead.matches) - kCostOfCause * (causes + int(lead.hasOwnScale));
    return leads;
}

Explanation followed(const Lead& lead, const Judge& judge)
{
    std::optional<Explanation> best;
    double bestSteps = 0;
    const auto attempt = [&](double steps) {
        const Hypothesis turned = turnedBy(lead.start, *lead.dial, steps);
        Explanation tried = judge.explain(lead.hasOwnScale ? rescaled(turned, judge) : turned);
        if (!best || tried.merit > best->merit) {
            best = std::move(tried);
            bestSteps = steps;
        }
    };
    // The silhouette of a flat wall is the same at many steps, and then its texture decides.
    const double enough = std::ranges::max(lead.matches) - 0.02;
    for (int step = lead.dial->first; step <= lead.dial->last; ++step) {
        if (lead.matches[step - lead.dial->first] >= enough)
            attempt(step);
    }
    for (int parts = 2; parts <= 16; parts *= 2) {
        const double middle = bestSteps;
        attempt(middle - 1.0 / parts);
        attempt(middle + 1.0 / parts);
    }
    return *best;
}

} // namespace

std::vector<Explanation> searchExplanations(const Judge& judge)
{
    const Hypothesis ours = Hypothesis::of(judge.shot());
    std::vector<Explanation> explanations;
    std::vector<Lead> leads;
    for (const Hypothesis& mix : mixesFor(judge.shot())) {
        const int faults = int(mix.pose != ours.pose) + int(mix.mirrored != ours.mirrored)
                           + int(mix.cosines != ours.cosines);
        if (faults > 2)
            continue;
        explanations.push_back(judge.explain(mix));
        explanations.push_back(judge.explain(rescaled(mix, judge)));
        if (faults < 2 || mix.pose == ours.pose)
            std::ranges::move(leadsAlong(kFovDial, mix, judge), std::back_inserter(leads));
    }
    // Another pose can pass for another lens, so it has to be a rival.
    for (const Dial& dial : kPoseDials) {
        const auto [plain, scaled] = leadsAlong(dial, ours, judge);
        leads.push_back(judge.evidence().scale == Evidence::Scale::Heights || plain.merit > scaled.merit ? plain
                                                                                                         : scaled);
    }

    std::ranges::stable_sort(leads, std::greater(), &Lead::merit);
    const double bestSoFar = std::ranges::max(explanations, {}, &Explanation::merit).merit;
    const double ofTextures = judge.evidence().likenessesOn ? 1 : 0;
    for (const Lead& lead : std::span(leads).first(kMostLeadsFollowed)) {
        if (lead.merit + ofTextures > bestSoFar - kCostOfCause)
            explanations.push_back(followed(lead, judge));
    }
    std::ranges::stable_sort(explanations, std::greater(), &Explanation::merit);
    return explanations;
}

} // namespace raywright
