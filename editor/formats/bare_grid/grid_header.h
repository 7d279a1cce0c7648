#pragma once

#include "editor/formats/bare_grid/sprite_lines.h"
#include "editor/formats/format.h"
#include "editor/syntax/grid_layout.h"
#include "editor/syntax/text_patch.h"

namespace raywright {

/// What to guess of a start in whole numbers.
enum class WholeStart : std::uint8_t { Middle, Corner };

/// The numbers round a grid that are its size and its start. Each view is empty where the file has no such number.
struct GridHeader {
    /// A square's one side is in both.
    std::vector<std::string_view> widths;
    std::vector<std::string_view> heights;
    std::string_view x;
    std::string_view y;
    std::string_view angle;
    bool isInRadians = false;
    /// Whole numbers are then a cell's corner, and not its middle.
    bool isAtCorner = false;
    /// A vector, in place of the angle.
    std::string_view towardsX;
    std::string_view towardsY;
    SpriteLines sprites;

    /// The level's player as these numbers have it.
    std::optional<Pose> applyTo(std::optional<Pose> player) const;
};

/// `level` has the grid, and the player if that is a symbol in it.
GridHeader headerOf(std::string_view text, std::span<const std::string_view> lines, const Level& level,
                    Binding& binding, WholeStart wholeStart = WholeStart::Middle);

/// Makes the numbers say `level` in place of `before`, and adds any doubts to `written`.
std::vector<TextPatch> headerPatches(const GridHeader& header, const Level& level, const Reading& before,
                                     Written& written);

} // namespace raywright
