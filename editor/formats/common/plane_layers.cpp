#include "editor/formats/common/plane_layers.h"

#include "editor/images/texture_library.h"
#include "editor/syntax/source/tokens.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <numeric>

namespace raywright {
namespace {

class SurfaceNumberer {
public:
    SurfaceNumberer(const Layer& inFile, const PlaneNumbering& numbering)
        : m_known(std::span(*inFile.values).subspan(1)), m_numbering(numbering)
    {
        for (const LayerValue& known : m_known)
            m_knownByValue.emplace(exactJson(known.value), &known);
    }

    /// False for a value that needs another.
    bool keep(const LayerValue& value)
    {
        const auto* number = std::get_if<std::int64_t>(&value.value);
        if (!value.surface.isSet()) {
            if (number)
                m_bare.insert(*number);
            return true;
        }
        const auto own = m_knownByValue.find(exactJson(value.value));
        const bool isKnown = own != m_knownByValue.end();
        const bool isNew = number && !m_numbering.isClosed && *number > 0 && *number <= m_numbering.highest;
        const bool hasBetter = !m_numbering.isOwn && value.surface.kind == Surface::Kind::Image
                               && !(isKnown && showsSamePicture(own->second->surface, value.surface))
                               && showing(value.surface);
        if (hasBetter || !(isKnown || isNew))
            return false;
        return !number || take(*number, value.surface);
    }

    /// Null where the file has no such picture, or its number is in other use.
    PropertyValue matching(const Surface& surface)
    {
        const LayerValue* known = showing(surface);
        const auto* number = known ? std::get_if<std::int64_t>(&known->value) : nullptr;
        return known && (!number || take(*number, surface)) ? known->value : NullValue();
    }

    PropertyValue freeNumber(const Surface& surface)
    {
        for (const bool takesShared : {false, true}) {
            for (const LayerValue& known : m_known) {
                const auto* number = std::get_if<std::int64_t>(&known.value);
                if (number && *number > 0 && known.surface.isSet() && !m_bare.contains(*number)
                    && (takesShared || !m_numbering.shared.contains(*number)) && take(*number, surface))
                    return *number;
            }
        }
        for (; !m_numbering.isClosed && m_next <= m_numbering.highest; ++m_next) {
            if (!m_bare.contains(m_next) && m_taken.emplace(m_next, surface).second)
                return m_next;
        }
        return NullValue();
    }

private:
    bool take(std::int64_t number, const Surface& surface)
    {
        return showsSamePicture(m_taken.emplace(number, surface).first->second, surface);
    }

    const LayerValue* showing(const Surface& surface) const
    {
        const auto found = std::ranges::find_if(
            m_known, [&](const LayerValue& known) { return showsSamePicture(known.surface, surface); });
        return found == m_known.end() ? nullptr : &*found;
    }

    std::span<const LayerValue> m_known;
    std::map<std::string, const LayerValue*> m_knownByValue;
    const PlaneNumbering& m_numbering;
    std::map<std::int64_t, Surface> m_taken;
    /// In use, with whatever picture the file gives them.
    std::set<std::int64_t> m_bare;
    std::int64_t m_next = 1;
};

} // namespace

std::optional<Plane> planeNamedBy(std::string_view name)
{
    using namespace source;
    const std::string key = keyOf(name);
    const bool isFloor = containsOneOf(key, "floor") || hasWord(name, "ground groundmap");
    const bool isCeiling = containsOneOf(key, "ceil") || hasWord(name, "roof roofmap");
    const bool isOther = containsOneOf(key, "height elevation floorplan floorlevel ceilinglevel groundlevel")
                         || hasWord(name, "h z depth light lighting shadow deco decor decoration detail overlay item "
                                          "object sprite trigger collision wall plan upper top second third");
    return isFloor == isCeiling || isOther ? std::nullopt : std::optional(isFloor ? Plane::Floor : Plane::Ceiling);
}

std::string roleNamedBy(std::string_view name)
{
    const auto plane = planeNamedBy(name);
    return plane ? std::string(kPlaneRoles[std::size_t(*plane)]) : Layer().role;
}

Surface standInFor(Plane plane, const PropertyValue& value)
{
    using Names = std::array<const char*, 16>;
    constexpr Names kFloors{"flagstone", "floorboards", "checker",     "cobbles", "grass", "dirt",
                            "carpet",    "water",       "flowers",     "marble",  "metal", "sandstone",
                            "rock",      "brick",       "mossy-stone", "vault"};
    constexpr Names kCeilings{"stone", "beams",     "vault",   "planks",  "metal",       "marble",
                              "rock",  "sandstone", "brick",   "checker", "floorboards", "blue-stone",
                              "hedge", "carpet",    "cobbles", "water"};
    const auto* text = std::get_if<std::string>(&value);
    const auto* number = std::get_if<std::int64_t>(&value);
    if (!text && (!number || *number < 0))
        return {};
    const Names& names = plane == Plane::Floor ? kFloors : kCeilings;
    if (number && *number < std::ssize(names))
        return Surface::ofBuiltin(names[*number]);
    // GRASS is grass, and so is g.
    for (const char* name : text ? std::span<const char* const>(names) : std::span<const char* const>()) {
        if (*text == std::string_view(name, 1) || source::hasWord(*text, name))
            return Surface::ofBuiltin(name);
    }
    const auto mix = [](std::uint64_t sum, char c) { return (sum * 31) + uchar(c); };
    const std::uint64_t place = text ? std::accumulate(text->begin(), text->end(), std::uint64_t{0}, mix) : *number;
    // Neighbours get colours far apart, and none is very dark or very bright.
    return Surface::ofColour(0x404040 + (Colour((place * 0x9e3779b1) >> 8) & 0x7f7f7f));
}

Layer withNumbersOffered(Layer layer, const std::set<std::int64_t>& numbers)
{
    std::vector<LayerValue> values = *layer.values;
    std::set<std::int64_t> missing = numbers;
    for (const LayerValue& value : std::span(values).subspan(1)) {
        if (const auto* number = std::get_if<std::int64_t>(&value.value))
            missing.erase(*number);
    }
    for (const std::int64_t number : missing) {
        if (values.size() < kMaxTiles)
            values.push_back({number});
    }
    std::vector<TileIndex> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(std::span(order).subspan(1), {}, [&](TileIndex index) {
        const auto* number = std::get_if<std::int64_t>(&values[index].value);
        return std::pair(number == nullptr, number ? *number : 0);
    });
    std::vector<TileIndex> places(values.size());
    std::vector<LayerValue> sorted;
    for (const TileIndex index : order) {
        places[index] = TileIndex(sorted.size());
        sorted.push_back(std::move(values[index]));
    }
    layer.cells = renumbered(layer.cells, places);
    layer.values = std::move(sorted);
    return layer;
}

std::vector<std::int64_t> cellsOfEachValue(const Layer& layer)
{
    return tileCounts({.grid = layer.cells, .tiles = std::vector<Tile>(layer.values->size())});
}

bool showsSamePicture(const Surface& a, const Surface& b)
{
    return a == b
           || (a.kind == b.kind && a.square == b.square && a.squareSide == b.squareSide && a.region == b.region
               && a.flips == b.flips && a.fps == b.fps
               && (a.kind == Surface::Kind::Image && !isEmbedded(a) ? fileOf(a) == fileOf(b) : stillOf(a) == stillOf(b))
               && std::ranges::equal(a.laterFrames, b.laterFrames, showsSamePicture)
               && std::ranges::equal(a.otherViews, b.otherViews, showsSamePicture));
}

Layer numberedLike(Layer layer, const Layer& inFile, const PlaneNumbering& numbering)
{
    const std::vector<std::int64_t> counts = cellsOfEachValue(layer);
    SurfaceNumberer numberer(inFile, numbering);
    std::vector<LayerValue*> waiting;
    std::vector<LayerValue>& values = layer.values.edit();
    for (std::size_t i = 1; i < values.size(); ++i) {
        if (counts[i] > 0 && !numberer.keep(values[i]))
            waiting.push_back(&values[i]);
    }
    for (LayerValue* value : waiting)
        value->value = numberer.matching(value->surface);
    for (LayerValue* value : waiting) {
        if (std::holds_alternative<NullValue>(value->value))
            value->value = numberer.freeNumber(value->surface);
    }
    return layer;
}

} // namespace raywright
