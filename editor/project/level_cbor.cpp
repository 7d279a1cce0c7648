#include "editor/project/level_cbor.h"

#include "editor/project/within_limits.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"

#include <QCborArray>
#include <QCborMap>
#include <QObject>
#include <QtEndian>

#include <algorithm>

namespace raywright {
namespace {

// A stored value is a map of these parts by name, so that a copy still opens when a later version has more.

void forEachPart(auto&& visit, MaybeConst<Vec2> auto& point)
{
    visit("x", point.x);
    visit("y", point.y);
}

void forEachPart(auto&& visit, MaybeConst<Isometry> auto& frame)
{
    visit("east-x", frame.east.x);
    visit("east-y", frame.east.y);
    visit("south-x", frame.south.x);
    visit("south-y", frame.south.y);
    visit("x", frame.shift.x);
    visit("y", frame.shift.y);
}

void forEachPart(auto&& visit, MaybeConst<ImageRegion> auto& region)
{
    visit("x", region.x);
    visit("y", region.y);
    visit("width", region.width);
    visit("height", region.height);
}

void forEachPart(auto&& visit, MaybeConst<Surface> auto& surface)
{
    visit("kind", surface.kind);
    visit("colour", surface.colour);
    visit("path", surface.path);
    visit("folder", surface.folder);
    visit("square", surface.square);
    visit("square-size", surface.squareSide);
    visit("see-through", surface.seeThrough);
    visit("region", surface.region);
    visit("flip-x", surface.flips.x);
    visit("flip-y", surface.flips.y);
    visit("flip-diagonal", surface.flips.diagonal);
    visit("later-frames", surface.laterFrames);
    visit("fps", surface.fps);
    visit("other-views", surface.otherViews);
}

void forEachPart(auto&& visit, MaybeConst<LayerValue> auto& value)
{
    visit("value", value.value);
    visit("symbol", value.symbol);
    visit("surface", value.surface);
}

void forEachPart(auto&& visit, MaybeConst<Layer> auto& layer)
{
    visit("name", layer.name);
    visit("role", layer.role);
    visit("cells", layer.cells);
    visit("values", layer.values);
    visit("properties", layer.properties);
    visit("identity", layer.identity.value);
}

void forEachPart(auto&& visit, MaybeConst<Member> auto& member)
{
    visit("key", member.key);
    visit("value", member.value);
}

void forEachPart(auto&& visit, MaybeConst<CompoundValue> auto& value)
{
    visit("kind", value.kind);
    visit("members", value.members);
}

void forEachPart(auto&& /*visit*/, MaybeConst<NullValue> auto& /*value*/) {}

void forEachPart(auto&& visit, MaybeConst<DateValue> auto& value)
{
    visit("text", value.text);
}

void forEachPart(auto&& visit, MaybeConst<FileValue> auto& value)
{
    visit("path", value.path);
    visit("folder", value.folder);
}

template <typename Thing>
void forEachPart(auto&& visit, Thing& thing) requires requires
{
    forEachField(visit, thing);
}
{
    forEachField(visit, thing);
    if constexpr (requires { thing.properties; })
        visit("properties", thing.properties);
    if constexpr (requires { thing.identity; })
        visit("identity", thing.identity.value);
    if constexpr (requires { thing.original; })
        visit("original", thing.original.value);
    if constexpr (MaybeConst<Thing, Sprite>)
        visit("unaimed-angle", thing.unaimedAngle.value);
    if constexpr (MaybeConst<Thing, Level>) {
        visit("game-settings", thing.gameOverrides);
        visit("fog", thing.fog);
        visit("player", thing.player);
        visit("grid", thing.grid);
        visit("tiles", thing.tiles);
        visit("sprite-types", thing.spriteTypes);
        visit("sprites", thing.sprites);
        visit("bookmarks", thing.bookmarks);
        visit("layers", thing.layers);
        visit("zones", thing.zones);
        visit("frame", thing.frame.value);
    }
}

QLatin1StringView cborKey(std::string_view key)
{
    return {key.data(), std::ssize(key)};
}

struct CborWriter {
    template <typename T>
    QCborValue operator()(const T& value) const
    {
        if constexpr (std::is_floating_point_v<T>) {
            return value;
        } else if constexpr (std::is_scalar_v<T>) {
            return qint64(value);
        } else {
            QCborMap parts;
            forEachPart(
                [&](std::string_view key, const auto& part) {
                    if (const QCborValue stored = (*this)(part); !stored.isUndefined())
                        parts.insert(cborKey(key), stored);
                },
                value);
            return parts;
        }
    }

    /// As bytes, since a path in an old file may not be UTF-8.
    QCborValue operator()(const std::string& text) const { return QByteArray::fromStdString(text); }

    template <typename T>
    QCborValue operator()(const std::optional<T>& value) const
    {
        return value ? (*this)(*value) : QCborValue();
    }

    template <typename T>
    QCborValue operator()(const Shared<T>& value) const
    {
        return (*this)(*value);
    }

    template <typename T>
    QCborValue operator()(const std::vector<T>& values) const
    {
        QCborArray list;
        for (const T& value : values)
            list << (*this)(value);
        return list;
    }

    QCborValue operator()(const PropertyValue& value) const
    {
        return QCborArray{qint64(value.index()), std::visit(*this, value)};
    }

    QCborValue operator()(const Properties& properties) const
    {
        std::vector<Member> members;
        for (const auto& [key, value] : properties)
            members.push_back({key, value});
        return (*this)(members);
    }

    QCborValue operator()(const Grid& grid) const
    {
        std::vector<TileIndex> row(grid.width());
        QByteArray cells(qsizetype(row.size() * sizeof(TileIndex)) * grid.height(), 0);
        for (int y = 0; y < grid.height(); ++y) {
            grid.readRow({0, y}, row);
            qToLittleEndian<TileIndex>(row.data(), grid.width(), cells.data() + y * row.size() * sizeof(TileIndex));
        }
        return QCborArray{grid.width(), grid.height(), qCompress(cells, 1)};
    }
};

struct CborReader {
    template <typename T>
    void operator()(const QCborValue& stored, T& value) const
    {
        if constexpr (std::is_floating_point_v<T>) {
            value = std::isnan(stored.toDouble()) ? 0 : stored.toDouble();
        } else if constexpr (std::is_same_v<T, Zone::Kind>) {
            value = T(std::size_t(stored.toInteger()) % kZoneKindNames.size());
        } else if constexpr (std::is_same_v<T, WallShape>) {
            value = T(std::size_t(stored.toInteger()) % kWallShapeNames.size());
        } else if constexpr (std::is_enum_v<T>) {
            // No other has more than four values.
            value = T(stored.toInteger() & 3);
        } else if constexpr (std::is_scalar_v<T>) {
            value = T(stored.toInteger());
        } else {
            forEachPart(
                [&](std::string_view key, auto& part) {
                    if (const QCborValue found = stored[cborKey(key)]; !found.isUndefined())
                        (*this)(found, part);
                },
                value);
        }
    }

    void operator()(const QCborValue& stored, std::string& text) const { text = stored.toByteArray().toStdString(); }

    template <typename T>
    void operator()(const QCborValue& stored, std::optional<T>& value) const
    {
        (*this)(stored, value.emplace());
    }

    template <typename T>
    void operator()(const QCborValue& stored, Shared<T>& value) const
    {
        (*this)(stored, value.edit());
    }

    template <typename T>
    void operator()(const QCborValue& stored, std::vector<T>& values) const
    {
        values.clear();
        for (const auto& item : stored.toArray())
            (*this)(item, values.emplace_back());
    }

    void operator()(const QCborValue& stored, PropertyValue& value) const
    {
        static const auto blanks = []<std::size_t... Kind>(std::index_sequence<Kind...>)
        {
            return std::array{PropertyValue(std::in_place_index<Kind>)...};
        }
        (std::make_index_sequence<std::variant_size_v<PropertyValue>>());
        value = blanks[std::size_t(stored[0].toInteger()) % blanks.size()];
        std::visit([&](auto& one) { (*this)(stored[1], one); }, value);
    }

    void operator()(const QCborValue& stored, Properties& properties) const
    {
        std::vector<Member> members;
        (*this)(stored, members);
        for (Member& member : members)
            properties.emplace(std::move(member.key), std::move(member.value));
    }

    void operator()(const QCborValue& stored, Grid& grid) const
    {
        const qint64 width = stored[0].toInteger();
        const qint64 height = stored[1].toInteger();
        const QByteArray cells = isWithinLimits(width, height) ? qUncompress(stored[2].toByteArray()) : QByteArray();
        if (cells.isEmpty() || cells.size() != width * height * qint64(sizeof(TileIndex)))
            return;
        grid = Grid({int(width), int(height)});
        std::vector<TileIndex> row(width);
        for (int y = 0; y < height; ++y) {
            qFromLittleEndian<TileIndex>(cells.data() + y * row.size() * sizeof(TileIndex), width, row.data());
            grid.writeRow({0, y}, row);
        }
    }
};

bool holdsOnlyIndexesBelow(const Grid& grid, std::size_t count)
{
    std::vector<TileIndex> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        grid.readRow({0, y}, row);
        if (std::ranges::max(row) >= count)
            return false;
    }
    return count > 0;
}

} // namespace

QCborValue cborOf(const Level& level)
{
    return CborWriter()(level);
}

QCborValue cborOf(const Surface& surface)
{
    return CborWriter()(surface);
}

Surface surfaceOfCbor(const QCborValue& value)
{
    Surface surface;
    CborReader()(value, surface);
    keepWithinLimits(surface);
    return surface;
}

Result<Level> levelOfCbor(const QCborValue& value)
{
    Level level;
    CborReader()(value, level);
    const auto fits = [&](const Layer& layer) {
        return layer.cells.size() == level.grid.size() && holdsOnlyIndexesBelow(layer.cells, layer.values->size());
    };
    if (!holdsOnlyIndexesBelow(level.grid, level.tiles->size()) || !std::ranges::all_of(level.layers, fits))
        return Error{.message = QObject::tr("its level is damaged")};
    keepWithinLimits(level);
    return level;
}

} // namespace raywright
