#include "editor/formats/level/level_format.h"

#include "editor/formats/level/level_reader.h"
#include "editor/formats/level/level_writer.h"

#include <QRegularExpression>

namespace raywright {
namespace {

bool looksLikeLevel(const QByteArray& bytes)
{
    static const QRegularExpression key(R"(^[ \t]*format[ \t]*=[ \t]*[0-9])", QRegularExpression::MultilineOption);
    return key.match(headOf(bytes)).hasMatch();
}

Result<Reading> readLevel(const ReadRequest& request)
{
    const auto text = decodeText(request.bytes);
    if (!text)
        return text.error();
    auto document = readLevelDocument(viewOf(text->utf8), folderOf(request.path));
    if (!document)
        return document.error();
    return std::move(document->loaded);
}

CellLocator levelLocator(const ReadRequest& request)
{
    const auto text = decodeText(request.bytes);
    const std::string_view toml = text ? viewOf(text->utf8) : "";
    const auto document = readLevelDocument(toml, {});
    if (!document || !document->plainBody)
        return {};
    const Error start = errorAt(toml, document->rows.empty() ? 0 : document->rows[0].text.data() - toml.data(), {});
    return [start, area = Area::of({}, {kMaxSide, int(document->rows.size())})](Cell cell) {
        return area.contains(cell) ? TextPlace{start.line + cell.y, (cell.y == 0 ? start.column : 1) + cell.x}
                                   : TextPlace{};
    };
}

} // namespace

Format levelFormat()
{
    return {.name = "level",
            .title = QObject::tr("Raywright level"),
            .extensions = {"level"},
            .recognises = looksLikeLevel,
            .read = readLevel,
            .write = writeLevel,
            .trustsExtension = true,
            .locator = levelLocator};
}

} // namespace raywright
