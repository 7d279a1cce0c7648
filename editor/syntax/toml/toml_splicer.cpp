#include "editor/syntax/toml/toml_splicer.h"

#include "editor/syntax/text.h"

#include <span>

namespace raywright {
namespace {

/// The spaces, comment and newline that follow a place, if nothing else is left on its line.
std::string_view restOfLine(std::string_view text, std::size_t at)
{
    const std::size_t next = std::min(text.find_first_not_of(" \t\r", at), text.size());
    if (next < text.size() && text[next] != '#' && text[next] != '\n')
        return {};
    return text.substr(at, std::min(text.find('\n', next), text.size() - 1) + 1 - at);
}

/// Just past the comma that follows a value, or `at` where there is none.
std::size_t pastComma(std::string_view text, std::size_t at)
{
    std::size_t next = text.find_first_not_of(" \t\r\n", at);
    while (next < text.size() && text[next] == '#')
        next = text.find_first_not_of(" \t\r\n", text.find('\n', next));
    return next < text.size() && text[next] == ',' ? next + 1 : at;
}

std::string_view indentBefore(std::string_view text, std::size_t at)
{
    const std::string_view before = text.substr(0, at);
    return before.substr(trimmedRight(before).size());
}

} // namespace

/// A child of an array or an inline table, with the text round it.
struct TomlSplicer::Item {
    /// Whole lines, of comments or nothing.
    std::string above;
    std::string indent;
    std::string body;
    std::string comma;
    /// Empty where something else follows on its line.
    std::string lineEnd;
    std::size_t end = 0;
};

TomlSplicer::TomlSplicer(std::string_view toml, const std::vector<TomlPiece>& outline)
    : m_text(toml), m_outline(outline), m_newline(lineEndingOf(toml))
{
}

void TomlSplicer::addFirst(const TomlPiece& container, Addition addition)
{
    m_changes[&container].first.push_back(std::move(addition));
}

TomlSplicer::Addition TomlSplicer::cut(const TomlPiece& piece)
{
    Addition taken;
    if (piece.isSection()) {
        appendSection(taken.text, piece, piece.begin);
        taken.text.resize(taken.text.find_last_not_of("\r\n") + 1);
        m_changes[&piece].after.clear();
    } else {
        std::string_view rest = restOfLine(m_text, pastComma(m_text, piece.value.end));
        taken = {spelled(piece), std::string(takeLine(rest).text)};
    }
    remove(piece);
    return taken;
}

const TomlSplicer::Change& TomlSplicer::changeOf(const TomlPiece& piece) const
{
    static const Change none;
    const auto found = m_changes.find(&piece);
    return found == m_changes.end() ? none : found->second;
}

std::string TomlSplicer::keyOf(const TomlPiece& piece, std::size_t parts) const
{
    std::string text;
    std::size_t at = piece.begin;
    for (const TextSpan part : std::span(piece.key).first(parts)) {
        const auto renamed = m_renamed.find(part.begin);
        text.append(m_text, at, part.begin - at).append(renamed == m_renamed.end() ? part.of(m_text) : renamed->second);
        at = part.end;
    }
    return text;
}

std::string TomlSplicer::spelled(const TomlPiece& piece) const
{
    std::string text = keyOf(piece, piece.key.size());
    const std::size_t at = piece.key.empty() ? piece.begin : piece.key.back().end;
    if (const auto& value = changeOf(piece).value)
        return text.append(m_text, at, piece.value.begin - at).append(*value);
    if (piece.isSection() || piece.shape == TomlPiece::Shape::Scalar)
        return text.append(m_text, at, piece.value.end - at);
    return text.append(m_text, at, piece.value.begin - at).append(spelledContainer(piece));
}

TomlSplicer::Item TomlSplicer::itemOf(const TomlPiece& child, std::size_t leadBegin, std::size_t limit) const
{
    const std::string_view text = m_text.substr(0, limit);
    const std::string_view lead = text.substr(leadBegin, child.begin - leadBegin);
    const std::size_t indent = lead.rfind('\n') + 1;
    const std::size_t comma = pastComma(text, child.value.end);
    const std::string_view lineEnd = restOfLine(text, comma);
    return {.above = std::string(lead.substr(0, indent)),
            .indent = std::string(lead.substr(indent)),
            .body = changeOf(child).isRemoved ? "" : spelled(child),
            .comma = std::string(text.substr(child.value.end, comma - child.value.end)),
            .lineEnd = std::string(lineEnd),
            .end = comma + lineEnd.size()};
}

std::string TomlSplicer::joined(const std::vector<Item>& items, bool endsInComma)
{
    std::string out;
    for (const Item& item : items) {
        out.append(item.above).append(item.indent).append(item.body);
        if (&item != &items.back())
            out += item.comma.empty() ? "," : item.comma;
        else if (endsInComma || !item.lineEnd.empty())
            out += item.comma;
        out += item.lineEnd;
    }
    return out;
}

std::string TomlSplicer::spelledContainer(const TomlPiece& container) const
{
    const bool isArray = container.shape == TomlPiece::Shape::Array;
    const bool wasEmpty = container.children.empty();
    std::string out(m_text.substr(container.value.begin, 1));
    out += restOfLine(m_text, container.value.begin + 1);
    std::size_t at = container.value.begin + out.size();
    if (isArray && wasEmpty && out.size() == 1 && !changeOf(container).first.empty())
        out += m_newline;

    std::vector<Item> items;
    std::string above;
    const auto addLike = [&](const Item& model, const std::vector<Addition>& additions) {
        for (const Addition& addition : additions) {
            const bool ownsLine = !model.lineEnd.empty();
            items.push_back({.above = std::exchange(above, {}),
                             .indent = ownsLine ? model.indent : " ",
                             .body = addition.text,
                             .comma = model.comma.empty() ? "" : ",",
                             .lineEnd = ownsLine ? addition.comment + std::string(m_newline) : ""});
        }
    };
    if (wasEmpty)
        addLike({.indent = "  ", .comma = isArray ? "," : "", .lineEnd = isArray ? "\n" : ""},
                changeOf(container).first);
    bool endsInComma = isArray;
    for (const TomlPiece& child : container.children) {
        Item item = itemOf(child, at, container.value.end);
        at = item.end;
        endsInComma = !item.comma.empty();
        above += item.above;
        if (&child == container.children.data())
            addLike(item, changeOf(container).first);
        if (!changeOf(child).isRemoved) {
            items.push_back(item);
            items.back().above = std::exchange(above, {});
        } else if (!item.lineEnd.empty() && !items.empty() && items.back().lineEnd.empty()) {
            items.back().lineEnd = item.lineEnd;
        }
        addLike(item, changeOf(child).after);
    }

    out += joined(items, endsInComma);
    if (!isArray && wasEmpty && !items.empty())
        return out + " }";
    return out.append(above).append(m_text, at, container.value.end - at);
}

void TomlSplicer::appendLines(std::string& out, const std::vector<Addition>& lines, std::string_view lead) const
{
    for (const Addition& line : lines) {
        if (!out.empty() && !out.ends_with('\n'))
            out += m_newline;
        out.append(lead).append(line.text).append(m_newline);
    }
}

std::size_t TomlSplicer::appendLine(std::string& out, const TomlPiece& piece, std::size_t from, bool isRemoved) const
{
    const std::string_view gap = m_text.substr(from, piece.begin - from);
    const std::string_view lineEnd = restOfLine(m_text, piece.value.end);
    if (!isRemoved)
        out.append(gap).append(spelled(piece)).append(lineEnd);
    else if (!piece.isSection() || gap.find('#') != std::string_view::npos)
        out.append(trimmedRight(gap));
    return piece.value.end + lineEnd.size();
}

std::size_t TomlSplicer::appendSection(std::string& out, const TomlPiece& section, std::size_t from) const
{
    const Change& change = changeOf(section);
    if (!section.key.empty())
        from = appendLine(out, section, from, change.isRemoved);
    if (!change.isRemoved)
        appendLines(out, change.first, {});
    for (const TomlPiece& child : section.children) {
        from = appendLine(out, child, from, change.isRemoved || changeOf(child).isRemoved);
        if (!change.isRemoved)
            appendLines(out, changeOf(child).after, indentBefore(m_text, child.begin));
    }
    appendLines(out, change.after, m_newline);
    return from;
}

std::string TomlSplicer::result() const
{
    std::string out;
    out.reserve(m_text.size() + 1024);
    std::size_t at = 0;
    for (const TomlPiece& section : m_outline)
        at = appendSection(out, section, at);
    return std::move(out.append(m_text, at));
}

} // namespace raywright
