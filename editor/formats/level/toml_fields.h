#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/properties.h"
#include "engine/level/surface.h"

#include <toml++/toml.h>

#include <optional>

namespace raywright {

/// What the readers of one file share.
struct TomlReading {
    /// Where relative paths start.
    QString folder;
    /// The first one. Reading goes on after it, with defaults, so that no caller has to check each field.
    std::optional<Error> fault;
    Diagnostics notes;

    void fail(const toml::node& at, const QString& message);
    void warn(const toml::node& at, const QString& message);
};

/// A table's values by type. One that is absent gives nothing; one of the wrong type is also the reading's fault.
class TomlFields {
public:
    TomlFields(const toml::table& table, TomlReading& reading) : m_table(&table), m_reading(&reading) {}

    const toml::node* node(std::string_view key) const { return m_table->get(key); }
    /// In the file's order.
    std::vector<std::string> keys() const;
    /// At the key's value, or at the table where there is none.
    void fail(std::string_view key, const QString& message) const;
    void warn(std::string_view key, const QString& message) const;
    void require(std::initializer_list<std::string_view> keys) const;

    std::optional<std::string> text(std::string_view key) const;
    std::optional<char32_t> symbol(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    std::optional<int> integer(std::string_view key, int least) const;
    std::optional<bool> flag(std::string_view key) const;
    std::optional<Colour> colour(std::string_view key) const;
    Surface surface(std::string_view key) const;
    std::optional<TomlFields> table(std::string_view key) const;
    std::vector<TomlFields> tables(std::string_view key) const;
    /// The table called `properties`.
    Properties properties() const;
    PropertyValue property(std::string_view key) const;

private:
    template <typename T>
    std::optional<T> checked(std::string_view key, std::optional<T> value, const char* expected) const;

    const toml::table* m_table;
    TomlReading* m_reading;
};

} // namespace raywright
