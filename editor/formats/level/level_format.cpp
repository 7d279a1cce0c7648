#include "editor/formats/level/level_format.h"

#include "editor/formats/level/level_reader.h"

#include <QRegularExpression>

namespace raywright {
namespace {

bool looksLikeLevel(const QByteArray& bytes)
{
    static const QRegularExpression key(R"(^[ \t]*format[ \t]*=[ \t]*[0-9])", QRegularExpression::MultilineOption);
    return key.match(headOf(bytes)).hasMatch();
}

Result<Loaded> readLevel(const ReadRequest& request)
{
    const auto text = decodeText(request.bytes);
    if (!text)
        return text.error();
    auto document = readLevelDocument(viewOf(text->utf8), folderOf(request.path));
    if (!document)
        return document.error();
    return std::move(document->loaded);
}

} // namespace

Format levelFormat()
{
    return {.name = "level",
            .title = QObject::tr("Raywright level"),
            .extensions = {"level"},
            .recognises = looksLikeLevel,
            .read = readLevel,
            .trustsExtension = true};
}

} // namespace raywright
