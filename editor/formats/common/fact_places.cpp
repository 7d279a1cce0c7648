#include "editor/formats/common/fact_places.h"

#include "editor/syntax/fault.h"
#include "editor/syntax/text.h"

#include <algorithm>

namespace raywright {

FilePlace placeIn(std::string_view text, std::string_view part)
{
    const Error error = errorOf({part, {}}, text);
    return {{}, error.line, error.column};
}

LineIndex::LineIndex(std::string_view text) : m_text(text)
{
    for (; !text.empty(); takeLine(text))
        m_starts.push_back(text.data());
}

TextPlace LineIndex::placeOf(std::string_view part) const
{
    const auto next = std::ranges::upper_bound(m_starts, part.data());
    if (next == m_starts.begin() || std::less()(m_text.end(), part.data()))
        return {};
    return {int(next - m_starts.begin()), int(symbolCount({next[-1], part.data()})) + 1};
}

std::string_view LineIndex::textAt(TextPlace place) const
{
    const bool hasLine = place.line > 0 && place.line <= std::ssize(m_starts);
    std::string_view rest = m_text.substr(hasLine ? m_starts[place.line - 1] - m_text.data() : m_text.size());
    for (int column = 1; column < place.column && !rest.empty(); ++column)
        takeSymbol(rest);
    return rest;
}

} // namespace raywright
