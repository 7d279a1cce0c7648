#include "editor/formats/format.h"
#include "editor/formats/json/json_reader.h"
#include "editor/formats/json/json_writer.h"

#include <QRegularExpression>

namespace raywright {
namespace {

bool looksLikeJsonLevel(const QByteArray& bytes)
{
    static const QRegularExpression mark(
        R"re(\A\s*(\[\s*\[\s*-?\d|\{(?s:.*?)("format"\s*:\s*"raywright"|"(grid|map|walls)"\s*:\s*\[\s*[-[\d])))re");
    return mark.match(headOf(bytes)).hasMatch();
}

} // namespace

/// Our own JSON, as docs/level.schema.json describes it.
Format jsonFormat()
{
    return {.name = "json",
            .title = QObject::tr("JSON level"),
            .extensions = {"json"},
            .recognises = looksLikeJsonLevel,
            .read = readJsonLevel,
            .write = writeJsonLevel,
            .trustsExtension = true,
            .holdsTexels = true,
            .holdsAnyLevel = true};
}

} // namespace raywright
