#include "editor/syntax/tree/spelling.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_value.h"

#include <algorithm>
#include <cmath>

namespace raywright {
namespace {

bool isXmlCharacter(char32_t symbol)
{
    return symbol >= ' ' ? symbol != 0xfffe && symbol != 0xffff : symbol == '\t' || symbol == '\n' || symbol == '\r';
}

/// Room is made once, as the pieces may be a whole grid's rows.
std::string indentedLines(std::string_view head, const Pieces& pieces, std::string_view separator,
                          std::string_view lineStart, std::string_view tail)
{
    std::size_t size = head.size() + tail.size();
    for (const std::string& piece : pieces)
        size += separator.size() + lineStart.size() + piece.size();
    std::string lines(head);
    lines.reserve(size);
    for (const std::string& piece : pieces)
        lines.append(&piece == pieces.data() ? "" : separator)
            .append(lineStart)
            .append(withLineStarts(piece, lineStart));
    return std::move(lines.append(tail));
}

} // namespace

std::string jsonString(std::string_view text)
{
    // Every escape that this uses is JSON's too.
    return tomlString(text);
}

std::string jsonValue(const PropertyValue& value)
{
    const auto* number = std::get_if<double>(&value);
    return number && std::isfinite(*number) ? numberText(*number) : exactJson(value);
}

std::string exactJson(const PropertyValue& value)
{
    if (const auto* compound = std::get_if<CompoundValue>(&value)) {
        const bool isTable = compound->kind == CompoundValue::Kind::Table;
        std::string inside;
        for (const Member& member : compound->members) {
            const std::string text = exactJson(member.value);
            inside.append(inside.empty() ? "" : ", ").append(isTable ? jsonMember(member.key, text) : text);
        }
        return !isTable ? '[' + inside + ']' : inside.empty() ? "{}" : "{ " + inside + " }";
    }
    const auto* number = std::get_if<double>(&value);
    if (std::holds_alternative<DateValue>(value) || (number && !std::isfinite(*number)))
        return jsonString(plainText(value));
    return std::holds_alternative<NullValue>(value) ? "null" : tomlOf(value).spelling;
}

std::string jsonMember(std::string_view key, std::string_view spelledValue)
{
    return jsonString(key).append(": ").append(spelledValue);
}

std::string jsonObject(const Fields& fields, const Pieces& members)
{
    std::string line;
    for (const auto& [key, value] : fields)
        line.append(line.empty() ? "" : ", ").append(jsonMember(key, jsonValue(value)));
    if (members.empty())
        return '{' + line + '}';
    return indentedLines(line.empty() ? "{" : "{\n  " + line + ',', members, ",", "\n  ", "\n}");
}

std::string jsonArray(const Pieces& elements)
{
    return elements.empty() ? "[]" : indentedLines("[", elements, ",", "\n  ", "\n]");
}

std::string xmlValue(const PropertyValue& value)
{
    constexpr std::u32string_view kEscaped = U"<>&\"'\n\r\t";
    constexpr std::array kEntities{"&lt;", "&gt;", "&amp;", "&quot;", "&apos;", "&#10;", "&#13;", "&#9;"};
    const std::string text = plainText(value);
    std::string spelled;
    for (std::string_view rest = text; !rest.empty();) {
        const char* const start = rest.data();
        const char32_t symbol = takeSymbol(rest);
        if (const std::size_t escape = kEscaped.find(symbol); escape != std::u32string_view::npos)
            spelled += kEntities[escape];
        else if (isXmlCharacter(symbol))
            spelled.append(start, rest.begin());
        else
            spelled += utf8Of(QChar::ReplacementCharacter);
    }
    return spelled;
}

std::string xmlElement(std::string_view tag, const Fields& attributes, const Pieces& children)
{
    std::string text = '<' + std::string(tag);
    for (const auto& [name, value] : attributes)
        text.append(" ").append(name).append("=\"").append(xmlValue(value)) += '"';
    if (children.empty())
        return text + "/>";
    return indentedLines(text + '>', children, "", "\n ", "\n</" + std::string(tag) + '>');
}

std::string plainText(const PropertyValue& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* number = std::get_if<double>(&value))
        return numberText(*number);
    if (const auto* file = std::get_if<FileValue>(&value))
        return file->path;
    return std::holds_alternative<NullValue>(value) ? "null" : inlineToml(tomlOf(value));
}

std::string withLineStarts(std::string_view text, std::string_view lineStart)
{
    std::string result;
    result.reserve(text.size());
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        result.append(text.substr(0, end)).append(lineStart);
        text.remove_prefix(end + 1);
    }
    return std::move(result.append(text));
}

} // namespace raywright
