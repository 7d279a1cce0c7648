#include "editor/syntax/source/candidates.h"

namespace raywright::source {
namespace {

constexpr int kMaxPartDepth = 3;
constexpr std::size_t kMaxParts = 1000;
constexpr std::size_t kMostLayeredParts = 64;
constexpr std::size_t kLeastPartCells = 9;

/// Floor and one kind of wall make up much of any map, where a picture has many shades.
bool hasTwoCommonValues(const MapArray& array, std::size_t cells)
{
    constexpr std::size_t kMostCounted = 100'000;
    if (cells > kMostCounted || array.spellings.size() <= 4)
        return true;
    Census census = censusOf(array.values);
    for (const auto& [value, count] : census.onEdge)
        census.inside[value] += count;
    std::array<std::int64_t, 3> most{};
    for (const auto& entry : census.inside) {
        most[0] = entry.second;
        std::ranges::sort(most);
    }
    return std::size_t(most[1] + most[2]) * 100 >= cells * (array.isText() ? 45 : 25);
}

/// Few kinds of cell, in rows of about one length: what prose and tables of figures are not.
bool isMapLike(const MapArray& array)
{
    std::size_t cells = 0;
    for (const std::vector<int>& row : array.values)
        cells += row.size();
    const auto isLetter = [](const auto& entry) { return entry.first >= 'a' && entry.first <= 'z'; };
    const bool isProse = array.isText()
                         && (std::size_t(std::ranges::count_if(array.spellings, isLetter)) * 8 > cells
                             || (std::ranges::count_if(array.spellings, isLetter) > 5 && cells < 400)
                             || cells * 3 < std::size_t(array.size.width) * array.size.height * 2);
    const bool hasManyNames = array.spellings.begin()->first <= kFirstUnknownName && array.spellings.size() > 4
                              && array.spellings.size() * 4 > cells;
    return !isProse && !hasManyNames && hasTwoCommonValues(array, cells)
           && array.spellings.size() <= std::max<std::size_t>(4, cells * 2 / 3);
}

Candidate candidateAt(ArrayPlace place, const List* list)
{
    place.list = list;
    Candidate candidate{place, readArray(place)};
    const Naming naming = namingOf(place.name);
    const bool isNamed = naming == Naming::Map;
    if (!candidate.array) {
        candidate.isLikely = candidate.array.error().code == "too-large" && naming != Naming::Other;
        candidate.score = isNamed ? 2 : 0;
        return candidate;
    }
    const MapArray& array = *candidate.array;
    if (array.layout == Layout::Packed) {
        candidate.isLikely = isNamed;
        candidate.score = isNamed ? 5 : 0;
        return candidate;
    }
    // A glyph is spelled in the same way.
    if (array.layout == Layout::Words) {
        candidate.isLikely = isNamed && array.size.width * (array.radix == 16 ? 4 : 1) >= 4;
        candidate.score = isNamed ? 4 : 0;
        return candidate;
    }
    const int side = std::min(array.size.width, array.size.height);
    const double closed = hasInside(array.values, array.floor) ? closedness(array.values, array.floor) : 0;
    // A picture has a black texel here and there.
    const bool hasRoom =
        isNamed || side < 8
        || countOf(array.values, array.floor) * 8 >= std::int64_t{array.size.width} * array.size.height;
    const bool isShaped = closed >= (isNamed ? 0.6 : 0.8) && (isNamed || side >= 4 || closed == 1) && hasRoom;
    const bool hasRows = array.layout != Layout::Flat || array.spellings.contains(array.floor);
    candidate.isLikely = naming != Naming::Other && side >= 3 && isMapLike(array) && (isShaped || (isNamed && hasRows));
    candidate.score =
        2 * int(isNamed) + 2 * int(isShaped) + int(closed == 1) + int(side >= 3 && isMapLike(array))
        - 3 * int(naming == Naming::Other || containsOneOf(keyOf(array.name), "floor ceil roof mapsprite"));
    return candidate;
}

ArrayPlace partOf(ArrayPlace named, std::size_t index)
{
    named.name += '[' + std::to_string(index) + ']';
    if (!named.dimensions.empty())
        named.dimensions.erase(named.dimensions.begin());
    return named;
}

/// A row of a larger table can look like a small flat map by chance, so one of those must be wholly closed.
bool standsAlone(const Candidate& part)
{
    if (!part.isLikely || !part.array || part.array->layout != Layout::Flat)
        return part.isLikely;
    return part.array->size.width >= 5 && hasInside(part.array->values, part.array->floor)
           && closedness(part.array->values, part.array->floor) == 1;
}

void addListCandidates(std::vector<Candidate>& found, const ArrayPlace& named, const List& outer, int depth)
{
    const List& list = unwrapped(outer);
    // Rows of several lines each may be whole flat maps.
    const bool mayHoldMaps = list.holdsOnlyLists() && !list.lists.empty() && list.lists[0].listCount == 0
                             && list.lists[0].inner.of(named.code()).find('\n') != std::string_view::npos;
    if (!mayHoldMaps || !standsAlone(candidateAt(partOf(named, 0), &unwrapped(list.lists[0])))) {
        // One row in braces of its own is a nested map all the same.
        const bool isOneRow = outer.holdsOnlyLists() && list.listCount == 0 && named.dimensions.size() == 2;
        Candidate whole = candidateAt(named, isOneRow ? &outer : &list);
        const bool isSettled = whole.array || whole.isLikely;
        // A part that is no map by itself may still be a layer of one.
        if (depth > 0 && !standsAlone(whole)) {
            whole.isLikely = false;
            whole.score = 0;
        }
        if (depth == 0 || whole.isLikely || list.itemCount >= kLeastPartCells || list.holdsOnlyLists())
            found.push_back(std::move(whole));
        if (isSettled && (!mayHoldMaps || list.lists.size() > kMostLayeredParts))
            return;
    }
    if (depth >= kMaxPartDepth || list.lists.size() > kMaxParts || namingOf(named.name) == Naming::Other)
        return;
    for (std::size_t i = 0; i < list.lists.size(); ++i)
        addListCandidates(found, partOf(named, i), list.lists[i], depth + 1);
}

} // namespace

Naming namingOf(std::string_view name)
{
    const std::string key = keyOf(name);
    if (containsOneOf(
            key, "bitmap bmp logo keymap charmap mipmap remap mapping font glyph icon xpm kernel palette colo name"))
        return Naming::Other;
    if (containsOneOf(key, "tex sprite pixel image img") && !key.ends_with("map") && !key.starts_with("mapsprite"))
        return Naming::Other;
    const bool isMap = containsOneOf(key, "map level world maze grid board room layout wall dungeon stage labyr");
    return isMap ? Naming::Map : Naming::Neutral;
}

std::vector<Candidate> candidatesOf(const Outline& outline, bool isInactive)
{
    std::vector<Candidate> found;
    for (const Assignment& assignment : outline.assignments()) {
        const ArrayPlace place{assignment.name, &outline, &assignment, nullptr, assignment.dimensions, isInactive};
        if (assignment.kind == Assignment::Kind::Listing)
            addListCandidates(found, place, assignment.list, 0);
        else if (assignment.kind == Assignment::Kind::Strings || assignment.kind == Assignment::Kind::Broken)
            found.push_back(candidateAt(place, nullptr));
    }
    return found;
}

} // namespace raywright::source
