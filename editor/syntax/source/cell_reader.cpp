#include "editor/syntax/source/cell_reader.h"

#include "editor/syntax/number_rows.h"
#include "editor/syntax/source/expression.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace raywright::source {
namespace {

/// A short spelling as one number, which is quicker to look up; 0 for a longer one.
std::uint64_t shortKeyOf(std::string_view text)
{
    if (text.size() == 1)
        return 0x100 | uchar(text[0]);
    std::uint64_t key = text.size() < sizeof key;
    for (std::size_t i = 0; i < text.size() && key != 0; ++i)
        key = key << 8 | uchar(text[i]);
    return key;
}

} // namespace

Error faultAt(std::size_t offset, const QString& message)
{
    return {.column = int(offset), .message = message};
}

Span CellReader::startRow(Span inner)
{
    std::string_view rest = inner.of(m_outline.code());
    m_plain.resize(m_array.isText() ? 0 : inner.size() / 2);
    int* out = m_plain.data();
    for (const int* last = out + m_plain.size(); out < last; ++out) {
        std::string_view after = rest;
        SpelledNumber number = takePlainNumber(after);
        const bool isOctal = number.spelling.size() > 1 && number.spelling[0] == '0';
        if (!number || isOctal || number.value >= std::ssize(m_isMet) || !m_isMet[number.value])
            break;
        *out = int(number.value);
        rest = after;
    }
    std::vector<int>& row = m_array.values.emplace_back();
    row.reserve(out - m_plain.data() + 1); // The last has no comma, and so is not among these.
    row.assign(m_plain.data(), out);
    return {inner.end - rest.size(), inner.end};
}

std::optional<Error> CellReader::addToRow(const std::vector<Span>& cells)
{
    throwIfStopped();
    std::vector<int>& row = m_array.values.back();
    row.resize(row.size() + cells.size());
    int* out = row.data() + row.size() - cells.size();
    const std::string_view code = m_outline.code();
    for (const Span cell : cells) {
        const std::uint64_t key = shortKeyOf({code.data() + cell.begin, cell.size()});
        Recent& recent = m_recent[key * 0x9e3779b97f4a7c15 >> 56];
        if (key == 0 || recent.key != key) {
            const auto value = valueOf(cell);
            if (!value)
                return faultAt(cell.begin,
                               QObject::tr("a cell must be a whole number, a character or a constant's name"));
            if (m_known.size() >= kMaxTiles / 2)
                return faultAt(cell.begin, QObject::tr("the map has more than %1 kinds of cell").arg(kMaxTiles / 2));
            recent = {key, *value};
        }
        *out++ = recent.value;
    }
    return std::nullopt;
}

void CellReader::addEnumerators(Span cell)
{
    constexpr int kMostEnumerators = 256;
    const auto name = soleName(m_outline.code(), cell);
    const Assignment* own = name && m_array.enumerators.empty() ? m_outline.find(*name) : nullptr;
    if (!own || own->kind != Assignment::Kind::Enumerator)
        return;
    const std::vector<Assignment>& all = m_outline.assignments();
    const std::string scope(Span{cell.begin, name->begin}.of(m_outline.code()));
    const auto rest =
        std::span(all).subspan(std::ranges::lower_bound(all, own->enumeration, {}, &Assignment::offset) - all.begin());
    for (const Assignment& one : rest.first(std::min<std::size_t>(rest.size(), kMostEnumerators))) {
        const double value = one.enumeration == own->enumeration ? m_outline.valueOf(one).value_or(-1) : -1;
        // A last name such as TILE_COUNT is no cell.
        if (value >= 0 && value < kMaxTiles && !hasWord(one.name, "count num max"))
            m_array.enumerators.emplace(int(value), scope + one.name);
    }
}

std::optional<int> CellReader::valueOf(Span cell)
{
    const std::string_view text = cell.of(m_outline.code());
    if (const auto known = m_known.find(text); known != m_known.end())
        return known->second;
    int value = 0;
    const auto number = m_array.isText() ? std::nullopt : m_outline.valueOf(cell);
    if (m_array.isText()) {
        value = firstCharacter(m_outline.code(), cell).code;
    } else if (number && *number == std::floor(*number)) {
        if (*number <= kFirstUnknownName || *number > -kFirstUnknownName)
            return std::nullopt;
        value = int(*number);
        addEnumerators(cell);
    } else if (number ? m_array.takesFractions : soleName(m_outline.code(), cell).has_value()) {
        value = kFirstUnknownName - int(m_known.size());
    } else {
        return std::nullopt;
    }
    m_array.spellings.emplace(value, text);
    if (std::size_t(value) < m_isMet.size())
        m_isMet[value] = true;
    return m_known[text] = value;
}

} // namespace raywright::source
