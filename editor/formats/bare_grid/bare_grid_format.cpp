#include "editor/formats/bare_grid/bare_grid_reader.h"
#include "editor/formats/bare_grid/bare_grid_writer.h"
#include "editor/formats/bare_grid/cell_lines.h"
#include "editor/formats/format.h"
#include "editor/syntax/fault.h"

#include <QObject>

#include <algorithm>

namespace raywright {
namespace {

/// None where the file does not look like a bare grid.
std::optional<char> separatorOfFile(const QByteArray& bytes)
{
    constexpr int kMostHeaderLines = 12;
    const QByteArray head = headOf(bytes).toUtf8();
    try {
        const GridLayout layout = layoutOfGrid(viewOf(head));
        const std::vector<std::string_view>& rows = layout.grids[0].rows;
        const std::vector<GridToken> tokens = tokensOfLine(rows[0], layout.separator);
        const auto isUsual = [](const GridToken& token) {
            return token.code >= kBlankCode || token.text == "#" || token.text == ".";
        };
        const bool isBox = rows.size() > 2 && tokens.size() > 2 && layout.separator == kPacked
                           && std::ranges::all_of(std::span(rows).first(3), [&](std::string_view row) {
                                  return symbolCount(row) == symbolCount(rows[0]);
                              });
        const bool isGrid = (layout.headerLines <= kMostHeaderLines || std::ssize(rows) > kMostHeaderLines)
                            && (isBox || 4 * std::ranges::count_if(tokens, isUsual) >= 3 * std::ssize(tokens));
        return isGrid ? std::optional(layout.separator) : std::nullopt;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

Result<Reading> readBareGridFile(const ReadRequest& request)
{
    return withDecodedText<Reading>(request.bytes, [&](const DecodedText& text) {
        const std::string_view view = viewOf(text.utf8);
        const auto lines = cellLinesOf(view);
        return lines ? readCellLines(*lines, view, request) : readBareGrid(view, request);
    });
}

CellLocator locatorOfGridFile(const ReadRequest& request)
{
    const auto locator = withDecodedText<CellLocator>(request.bytes, [&](const DecodedText& text) -> CellLocator {
        if (const auto lines = cellLinesOf(viewOf(text.utf8))) {
            return [size = lines->size, first = lines->firstLine](Cell cell) {
                return Area::of({}, size).contains(cell) ? TextPlace{first + cell.y * size.width + cell.x, 1}
                                                         : TextPlace();
            };
        }
        return [text, locate = locatorOfBareGrid(viewOf(text.utf8), request.known)](Cell cell) { return locate(cell); };
    });
    return locator ? *locator : CellLocator();
}

std::vector<Choice> blocksOfFile(const ReadRequest& request)
{
    const auto blocks = withDecodedText<std::vector<Choice>>(
        request.bytes, [](const DecodedText& text) { return blocksOf(viewOf(text.utf8)); });
    return blocks ? *blocks : std::vector<Choice>();
}

GameRules bareGridRules(GameRules rules, const Level& /*level*/)
{
    rules.mayLackPlayer = true;
    rules.takesAnySymbol = true;
    return rules;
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
            .trustsExtension = true,
            .locator = locatorOfGridFile,
            .candidates = blocksOfFile,
            .adjustedRules = bareGridRules};
}

Format textFormat()
{
    return {.name = "text",
            .title = QObject::tr("Plain text grid"),
            .extensions = {"txt", "map", "lvl"},
            .recognises = [](const QByteArray& bytes) { return cellLinesOf(viewOf(bytes)) || separatorOfFile(bytes); },
            .read = readBareGridFile,
            .write = [](const WriteRequest& request) { return writeBareGrid(request, kPacked); },
            .locator = locatorOfGridFile,
            .candidates = blocksOfFile,
            .adjustedRules = bareGridRules};
}

} // namespace raywright
