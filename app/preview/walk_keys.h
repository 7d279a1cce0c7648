#pragma once

#include <cstdint>
#include <optional>

class QKeyEvent;

namespace raywright {

enum class WalkKey : std::uint8_t { Forward, Back, Left, Right, TurnLeft, TurnRight, Lower, Raise, Run, Use, Home };

/// W, A, S, D, Q and E go by their place on the keyboard, whatever letters the layout puts there.
std::optional<WalkKey> walkKeyOf(const QKeyEvent& event);

} // namespace raywright
