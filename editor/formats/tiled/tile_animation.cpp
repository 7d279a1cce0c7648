#include "editor/formats/tiled/tile_animation.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/tiled/palette_reader.h"
#include "editor/syntax/numbers.h"
#include "engine/level/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace raywright {
namespace {

constexpr int kSecond = 1000;
constexpr int kLongestFrame = 3600 * kSecond;

/// The property that says what one of our tiles shows.
std::string keyOfShownSurface(Properties properties)
{
    const bool isFloor = !properties.contains(kSpriteMark) && takeKind(properties) == TileKind::Floor;
    return kOurPrefix + (isFloor ? "floor" : "texture");
}

std::string textOfProperty(const Properties& properties, const std::string& key)
{
    const auto found = properties.find(key);
    return found == properties.end() ? "" : plainText(found->second);
}

/// Our frames are all as long as each other, so a longer one is repeated. This is the time of one of ours.
int beatOf(const std::vector<TileFrame>& frames)
{
    int beat = 0;
    std::int64_t total = 0;
    for (const TileFrame& frame : frames) {
        beat = std::gcd(beat, frame.milliseconds);
        total += frame.milliseconds;
    }
    const int shortest = millisecondsOfFrame(kMaxFps);
    const bool isExact = beat >= shortest && total / beat <= kMaxFrames;
    // Half of the frames leave room for rounding each up.
    return isExact ? beat : std::max(shortest, int(total / std::max<std::int64_t>(kMaxFrames / 2, std::ssize(frames))));
}

/// Not set where a frame has no picture, or the memory has run out.
Surface animationOf(const Tileset& tileset, const TilesetTile& tile, const QString& folder, std::int64_t& bytesLeft)
{
    const int beat = beatOf(tile.frames);
    std::vector<Surface> stills;
    for (const auto& [id, milliseconds] : tile.frames) {
        const Surface still = stillOfTile(tileset, id, folder);
        const int repeats = std::max(1, (milliseconds + beat / 2) / beat);
        bytesLeft -= repeats * bytesOfSurface(still);
        if (!still.isSet() || bytesLeft < 0)
            return {};
        stills.insert(stills.end(), repeats, still);
    }
    stills.resize(std::min<std::size_t>(stills.size(), kMaxFrames));
    const auto stated = parseNumber(textOfProperty(tile.properties, kFpsKey));
    return surfaceOfFrames(stills, stated && millisecondsOfFrame(*stated) == beat ? *stated : double(kSecond) / beat);
}

void overruleStillPicture(TilesetTile& tile)
{
    const std::string key = keyOfShownSurface(tile.properties);
    if (!textOfProperty(tile.properties, key).empty() && !tile.properties.contains(key + "_frames")
        && !tile.properties.contains(key + "_views"))
        addPrefixed(tile.overruled, key, takePrefixed(tile.properties, key));
}

} // namespace

std::vector<TileFrame> framesOfTile(const Node& tile)
{
    std::vector<TileFrame> frames;
    for (const Node* frame : itemsOf(tile, kFrameList)) {
        const auto numberOf = [&](const char* key) {
            return frame->find(key) ? parseInteger(frame->at(key).content).value_or(-1) : -1;
        };
        const std::int64_t id = numberOf("tileid");
        const std::int64_t duration = numberOf("duration");
        if (id < 0 || id > kGidMask || duration < 0)
            return {};
        frames.push_back({int(id), int(std::clamp<std::int64_t>(duration, 1, kLongestFrame))});
    }
    return frames;
}

void animateTiles(std::vector<Tileset>& tilesets, const QString& folder)
{
    std::int64_t bytesLeft = kMaxFileBytes;
    for (Tileset& tileset : tilesets) {
        // A tile may be a frame too, so none changes until all are known.
        std::map<int, Surface> animations;
        for (const auto& [id, tile] : tileset.tiles) {
            if (tile.frames.size() > 1 && bytesLeft > 0)
                animations[id] = animationOf(tileset, tile, folder, bytesLeft);
        }
        for (auto& [id, animation] : animations) {
            if (animation.isSet() && tileset.isOurs())
                overruleStillPicture(tileset.tiles[id]);
            tileset.tiles[id].picture = std::move(animation);
        }
    }
}

Surface stillOfTile(const Tileset& tileset, int id, const QString& folder)
{
    TilesetTile tile = tileset.tile(id);
    if (!tileset.isOurs() || !tile.node)
        return tile.image;
    Properties fields;
    addPrefixed(fields, "texture", prefixed(tile.properties, keyOfShownSurface(tile.properties)));
    Surface surface = tile.image;
    takeTexture(surface, std::move(fields), {folder, tile.node->whole});
    return stillOf(surface.orElse(tile.image));
}

int millisecondsOfFrame(double fps)
{
    return fps > 0 ? int(std::lround(std::clamp<double>(kSecond / std::min(fps, kMaxFps), 1, kLongestFrame)))
                   : kLongestFrame;
}

std::int64_t bytesOfSurface(const Surface& surface)
{
    auto bytes = std::int64_t(sizeof(surface) + surface.path.size());
    for (const auto* others : {&surface.laterFrames, &surface.otherViews}) {
        for (const Surface& other : *others)
            bytes += bytesOfSurface(other);
    }
    return bytes;
}

} // namespace raywright
