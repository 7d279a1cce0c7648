#pragma once

#include "editor/syntax/toml/toml_nodes.h"
#include "engine/level/fields.h"

#include <optional>

namespace raywright {

/// What the readers of one file share.
struct TomlReading {
    /// Where relative paths start.
    QString folder;
    /// The first one. Reading goes on after it, with defaults, so that no caller has to check each field.
    std::optional<Error> fault;
    Diagnostics notes;
};

/// A table's values by type. One that is absent changes nothing; one of the wrong type is the reading's fault.
class TomlFields {
public:
    TomlFields(const toml::table& table, TomlReading& reading) : m_table(&table), m_reading(&reading) {}

    const toml::node* node(std::string_view key) const { return m_table->get(key); }
    std::vector<std::string> keys() const { return keysOf(*m_table); }
    /// At the key's value, or at the table where there is none.
    void fail(std::string_view key, const QString& message) const;
    void warn(std::string_view key, const QString& message) const;
    void require(std::initializer_list<std::string_view> keys) const;

    std::optional<int> integer(std::string_view key, int least) const;
    std::optional<TomlFields> table(std::string_view key) const;
    std::vector<TomlFields> tables(std::string_view key) const;
    /// The table called `properties`.
    Properties properties() const;
    PropertyValue property(std::string_view key) const;

    /// The thing with each of its fields that the table has, apart from those that are skipped.
    template <typename Thing>
    Thing filled(Thing thing, std::initializer_list<std::string_view> skipped = {}) const
    {
        const auto visit = [&](std::string_view key, auto& field) {
            if (std::ranges::find(skipped, key) == skipped.end())
                read(key, field);
        };
        forEachField(visit, thing);
        if constexpr (requires { thing.properties; })
            thing.properties = properties();
        return thing;
    }

    template <typename T>
    void read(std::string_view key, std::optional<T>& field) const
    {
        if (node(key))
            read(key, field.emplace());
    }
    void read(std::string_view key, std::string& text) const;
    void read(std::string_view key, char32_t& symbol) const;
    void read(std::string_view key, double& number) const;
    void read(std::string_view key, int& number) const;
    void read(std::string_view key, bool& flag) const;
    void read(std::string_view key, Colour& colour) const;
    void read(std::string_view key, Surface& surface) const;
    void read(std::string_view key, Vec2& position) const;
    void read(std::string_view key, std::vector<Vec2>& points) const;
    void read(std::string_view key, TileKind& kind) const;
    void read(std::string_view key, Zone::Kind& kind) const;

private:
    Diagnostic noteAt(std::string_view key, Severity severity, const QString& message) const;
    /// Puts the value in the field, or else fails if the key is there.
    void take(std::string_view key, auto& field, auto value, const char* expected) const;
    /// The same for what a function makes of the key's text.
    void parse(std::string_view key, auto& field, const auto& parser, const char* expected) const;

    const toml::table* m_table;
    TomlReading* m_reading;
};

} // namespace raywright
