#include "editor/formats/level/toml_fields.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <QObject>

#include <cmath>

namespace raywright {

Diagnostic TomlFields::noteAt(std::string_view key, Severity severity, const QString& message) const
{
    const toml::source_position at = (node(key) ? node(key) : m_table)->source().begin;
    return {severity, int(at.line), int(at.column), message};
}

void TomlFields::fail(std::string_view key, const QString& message) const
{
    if (!m_reading->fault)
        m_reading->fault = noteAt(key, Severity::Error, message);
}

void TomlFields::warn(std::string_view key, const QString& message) const
{
    m_reading->notes.push_back(noteAt(key, Severity::Warning, message));
}

void TomlFields::require(std::initializer_list<std::string_view> keys) const
{
    for (const std::string_view key : keys) {
        if (!node(key))
            fail(key, QObject::tr("\"%1\" is missing here").arg(stringOf(key)));
    }
}

void TomlFields::take(std::string_view key, auto& field, auto value, const char* expected) const
{
    if (value)
        field = std::move(*value);
    else if (node(key))
        fail(key, QObject::tr("\"%1\" must be %2").arg(stringOf(key), QObject::tr(expected)));
}

void TomlFields::parse(std::string_view key, auto& field, const auto& parser, const char* expected) const
{
    std::optional<std::string> text;
    read(key, text);
    if (text)
        take(key, field, parser(*text), expected);
}

void TomlFields::read(std::string_view key, std::string& text) const
{
    take(key, text, (*m_table)[key].value_exact<std::string>(), QT_TRANSLATE_NOOP("QObject", "text in quotes"));
}

void TomlFields::read(std::string_view key, char32_t& symbol) const
{
    const auto only = [](std::string_view text) {
        return symbolCount(text) == 1 ? std::optional(takeSymbol(text)) : std::nullopt;
    };
    parse(key, symbol, only, QT_TRANSLATE_NOOP("QObject", "one character"));
}

void TomlFields::read(std::string_view key, double& number) const
{
    const auto whole = (*m_table)[key].value_exact<std::int64_t>();
    const auto value = whole ? double(*whole) : (*m_table)[key].value_exact<double>();
    take(key, number, value && std::isfinite(*value) ? value : std::nullopt,
         QT_TRANSLATE_NOOP("QObject", "a finite number, without quotes"));
    if (number < 0 && isExtent(key))
        fail(key, QObject::tr("\"%1\" cannot be below 0").arg(stringOf(key)));
}

std::optional<int> TomlFields::integer(std::string_view key, int least) const
{
    std::optional<double> value;
    read(key, value);
    if (!value)
        return std::nullopt;
    if (*value >= least && *value <= std::numeric_limits<int>::max() && *value == std::floor(*value))
        return int(*value);
    fail(key, QObject::tr("\"%1\" must be a whole number from %2 to %3")
                  .arg(stringOf(key), QString::number(least), QString::number(std::numeric_limits<int>::max())));
    return std::nullopt;
}

void TomlFields::read(std::string_view key, int& number) const
{
    number = integer(key, 0).value_or(number);
}

void TomlFields::read(std::string_view key, bool& flag) const
{
    take(key, flag, (*m_table)[key].value_exact<bool>(), QT_TRANSLATE_NOOP("QObject", "true or false"));
}

void TomlFields::read(std::string_view key, Colour& colour) const
{
    parse(key, colour, parseColour, QT_TRANSLATE_NOOP("QObject", "a colour such as \"#6090d0\""));
}

void TomlFields::read(std::string_view key, Surface& surface) const
{
    if (const auto* inner = (*m_table)[key].as_table()) {
        const TomlFields fields(*inner, *m_reading);
        fields.require({"image"});
        fields.read("image", surface);
        surface.squareSide = fields.integer("square-size", 1);
        fields.read("see-through", surface.seeThrough);
        fields.parse("region", surface.region, parseRegion,
                     QT_TRANSLATE_NOOP("QObject", "four numbers in quotes: \"x y width height\""));
        fields.parse("flip", surface.flips, parseFlips, QT_TRANSLATE_NOOP("QObject", "any of the letters x, y and d"));
    } else if (node(key)) {
        std::string text;
        read(key, text);
        if (const auto found = parseSurface(stringOf(text), m_reading->folder))
            surface = *found;
        else
            fail(key, found.error().message);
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
        take(key, points, pointsIn(property(key)), QT_TRANSLATE_NOOP("QObject", "a list of points: [[x, y], ...]"));
}

void TomlFields::read(std::string_view key, TileKind& kind) const
{
    require({key});
    parse(key, kind, tileKindNamed, QT_TRANSLATE_NOOP("QObject", "\"floor\", \"wall\", \"door\" or \"void\""));
}

void TomlFields::read(std::string_view key, Zone::Kind& kind) const
{
    parse(key, kind, zoneKindNamed, QT_TRANSLATE_NOOP("QObject", "\"box\", \"ellipse\", \"polygon\" or \"line\""));
}

std::optional<TomlFields> TomlFields::table(std::string_view key) const
{
    const auto* found = (*m_table)[key].as_table();
    std::optional<TomlFields> fields;
    take(key, fields, found ? std::optional(TomlFields(*found, *m_reading)) : std::nullopt,
         QT_TRANSLATE_NOOP("QObject", "a table: { key = value }"));
    return fields;
}

std::vector<TomlFields> TomlFields::tables(std::string_view key) const
{
    const auto* array = (*m_table)[key].as_array();
    std::optional<std::vector<TomlFields>> found;
    if (array && (array->empty() || array->is_array_of_tables())) {
        found.emplace();
        for (const toml::node& element : *array)
            found->emplace_back(*element.as_table(), *m_reading);
    }
    std::vector<TomlFields> tables;
    take(key, tables, std::move(found), QT_TRANSLATE_NOOP("QObject", "a list of tables: [ { key = value } ]"));
    return tables;
}

PropertyValue TomlFields::property(std::string_view key) const
{
    PropertyValue value;
    take(key, value, propertyOf(*node(key)), QT_TRANSLATE_NOOP("QObject", "a value without nan"));
    return value;
}

Properties TomlFields::properties() const
{
    Properties found;
    if (const auto fields = table("properties")) {
        for (const auto& entry : *fields->m_table)
            found.emplace(entry.first.str(), fields->property(entry.first.str()));
    }
    return found;
}

} // namespace raywright
