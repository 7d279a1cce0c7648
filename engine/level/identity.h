#pragma once

#include <cstdint>

namespace raywright {

/// What an edit carries along and nobody sees. It never makes two levels unequal.
template <typename T>
struct Incidental {
    T value{};

    const T& operator*() const { return value; }
    const T* operator->() const { return &value; }

    friend bool operator==(const Incidental& /*a*/, const Incidental& /*b*/) { return true; }
};

/// Tells a thing from all others, in every level and every run of the program, however it is edited. Never 0.
using Identity = std::uint64_t;

Incidental<Identity> newIdentity();

} // namespace raywright
