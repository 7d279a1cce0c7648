#pragma once

#include "engine/diagnosis/diagnosis.h"
#include "engine/diagnosis/silhouette.h"

namespace raywright {

/// What each cause takes off an explanation's merit, so that the simplest one that fits wins.
constexpr double kCostOfCause = 0.07;

/// A hypothesis, and how well it accounts for a frame.
struct Explanation {
    Hypothesis hypothesis;
    Silhouette::Match silhouette;
    /// From 0 to 1, with the swaps and mirrorings among the differences. Nothing where the frame shows no textures.
    std::optional<double> textures;
    /// Where the whole picture was matched in place of the silhouette.
    std::optional<double> scene;
    std::vector<Difference> differences;
    double merit = 0;
};

/// Tests hypotheses against one frame. It refers to the evidence and to the shot.
class Judge {
public:
    Judge(const Evidence& evidence, const Shot& shot);

    const Evidence& evidence() const { return m_evidence; }
    const Shot& shot() const { return m_shot; }
    /// A few columns, which are enough to tell a silhouette by.
    const Silhouette& silhouette() const { return m_silhouette; }
    std::vector<SupposedWall> wallsOf(const Hypothesis& hypothesis, const Silhouette& silhouette) const;

    /// Where the hypothesis departs from the shot.
    std::vector<Difference> departuresOf(const Hypothesis& hypothesis) const;
    Explanation explain(const Hypothesis& hypothesis) const;

private:
    Difference differenceOfScale(const Hypothesis& hypothesis) const;

    const Evidence& m_evidence;
    const Shot& m_shot;
    Silhouette m_silhouette;
    Silhouette m_textured;
};

/// The likeliest of all the ways in which raycasters differ, alone and together.
std::vector<Explanation> searchExplanations(const Judge& judge);
/// The same by the whole of a screenshot, for one whose walls do not stand out. It tries fewer mixes.
std::vector<Explanation> searchScenes(const Judge& judge);

} // namespace raywright
