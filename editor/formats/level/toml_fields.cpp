#include "editor/formats/level/toml_fields.h"

#include "editor/formats/common/surface_text.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_nodes.h"

#include <QCoreApplication>

#include <sstream>

namespace raywright {
namespace {

Diagnostic diagnosticAt(const toml::node& node, Severity severity, const QString& message)
{
    return {severity, int(node.source().begin.line), int(node.source().begin.column), message};
}

} // namespace

void TomlReading::fail(const toml::node& at, const QString& message)
{
    if (!fault)
        fault = diagnosticAt(at, Severity::Error, message);
}

void TomlReading::warn(const toml::node& at, const QString& message)
{
    notes.push_back(diagnosticAt(at, Severity::Warning, message));
}

std::vector<std::string> TomlFields::keys() const
{
    std::vector<std::pair<toml::source_position, std::string_view>> placed;
    for (const auto& [key, value] : *m_table)
        placed.emplace_back(value.source().begin, key.str());
    std::ranges::sort(placed, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<std::string> names;
    names.reserve(placed.size());
    for (const auto& entry : placed)
        names.emplace_back(entry.second);
    return names;
}

void TomlFields::fail(std::string_view key, const QString& message) const
{
    m_reading->fail(node(key) ? *node(key) : *m_table, message);
}

void TomlFields::warn(std::string_view key, const QString& message) const
{
    m_reading->warn(node(key) ? *node(key) : *m_table, message);
}

void TomlFields::require(std::initializer_list<std::string_view> keys) const
{
    for (const std::string_view key : keys) {
        if (!node(key))
            fail(key, QObject::tr("\"%1\" is missing here").arg(stringOf(key)));
    }
}

template <typename T>
std::optional<T> TomlFields::checked(std::string_view key, std::optional<T> value, const char* expected) const
{
    if (!value && node(key))
        fail(key, QObject::tr("\"%1\" must be %2").arg(stringOf(key), QObject::tr(expected)));
    return value;
}

std::optional<std::string> TomlFields::text(std::string_view key) const
{
    return checked(key, (*m_table)[key].value_exact<std::string>(), QT_TRANSLATE_NOOP("QObject", "text in quotes"));
}

std::optional<char32_t> TomlFields::symbol(std::string_view key) const
{
    const std::string spelled = text(key).value_or("");
    std::string_view rest = spelled;
    return checked(key, symbolCount(rest) == 1 ? std::optional(takeSymbol(rest)) : std::nullopt,
                   QT_TRANSLATE_NOOP("QObject", "one character"));
}

std::optional<double> TomlFields::number(std::string_view key) const
{
    const auto whole = (*m_table)[key].value_exact<std::int64_t>();
    const auto value = whole ? double(*whole) : (*m_table)[key].value_exact<double>();
    return checked(key, value && std::isfinite(*value) ? value : std::nullopt,
                   QT_TRANSLATE_NOOP("QObject", "a finite number, without quotes"));
}

std::optional<int> TomlFields::integer(std::string_view key, int least) const
{
    const auto value = number(key);
    if (!value)
        return std::nullopt;
    if (*value >= least && *value <= std::numeric_limits<int>::max() && *value == std::floor(*value))
        return int(*value);
    fail(key, QObject::tr("\"%1\" must be a whole number from %2 to %3")
                  .arg(stringOf(key), QString::number(least), QString::number(std::numeric_limits<int>::max())));
    return std::nullopt;
}

std::optional<bool> TomlFields::flag(std::string_view key) const
{
    return checked(key, (*m_table)[key].value_exact<bool>(), QT_TRANSLATE_NOOP("QObject", "true or false"));
}

std::optional<Colour> TomlFields::colour(std::string_view key) const
{
    return checked(key, parseColour(text(key).value_or("")),
                   QT_TRANSLATE_NOOP("QObject", "a colour such as \"#6090d0\""));
}

Surface TomlFields::surface(std::string_view key) const
{
    if (!node(key))
        return {};
    if (node(key)->is_table()) {
        const TomlFields fields = *table(key);
        fields.require({"image"});
        Surface surface = fields.surface("image");
        surface.squareSide = fields.integer("square-size", 1);
        surface.seeThrough = fields.colour("see-through");
        const auto region = fields.text("region");
        surface.region = region ? parseRegion(*region) : std::nullopt;
        if (region && !surface.region)
            fields.fail("region", QObject::tr("a region is four numbers in quotes: \"x y width height\""));
        return surface;
    }
    const auto surface = parseSurface(stringOf(text(key).value_or("")), m_reading->folder);
    if (!surface)
        fail(key, surface.error().message);
    return surface ? *surface : Surface{};
}

std::optional<TomlFields> TomlFields::table(std::string_view key) const
{
    const auto* found = (*m_table)[key].as_table();
    return checked(key, found ? std::optional(TomlFields(*found, *m_reading)) : std::nullopt,
                   QT_TRANSLATE_NOOP("QObject", "a table: { key = value }"));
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
    return checked(key, std::move(found), QT_TRANSLATE_NOOP("QObject", "a list of tables: [ { key = value } ]"))
        .value_or(std::vector<TomlFields>());
}

PropertyValue TomlFields::property(std::string_view key) const
{
    const toml::node& value = *node(key);
    if (value.is_boolean())
        return value.as_boolean()->get();
    if (value.is_integer())
        return value.as_integer()->get();
    if (value.is_floating_point())
        return number(key).value_or(0);
    if (value.is_string())
        return value.as_string()->get();
    return propertyOf(value);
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
