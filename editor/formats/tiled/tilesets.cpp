#include "editor/formats/tiled/tilesets.h"

#include "editor/files/file_io.h"
#include "editor/syntax/numbers.h"

#include <QDir>

namespace raywright {
namespace {

struct TiledImage {
    Surface surface;
    Size size;
};

TiledImage imageIn(const Node& owner, const QString& folder)
{
    const Node* image = owner.find("image");
    if (!image)
        return {};
    const bool isXml = owner.isXml();
    const std::string path = isXml ? image->textOf("source") : image->text();
    TiledImage found{path.empty() ? Surface{} : Surface::ofImage(path, folder.toStdString()),
                     isXml ? Size{image->countOf("width"), image->countOf("height")}
                           : Size{owner.countOf("imagewidth"), owner.countOf("imageheight")}};
    const std::string clear = isXml ? image->textOf("trans") : owner.textOf("transparentcolor");
    if (!path.empty())
        found.surface.seeThrough = parseColour(clear.starts_with('#') ? clear : '#' + clear);
    return found;
}

Vec2 anchorNamed(const std::string& name)
{
    if (name.empty() || name == "unspecified")
        return {0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

TilesetTile readTilesetTile(const Node& node, const QString& folder)
{
    const auto [picture, size] = imageIn(node, folder);
    TilesetTile tile{&node, picture, typeOf(node), propertiesOf(node)};
    const ImageRegion region{node.countOf("x"), node.countOf("y"), node.countOf("width", size.width),
                             node.countOf("height", size.height)};
    if (picture.isSet() && region != ImageRegion{0, 0, size.width, size.height}) {
        tile.picture.square = 0;
        tile.picture.region = region;
    }
    return tile;
}

void readTilesetContent(Tileset& tileset, const Node& node, const QString& folder)
{
    const auto pixelsOf = [&](const char* key) { return node.find(key) ? node.at(key).integer(0, 1 << 16) : 0; };
    const auto [atlas, size] = imageIn(node, folder);
    tileset.name = node.textOf("name");
    tileset.anchor = anchorNamed(node.textOf("objectalignment"));
    tileset.tileSize = {std::max(1, pixelsOf("tilewidth")), std::max(1, pixelsOf("tileheight"))};
    tileset.atlas = atlas;
    tileset.margin = pixelsOf("margin");
    tileset.spacing = pixelsOf("spacing");
    const auto fitting = [&](int whole, int side) {
        return std::max(0, std::min(whole, kMaxImageSide) - tileset.margin + tileset.spacing)
               / (side + tileset.spacing);
    };
    tileset.columns = node.countOf("columns", fitting(size.width, tileset.tileSize.width));
    const int fitted = fitting(size.width, tileset.tileSize.width) * fitting(size.height, tileset.tileSize.height);
    if (atlas.isSet())
        tileset.idCount = std::min<int>(kGidMask, std::max(fitted, node.countOf("tilecount")));
    for (const Node* tile : itemsOf(node, kTileList)) {
        const bool isKeyed = !tile->isXml() && !tile->name.empty();
        const int id = isKeyed ? Node{.value = tile->name, .content = tile->key()}.integer(0, kGidMask)
                               : tile->at("id").integer(0, kGidMask);
        tileset.tiles.insert_or_assign(id, readTilesetTile(*tile, folder));
        tileset.idCount = std::max(tileset.idCount, id + 1);
    }
}

Tileset readTileset(const Node& node, const QString& folder, LinkedFiles& files)
{
    Tileset tileset{.firstGid = Gid(node.at("firstgid").integer(1, kGidMask))};
    if (const Node* source = node.find("source")) {
        tileset.file = linkedPath(source->text(), folder);
        files.read(tileset.file,
                   [&](const Node& root) { readTilesetContent(tileset, root, QFileInfo(tileset.file).path()); });
        tileset.name = QFileInfo(tileset.file).fileName().toStdString();
    } else {
        readTilesetContent(tileset, node, folder);
        const Node* tiles = node.isXml() ? nullptr : node.find("tiles");
        tileset.node = !tiles || tiles->kind == Node::Kind::Array ? &node : nullptr;
    }
    for (auto& entry : tileset.tiles)
        entry.second.node = tileset.node ? entry.second.node : nullptr;
    return tileset;
}

} // namespace

void LinkedFiles::read(const QString& path, const std::function<void(const Node& root)>& use)
{
    if (m_filesLeft < 0)
        return;
    const auto bytes =
        m_filesLeft-- > 0 ? readFile(path, m_bytesLeft) : Error{.message = QObject::tr("the map names too many files")};
    m_bytesLeft -= bytes ? bytes->size() : 0;
    const auto done = !bytes ? bytes.error() : withDecodedText<bool>(*bytes, [&](const DecodedText& text) {
        use(parseMarkup(viewOf(text.utf8)));
        return true;
    });
    if (done)
        return;
    const QString place = done.error().line > 0 ? path + ':' + QString::number(done.error().line) : path;
    m_notes.push_back(
        {.severity = Severity::Warning,
         .message = QObject::tr("%1: %2; its tiles are shown as plain walls").arg(place, done.error().message),
         .code = "missing-tileset"});
}

TilesetTile Tileset::tile(int id) const
{
    const auto entry = tiles.find(id);
    TilesetTile found = entry == tiles.end() ? TilesetTile{} : entry->second;
    if (!atlas.isSet())
        return found;
    found.picture = atlas;
    found.picture.square = id;
    if (columns == 0 || (margin == 0 && spacing == 0 && tileSize.width == tileSize.height)) {
        found.picture.squareSide = tileSize.width;
        return found;
    }
    const auto offsetOf = [&](int place, int side) {
        return int(std::min<std::int64_t>(margin + std::int64_t(place) * (side + spacing), kMaxImageSide));
    };
    found.picture.region = {offsetOf(id % columns, tileSize.width), offsetOf(id / columns, tileSize.height),
                            tileSize.width, tileSize.height};
    return found;
}

std::vector<Tileset> readTilesets(const Node& map, const QString& folder, LinkedFiles& files)
{
    std::vector<Tileset> tilesets;
    for (const Node* node : itemsOf(map, kTilesetList))
        tilesets.push_back(readTileset(*node, folder, files));
    std::ranges::stable_sort(tilesets, {}, &Tileset::firstGid);
    return tilesets;
}

const Tileset* tilesetOf(const std::vector<Tileset>& tilesets, Gid gid)
{
    const auto above = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::firstGid);
    return above == tilesets.begin() ? nullptr : &above[-1];
}

TilesetTile tileOfGid(const std::vector<Tileset>& tilesets, Gid gid)
{
    const Tileset* tileset = tilesetOf(tilesets, gid);
    return tileset ? tileset->tile(int(gid - tileset->firstGid)) : TilesetTile{};
}

QString linkedPath(const std::string& spelling, const QString& folder)
{
    return QDir::cleanPath(QDir(folder).absoluteFilePath(stringOf(spelling)));
}

} // namespace raywright
