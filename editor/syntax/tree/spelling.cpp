#include "editor/syntax/tree/spelling.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_value.h"

#include <algorithm>

namespace raywright {
namespace {

/// `toml` is as inlineToml() spells it, so its strings are JSON's already. Bare keys and dates need quotes.
std::string jsonOfToml(std::string_view toml)
{
    std::string json;
    while (!toml.empty()) {
        std::size_t length = 1;
        if (toml[0] == '"') {
            while (length < toml.size() && toml[length] != '"')
                length += toml[length] == '\\' ? 2 : 1;
            json += toml.substr(0, ++length);
        } else if (toml.starts_with(" =")) {
            json += ':';
            length = 2;
        } else if (const std::string_view word = toml.substr(0, toml.find_first_of(" ,[]{}")); !word.empty()) {
            length = word.size();
            const bool isValue =
                !toml.substr(length).starts_with(" =") && (word == "true" || word == "false" || parseNumber(word));
            json += isValue ? std::string(word) : jsonString(word);
        } else {
            json += toml[0];
        }
        toml.remove_prefix(std::min(length, toml.size()));
    }
    return json;
}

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
    lines.append(tail);
    return lines;
}

} // namespace

std::string jsonString(std::string_view text)
{
    // Every escape that this uses is JSON's too.
    return tomlString(text);
}

std::string jsonValue(const PropertyValue& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return jsonString(*text);
    if (const auto* compound = std::get_if<CompoundValue>(&value))
        return jsonOfToml(compound->toml);
    return plainText(value);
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

bool fitsXml(std::string_view text)
{
    while (!text.empty()) {
        if (!isXmlCharacter(takeSymbol(text)))
            return false;
    }
    return true;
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
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return std::to_string(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return numberText(*real);
    const auto* compound = std::get_if<CompoundValue>(&value);
    return compound ? compound->toml : std::get<std::string>(value);
}

std::string withLineStarts(std::string_view text, std::string_view lineStart)
{
    std::string result;
    result.reserve(text.size());
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        result.append(text.substr(0, end)).append(lineStart);
        text.remove_prefix(end + 1);
    }
    result.append(text);
    return result;
}

} // namespace raywright
