#pragma once

#include "editor/formats/cub/cub_symbols.h"

#include <string>

namespace raywright {

/// Spells the rows of a grid over those of a file, and changes as few characters as it can.
class RowWriter {
public:
    enum class Placing : std::uint8_t { AsBefore, Moved };

    /// `size` is that of the rows to be written.
    RowWriter(const CubTarget& target, Size size, Placing placing);

    /// `cells` has one character a cell, up to the last symbol.
    std::string row(int y, std::string cells) const;

private:
    const CubTarget& m_target;
    bool m_keepsSize;
    bool m_keepsPadding;
};

} // namespace raywright
