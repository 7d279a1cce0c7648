#pragma once

#include "editor/files/diagnostic.h"

#include <QByteArray>
#include <QStringConverter>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace raywright {

/// A text file's content, and how to spell it back.
struct DecodedText {
    /// Without the byte order mark.
    QByteArray utf8;
    /// What the byte order mark names, if there is one.
    std::optional<QStringConverter::Encoding> marked;
};

/// UTF-8, or what a byte order mark says. Anything else is an error with its line.
Result<DecodedText> decodeText(const QByteArray& bytes);
QByteArray encodeText(std::string_view utf8, std::optional<QStringConverter::Encoding> marked = {});
/// The first 64 KiB, for recognising a format.
QString headOf(const QByteArray& bytes);

/// Whether a source file's first comment says that Raywright generated it.
bool saysThatWeGeneratedIt(const QByteArray& bytes);

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), std::size_t(bytes.size())};
}
/// Without a copy, so the result must not outlive the text.
inline QByteArray borrowedBytes(const std::string& text)
{
    return QByteArray::fromRawData(text.data(), std::ssize(text));
}
inline QString stringOf(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

struct TextLine {
    std::string_view text;
    /// LF, CRLF, CR, or nothing at the end of the file.
    std::string_view ending;
};

/// Takes the first line off the text.
TextLine takeLine(std::string_view& text);
/// The first line's ending, or LF.
std::string_view lineEndingOf(std::string_view text);

/// `parts` lie in the text, in order.
std::string withoutParts(std::string_view text, std::span<const std::string_view> parts);

/// Without spaces and tabs at both ends, or at the end.
std::string_view trimmed(std::string_view text);
std::string_view trimmedRight(std::string_view text);

/// Takes the first character off valid UTF-8 that is not empty.
char32_t takeSymbol(std::string_view& utf8);
std::size_t symbolCount(std::string_view utf8);
std::string utf8Of(char32_t symbol);
/// For messages: quoted, or by its code where it does not print.
QString symbolInWords(char32_t symbol);

/// An error with the line and column of a byte of the text.
Error errorAt(std::string_view utf8, std::size_t offset, const QString& message);

} // namespace raywright
