#pragma once

#include "editor/formats/c_header/c_outline.h"
#include "editor/formats/c_header/c_structs.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QObject>

#include <algorithm>
#include <utility>

namespace raywright {

// For reading a header's tables. All throw a Fault.

/// Rows have only our members, in our order.
class CTables {
public:
    explicit CTables(const COutline& header) : m_header(header), m_structs(header) {}

    Node declared(const std::string& name) const;
    /// Without rows where the constant that counts them is 0.
    Node table(const std::string& name, const std::string& counted) const;
    Node optionalTable(const std::string& name, const std::string& counted) const;
    /// Without any brackets round it.
    std::optional<Node> constant(std::string_view name) const;

private:
    const COutline& m_header;
    CStructs m_structs;
};

/// Takes a struct's members in turn.
class CMembers {
public:
    explicit CMembers(const Node& node) : m_node(node), m_rest(node.elements()) {}

    const Node& next()
    {
        if (m_rest.empty())
            throw Fault{m_node.value, QObject::tr("this has too few members")};
        return std::exchange(m_rest, m_rest.subspan(1))[0];
    }

    bool hasMore() const { return !m_rest.empty(); }
    std::string text() { return next().text(); }
    double number() { return next().number(); }
    bool flag() { return next().flag(); }

    /// A place in a table, or -1.
    int place(std::size_t count) { return next().integer(-1, int(count) - 1); }

    char32_t symbol()
    {
        const std::string spelled = text();
        std::string_view rest = spelled;
        return rest.empty() ? 0 : takeSymbol(rest);
    }

    std::optional<Colour> colour()
    {
        const std::string spelled = text();
        return spelled.starts_with("0x") ? parseColour('#' + spelled.substr(2)) : std::nullopt;
    }

    std::size_t choice(std::span<const std::string_view> names)
    {
        const Node& node = next();
        const auto found = std::ranges::find(names, node.value);
        if (found == names.end())
            throw Fault{node.value, QObject::tr("a name such as %1 should be here").arg(stringOf(names[2]))};
        return found - names.begin();
    }

    Pose pose() { return poseOf(next()); }

    static Pose poseOf(const Node& node)
    {
        CMembers members(node);
        return {{members.number(), members.number()}, members.number()};
    }

    SpriteBody body()
    {
        CMembers members(next());
        return {std::max(0.0, members.number()), std::max(0.0, members.number()), members.number(), members.flag()};
    }

private:
    const Node& m_node;
    std::span<const Node> m_rest;
};

/// A table into which other rows point.
template <typename Row>
class CPool {
public:
    std::vector<Row> rows;

    /// From the next two members: the first row, and how many.
    std::span<const Row> takeRun(CMembers& members, std::string_view place)
    {
        const int first = members.next().integer(0, int(rows.size()));
        const int count = members.next().integer(0, int(rows.size()) - first);
        // Otherwise a small file could give each of many sprites the whole of a long table.
        if (m_taken += count; m_taken > 2 * rows.size() + kMaxSprites)
            throw Fault{place, QObject::tr("too many things share the same rows")};
        for (int i = 0; i < count; ++i)
            take(first + i);
        return std::span(rows).subspan(first, count);
    }

    const Row& take(std::size_t place)
    {
        m_isTaken.resize(rows.size());
        m_isTaken[place] = true;
        return rows[place];
    }

    std::vector<Row> spareOr(const auto& isWanted) const
    {
        std::vector<Row> found;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (i >= m_isTaken.size() || !m_isTaken[i] || isWanted(rows[i]))
                found.push_back(rows[i]);
        }
        return found;
    }

private:
    std::vector<bool> m_isTaken;
    std::size_t m_taken = 0;
};

} // namespace raywright
