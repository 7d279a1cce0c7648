#include "editor/formats/common/level_fields.h"

#include "editor/formats/common/field_parsers.h"
#include "editor/formats/common/later_fields.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/fault.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/toml/toml_value.h"
#include "engine/games/game.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"

#include <QObject>

#include <algorithm>

namespace raywright {
namespace {

template <typename Thing>
void forEachFlatField(auto&& visit, Thing& thing)
{
    if constexpr (std::is_same_v<Thing, Sprite>)
        forEachBodyField(visit, thing);
    else
        forEachField(visit, thing);
}

template <typename Kind>
std::optional<Kind> kindNamed(std::span<const std::string_view> names, std::string_view name)
{
    const auto found = std::ranges::find(names, stringOf(trimmed(name)).toLower().toStdString());
    return found == names.end() ? std::nullopt : std::optional(Kind(found - names.begin()));
}

std::string partKey(std::string_view key, std::string_view part)
{
    return std::string(key).append("_").append(part);
}

struct FieldWriter {
    const QString& folder;
    Fields fields;

    template <typename T>
    void operator()(std::string_view key, const T& value)
    {
        fields.emplace_back(key, value);
    }

    template <typename T>
    void operator()(std::string_view key, const std::optional<T>& value)
    {
        if (value)
            (*this)(key, *value);
    }

    void operator()(std::string_view key, const std::string& text)
    {
        if (!text.empty())
            fields.emplace_back(key, text);
    }

    void operator()(std::string_view key, bool flag)
    {
        if (flag || (key != "guessed" && key != "transparent"))
            fields.emplace_back(key, flag);
    }

    void operator()(std::string_view key, double number)
    {
        if (key != "ambient" || number != 1)
            fields.emplace_back(key, number);
    }

    void operator()(std::string_view key, WallShape shape)
    {
        if (shape != WallShape::Block)
            (*this)(key, std::string(kWallShapeNames[int(shape)]));
    }

    void operator()(std::string_view key, const Light& light)
    {
        forEachField([&](std::string_view part, auto value) { (*this)(partKey(key, part), value); }, light);
    }

    void operator()(std::string_view key, char32_t symbol) { (*this)(key, symbol != 0 ? utf8Of(symbol) : ""); }
    void operator()(std::string_view key, TileKind kind) { (*this)(key, std::string(kTileKindNames[int(kind)])); }
    void operator()(std::string_view key, Zone::Kind kind) { (*this)(key, std::string(kZoneKindNames[int(kind)])); }
    void operator()(std::string_view key, const std::vector<Vec2>& points) { (*this)(key, pointsValue(points)); }
    void operator()(std::string_view key, Colour colour) { (*this)(key, colourText(colour)); }

    void operator()(std::string_view /*key*/, Vec2 position)
    {
        (*this)("x", position.x);
        (*this)("y", position.y);
    }

    void operator()(std::string_view name, const Surface& surface)
    {
        if (!surface.isSet() && surface.isStill())
            return;
        const std::string key(name);
        (*this)(key, surfaceText(surface, folder).toStdString());
        (*this)(key + "_square_size", surface.squareSide);
        (*this)(key + "_see_through", surface.seeThrough);
        (*this)(key + "_region", surface.region ? regionText(*surface.region) : "");
        (*this)(key + "_flip", flipsText(surface.flips));
        if (!surface.otherViews.empty()) {
            addPictures(key + "_views", viewsOf(surface));
        } else if (!surface.laterFrames.empty()) {
            addPictures(key + "_frames", framesOf(surface));
            (*this)(key + "_fps", surface.fps);
        }
    }

    void addPictures(const std::string& key, const std::vector<Surface>& surfaces)
    {
        CompoundValue list;
        for (const Surface& surface : surfaces) {
            CompoundValue table{CompoundValue::Kind::Table};
            for (auto& [part, value] : fieldsOfTexture(surface, folder))
                table.members.push_back({part, std::move(value)});
            const PropertyValue text = surfaceText(surface, folder).toStdString();
            list.members.push_back({{}, table.members.size() > 1 ? PropertyValue(std::move(table)) : text});
        }
        fields.emplace_back(key, std::move(list));
    }
};

class FieldReader {
public:
    FieldReader(Properties& fields, const FieldOrigin& origin, bool hasExtents = true)
        : m_fields(fields), m_origin(origin), m_hasExtents(hasExtents)
    {
    }

    template <typename T>
    void operator()(std::string_view key, std::optional<T>& value)
    {
        if (m_fields.contains(key))
            (*this)(key, value.emplace());
    }

    template <typename T>
    void operator()(std::string_view key, T& value)
    {
        const auto& [parse, expected] = std::get<FieldParser<T>>(kFieldParsers);
        read(key, value, expected, parse);
    }

    /// Takes the field if it is empty text, by which a Tiled map clears what a tileset says.
    bool takeBlank(std::string_view key)
    {
        const auto field = m_fields.find(key);
        const bool isBlank = field != m_fields.end() && field->second == PropertyValue(std::string());
        if (isBlank)
            m_fields.erase(field);
        return isBlank;
    }

    void operator()(std::string_view key, double& number)
    {
        read(key, number, QT_TR_NOOP("a finite number"), parseNumber);
        if (number < 0 && m_hasExtents && isExtent(key))
            throw wrong(key, QObject::tr("0 or more"));
    }

    void operator()(std::string_view key, int& number)
    {
        read(key, number, QT_TR_NOOP("a whole number, 0 or more"), [](const std::string& text) {
            const std::int64_t found = parseInteger(text).value_or(-1);
            return found >= 0 && std::in_range<int>(found) ? std::optional(int(found)) : std::nullopt;
        });
    }

    void operator()(std::string_view key, bool& flag)
    {
        read(key, flag, QT_TR_NOOP("true or false"), [](const std::string& text) {
            return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
        });
    }

    void operator()(std::string_view key, std::optional<Light>& light)
    {
        const bool isGiven = m_fields.contains(partKey(key, "radius")) || m_fields.contains(partKey(key, "colour"));
        if (isGiven && !takeBlank(partKey(key, "radius")))
            forEachField([&](std::string_view part, auto& value) { (*this)(partKey(key, part), value); },
                         light.emplace());
    }

    void operator()(std::string_view key, std::vector<Vec2>& points)
    {
        read(key, points, QT_TR_NOOP("a list of points: [[x, y], ...]"),
             [](const std::string& text) { return pointsIn(parseTomlValue(text).value_or(false)); });
    }

    void operator()(std::string_view /*key*/, Vec2& position)
    {
        (*this)("x", position.x);
        (*this)("y", position.y);
    }

    void operator()(std::string_view name, Surface& surface)
    {
        const std::string key(name);
        const bool hasOwnKey = m_fields.contains(key);
        read(key, surface, QT_TR_NOOP("a colour such as #6090d0, an image's path or builtin:NAME"),
             [&](const std::string& text) {
                 const auto found = parseSurface(QString::fromStdString(text), m_origin.folder);
                 return found ? std::optional(*found) : std::nullopt;
             });
        if (m_fields.empty())
            return;
        (*this)(key + "_square_size", surface.squareSide);
        if (surface.squareSide == 0)
            surface.squareSide.reset();
        (*this)(key + "_see_through", surface.seeThrough);
        (*this)(key + "_region", surface.region);
        (*this)(key + "_flip", surface.flips);
        const Surface first = hasOwnKey ? surface : Surface();
        if (const auto frames = takePictures(key + "_frames"); !frames.empty()) {
            // It would make eight of every other frame, so a small file could fill the memory.
            if (std::ranges::any_of(frames, [](const Surface& frame) { return !frame.otherViews.empty(); }))
                throw wrong(key + "_frames", QObject::tr("pictures without views; give each view its frames instead"));
            double fps = kUsualFps;
            (*this)(key + "_fps", fps);
            surface = surfaceOfFrames(frames, fps);
            if (hasTooManyFrames(surface))
                throw wrong(key + "_frames", QObject::tr("a list of up to %1 pictures").arg(kMaxFrames));
        }
        if (auto views = takePictures(key + "_views"); views.size() == kViewCount)
            surface = surfaceOfViews(std::move(views));
        else if (!views.empty())
            throw wrong(key + "_views", QObject::tr("a list of %1 pictures").arg(kViewCount));
        surface = withFirstPicture(std::move(surface), first);
    }

private:
    /// From a list, or from its text.
    std::vector<Surface> takePictures(const std::string& key)
    {
        if (takeBlank(key) || !m_fields.contains(key))
            return {};
        PropertyValue value = std::move(m_fields.extract(key).mapped());
        if (const auto* text = std::get_if<std::string>(&value))
            value = parseTomlValue(*text).value_or(false);
        const auto* list = std::get_if<CompoundValue>(&value);
        if (!list || list->kind != CompoundValue::Kind::List || list->members.size() > kMaxFrames)
            throw wrong(key, QObject::tr("a list of up to %1 pictures").arg(kMaxFrames));
        std::vector<Surface> surfaces;
        for (const Member& entry : list->members) {
            Properties parts;
            if (const auto* table = std::get_if<CompoundValue>(&entry.value)) {
                for (const Member& part : table->members)
                    parts.emplace(part.key, part.value);
            } else if (std::holds_alternative<std::string>(entry.value)) {
                parts.emplace("texture", entry.value);
            } else {
                throw wrong(key, QObject::tr("a list of pictures, such as \"water.png#0\""));
            }
            takeTexture(surfaces.emplace_back(), std::move(parts), m_origin);
        }
        return surfaces;
    }

    Fault wrong(std::string_view key, const QString& expected) const
    {
        return {m_origin.place, QObject::tr("\"%1\" must be %2").arg(stringOf(key), expected)};
    }

    void read(std::string_view key, auto& value, const char* expected, const auto& parse)
    {
        const auto field = m_fields.find(key);
        if (field == m_fields.end())
            return;
        const auto parsed = parse(plainText(m_fields.extract(field).mapped()));
        if (!parsed)
            throw wrong(key, QObject::tr(expected));
        value = *parsed;
    }

    Properties& m_fields;
    const FieldOrigin& m_origin;
    bool m_hasExtents;
};

} // namespace

template <typename Thing>
Fields fieldsOf(Thing thing, const QString& folder)
{
    FieldWriter writer{folder};
    forEachFlatField(writer, thing);
    return std::move(writer.fields);
}

template <typename Thing>
void takeFields(Thing& thing, Properties& fields, const FieldOrigin& origin)
{
    constexpr bool isTile = std::is_same_v<Thing, Tile>;
    FieldReader reader(fields, origin, kHasExtents<Thing>);
    const auto take = [&](std::string_view key, auto& value) {
        if (isTile && isLaterField<Tile>(key) && reader.takeBlank(key))
            value = std::remove_reference_t<decltype(value)>();
        else
            reader(key, value);
    };
    if (!fields.empty())
        forEachFlatField(take, thing);
}

Fields fieldsOfTexture(const Surface& surface, const QString& folder)
{
    FieldWriter writer{folder};
    writer("texture", surface);
    return std::move(writer.fields);
}

void takeTexture(Surface& surface, Properties fields, const FieldOrigin& origin)
{
    FieldReader reader(fields, origin);
    reader("texture", surface);
}

template Fields fieldsOf(Tile, const QString&);
template Fields fieldsOf(SpriteType, const QString&);
template Fields fieldsOf(Sprite, const QString&);
template Fields fieldsOf(Pose, const QString&);
template Fields fieldsOf(Fog, const QString&);
template Fields fieldsOf(Bookmark, const QString&);
template Fields fieldsOf(Zone, const QString&);
template Fields fieldsOf(Level, const QString&);
template void takeFields(Tile&, Properties&, const FieldOrigin&);
template void takeFields(SpriteType&, Properties&, const FieldOrigin&);
template void takeFields(Sprite&, Properties&, const FieldOrigin&);
template void takeFields(Pose&, Properties&, const FieldOrigin&);
template void takeFields(Fog&, Properties&, const FieldOrigin&);
template void takeFields(Bookmark&, Properties&, const FieldOrigin&);
template void takeFields(Zone&, Properties&, const FieldOrigin&);
template void takeFields(Level&, Properties&, const FieldOrigin&);

Properties gameOverridesOf(Properties values)
{
    Properties overrides;
    for (auto& [key, value] : values) {
        const GameSetting* setting = findGameSetting(key);
        if (setting && setting->type == GameSetting::Type::Number && std::holds_alternative<std::int64_t>(value))
            value = double(std::get<std::int64_t>(value));
        if (setting && setting->accepts(value))
            overrides.emplace(key, std::move(value));
    }
    return overrides;
}

std::optional<TileKind> tileKindNamed(std::string_view name)
{
    return kindNamed<TileKind>(kTileKindNames, name);
}

std::optional<WallShape> wallShapeNamed(std::string_view name)
{
    return kindNamed<WallShape>(kWallShapeNames, name);
}

std::optional<Zone::Kind> zoneKindNamed(std::string_view name)
{
    return kindNamed<Zone::Kind>(kZoneKindNames, name);
}

std::string usualRoleOf(const std::string& layerName)
{
    constexpr std::array kRoles{"floors", "ceilings", "floor-heights", "ceiling-heights", "light", "storey"};
    return std::ranges::find(kRoles, layerName) != kRoles.end() ? layerName : Layer().role;
}

} // namespace raywright
