#include "editor/formats/tiled/tiled_format.h"

#include "editor/formats/tiled/tiled_map.h"
#include "editor/formats/tiled/tiled_writer.h"

#include <QRegularExpression>

namespace raywright {
namespace {

bool looksLikeTmx(const QByteArray& bytes)
{
    static const QRegularExpression mark(R"(\A\s*(?=<)(?s:.*?)<map\s)");
    return mark.match(headOf(bytes)).hasMatch();
}

bool looksLikeTmj(const QByteArray& bytes)
{
    // Tiled sorts the keys, so a long layer may come before any other.
    static const QRegularExpression mark(R"re(\A\s*\{(?s:.*?)"(layers|tilesets)"\s*:\s*\[)re");
    return mark.match(headOf(bytes)).hasMatch();
}

Result<Reading> readTiled(const ReadRequest& request)
{
    return withDecodedText<Reading>(request.bytes, [&](const DecodedText& text) {
        return readTiledMap(viewOf(text.utf8), folderOf(request.path), request.known.map).loaded;
    });
}

} // namespace

Format tmxFormat()
{
    return {.name = "tmx",
            .title = QObject::tr("Tiled map"),
            .extensions = {"tmx"},
            .recognises = looksLikeTmx,
            .read = readTiled,
            .write = [](const WriteRequest& request) { return writeTiled(request, Syntax::Xml); },
            .trustsExtension = true};
}

Format tmjFormat()
{
    return {.name = "tmj",
            .title = QObject::tr("Tiled map as JSON"),
            .extensions = {"tmj", "json"},
            .recognises = looksLikeTmj,
            .read = readTiled,
            .write = [](const WriteRequest& request) { return writeTiled(request, Syntax::Json); },
            .trustsExtension = true};
}

} // namespace raywright
