#pragma once

#include "editor/formats/source/literals.h"
#include "editor/syntax/source/axes.h"

namespace raywright::source {

/// A sprite as these games have it, in our axes.
struct NumberedSprite {
    Vec2 position;
    int texture = 0;

    bool operator==(const NumberedSprite&) const = default;
};

/// A list of `{x, y, texture, ...}`.
struct SpriteTable {
    Span inner;
    std::vector<Row> rows;
    std::vector<NumberedSprite> sprites;
    AxisOrder order = AxisOrder::XAcross;
    /// What gives the number of rows, where something does.
    std::optional<Span> count;
    bool isPlain = true;
};

std::optional<SpriteTable> findSpriteTable(const Outline& outline, AxisOrder order);

/// A sprite that stays keeps its row, with its spelling and its comment.
Change changeOfTable(const SourceText& source, const Outline& outline, const SpriteTable& table,
                     const std::vector<NumberedSprite>& sprites);

} // namespace raywright::source
