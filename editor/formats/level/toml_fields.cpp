#include "editor/formats/level/toml_fields.h"

#include <cmath>

namespace raywright {

Diagnostic TomlFields::noteAt(std::string_view key, Severity severity, const QString& message) const
{
    const toml::source_position at = (node(key) ? *node(key) : m_table).source().begin;
    return {severity, int(at.line), int(at.column), message};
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
    if (number < 0 && isExtent(key))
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
    if (const auto fields = m_table[key].is_table() ? table(key) : std::nullopt) {
        const auto listed = [&](std::string_view list) {
            std::vector<Surface> surfaces;
            for (const toml::node& item : *fields->node(list)->as_array()) {
                toml::table one;
                one.insert(list, item);
                TomlFields(one, m_folder, m_notes).read(list, surfaces.emplace_back());
            }
            return surfaces;
        };
        if (m_table[key]["frames"].is_array()) {
            double fps = kUsualFps;
            fields->read("fps", fps);
            surface = surfaceOfFrames(listed("frames"), fps);
            return;
        }
        if (m_table[key]["views"].is_array()) {
            surface = surfaceOfViews(listed("views"));
            return;
        }
        fields->require({"image"});
        fields->read("image", surface);
        surface.squareSide = fields->integer("square-size", 1);
        fields->read("see-through", surface.seeThrough);
        fields->read("region", surface.region);
        fields->read("flip", surface.flips);
    } else if (node(key)) {
        const auto found = parseSurface(stringOf(text(key)), m_folder);
        if (!found)
            fail(key, found.error().message);
        surface = *found;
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
    return node(key) ? std::optional(TomlFields(*node(key)->as_table(), m_folder, m_notes)) : std::nullopt;
}

std::vector<TomlFields> TomlFields::tables(std::string_view key) const
{
    const auto* array = m_table[key].as_array();
    if (node(key) && !(array && (array->empty() || array->is_array_of_tables())))
        expect(key, QObject::tr("a list of tables: [ { key = value } ]"));
    std::vector<TomlFields> tables;
    for (std::size_t i = 0; array && i < array->size(); ++i)
        tables.emplace_back(*array->get(i)->as_table(), m_folder, m_notes);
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
