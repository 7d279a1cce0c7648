#pragma once

#include "editor/formats/format.h"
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
    /// Which of a row's fields is the texture.
    std::size_t textureField = 2;
    /// Its own size, and each other place that keeps the number of its rows.
    std::optional<Span> capacity;
    std::vector<Span> counts;
    /// Another list with an item for each row.
    std::string parallel;
    bool isPlain = true;
    /// Its x and y hold no fraction.
    bool isWhole = false;
};

/// None where the rows lie outside a map of that size, as those of a game that counts in pixels do.
std::optional<SpriteTable> findSpriteTable(const Code& code, AxisOrder order, Size size);

/// With its comment: what Tie::formerText brings back.
std::string textOfRow(const SourceText& source, const SpriteTable& table, std::size_t row);

/// A sprite keeps its row, with its other fields and its comment. `ties` go by the sprites.
Change changeOfTable(const SourceText& source, const Outline& outline, const SpriteTable& table,
                     const std::vector<NumberedSprite>& sprites, std::span<const Tie> ties);

} // namespace raywright::source
