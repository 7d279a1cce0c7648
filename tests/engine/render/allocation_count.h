#pragma once

#include <cstddef>

namespace raywright {

/// How often any thread of this program has called operator new.
std::size_t allocationCount();

} // namespace raywright
