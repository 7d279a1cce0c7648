#include "editor/formats/tiled/tiled_writer.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/tiled/conversion.h"
#include "editor/formats/tiled/image_layers.h"
#include "editor/formats/tiled/object_writer.h"
#include "editor/formats/tiled/tile_matching.h"
#include "editor/syntax/tree/xml_nodes.h"
#include "engine/level/palette.h"

#include <QObject>

namespace raywright {
namespace {

// Maps of one empty cell, which the writer resizes like any other.
constexpr const char* kBlankXml = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="1" height="1" tilewidth="64" tileheight="64" infinite="0" nextlayerid="2" nextobjectid="1">
 <properties>
  <property name="raywright.empty.kind" type="string" value="void"/>
 </properties>
 <layer id="1" name="Walls" width="1" height="1">
  <data encoding="csv">
0
</data>
 </layer>
</map>
)";

constexpr const char* kBlankJson = R"({
  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
  "width": 1, "height": 1, "tilewidth": 64, "tileheight": 64, "nextlayerid": 2, "nextobjectid": 1,
  "properties": [
    {"name": "raywright.empty.kind", "type": "string", "value": "void"}
  ],
  "tilesets": [],
  "layers": [
    {
      "id": 1, "name": "Walls", "type": "tilelayer", "x": 0, "y": 0, "width": 1, "height": 1, "opacity": 1, "visible": true,
      "data": [0]
    }
  ]
}
)";

Properties mapPropertiesOf(const Level& level, const QString& folder)
{
    Properties properties = level.properties;
    addPrefixed(properties, kOurPrefix, withListsAsText(fieldsOf(level, folder)));
    addPrefixed(properties, kOurPrefix + "setting.", level.gameOverrides);
    if (level.fog)
        addPrefixed(properties, kOurPrefix + "fog.", fieldsOf(*level.fog, folder));
    for (std::size_t i = 0; i < level.bookmarks.size(); ++i)
        addPrefixed(properties, kOurPrefix + "bookmark." + std::to_string(i) + '.',
                    fieldsOf(level.bookmarks[i], folder));
    return properties;
}

Written editedMap(const WriteRequest& request, const DecodedText& text, Syntax syntax)
{
    const Basis* basis = request.basis;
    const QString folder = folderOf(request.path);
    TiledMap map = readTiledMap(viewOf(text.utf8), basis ? basis->path : request.path,
                                basis ? basis->reading.binding : Binding(), request.files);
    const Level& before = basis ? basis->reading.level : map.loaded.level;
    if (before.tiles->size() != map.gidOfTile.size())
        throw Fault{{}, QObject::tr("a tileset has changed since the map was read; open the map again")};
    const Level& level = request.level;
    MarkupEditor editor(viewOf(text.utf8), syntax, folder);
    Written written;
    if (const Binding& binding = map.loaded.binding; isExportInto(request) && binding.isUnsure(kMapFact)) {
        const QString& guess = binding.facts.at(kMapFact).evidence;
        written.notes.push_back(loss("unsure", QObject::tr("it is only a guess that %1").arg(guess)));
    }
    const Isometry move = moveSinceRead(request);
    IdCounter layerIds(map, "nextlayerid", map.highestLayerId);
    editor.changeProperties(map.root, mapPropertiesOf(before, map.base.folder()), mapPropertiesOf(level, folder));
    const TiledPalette palette = writeTiledPalette(editor, map, before, request, written);
    writeTiledLayers(editor, map, level, move, palette, layerIds);
    moveImageLayers(editor, map, move, written.notes);
    writeTiledObjects(editor, map, request, palette, layerIds);
    layerIds.write(editor);
    moveLinks(editor.tree(), map.root, map.base, folder);
    written.map.bytes = xmlAsDeclared(encodeText(editor.finish(), text.marked));
    if (findLayer(level, map.walls->name.toStdString()))
        written.reasons[Part::Layers] = QObject::tr("\"%1\" is the name of the walls' layer").arg(map.walls->name);
    return written;
}

} // namespace

Result<Written> writeTiled(const WriteRequest& request, Syntax syntax)
{
    const QByteArray blank = syntax == Syntax::Xml ? kBlankXml : kBlankJson;
    const QByteArray bytes = request.basis ? xmlAsUtf8(request.basis->bytes) : blank;
    return withDecodedText<Written>(bytes, [&](const DecodedText& text) {
        if (syntaxOf(viewOf(text.utf8)) == syntax)
            return editedMap(request, text, syntax);
        const LinkBase base(request.basis->path, request.files);
        return editedMap(request, {encodeText(convertedMarkup(parseMarkup(viewOf(text.utf8)), "map", base))}, syntax);
    });
}

} // namespace raywright
