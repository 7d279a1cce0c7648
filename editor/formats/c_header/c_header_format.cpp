#include "editor/formats/c_header/c_header_format.h"

#include "editor/formats/c_header/c_header_reader.h"
#include "editor/formats/c_header/c_header_writer.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/texels.h"
#include "editor/syntax/fault.h"

#include <QRegularExpression>

namespace raywright {
namespace {

bool looksLikeCHeader(const QByteArray& bytes)
{
    static const QRegularExpression mark(R"((*ANYCRLF)^#\s*define\s+RAYWRIGHT_LEVEL_TYPES\b)",
                                         QRegularExpression::MultilineOption);
    return mark.match(headOf(bytes)).hasMatch();
}

Result<Reading> readCHeaderFile(const ReadRequest& request)
{
    return withDecodedText<Reading>(request.bytes, [&](const DecodedText& text) {
        return Reading{readCHeader(viewOf(text.utf8), folderOf(request.path)).level};
    });
}

Result<Written> generatedHeader(const WriteRequest& request, const CHeaderStyle& style)
{
    if (const auto refusal = style.hasTexels ? texelSizeError(request) : std::nullopt)
        return *refusal;
    Written written{.map = {.bytes = encodeText(cHeaderText(request, style))}};
    if (style.hasTexels)
        std::ranges::move(missingTexelNotes(request), std::back_inserter(written.notes));
    return written;
}

/// For a level that was read from a header.
Result<Written> regeneratedHeader(const WriteRequest& request, const DecodedText& text)
{
    const Level& level = request.level;
    const QString home = request.basis->path;
    CHeader original = readCHeader(viewOf(text.utf8), folderOf(home));
    CHeaderStyle style{cPrefixFor(request.path), original.style.hasTexels || request.options.withTexels};
    if (cPrefixFor(home) == style.prefix)
        style.prefix = original.style.prefix;
    if (original.level == level && original.style == style && folderOf(home) == folderOf(request.path))
        return Written{.map = {.bytes = request.basis->bytes}};
    auto written = generatedHeader(request, style);
    if (!written)
        return written;
    written->map.bytes =
        encodeText(withLineStarts(viewOf(written->map.bytes), lineEndingOf(viewOf(text.utf8))), text.marked);
    if (!saysThatWeGeneratedIt(text.utf8))
        written->notes.push_back(
            loss("regenerated", QObject::tr("the header is generated anew, without anything that was typed into it")));
    return written;
}

Result<Written> writeCHeaderFile(const WriteRequest& request)
{
    if (!request.basis)
        return generatedHeader(request, {cPrefixFor(request.path), request.options.withTexels});
    return withDecodedText<Written>(request.basis->bytes,
                                    [&](const DecodedText& text) { return regeneratedHeader(request, text); });
}

} // namespace

Format cHeaderFormat()
{
    return {.name = "c-header",
            .title = QObject::tr("C header"),
            .extensions = {"h", "hpp", "hh", "c", "cpp"},
            .recognises = looksLikeCHeader,
            .read = readCHeaderFile,
            .write = writeCHeaderFile,
            .holdsCode = true,
            .holdsTexels = true};
}

} // namespace raywright
