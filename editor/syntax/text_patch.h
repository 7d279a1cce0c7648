#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace raywright {

/// A part of a text, and what takes its place.
struct TextPatch {
    std::string_view part;
    std::string text;
};

/// The parts lie in the text, in any order. Of those that overlap, the outer or else the earlier one holds.
template <typename Text = std::string>
Text withPatches(std::string_view text, std::vector<TextPatch> patches)
{
    std::ranges::stable_sort(patches, {}, [](const TextPatch& patch) {
        return std::tuple(patch.part.data(), !patch.part.empty(), -std::ssize(patch.part));
    });
    std::ptrdiff_t growth = 0;
    for (const TextPatch& patch : patches)
        growth += std::ssize(patch.text) - std::ssize(patch.part);
    Text result;
    result.reserve(text.size() + std::max<std::ptrdiff_t>(growth, 0));
    const char* done = text.begin();
    for (const auto& [part, replacement] : patches) {
        if (part.begin() < done)
            continue;
        result.append(std::string_view(done, part.begin())).append(std::string_view(replacement));
        done = part.end();
    }
    result.append(std::string_view(done, text.end()));
    return result;
}

} // namespace raywright
