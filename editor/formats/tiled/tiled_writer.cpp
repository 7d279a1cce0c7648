#include "editor/formats/tiled/tiled_writer.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/tiled/object_writer.h"

#include <QDir>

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
    addPrefixed(properties, kOurPrefix, fieldsOf(level, folder));
    addPrefixed(properties, kOurPrefix + "setting.", level.gameOverrides);
    if (level.fog)
        addPrefixed(properties, kOurPrefix + "fog.", fieldsOf(*level.fog, folder));
    for (std::size_t i = 0; i < level.bookmarks.size(); ++i)
        addPrefixed(properties, kOurPrefix + "bookmark." + std::to_string(i) + '.',
                    fieldsOf(level.bookmarks[i], folder));
    return properties;
}

/// Keeps every tileset, image, template and file property pointing at the same file from another folder.
void moveLinks(TreeEditor& editor, const Node& node, const QString& from, const QString& to)
{
    const Node* type = node.find("type");
    const bool isFileProperty = type && type->isScalar() && type->text() == "file";
    const bool holdsProperties = node.name == "properties" || node.name == "value";
    for (const Node& child : node.children) {
        const bool isLink = child.name == "source" || child.name == "image" || child.name == "template"
                            || (isFileProperty && child.name == "value");
        if (!child.isScalar()) {
            moveLinks(editor, child, from, to);
        } else if (isLink && !holdsProperties && child.kind != Node::Kind::Word && !child.text().empty()
                   && QDir::isRelativePath(stringOf(child.text()))) {
            const std::string path = QDir(to).relativeFilePath(linkedPath(child.text(), from)).toStdString();
            editor.replace(child.value, child.isXml() ? xmlValue(path) : jsonString(path));
        }
    }
}

Diagnostics resizeMap(MarkupEditor& editor, const TiledMap& map, Size size)
{
    if (size == map.cells.area.size())
        return {};
    for (const Node* node : {&map.root, map.cells.layer}) {
        if (!map.cells.isChunked) {
            editor.tree().set(*node, "width", size.width);
            editor.tree().set(*node, "height", size.height);
        }
    }
    std::size_t objects = 0;
    for (const TiledLayer& layer : map.objectLayers)
        objects += itemsOf(*layer.node, kObjectList).size();
    if (map.tileLayers.size() == 1 && objects == map.sprites.size() + (map.player ? 1 : 0))
        return {};
    return {loss("other-layers", QObject::tr("the map's other layers and shapes keep their size and place"))};
}

Written editedTiledMap(const WriteRequest& request, const DecodedText& text, const QString& path, const QString& layer)
{
    const Level& level = request.level;
    const QString folder = folderOf(request.path);
    const TiledMap map = readTiledMap(viewOf(text.utf8), folderOf(path), layer);
    MarkupEditor editor(viewOf(text.utf8), map.root.isXml() ? Syntax::Xml : Syntax::Json);
    TilePictures pictures(request, map.tileSize);
    Written written{.notes = resizeMap(editor, map, level.grid.size())};
    editor.changeProperties(map.root, mapPropertiesOf(map.loaded.level, map.folder), mapPropertiesOf(level, folder));
    const TiledPalette palette = writeTiledPalette(editor, map, request, pictures);
    writeLayerCells(editor, map.cells, level.grid, palette.gidOfTile);
    writeTiledObjects(editor, map, level, palette);
    if (folder != map.folder)
        moveLinks(editor.tree(), map.root, map.folder, folder);
    written.map.bytes = encodeText(editor.finish(), text.marked);
    std::ranges::move(editor.losses(), std::back_inserter(written.notes));
    pictures.moveInto(written);
    return written;
}

} // namespace

Result<Written> writeTiled(const WriteRequest& request, Syntax syntax)
{
    const Basis* basis = request.basis;
    const QByteArray bytes = basis ? basis->bytes : QByteArray(syntax == Syntax::Xml ? kBlankXml : kBlankJson);
    auto written = withDecodedText<Written>(bytes, [&](const DecodedText& text) {
        return editedTiledMap(request, text, basis ? basis->path : request.path,
                              basis ? basis->reading.binding.map : QString());
    });
    return written;
}

} // namespace raywright
