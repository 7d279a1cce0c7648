#include "editor/code/slots.h"

#include "editor/syntax/numbers.h"
#include "engine/level/stopping.h"

#include <QRegularExpression>

#include <algorithm>

namespace raywright::source {
namespace {

constexpr std::size_t kMostSlots = 20'000;
constexpr std::size_t kLongestLabel = 80;

/// By token: whether it is in a data file's grid, which is several lines of as many whole numbers, outside any
/// brackets.
std::vector<bool> tokensOfGrids(const Code& code)
{
    constexpr int kLeastRows = 3;
    constexpr int kLeastCells = 4;
    std::vector<bool> isInGrid(code.size());
    int top = 0;
    int rows = 0;
    int width = 0;
    for (int first = 0, end = 0; first < code.size(); first = end) {
        int cells = 0;
        for (end = first; end < code.size() && (end == first || !code[end].startsLine); ++end)
            cells += int(code[end].kind == Token::Kind::Number && code[end].text.find('.') == std::string_view::npos);
        const bool isRow = cells >= kLeastCells && parseInteger(code[first].text) && code.holderOf(first) < 0;
        if (!isRow || cells != width) {
            top = first;
            rows = 0;
            width = cells;
        }
        rows += int(isRow);
        if (rows >= kLeastRows)
            std::fill(isInGrid.begin() + std::exchange(top, end), isInGrid.begin() + end, true);
    }
    return isInGrid;
}

class SlotFinder {
public:
    explicit SlotFinder(const Code& code) : m_code(code), m_isInGrid(tokensOfGrids(code)) {}

    std::vector<Slot> find()
    {
        for (int at = 0; at < m_code.size() && m_slots.size() < kMostSlots; ++at) {
            throwIfStopped();
            // A resize would renumber all that comes after a grid's cells.
            if (!isInSlot(at) && !m_isInGrid[at])
                take(at);
            if (m_code[at].opens())
                open(at);
            else if (m_code[at].closes() && m_levels.size() > 1)
                m_levels.pop_back();
        }
        return std::move(m_slots);
    }

private:
    /// What lies between two brackets, or outside all.
    struct Level {
        /// The label of the slot that it lies in, and a dot.
        std::string owner;
        /// What its items are named after, and how many it has had.
        std::string label;
        int name = -1;
        int count = 0;
        /// Its latest slot.
        Slot latest;
    };

    bool isInSlot(int at) const { return at <= m_levels.back().latest.value.last; }

    std::string textAt(int at) const
    {
        const Token& token = m_code[at];
        return std::string(token.kind == Token::Kind::Quoted ? insideOfQuoted(token).of(m_code.outline().code())
                                                             : token.text);
    }

    void open(int at)
    {
        const Slot& outer = m_levels.back().latest;
        const bool isWithin = isInSlot(at);
        m_levels.push_back({isWithin ? outer.label + '.' : "",
                            isWithin                  ? outer.label
                            : m_code[at - 1].isName() ? textAt(at - 1)
                                                      : "",
                            isWithin ? outer.name : at - 1});
    }

    /// The name before a sign, past a subscript or a type.
    int nameBefore(int sign) const
    {
        int at = sign - (m_code.is(sign - 1, ":") ? 2 : 1);
        at = m_code.is(at, "]") ? m_code.partnerOf(at) - 1 : at;
        return m_code.is(sign, "=") && m_code.is(at - 1, ":") && !m_code[at].startsLine ? at - 2 : at;
    }

    /// As in `spot 2 -1`, where the minus is no subtraction.
    bool startsNumber(int at) const
    {
        const bool isNegative =
            m_code[at].is('-') && m_code[at - 1].end() < m_code[at].begin && m_code[at].end() == m_code[at + 1].begin;
        return m_code[at + int(isNegative)].kind == Token::Kind::Number;
    }

    void take(int at)
    {
        Level& level = m_levels.back();
        const bool isKeyed = m_code.is(at - 1, ":") && (!m_code[at].startsLine || m_code.is(m_code.holderOf(at), "{"));
        const bool isNamed = isKeyed || m_code.is(at - 1, "= := return");
        const bool isItem = m_code[at - 1].opens() || m_code.is(at - 1, ",");
        const bool isBare = !isNamed && !isItem && startsNumber(at)
                            && (m_code[at].startsLine || m_code[at - 1].kind != Token::Kind::Sign);
        Phrase value = isNamed || isItem || isBare ? expressionFrom(m_code, at) : Phrase();
        if (const int end = m_code.endOfValue(at); isBare && startsNumber(end + 1))
            value = {at, end};
        if (value.isEmpty())
            return;
        if (isNamed || (!isItem && m_code[at - 1].isName() && !m_code[at].startsLine)) {
            const int name = isNamed && !m_code.is(at - 1, "return") ? nameBefore(at - 1) : at - 1;
            add({value, name, -1, level.owner + textAt(name)});
            // As in `start = 3, 4`.
            if (!m_code.is(m_code.holderOf(at), "( ["))
                std::tie(level.label, level.name, level.count) = std::tuple(level.latest.label, name, 1);
        } else if (!isItem || isListed(value)) {
            add({value, level.name, m_code.holderOf(at), level.label + '(' + std::to_string(++level.count) + ')'});
        }
    }

    /// It is no key, no statement of a block, and no part of a sum in brackets.
    bool isListed(Phrase value) const
    {
        const bool isGroup =
            m_code.is(value.first - 1, "(") && m_code.is(value.last + 1, ")") && !m_code[value.first - 2].isName();
        return !isGroup && !m_code.is(value.first + 1, ":")
               && (!m_code.is(value.last + 1, ";") || m_code.is(value.first - 1, ","));
    }

    void add(Slot slot)
    {
        slot.label.resize(std::min(slot.label.size(), kLongestLabel));
        slot.id = slot.label;
        const std::vector<const Scope*> scopes = m_code.scopesAt(slot.value.first);
        const auto function = std::find_if(scopes.rbegin(), scopes.rend(), [](const Scope* scope) {
            return scope->kind == Scope::Kind::Function && !scope->name.empty() && isNamePart(scope->name[0]);
        });
        if (function != scopes.rend())
            slot.id.append(" in ").append((*function)->name);
        if (const int count = ++m_counts[slot.id]; count > 1)
            slot.id += " #" + std::to_string(count);
        m_levels.back().latest = m_slots.emplace_back(std::move(slot));
    }

    const Code& m_code;
    std::vector<bool> m_isInGrid;
    std::vector<Level> m_levels{1};
    std::map<std::string, int> m_counts;
    std::vector<Slot> m_slots;
};

} // namespace

std::vector<Slot> slotsOf(const Code& code)
{
    return SlotFinder(code).find();
}

const Slot* slotAt(const Code& code, std::span<const Slot> slots, int token)
{
    const Slot* computed = nullptr;
    for (const Slot& slot : slots) {
        const auto [first, last] = slot.value;
        if ((token < first || token > last) && (token != slot.name || slot.list >= 0 || computed))
            continue;
        // All of `radians(90)`, and one argument of `Player(3, 4)`.
        if (code.outline().valueOf(code.spanOf(first, last)))
            return &slot;
        if (!code[first - 1].opens() || !code[last + 1].closes())
            computed = &slot;
    }
    // A list is not one number, so its first item is meant.
    const int opener = computed ? openerOf(code, computed->value) : -1;
    if (opener >= 0 && expressionsFrom(code, opener + 1).size() > 1)
        return token > opener ? nullptr : slotAt(code, slots, expressionFrom(code, opener + 1).last);
    return computed;
}

const Slot* slotAfter(std::span<const Slot> slots, const Slot& slot)
{
    const auto later = slots.subspan(&slot - slots.data());
    const auto next = std::ranges::find_if(later, [&](const Slot& one) { return one.value.first > slot.value.last; });
    return next == later.end() ? nullptr : &*next;
}

QString fileOfSlot(const QString& value)
{
    static const QRegularExpression named(R"(^(.+?)(?:: \S|:\d+:\d+$))");
    return named.match(value).captured(1);
}

} // namespace raywright::source
