#pragma once

#include <memory>

namespace raywright {

/// A connection to the X server of $DISPLAY, for as long as the result lives; null where there is none. Xvfb starts
/// afresh whenever its last client leaves, and a game that connects just then fails as if its parser were at fault.
std::shared_ptr<void> heldDisplay();

} // namespace raywright
