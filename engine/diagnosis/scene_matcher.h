#pragma once

#include "engine/diagnosis/hypothesis.h"
#include "engine/render/renderer.h"

#include <vector>

namespace raywright {

/// Tells how like a screenshot our whole picture is, with its floors, sprites and fog, where those hide the ends of the
/// walls. It correlates the edges of two thumbnails.
class SceneMatcher {
public:
    /// It refers to the shot. The view may overhang the screenshot.
    SceneMatcher(const Image& screenshot, Area view, const Shot& shot);

    /// Up to 1.
    double likenessUnder(const Hypothesis& hypothesis);

private:
    const Shot& m_shot;
    Size m_thumbnail;
    std::vector<float> m_theirEdges;
    Renderer m_renderer{{.threads = 1}};
    FrameBuffer m_frame;
};

} // namespace raywright
