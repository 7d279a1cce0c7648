#include "editor/formats/tiled/our_tileset.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/common/texels.h"
#include "editor/formats/tiled/plane_tiles.h"
#include "editor/images/texture_library.h"

#include <QDir>

namespace raywright {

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
        for (const auto& entry : last->tiles)
            m_taken.insert(m_firstGid + entry.first);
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

Fields OurTileset::imageFields(const Surface& file) const
{
    const bool isXml = m_editor.isXml();
    return {{isXml ? "source" : "image", imagePathFrom(file, m_editor.folder()).toStdString()},
            {isXml ? "width" : "imagewidth", m_size.width()},
            {isXml ? "height" : "imageheight", m_size.height()}};
}

Gid OurTileset::add(std::optional<int> id, Fields fields, const Surface& file, const Properties& properties)
{
    Gid gid = m_firstGid + (id >= 0 && id < kMaxTiles ? *id : m_nextId++);
    while (!m_taken.insert(gid).second)
        gid = m_firstGid + m_nextId++;
    if (gid > kGidMask)
        throw Fault{{}, QObject::tr("the map's tilesets leave no number for a new tile")};
    fields.emplace(fields.begin(), "id", gid - m_firstGid);
    Pieces contents;
    if (m_editor.isXml())
        contents.push_back(xmlElement("image", imageFields(file)));
    else
        std::ranges::move(imageFields(file), std::back_inserter(fields));
    m_entries[gid] = m_editor.item(kTileList, fields, properties, contents);
    return gid;
}

void OurTileset::changeImage(const Node& tile, const Surface& file)
{
    for (const auto& [key, value] : imageFields(file))
        m_editor.tree().set(m_editor.isXml() ? tile.at("image") : tile, key, value);
}

void OurTileset::remove(Gid gid)
{
    if (m_usedElsewhere.contains(gid) || !(isOurTile(m_map, gid) || isSurfaceTile(m_map, gid)))
        return;
    const Tileset* tileset = tilesetOf(m_map.tilesets, gid);
    m_editor.remove(*tileset->node, kTileList, *tileOfGid(m_map.tilesets, gid).node);
    m_usedElsewhere.insert(gid);
    --m_growth[tileset];
}

void OurTileset::finish(Written& written)
{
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
