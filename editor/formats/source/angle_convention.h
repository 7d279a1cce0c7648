#pragma once

#include "editor/formats/source/inquiry.h"
#include "editor/formats/source/literals.h"
#include "editor/syntax/source/angle_use.h"

namespace raywright::source {

/// What a game's number for an angle means, in its own x and y.
struct AngleConvention {
    /// Steps are sysprog21's 1024 a turn.
    enum class Unit : std::uint8_t { Radians, Degrees, Steps };

    Unit unit = Unit::Radians;
    /// The heading, in degrees from x towards y, of the number 0; and whether it rises with the number.
    double zero = 0;
    bool rises = true;

    double headingOf(double number) const;
    double numberOf(double heading) const;
};

/// sysprog21 gives x the sine.
constexpr AngleConvention sysprog21Convention(AngleConvention::Unit unit)
{
    return {unit, 90, false};
}

/// By the use that the code makes of the angle. Where it makes none, `usual` holds, and is sure if the file is known to
/// follow it.
AngleConvention settleConvention(const Inquiry& inquiry, const Number& angle, const AngleUse& use,
                                 const AngleConvention& usual, bool followsUsual);

} // namespace raywright::source
