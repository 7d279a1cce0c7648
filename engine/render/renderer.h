#pragma once

#include "engine/render/frame_buffer.h"
#include "engine/render/shot.h"

#include <memory>
#include <string_view>
#include <vector>

namespace raywright {

/// The vector instruction sets that this processor can draw with, fastest first.
std::vector<std::string_view> instructionSets();

struct RenderOptions {
    /// 0 for as many as help on this machine.
    int threads = 0;
    /// One of instructionSets(); empty for the fastest.
    std::string_view instructionSet;
};

/// Draws shots. It keeps what it prepared for one frame for as long as later shots share it, and from then on
/// allocates nothing. One thread uses it at a time.
class Renderer {
public:
    explicit Renderer(RenderOptions options = {});
    ~Renderer();

    int threads() const;
    std::string_view instructionSet() const;

    /// The frame is at most kMaxFrameSide a side.
    void draw(const Shot& shot, FrameBuffer& frame);

private:
    class Passes;
    std::unique_ptr<Passes> m_passes;
};

} // namespace raywright
