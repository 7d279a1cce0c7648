#pragma once

#include "editor/formats/common/field_parsers.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/level/format_keys.h"
#include "editor/syntax/toml/toml_nodes.h"
#include "engine/level/fields.h"

#include <QObject>

#include <memory>
#include <optional>

namespace raywright {

/// A table's values by type. One that is absent changes nothing; for one of the wrong type, an Error is thrown.
class TomlFields {
public:
    /// Relative paths start from the folder.
    TomlFields(const toml::table& table, const QString& folder, Diagnostics& notes, int format = kLayeredFormat)
        : m_table(table), m_folder(folder), m_notes(notes), m_format(format)
    {
    }

    const toml::node* node(std::string_view key) const { return m_table.get(key); }
    std::vector<std::string> keys() const { return keysOf(m_table); }
    /// At the key's value, or at the table where there is none.
    [[noreturn]] void fail(std::string_view key, const QString& message) const;
    [[noreturn]] void expect(std::string_view key, const QString& expected) const;
    void warn(std::string_view key, const QString& message) const;
    void require(std::initializer_list<std::string_view> keys) const;
    void requireWithin(std::string_view key, double value, double least, double most) const;

    std::optional<int> integer(std::string_view key, int least) const;
    std::optional<TomlFields> table(std::string_view key) const;
    std::vector<TomlFields> tables(std::string_view key) const;
    /// The table called `properties`.
    Properties properties() const;
    PropertyValue property(std::string_view key) const;
    /// From the key's value, or from an element of it.
    Surface surfaceIn(const toml::node& value, std::string_view key) const;

    /// The thing with each of its fields that the table has, apart from those that are skipped or too new.
    template <typename Thing>
    Thing filled(Thing thing, std::initializer_list<std::string_view> skipped = {}) const
    {
        const auto visit = [&](std::string_view key, auto& field) {
            if (std::ranges::count(skipped, key) > 0 || (m_format < kLayeredFormat && isNewKeyOf<Thing>(key)))
                return;
            read(key, field);
            if (kHasExtents<Thing> && isExtent(key))
                requireNotNegative(key);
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
    template <typename T>
    void read(std::string_view key, T& field) const
    {
        const auto& [parse, expected] = std::get<FieldParser<T>>(kFieldParsers);
        if (node(key))
            field = given(key, parse(text(key)), expected);
    }
    void read(std::string_view key, double& number) const;
    void read(std::string_view key, int& number) const { number = integer(key, 0).value_or(number); }
    void read(std::string_view key, bool& flag) const;
    void read(std::string_view key, Surface& surface) const;
    void read(std::string_view key, Light& light) const;
    void read(std::string_view key, Vec2& position) const;
    void read(std::string_view key, std::vector<Vec2>& points) const;

private:
    TomlFields(const toml::table& table, const TomlFields& outer)
        : m_table(table), m_folder(outer.m_folder), m_notes(outer.m_notes), m_format(outer.m_format),
          m_pictures(outer.m_pictures)
    {
    }

    Diagnostic noteAt(std::string_view key, Severity severity, const QString& message) const;
    std::string text(std::string_view key) const;
    void requireNotNegative(std::string_view key) const;
    TomlFields inner(const toml::table& table) const { return {table, *this}; }
    /// What this table is as a surface.
    Surface surface() const;
    /// The same, from its "frames" or its "views".
    Surface series(std::string_view key) const;
    std::vector<Surface> surfaces(std::string_view key) const;

    template <typename T>
    T given(std::string_view key, std::optional<T> value, const char* expected) const
    {
        if (!value)
            expect(key, QObject::tr(expected));
        return std::move(*value);
    }

    const toml::table& m_table;
    const QString& m_folder;
    Diagnostics& m_notes;
    int m_format;
    /// How many the file's frames and views have had so far.
    std::shared_ptr<std::int64_t> m_pictures = std::make_shared<std::int64_t>();
};

} // namespace raywright
