#include "editor/formats/format.h"
#include "editor/formats/tiled/layer_reader.h"
#include "editor/formats/tiled/object_markup.h"
#include "editor/formats/tiled/tiled_writer.h"
#include "editor/syntax/tree/xml_nodes.h"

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
    return withDecodedText<Reading>(xmlAsUtf8(request.bytes), [&](const DecodedText& text) {
        TiledMap map = readTiledMap(viewOf(text.utf8), request.path, request.known, request.files);
        readTiledLayers(map);
        const TreeEditor pieces(viewOf(text.utf8));
        for (const TiledObject& sprite : map.sprites)
            map.loaded.spriteEntries.push_back(entryOf(map, sprite, pieces, request.path));
        for (const TiledObject& zone : map.zones)
            map.loaded.zoneEntries.push_back(entryOf(map, zone, pieces, request.path));
        if (map.player)
            map.loaded.singleEntries[kThePlayer] = entryOf(map, *map.player, pieces, request.path);
        map.loaded.format = findFormat(map.root.isXml() ? "tmx" : "tmj");
        return std::move(map.loaded);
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
            .trustsExtension = true,
            .convertsSisters = true,
            .knowsTilesByPicture = true,
            .mapsAreLayers = true,
            .holdsAnyLevel = true};
}

Format tmjFormat()
{
    Format format = tmxFormat();
    format.name = "tmj";
    format.title = QObject::tr("Tiled map as JSON");
    format.extensions = {"tmj", "json"};
    format.recognises = looksLikeTmj;
    format.write = [](const WriteRequest& request) { return writeTiled(request, Syntax::Json); };
    return format;
}

} // namespace raywright
