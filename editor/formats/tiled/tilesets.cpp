#include "editor/formats/tiled/tilesets.h"

#include "editor/formats/tiled/custom_properties.h"
#include "editor/formats/tiled/tile_animation.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/numbers.h"

#include <QFileInfo>

#include <numeric>

namespace raywright {
namespace {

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

TilesetTile readTilesetTile(const Node& node, const LinkBase& base, LinkedFiles& files)
{
    auto [picture, size] = imageIn(node, base);
    if (picture.isSet() && size == Size{})
        size = files.sizeOf(picture, size);
    const ImageRegion region{node.countOf("x"), node.countOf("y"), node.countOf("width", size.width),
                             node.countOf("height", size.height)};
    if (picture.isSet() && region != ImageRegion{0, 0, size.width, size.height}) {
        picture.square = 0;
        picture.region = region;
    }
    return {.node = &node,
            .type = typeOf(node),
            .properties = propertiesOf(node, base),
            .size = {region.width, region.height},
            .image = picture,
            .frames = framesOfTile(node)};
}

/// The texture library finds such a sheet's squares by itself, whatever size the image has.
bool hasPlainSquares(const Tileset& tileset)
{
    return tileset.margin == 0 && tileset.spacing == 0 && tileset.tileSize.width == tileset.tileSize.height;
}

Surface squareOfAtlas(const Tileset& tileset, int id)
{
    const auto [width, height] = tileset.tileSize;
    Surface image = tileset.atlas;
    image.square = id;
    if (tileset.columns == 0 || hasPlainSquares(tileset)) {
        image.squareSide = width;
        return image;
    }
    const auto offsetOf = [&](int place, int side) {
        return int(
            std::min<std::int64_t>(tileset.margin + std::int64_t(place) * (side + tileset.spacing), kMaxImageSide));
    };
    image.region = {offsetOf(id % tileset.columns, width), offsetOf(id / tileset.columns, height), width, height};
    return image;
}

void readAtlas(Tileset& tileset, const Node& node, const TiledImage& image, LinkedFiles& files)
{
    // Tiled goes by the image, which may have changed since the map was saved.
    const bool isMeasured = !hasPlainSquares(tileset) || image.size == Size{};
    const Size size = isMeasured ? files.sizeOf(image.surface, image.size) : image.size;
    const auto fitting = [&](int whole, int side) {
        return std::max(0, std::min(whole, kMaxImageSide) - tileset.margin + tileset.spacing)
               / (side + tileset.spacing);
    };
    tileset.atlas = image.surface;
    tileset.columns = size.width > 0 ? fitting(size.width, tileset.tileSize.width) : node.countOf("columns");
    tileset.idCount = tileset.columns * fitting(size.height, tileset.tileSize.height);
}

void readTilesetContent(Tileset& tileset, const Node& node, const LinkBase& base, LinkedFiles& files)
{
    const auto pixelsOf = [&](const char* key) { return node.find(key) ? node.at(key).integer(0, 1 << 16) : 0; };
    tileset.name = node.textOf("name");
    tileset.anchor = anchorNamed(node.textOf("objectalignment"));
    if (const Node* offset = node.find("tileoffset"))
        tileset.offset = {offset->numberOf("x"), offset->numberOf("y")};
    tileset.tileSize = {std::max(1, pixelsOf("tilewidth")), std::max(1, pixelsOf("tileheight"))};
    tileset.margin = pixelsOf("margin");
    tileset.spacing = pixelsOf("spacing");
    if (const TiledImage image = imageIn(node, base); image.surface.isSet())
        readAtlas(tileset, node, image, files);
    tileset.idCount = std::min<int>(kGidMask, std::max(tileset.idCount, node.countOf("tilecount")));
    for (const Node* tile : itemsOf(node, kTileList)) {
        const bool isKeyed = !tile->isXml() && !tile->name.empty();
        const int id = isKeyed ? Node{.value = tile->name, .content = tile->key()}.integer(0, kGidMask)
                               : tile->at("id").integer(0, kGidMask);
        tileset.tiles.insert_or_assign(id, readTilesetTile(*tile, base, files));
        tileset.idCount = std::max(tileset.idCount, id + 1);
    }
}

Tileset readTileset(const Node& node, const LinkBase& base, LinkedFiles& files)
{
    Tileset tileset{.firstGid = Gid(node.at("firstgid").integer(1, kGidMask))};
    if (const Node* source = node.find("source")) {
        tileset.file = base.pathOf(source->text());
        files.read(tileset.file,
                   [&](const Node& root, const LinkBase& own) { readTilesetContent(tileset, root, own, files); });
        tileset.name = QFileInfo(tileset.file).fileName().toStdString();
    } else {
        readTilesetContent(tileset, node, base, files);
        const Node* tiles = node.isXml() ? nullptr : node.find("tiles");
        tileset.node = !tiles || tiles->kind == Node::Kind::Array ? &node : nullptr;
    }
    for (auto& entry : tileset.tiles)
        entry.second.node = tileset.node ? entry.second.node : nullptr;
    return tileset;
}

} // namespace

TilesetTile Tileset::tile(int id) const
{
    const auto entry = tiles.find(id);
    TilesetTile found = entry == tiles.end() ? TilesetTile{} : entry->second;
    if (atlas.isSet() || found.size.width == 0 || found.size.height == 0)
        found.size = tileSize;
    found.anchor = anchor - Vec2{offset.x / std::max(1, found.size.width), offset.y / std::max(1, found.size.height)};
    if (atlas.isSet())
        found.image = squareOfAtlas(*this, id);
    if (!found.picture.isSet())
        found.picture = found.image;
    return found;
}

std::vector<int> Tileset::offeredIds() const
{
    std::vector<int> ids(tiles.size());
    std::ranges::transform(tiles, ids.begin(), [](const auto& entry) { return entry.first; });
    if (atlas.isSet()) {
        // Each tile of an embedded sheet holds a copy of it.
        ids.resize(std::min({idCount, kMostSpareTiles, int(kMaxFileBytes / 4 / (std::ssize(atlas.path) + 1))}));
        std::iota(ids.begin(), ids.end(), 0);
    }
    return ids;
}

bool Tileset::isOurs() const
{
    return node && name == kOurTileset && !atlas.isSet() && anchor == kMiddleAnchor;
}

std::vector<Tileset> readTilesets(const Node& map, const LinkBase& base, LinkedFiles& files)
{
    std::vector<Tileset> tilesets;
    for (const Node* node : itemsOf(map, kTilesetList))
        tilesets.push_back(readTileset(*node, base, files));
    std::ranges::stable_sort(tilesets, {}, &Tileset::firstGid);
    animateTiles(tilesets, base.folder());
    return tilesets;
}

const Tileset* tilesetOf(const std::vector<Tileset>& tilesets, Gid gid)
{
    const auto above = std::ranges::upper_bound(tilesets, gid & kGidMask, {}, &Tileset::firstGid);
    return above == tilesets.begin() ? nullptr : &above[-1];
}

TilesetTile tileOfGid(const std::vector<Tileset>& tilesets, Gid gid)
{
    const Tileset* tileset = tilesetOf(tilesets, gid);
    return tileset ? tileset->tile(int((gid & kGidMask) - tileset->firstGid)) : TilesetTile{};
}

bool isInMapsOwnTileset(const std::vector<Tileset>& tilesets, Gid gid)
{
    const Tileset* tileset = tilesetOf(tilesets, gid);
    return tileset && !tileset->isOurs()
           && (tileset->idCount == 0 || int((gid & kGidMask) - tileset->firstGid) < tileset->idCount);
}

TiledImage imageIn(const Node& owner, const LinkBase& base)
{
    const Node* image = owner.find("image");
    const bool isXml = owner.isXml();
    const std::string path = !image ? "" : isXml ? sourceOfImage(*image) : image->text();
    if (path.empty())
        return {};
    TiledImage found{Surface::ofImage(path), isXml ? Size{image->countOf("width"), image->countOf("height")}
                                                   : Size{owner.countOf("imagewidth"), owner.countOf("imageheight")}};
    if (!isEmbedded(found.surface))
        found.surface.folder = base.folderFor(path).toStdString();
    const std::string clear = isXml ? image->textOf("trans") : owner.textOf("transparentcolor");
    found.surface.seeThrough = parseColour(clear.starts_with('#') ? clear : '#' + clear);
    return found;
}

std::string sourceOfImage(const Node& image)
{
    const Node* data = image.find("source") ? nullptr : image.find("data");
    return data ? "data:image/" + image.textOf("format", "png") + ";base64," + base64DigitsOf(*data).toStdString()
                : image.textOf("source");
}

std::string nameOfPicture(const Surface& picture)
{
    return picture.square || isEmbedded(picture) ? ""
                                                 : QFileInfo(stringOf(picture.path)).completeBaseName().toStdString();
}

} // namespace raywright
