#pragma once

#include <set>
#include <string>

namespace raywright {

/// The first of `stem`, `stem-2`, `stem-3` and so on that is not taken.
std::string freeName(const std::string& stem, const auto& isTaken)
{
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + '-' + std::to_string(number);
    return name;
}

/// A free name, which is then among the taken.
inline std::string claimName(const std::string& stem, std::set<std::string>& taken)
{
    return *taken.insert(freeName(stem, [&](const std::string& name) { return taken.contains(name); })).first;
}

} // namespace raywright
