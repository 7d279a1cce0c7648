#include "editor/formats/c_header/c_text.h"

#include "editor/formats/c_header/c_header_writer.h"
#include "editor/formats/c_header/c_outline.h"
#include "editor/syntax/numbers.h"

#include <utility>

namespace raywright {

std::string cString(std::string_view text)
{
    std::string quoted = "\"";
    for (const char byte : text) {
        const auto code = uchar(byte);
        const char before = quoted.back();
        if (byte == '"' || byte == '\\' || (byte == '?' && before == '?'))
            quoted += {'\\', byte};
        else if (byte == '\n')
            quoted += "\\n";
        else if (code < ' ' || code > '~' || (byte == '/' && before == '*') || (byte == '*' && before == '/'))
            quoted += {'\\', char('0' + (code >> 6)), char('0' + (code >> 3 & 7)), char('0' + (code & 7))};
        else
            quoted += byte;
    }
    return quoted + '"';
}

std::string cBraces(const Pieces& members)
{
    std::string text;
    for (const std::string& member : members)
        text.append(text.empty() ? "" : ", ").append(member);
    return '{' + text + '}';
}

std::string cColour(Colour colour)
{
    return "0x" + colourText(colour).substr(1);
}

CText::CText(const std::string& prefix) : m_name(prefix + '_'), m_macro(upperCaseOf(m_name)) {}

void CText::addConstant(std::string_view name, const std::string& value)
{
    text += "#define " + macroOf(name) + ' ' + value + '\n';
}

void CText::addGrid(std::string_view comment, const std::string& name, int most, const Pieces& rows)
{
    const char* type = std::in_range<std::int8_t>(most)    ? "int8_t"
                       : std::in_range<std::int16_t>(most) ? "int16_t"
                                                           : "int32_t";
    addGrid(comment, type, name, rows);
}

void CText::addGrid(std::string_view comment, const std::string& type, const std::string& name, const Pieces& rows,
                    const std::string& sides)
{
    text += '\n' + std::string(comment) + "RW_DATA " + type + ' ' + nameOf(name)
            + (sides.empty() ? '[' + macroOf("HEIGHT") + "][" + macroOf("WIDTH") + ']' : sides) + " = {\n";
    for (const std::string& row : rows)
        text.append("    {").append(row).append("},\n");
    text += "};\n";
}

void CText::addTable(const std::string& type, const std::string& name, const char* counted, const Pieces& rows,
                     const std::string& filler, std::string_view comment)
{
    text += '\n' + std::string(comment);
    if (counted)
        addConstant(counted + std::string("_COUNT"), std::to_string(rows.size()));
    text += "RW_DATA " + type + ' ' + nameOf(name) + "[] = {\n";
    for (const std::string& row : rows)
        text.append("    ").append(row).append(",\n");
    if (rows.empty())
        text += "    " + filler + ' ' + kCFillerComment + '\n';
    text += "};\n";
}

int CTextureRows::placeOf(const Surface& surface)
{
    if (!surface.isSet() && surface.isStill())
        return -1;
    const auto [entry, isNew] = m_places.emplace(surface, m_rows.size());
    if (isNew)
        m_rows.push_back(surface);
    return int(entry->second);
}

} // namespace raywright
