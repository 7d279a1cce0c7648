#pragma once

#include "editor/formats/common/companions.h"
#include "editor/formats/tiled/tiled_map.h"

#include <set>

namespace raywright {

/// The tileset, after all the others, that holds the tiles, sprite types and surfaces which a map lacked.
class OurTileset {
public:
    OurTileset(MarkupEditor& editor, const TiledMap& map, const WriteRequest& request);

    /// What a tile for the surface will show: the frames of its first view, or else a whole file.
    Surface pictureFor(const Surface& surface);

    /// `id` is taken where it is free.
    Gid add(std::optional<int> id, Fields fields, const Surface& picture, Properties properties);
    /// Gives the tile's new picture.
    Surface redraw(Gid gid, const Surface& surface);
    /// Unless it is not ours, or a layer uses it.
    void remove(Gid gid);
    void finish(Written& written);

private:
    /// An image surface for a whole file. Tiled draws each at its own size and reads few types, so any picture that is
    /// not already a plain file of the map's tile size is copied into a folder beside the map. One that is not set
    /// gives a clear picture.
    Surface fileFor(const Surface& surface);
    Fields imageFields(const Surface& picture);
    /// Empty for a still picture.
    Pieces animationFor(const Surface& picture);
    Gid frameFor(const Surface& still);
    void removeEntry(Gid gid);
    void removeUnusedFrames();

    MarkupEditor& m_editor;
    const TiledMap& m_map;
    const WriteRequest& m_request;
    QSize m_size;
    Companions m_companions;
    std::map<Surface, Surface> m_files;
    /// Null where the map does not have it yet.
    const Tileset* m_tileset = nullptr;
    Gid m_firstGid = 1;
    int m_nextId = 1;
    std::set<Gid> m_taken;
    std::set<Gid> m_usedElsewhere;
    std::map<Gid, std::string> m_entries;
    std::map<const Tileset*, std::int64_t> m_growth;
    /// The tiles that are frames, by their pictures and flips.
    std::map<std::pair<Surface, Flips>, Gid> m_frames;
    std::set<Gid> m_newlyUsedFrames;
    /// The map's tiles that go, or are redrawn.
    std::set<Gid> m_replaced;
};

} // namespace raywright
