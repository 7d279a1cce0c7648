#include "engine/diagnosis/explanation.h"

#include <algorithm>
#include <array>
#include <functional>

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

constexpr Dial kScaleDial{-22, 22,
                          [](Hypothesis& hypothesis, double steps) { hypothesis.scale = std::exp(0.04 * steps); }};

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

/// The hypothesis that scores highest at the given steps of a dial, or between them.
Hypothesis bestAlong(const Dial& dial, const Hypothesis& start, const std::function<bool(int step)>& isWorthTrying,
                     const std::function<double(const Hypothesis&)>& score)
{
    std::pair<double, double> best(-HUGE_VAL, 0);
    const auto attempt = [&](double steps) { best = std::max(best, {score(turnedBy(start, dial, steps)), steps}); };
    for (int step = dial.first; step <= dial.last; ++step) {
        if (isWorthTrying(step))
            attempt(step);
    }
    for (int parts = 1; parts <= 16; parts *= 2) {
        const double middle = best.second;
        attempt(middle - 1.0 / parts);
        attempt(middle + 1.0 / parts);
    }
    return turnedBy(start, dial, best.second);
}

Explanation followed(const Lead& lead, const Judge& judge)
{
    const auto explain = [&](const Hypothesis& turned) {
        return judge.explain(lead.hasOwnScale ? rescaled(turned, judge) : turned);
    };
    // The silhouette of a flat wall is the same at many steps, and then its texture decides.
    const double enough = std::ranges::max(lead.matches) - 0.02;
    return explain(bestAlong(
        *lead.dial, lead.start, [&](int step) { return lead.matches[step - lead.dial->first] >= enough; },
        [&](const Hypothesis& turned) { return explain(turned).merit; }));
}

} // namespace

std::vector<Explanation> searchExplanations(const Judge& judge)
{
    const Hypothesis ours = Hypothesis::of(judge.shot());
    std::vector<Explanation> explanations;
    std::vector<Lead> leads;
    for (const Hypothesis& mix : mixesFor(judge.shot())) {
        const int faults =
            int(mix.pose != ours.pose) + int(mix.mirrored != ours.mirrored) + int(mix.cosines != ours.cosines);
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

std::vector<Explanation> searchScenes(const Judge& judge)
{
    const auto& likeness = judge.evidence().sceneLikeness;
    std::vector<Explanation> explanations;
    const auto add = [&](const Hypothesis& hypothesis) {
        Explanation explanation = judge.explain(hypothesis);
        explanation.scene = likeness(hypothesis);
        explanation.merit = *explanation.scene - kCostOfCause * double(explanation.differences.size());
        explanations.push_back(std::move(explanation));
    };
    const Hypothesis ours = Hypothesis::of(judge.shot());
    for (const Hypothesis& mix : mixesFor(judge.shot())) {
        if (mix.cosines == 2)
            continue; // The renderer cannot draw it.
        add(mix);
        if (mix.pose != ours.pose || judge.departuresOf(mix).size() > 1)
            continue;
        for (const Dial* dial : {&kFovDial, &kScaleDial})
            add(bestAlong(
                *dial, mix, [](int step) { return step % 2 == 0; }, likeness));
    }
    std::ranges::stable_sort(explanations, std::greater(), &Explanation::merit);
    return explanations;
}

} // namespace raywright
