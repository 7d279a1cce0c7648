#include "editor/formats/level/toml_fields.h"

#include "editor/formats/common/surface_text.h"
#include "engine/level/limits.h"

#include <cmath>

namespace raywright {
namespace {

Diagnostic noteAtNode(const toml::node& node, Severity severity, const QString& message)
{
    return {severity, int(node.source().begin.line), int(node.source().begin.column), message};
}

} // namespace

Diagnostic TomlFields::noteAt(std::string_view key, Severity severity, const QString& message) const
{
    return noteAtNode(node(key) ? *node(key) : m_table, severity, message);
}

void TomlFields::fail(std::string_view key, const QString& message) const
{
    throw noteAt(key, Severity::Error, message);
}

void TomlFields::expect(std::string_view key, const QString& expected) const
{
    fail(key, QObject::tr("\"%1\" must be %2").arg(stringOf(key), expected));
}

void TomlFields::warn(std::string_view key, const QString& message) const
{
    m_notes.push_back(noteAt(key, Severity::Warning, message));
}

void TomlFields::require(std::initializer_list<std::string_view> keys) const
{
    for (const std::string_view key : keys) {
        if (!node(key))
            fail(key, QObject::tr("\"%1\" is missing here").arg(stringOf(key)));
    }
}

void TomlFields::requireWithin(std::string_view key, double value, double least, double most) const
{
    if (value < least || value > most)
        expect(key, QObject::tr("a number from %1 to %2").arg(least).arg(most));
}

std::string TomlFields::text(std::string_view key) const
{
    return given(key, m_table[key].value_exact<std::string>(), QT_TRANSLATE_NOOP("QObject", "text in quotes"));
}

void TomlFields::read(std::string_view key, double& number) const
{
    if (!node(key))
        return;
    const auto whole = m_table[key].value_exact<std::int64_t>();
    number = whole ? double(*whole) : m_table[key].value_or(qQNaN());
    if (!std::isfinite(number))
        expect(key, QObject::tr("a finite number, without quotes"));
}

void TomlFields::requireNotNegative(std::string_view key) const
{
    double number = 0;
    read(key, number);
    if (number < 0)
        fail(key, QObject::tr("\"%1\" cannot be below 0").arg(stringOf(key)));
}

std::optional<int> TomlFields::integer(std::string_view key, int least) const
{
    constexpr int kMost = std::numeric_limits<int>::max();
    std::optional<double> value;
    read(key, value);
    if (value && (*value < least || *value > kMost || *value != std::floor(*value)))
        expect(key, QObject::tr("a whole number from %1 to %2").arg(least).arg(kMost));
    return value ? std::optional(int(*value)) : std::nullopt;
}

void TomlFields::read(std::string_view key, bool& flag) const
{
    if (node(key))
        flag = given(key, m_table[key].value_exact<bool>(), QT_TRANSLATE_NOOP("QObject", "true or false"));
}

void TomlFields::read(std::string_view key, Surface& surface) const
{
    if (node(key))
        surface = surfaceIn(*node(key), key);
}

Surface TomlFields::surfaceIn(const toml::node& value, std::string_view key) const
{
    if (value.is_table())
        return inner(*value.as_table()).surface();
    const auto text = value.value_exact<std::string>();
    const auto found = text ? parseSurface(stringOf(*text), m_folder)
                            : Error{.message = QObject::tr("\"%1\" must be text in quotes").arg(stringOf(key))};
    if (!found)
        throw noteAtNode(value, Severity::Error, found.error().message);
    return *found;
}

std::vector<Surface> TomlFields::surfaces(std::string_view key) const
{
    const toml::array* list = m_table[key].as_array();
    if (!list || list->empty())
        expect(key, QObject::tr("a list of one or more surfaces: [\"a.png\", \"b.png\"]"));
    std::vector<Surface> found;
    // One too many is enough for a refusal.
    for (std::size_t i = 0; i < std::min<std::size_t>(list->size(), kMaxFrames + 1); ++i) {
        const toml::node& item = *list->get(i);
        const Surface& surface =
            found.emplace_back(item.is_string() || item.is_table() ? surfaceIn(item, key) : Surface());
        if (!surface.isSet()) {
            throw noteAtNode(item, Severity::Error,
                             QObject::tr("each of the %1 must be a colour, an image's path or builtin:NAME, in quotes")
                                 .arg(stringOf(key)));
        }
    }
    return found;
}

Surface TomlFields::series(std::string_view key) const
{
    // A frame with views makes eight of every other frame, so a small file could fill the memory.
    constexpr std::int64_t kMaxPictures = 100'000;
    double fps = kUsualFps;
    if (key == "frames")
        read("fps", fps);
    const std::int64_t earlier = *m_pictures;
    auto found = seriesOf(key, surfaces(key), fps);
    if (!found)
        fail(found.error().subject.toStdString(), found.error().message);
    *m_pictures = earlier;
    for (const Surface& view : viewsOf(*found))
        *m_pictures += 1 + std::ssize(view.laterFrames);
    if (*m_pictures > kMaxPictures)
        fail(key, QObject::tr("the file's frames and views have more than %1 pictures in all").arg(kMaxPictures));
    return std::move(*found);
}

Surface TomlFields::surface() const
{
    const bool hasFrames = m_format >= kLayeredFormat && node("frames");
    const bool hasViews = m_format >= kLayeredFormat && node("views");
    if (int(hasFrames) + int(hasViews) + int(m_table.contains("image")) > 1)
        fail(hasViews ? "views" : "frames",
             QObject::tr("a surface has only one of \"image\", \"frames\" and \"views\""));
    if (hasFrames || hasViews)
        return series(hasViews ? "views" : "frames");
    if (!node("image") && (node("frames") || node("views")))
        fail("image", QObject::tr("frames and views need the line: format = 2"));
    require({"image"});
    Surface found;
    read("image", found);
    if (!found.isStill())
        expect("image", QObject::tr("text in quotes"));
    found.squareSide = integer("square-size", 1);
    read("see-through", found.seeThrough);
    read("region", found.region);
    read("flip", found.flips);
    return found;
}

void TomlFields::read(std::string_view key, Light& light) const
{
    if (const auto fields = table(key)) {
        light = fields->filled(light);
        fields->requireWithin("radius", light.radius, 0, kMaxLightRadius);
    }
}

void TomlFields::read(std::string_view /*key*/, Vec2& position) const
{
    require({"x", "y"});
    read("x", position.x);
    read("y", position.y);
}

void TomlFields::read(std::string_view key, std::vector<Vec2>& points) const
{
    if (node(key))
        points = given(key, pointsIn(property(key)), QT_TRANSLATE_NOOP("QObject", "a list of points: [[x, y], ...]"));
}

std::optional<TomlFields> TomlFields::table(std::string_view key) const
{
    if (node(key) && !node(key)->is_table())
        expect(key, QObject::tr("a table: { key = value }"));
    return node(key) ? std::optional(inner(*node(key)->as_table())) : std::nullopt;
}

std::vector<TomlFields> TomlFields::tables(std::string_view key) const
{
    const auto* array = m_table[key].as_array();
    if (node(key) && !(array && (array->empty() || array->is_array_of_tables())))
        expect(key, QObject::tr("a list of tables: [ { key = value } ]"));
    std::vector<TomlFields> tables;
    for (std::size_t i = 0; array && i < array->size(); ++i)
        tables.push_back(inner(*array->get(i)->as_table()));
    return tables;
}

PropertyValue TomlFields::property(std::string_view key) const
{
    return given(key, propertyOf(*node(key)), QT_TRANSLATE_NOOP("QObject", "a value without nan"));
}

Properties TomlFields::properties() const
{
    Properties found;
    if (const auto fields = table("properties")) {
        for (const auto& entry : fields->m_table)
            found.emplace(entry.first.str(), fields->property(entry.first.str()));
    }
    return found;
}

} // namespace raywright
