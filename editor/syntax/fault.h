#pragma once

#include "editor/syntax/text.h"

namespace raywright {

/// Thrown inside a reader, and turned into an Error before it leaves the format.
struct Fault {
    /// The part of the file's text that is wrong; empty where there is none.
    std::string_view place;
    QString message;
};

inline Error errorOf(const Fault& fault, std::string_view text)
{
    const char* at = fault.place.data();
    const bool isInText = at && std::less_equal()(text.data(), at) && std::less_equal()(at, text.data() + text.size());
    return isInText ? errorAt(text, at - text.data(), fault.message) : Error{.message = fault.message};
}

/// Decodes a file and gives it to `use`, whose Fault comes back as an Error with its line and column.
template <typename T, typename Use>
Result<T> withDecodedText(const QByteArray& bytes, const Use& use)
{
    const auto text = decodeText(bytes);
    if (!text)
        return text.error();
    try {
        return use(*text);
    } catch (const Fault& fault) {
        return errorOf(fault, viewOf(text->utf8));
    }
}

} // namespace raywright
