#pragma once

#include "editor/formats/format.h"

#include <string_view>

namespace raywright {

/// Where a part of the map's own text begins. None for a view that lies elsewhere.
FilePlace placeIn(std::string_view text, std::string_view part);

/// The same for many parts. The text must outlive it.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    TextPlace placeOf(std::string_view part) const;
    /// From there to the end.
    std::string_view textAt(TextPlace place) const;

private:
    std::string_view m_text;
    std::vector<const char*> m_starts;
};

} // namespace raywright
