#include "editor/formats/common/level_fields.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/level/level_reader.h"
#include "editor/syntax/fault.h"
#include "editor/syntax/numbers.h"
#include "engine/games/game.h"

#include <QObject>

namespace raywright {
namespace {

/// Tells a colour from the number that it is.
struct ColourField {
    Colour& colour;
};

void describeFields(auto& field, Tile& tile)
{
    field("id", tile.id);
    field("kind", tile.kind);
    field("symbol", tile.symbol);
    field("name", tile.name);
    field("texture", tile.texture);
    for (std::size_t face = 0; face < kFaceKeys.size(); ++face)
        field(std::string(kFaceKeys[face]), tile.faces[face]);
    field("floor", tile.floor);
    field("ceiling", tile.ceiling);
    std::optional<bool> isGuessed = tile.isGuessed ? std::optional(true) : std::nullopt;
    field("guessed", isGuessed);
    tile.isGuessed = isGuessed.value_or(false);
}

void describeBodyFields(auto& field, auto& body)
{
    field("width", body.width);
    field("height", body.height);
    field("lift", body.lift);
    field("solid", body.solid);
    field.require(body.width >= 0 || body.width == decltype(body.width){}, "width");
    field.require(body.height >= 0 || body.height == decltype(body.height){}, "height");
}

void describeFields(auto& field, SpriteType& type)
{
    field("name", type.name);
    field("texture", type.texture);
    describeBodyFields(field, type);
    field("symbol", type.symbol);
    field("id", type.id);
}

void describeFields(auto& field, Sprite& sprite)
{
    describeBodyFields(field, sprite);
}

void describeFields(auto& field, Pose& pose)
{
    field("x", pose.position.x);
    field("y", pose.position.y);
    field("angle", pose.angle);
}

void describeFields(auto& field, Fog& fog)
{
    field("colour", ColourField{fog.colour});
    field("start", fog.start);
    field("end", fog.end);
}

void describeFields(auto& field, Bookmark& bookmark)
{
    field("name", bookmark.name);
    describeFields(field, bookmark.viewpoint.pose);
    field("pitch", bookmark.viewpoint.pitch);
    field("eye", bookmark.viewpoint.eye);
}

void describeFields(auto& field, Level& level)
{
    field("name", level.name);
    field("game", level.game);
    field("floor", level.floor);
    field("ceiling", level.ceiling);
}

struct FieldWriter {
    const QString& folder;
    Fields fields;

    static void require(bool /*isNotNegative*/, const char* /*key*/) {}

    template <typename T>
    void operator()(const std::string& key, const T& value)
    {
        fields.emplace_back(key, value);
    }

    template <typename T>
    void operator()(const std::string& key, const std::optional<T>& value)
    {
        if (value)
            (*this)(key, *value);
    }

    void operator()(const std::string& key, const std::string& text)
    {
        if (!text.empty())
            fields.emplace_back(key, text);
    }

    void operator()(const std::string& key, char32_t symbol) { (*this)(key, symbol != 0 ? utf8Of(symbol) : ""); }
    void operator()(const std::string& key, TileKind kind)
    {
        (*this)(key, std::string(kTileKindNames[std::size_t(kind)]));
    }
    void operator()(const std::string& key, ColourField field) { (*this)(key, colourText(field.colour)); }

    void operator()(const std::string& key, const Surface& surface)
    {
        if (!surface.isSet())
            return;
        (*this)(key, surfaceText(surface, folder).toStdString());
        (*this)(key + "_square_size", surface.squareSide);
        (*this)(key + "_see_through", surface.seeThrough ? colourText(*surface.seeThrough) : "");
        (*this)(key + "_region", surface.region ? regionText(*surface.region) : "");
    }
};

class FieldReader {
public:
    FieldReader(Properties& fields, const FieldOrigin& origin) : m_fields(fields), m_origin(origin) {}

    void require(bool isNotNegative, const char* key) const
    {
        if (!isNotNegative)
            throw wrong(key, QObject::tr("0 or more"));
    }

    template <typename T>
    void operator()(const std::string& key, std::optional<T>& value)
    {
        if (m_fields.contains(key))
            (*this)(key, value.emplace());
    }

    void operator()(const std::string& key, std::string& text)
    {
        read(key, text, "text", [](const std::string& found) { return std::optional(found); });
    }

    void operator()(const std::string& key, double& number)
    {
        read(key, number, QT_TR_NOOP("a finite number"), parseNumber);
    }

    void operator()(const std::string& key, int& number)
    {
        read(key, number, QT_TR_NOOP("a whole number, 0 or more"), [](const std::string& text) {
            const std::int64_t found = parseInteger(text).value_or(-1);
            return found >= 0 && std::in_range<int>(found) ? std::optional(int(found)) : std::nullopt;
        });
    }

    void operator()(const std::string& key, bool& flag)
    {
        read(key, flag, QT_TR_NOOP("true or false"), [](const std::string& text) {
            return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
        });
    }

    void operator()(const std::string& key, char32_t& symbol)
    {
        read(key, symbol, QT_TR_NOOP("one character"), [](std::string_view text) {
            return symbolCount(text) == 1 ? std::optional(takeSymbol(text)) : std::nullopt;
        });
    }

    void operator()(const std::string& key, TileKind& kind)
    {
        read(key, kind, QT_TR_NOOP("floor, wall, door or void"), tileKindNamed);
    }

    void operator()(const std::string& key, ColourField field) { readColour(key, field.colour); }

    void operator()(const std::string& key, Surface& surface)
    {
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
        readColour(key + "_see_through", surface.seeThrough);
        read(key + "_region", surface.region, QT_TR_NOOP("four numbers: x y width height"), parseRegion);
    }

private:
    Fault wrong(const std::string& key, const QString& expected) const
    {
        return {m_origin.place, QObject::tr("\"%1\" must be %2").arg(stringOf(key), expected)};
    }

    void read(const std::string& key, auto& value, const char* expected, const auto& parse)
    {
        const auto field = m_fields.extract(key);
        if (!field)
            return;
        const auto parsed = parse(plainText(field.mapped()));
        if (!parsed)
            throw wrong(key, QObject::tr(expected));
        const auto& found = *parsed;
        value = found;
    }

    void readColour(const std::string& key, auto& colour)
    {
        read(key, colour, QT_TR_NOOP("a colour such as #6090d0"), parseColour);
    }

    Properties& m_fields;
    const FieldOrigin& m_origin;
};

} // namespace

template <typename Thing>
Fields fieldsOf(Thing thing, const QString& folder)
{
    FieldWriter writer{folder};
    describeFields(writer, thing);
    return std::move(writer.fields);
}

template <typename Thing>
void takeFields(Thing& thing, Properties& fields, const FieldOrigin& origin)
{
    FieldReader reader(fields, origin);
    if (!fields.empty())
        describeFields(reader, thing);
}

template Fields fieldsOf(Tile, const QString&);
template Fields fieldsOf(SpriteType, const QString&);
template Fields fieldsOf(Sprite, const QString&);
template Fields fieldsOf(Pose, const QString&);
template Fields fieldsOf(Fog, const QString&);
template Fields fieldsOf(Bookmark, const QString&);
template Fields fieldsOf(Level, const QString&);
template void takeFields(Tile&, Properties&, const FieldOrigin&);
template void takeFields(SpriteType&, Properties&, const FieldOrigin&);
template void takeFields(Sprite&, Properties&, const FieldOrigin&);
template void takeFields(Pose&, Properties&, const FieldOrigin&);
template void takeFields(Fog&, Properties&, const FieldOrigin&);
template void takeFields(Bookmark&, Properties&, const FieldOrigin&);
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
    const std::string lower = stringOf(trimmed(name)).toLower().toStdString();
    const auto* found = std::ranges::find(kTileKindNames, lower);
    return found == kTileKindNames.end() ? std::nullopt : std::optional(TileKind(found - kTileKindNames.begin()));
}

} // namespace raywright
