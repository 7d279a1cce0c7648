#pragma once

#include "editor/syntax/source/map_array.h"

#include <array>
#include <unordered_map>

namespace raywright::source {

/// Until the file's reader gives it a line and a column, `column` is the offset.
Error faultAt(std::size_t offset, const QString& message);

/// Turns cells into an array's values, and remembers how each was spelled.
class CellReader {
public:
    CellReader(const Outline& outline, MapArray& array) : m_outline(outline), m_array(array) {}

    /// Begins a row with the small plain numbers that have been met before, and gives what is left of it.
    Span startRow(Span inner);
    std::optional<Error> addToRow(const std::vector<Span>& cells);

private:
    struct Recent {
        std::uint64_t key = 0;
        int value = 0;
    };

    std::optional<int> valueOf(Span cell);
    void addEnumerators(Span cell);

    const Outline& m_outline;
    MapArray& m_array;
    std::unordered_map<std::string_view, int> m_known;
    /// Short spellings, by a hash.
    std::array<Recent, 256> m_recent;
    /// By value.
    std::array<bool, 1024> m_isMet{};
    std::vector<int> m_plain;
};

} // namespace raywright::source
