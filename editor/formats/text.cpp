#include "editor/formats/text.h"

#include <QObject>

#include <algorithm>

namespace raywright {

Result<DecodedText> decodeText(const QByteArray& bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    if (!marked && bytes.isValidUtf8() && !bytes.contains('\0'))
        return DecodedText{bytes, marked};
    QStringDecoder decode(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    const QString message =
        QObject::tr("this is not UTF-8 text; save it as UTF-8, or as UTF-16 with a byte order mark");
    if (decode.hasError() || !text.isValidUtf16() || text.contains(QChar::Null)) {
        const auto isBad = [](QChar unit) { return unit == QChar::ReplacementCharacter || unit.isNull(); };
        const QByteArray before = QStringView(text.begin(), std::ranges::find_if(text, isBad)).toUtf8();
        return errorAt(viewOf(before), before.size(), message);
    }
    return DecodedText{text.toUtf8(), marked};
}

QByteArray encodeText(std::string_view utf8, std::optional<QStringConverter::Encoding> marked)
{
    if (!marked)
        return {utf8.data(), std::ssize(utf8)};
    return QStringEncoder(*marked, QStringConverter::Flag::WriteBom)(stringOf(utf8));
}

QString headOf(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(
        bytes.left(65'536));
}

TextLine takeLine(std::string_view& text)
{
    // In blocks, so that looking for the ending that a file does not use never runs to its end.
    constexpr std::size_t kBlock = 256;
    std::size_t end = 0;
    for (bool found = false; !found && end < text.size();) {
        const std::string_view block = text.substr(end, kBlock);
        const std::string_view beforeFeed = block.substr(0, block.find('\n'));
        const std::size_t length = std::min(beforeFeed.size(), beforeFeed.find('\r'));
        found = length < block.size();
        end += length;
    }
    const TextLine line{text.substr(0, end), text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1)};
    text.remove_prefix(end + line.ending.size());
    return line;
}

std::string_view lineEndingOf(std::string_view text)
{
    const std::string_view ending = takeLine(text).ending;
    return ending.empty() ? "\n" : ending;
}

std::string_view trimmedRight(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string_view trimmed(std::string_view text)
{
    return trimmedRight(text.substr(std::min(text.find_first_not_of(" \t"), text.size())));
}

char32_t takeSymbol(std::string_view& utf8)
{
    const auto lead = uchar(utf8[0]);
    const std::size_t size = std::min<std::size_t>(lead < 0xc0   ? 1
                                                   : lead < 0xe0 ? 2
                                                   : lead < 0xf0 ? 3
                                                                 : 4,
                                                   utf8.size());
    char32_t symbol = size == 1 ? lead : lead & 0x7f >> size;
    for (std::size_t i = 1; i < size; ++i)
        symbol = symbol << 6 | (utf8[i] & 0x3f);
    utf8.remove_prefix(size);
    return symbol;
}

std::size_t symbolCount(std::string_view utf8)
{
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string utf8Of(char32_t symbol)
{
    if (symbol < 0x80)
        return {char(symbol)};
    return QStringView(QChar::fromUcs4(symbol)).toUtf8().toStdString();
}

QString symbolInWords(char32_t symbol)
{
    if (QChar::isPrint(symbol) && !QChar::isSpace(symbol))
        return '"' + stringOf(utf8Of(symbol)) + '"';
    return "U+" + QString::number(uint(symbol), 16).toUpper().rightJustified(4, '0');
}

Error errorAt(std::string_view utf8, std::size_t offset, const QString& message)
{
    const std::string_view before = utf8.substr(0, offset);
    return {.line = int(std::ranges::count(before, '\n')) + 1,
            .column = int(symbolCount(before.substr(before.rfind('\n') + 1))) + 1,
            .message = message};
}

} // namespace raywright
