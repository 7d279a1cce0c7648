#include "editor/formats/bare_grid/bare_grid_format.h"

#include "editor/formats/bare_grid/bare_grid_reader.h"
#include "editor/formats/bare_grid/bare_grid_writer.h"
#include "editor/syntax/fault.h"

#include <QObject>

namespace raywright {
namespace {

bool isClaimedByRicherFormat(const QByteArray& bytes)
{
    return std::ranges::any_of(formats(), [&](const Format& format) {
        return format.name != "csv" && format.name != "text" && format.recognises && format.recognises(bytes);
    });
}

/// None where the file does not look like a bare grid.
std::optional<char> separatorOfFile(const QByteArray& bytes)
{
    constexpr std::size_t kMostOtherLines = 5;
    const QByteArray head = headOf(bytes).toUtf8();
    try {
        const GridLayout layout = layoutOfGrid(viewOf(head));
        if (layout.rows.empty() || layout.otherLines.size() > kMostOtherLines || isClaimedByRicherFormat(bytes))
            return std::nullopt;
        const std::vector<GridToken> tokens = tokensOfLine(layout.rows[0], layout.separator);
        const auto isUsual = [](const GridToken& token) {
            return token.code >= kBlankCode || token.text == "#" || token.text == ".";
        };
        return 4 * std::ranges::count_if(tokens, isUsual) >= 3 * std::ssize(tokens) ? std::optional(layout.separator)
                                                                                    : std::nullopt;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

Result<Reading> readBareGridFile(const ReadRequest& request)
{
    return withDecodedText<Reading>(request.bytes,
                                    [](const DecodedText& text) { return readBareGrid(viewOf(text.utf8)).loaded; });
}

} // namespace

Format csvFormat()
{
    return {.name = "csv",
            .title = QObject::tr("Table of numbers"),
            .extensions = {"csv", "tsv"},
            .recognises =
                [](const QByteArray& bytes) {
                    const char separator = separatorOfFile(bytes).value_or(kPacked);
                    return separator != kPacked && separator != ' ';
                },
            .read = readBareGridFile,
            .write = [](const WriteRequest& request) { return writeBareGrid(request, ','); },
            .trustsExtension = true};
}

Format textFormat()
{
    return {.name = "text",
            .title = QObject::tr("Plain text grid"),
            .extensions = {"txt", "map"},
            .recognises = [](const QByteArray& bytes) { return separatorOfFile(bytes).has_value(); },
            .read = readBareGridFile,
            .write = [](const WriteRequest& request) { return writeBareGrid(request, kPacked); }};
}

} // namespace raywright
