#pragma once

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <tuple>

namespace raywright {

/// How a field is read from its text, and what that must be.
template <typename T>
struct FieldParser {
    std::optional<T> (*parse)(std::string_view text);
    const char* expected;
};

inline constexpr std::tuple kFieldParsers{
    FieldParser<std::string>{[](std::string_view text) { return std::optional<std::string>(text); }, "text"},
    FieldParser<char32_t>{
        [](std::string_view text) { return symbolCount(text) == 1 ? std::optional(takeSymbol(text)) : std::nullopt; },
        QT_TRANSLATE_NOOP("QObject", "one character")},
    FieldParser<TileKind>{tileKindNamed, QT_TRANSLATE_NOOP("QObject", "floor, wall, door or void")},
    FieldParser<Zone::Kind>{zoneKindNamed, QT_TRANSLATE_NOOP("QObject", "box, ellipse, polygon or line")},
    FieldParser<WallShape>{wallShapeNamed, QT_TRANSLATE_NOOP("QObject", "block, thin or diagonal")},
    FieldParser<Colour>{parseColour, QT_TRANSLATE_NOOP("QObject", "a colour such as #6090d0")},
    FieldParser<ImageRegion>{parseRegion, QT_TRANSLATE_NOOP("QObject", "four numbers: x y width height")},
    FieldParser<Flips>{parseFlips, QT_TRANSLATE_NOOP("QObject", "any of the letters x, y and d")},
};

} // namespace raywright
