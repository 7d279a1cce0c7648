#include "editor/formats/tiled/our_tileset.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/common/texels.h"
#include "editor/formats/tiled/plane_tiles.h"
#include "editor/formats/tiled/tile_animation.h"
#include "editor/formats/tiled/tile_matching.h"
#include "editor/images/texture_library.h"

#include <QDir>

namespace raywright {
namespace {

Properties speedOfPicture(const Surface& picture)
{
    const bool isExact = picture.laterFrames.empty() || 1000.0 / millisecondsOfFrame(picture.fps) == picture.fps;
    return isExact ? Properties() : Properties{{kFpsKey, picture.fps}};
}

} // namespace

OurTileset::OurTileset(MarkupEditor& editor, const TiledMap& map, const WriteRequest& request)
    : m_editor(editor), m_map(map), m_request(request),
      m_size(QSize(map.tileSize.width, map.tileSize.height).boundedTo({1024, 1024})), m_companions(request)
{
    constexpr Gid kRoomForUnknownTileset = 1 << 16;
    for (const Tile& tile : *request.level.tiles)
        m_nextId = std::max(m_nextId, tile.id < kMaxTiles ? tile.id + 1 : 0);
    for (const Layer& layer : request.level.layers) {
        for (const LayerValue& entry : *layer.values) {
            if (const auto* number = std::get_if<std::int64_t>(&entry.value))
                m_usedElsewhere.insert(*number & kGidMask);
        }
    }
    if (map.player)
        m_usedElsewhere.insert(map.player->gid & kGidMask);
    for (const auto& gid : map.gidOfTile)
        m_taken.insert(gid.value_or(0) & kGidMask);
    const Tileset* last = map.tilesets.empty() ? nullptr : &map.tilesets.back();
    if (last && last->isOurs()) {
        m_tileset = last;
        m_firstGid = last->firstGid;
        for (const auto& [id, tile] : last->tiles) {
            m_taken.insert(m_firstGid + id);
            if (tile.properties.contains(kFrameMark)) {
                const Surface still = stillOfTile(*last, id, map.base.folder());
                m_frames.emplace(std::pair(keyOfPicture(still), still.flips), m_firstGid + id);
            }
        }
        return;
    }
    if (last)
        m_firstGid = last->firstGid + (last->idCount > 0 ? last->idCount : kRoomForUnknownTileset);
    m_firstGid = std::max(m_firstGid, *m_taken.rbegin() + 1);
}

Surface OurTileset::fileFor(const Surface& surface)
{
    if (const auto made = m_files.find(surface); made != m_files.end())
        return made->second;
    QImage image = m_request.textures.image(surface);
    const bool isPlainFile =
        surface == Surface::ofImage(surface.path, surface.folder) && !fileOf(surface).startsWith(':')
        && QStringList{"png", "bmp", "jpg", "jpeg"}.contains(QFileInfo(fileOf(surface)).suffix().toLower());
    if (isPlainFile && image.size() == m_size && m_request.textures.whyMissing(surface).isEmpty())
        return surface;
    if (image.isNull()) {
        image = QImage(m_size, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
    }
    const auto scaling = image.width() > m_size.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    const QDir folder(m_editor.folder());
    const QString name = QFileInfo(m_request.path).completeBaseName() + "-tiles/"
                         + (surface.isSet() ? fileStemFor(surface) : "clear") + ".png";
    const QByteArray png = encodePng(image.scaled(m_size, Qt::IgnoreAspectRatio, scaling));
    const QString file = m_companions.add(folder.filePath(name), png, {surface});
    return m_files[surface] =
               Surface::ofImage(folder.relativeFilePath(file).toStdString(), folder.path().toStdString());
}

Surface OurTileset::pictureFor(const Surface& surface)
{
    const bool moves = !surface.laterFrames.empty() && std::ranges::all_of(framesOf(surface), &Surface::isSet);
    return moves ? viewsOf(surface)[0] : fileFor(stillOf(surface));
}

Gid OurTileset::frameFor(const Surface& still)
{
    Gid& gid = m_frames[{keyOfPicture(still), still.flips}];
    if (gid == 0) {
        const Surface file = fileFor(still);
        Properties properties = propertiesOfSurfaceTile(still, file, m_editor.folder());
        properties.erase(kSurfaceMark);
        properties[kFrameMark] = true;
        gid = add(std::nullopt, {}, file, std::move(properties));
    }
    m_newlyUsedFrames.insert(gid);
    return gid;
}

Pieces OurTileset::animationFor(const Surface& picture)
{
    if (picture.laterFrames.empty())
        return {};
    Pieces frames;
    for (const Surface& still : framesOf(picture)) {
        frames.push_back(m_editor.item(
            kFrameList, {{"tileid", frameFor(still) - m_firstGid}, {"duration", millisecondsOfFrame(picture.fps)}}));
    }
    return m_editor.listed(kFrameList, frames);
}

Fields OurTileset::imageFields(const Surface& picture)
{
    const Surface file = picture.isStill() ? picture : fileFor(stillOf(picture));
    const bool isXml = m_editor.isXml();
    return {{isXml ? "source" : "image", imagePathFrom(file, m_editor.folder()).toStdString()},
            {isXml ? "width" : "imagewidth", m_size.width()},
            {isXml ? "height" : "imageheight", m_size.height()}};
}

Gid OurTileset::add(std::optional<int> id, Fields fields, const Surface& picture, Properties properties)
{
    Gid gid = m_firstGid + (id >= 0 && id < kMaxTiles ? *id : m_nextId++);
    while (!m_taken.insert(gid).second)
        gid = m_firstGid + m_nextId++;
    if (gid > kGidMask)
        throw Fault{{}, QObject::tr("the map's tilesets leave no number for a new tile")};
    fields.emplace(fields.begin(), "id", gid - m_firstGid);
    Pieces contents;
    if (m_editor.isXml())
        contents.push_back(xmlElement("image", imageFields(picture)));
    else
        std::ranges::move(imageFields(picture), std::back_inserter(fields));
    std::ranges::move(animationFor(picture), std::back_inserter(contents));
    properties.merge(speedOfPicture(picture));
    m_entries[gid] = m_editor.item(kTileList, fields, properties, contents);
    return gid;
}

Surface OurTileset::redraw(Gid gid, const Surface& surface)
{
    // Frames must be in the tile's own tileset, and only the last can grow.
    const Surface picture = pictureFor(tilesetOf(m_map.tilesets, gid) == m_tileset ? surface : stillOf(surface));
    const TilesetTile old = tileOfGid(m_map.tilesets, gid);
    const Node& tile = *old.node;
    for (const auto& [key, value] : imageFields(picture))
        m_editor.tree().set(m_editor.isXml() ? tile.at("image") : tile, key, value);
    const Node* former = holderOf(tile, kFrameList);
    if (const Pieces animation = animationFor(picture); animation.empty())
        m_editor.remove(tile, kFrameList.key);
    else if (former)
        m_editor.tree().replaceWhole(*former, animation[0]);
    else
        m_editor.tree().add(tile, animation[0]);
    Properties speed = old.properties;
    std::erase_if(speed, [](const auto& property) { return property.first != kFpsKey; });
    m_editor.changeProperties(tile, speed, speedOfPicture(picture));
    m_replaced.insert(gid);
    return picture;
}

void OurTileset::remove(Gid gid)
{
    if (isOurTile(m_map, gid) || isSurfaceTile(m_map, gid))
        removeEntry(gid);
}

void OurTileset::removeEntry(Gid gid)
{
    if (!m_usedElsewhere.insert(gid).second)
        return;
    const Tileset* tileset = tilesetOf(m_map.tilesets, gid);
    m_editor.remove(*tileset->node, kTileList, *tileOfGid(m_map.tilesets, gid).node);
    m_replaced.insert(gid);
    --m_growth[tileset];
}

void OurTileset::removeUnusedFrames()
{
    std::set<Gid> freed;
    std::set<Gid> used = m_newlyUsedFrames;
    for (const auto& gid : m_map.gidOfTile)
        used.insert(gid.value_or(0) & kGidMask);
    for (const ObjectLook& look : m_map.looks)
        used.insert(look.gid);
    for (const Tileset& tileset : m_map.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            for (const TileFrame& frame : tile.frames)
                (m_replaced.contains(tileset.firstGid + id) ? freed : used).insert(tileset.firstGid + frame.id);
        }
    }
    for (const Gid gid : freed) {
        const TilesetTile tile = tileOfGid(m_map.tilesets, gid);
        if (!used.contains(gid) && tile.node && tile.properties.contains(kFrameMark))
            removeEntry(gid);
    }
}

void OurTileset::finish(Written& written)
{
    removeUnusedFrames();
    m_companions.moveInto(written);
    for (const auto& entry : m_files)
        noteIfMissing(written.notes, entry.first, m_request.textures);
    Pieces entries;
    for (auto& entry : m_entries)
        entries.push_back(std::move(entry.second));
    for (const std::string& entry : m_tileset ? entries : Pieces()) {
        m_editor.add(*m_tileset->node, kTileList, entry);
        ++m_growth[m_tileset];
    }
    for (const auto& [tileset, growth] : m_growth)
        m_editor.tree().set(*tileset->node, "tilecount", std::ssize(tileset->tiles) + growth);
    if (m_tileset || entries.empty())
        return;
    const Fields fields{{"firstgid", m_firstGid},
                        {"name", std::string(kOurTileset)},
                        {"tilewidth", m_size.width()},
                        {"tileheight", m_size.height()},
                        {"tilecount", std::ssize(entries)},
                        {"columns", 0},
                        {"margin", 0},
                        {"spacing", 0},
                        {"objectalignment", "center"}};
    m_editor.add(m_map.root, kTilesetList,
                 m_editor.item(kTilesetList, fields, {}, m_editor.listed(kTileList, entries)));
}

} // namespace raywright
