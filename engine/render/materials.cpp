#include "engine/render/materials.h"

#include "engine/level/palette.h"
#include "engine/render/shading.h"
#include "engine/render/texel_orders.h"

#include <algorithm>
#include <utility>

namespace raywright {
namespace {

/// For cells that are open, in a level that has no sky.
constexpr Colour kPlainSky = 0x6090d0;

const Surface& planeSurface(const Shot& shot, Plane plane)
{
    const Surface& ofGame = plane == Plane::Floor ? shot.game.floor : shot.game.ceiling;
    const Surface& ofLevel = plane == Plane::Floor ? shot.level.floor : shot.level.ceiling;
    return shot.game.look.drawsLevelFloors ? ofLevel.orElse(ofGame) : ofGame;
}

Shared<std::vector<LayerValue>> drawnValues(const Shot& shot, Plane plane)
{
    const Layer* layer = shot.game.look.drawsLevelFloors ? planeLayer(shot.level, plane) : nullptr;
    return layer ? layer->values : Shared<std::vector<LayerValue>>();
}

Colour colourByNumber(int id)
{
    constexpr std::array<Colour, 4> first{0xff0000, 0x00ff00, 0x0000ff, 0xffffff};
    return id >= 1 && id <= 4 ? first[id - 1] : 0xffff00;
}

} // namespace

PlaneCells::PlaneCells(const Level& level, Plane plane, const PlaneMaterials& materials)
    : m_tiles(&level.grid), m_byTile(materials.byTile.data()), m_byValue(materials.byValue.data())
{
    if (const Layer* layer = materials.byValue.empty() ? nullptr : planeLayer(level, plane))
        m_values = &layer->cells;
}

void Materials::update(const Shot& shot, Features drawn)
{
    const Level& level = shot.level;
    const Surface& floor = planeSurface(shot, Plane::Floor);
    const Surface& ceiling = planeSurface(shot, Plane::Ceiling);
    const std::array values{drawnValues(shot, Plane::Floor), drawnValues(shot, Plane::Ceiling)};
    const bool isPrepared =
        m_sources && m_sources->tiles.isSameAs(level.tiles) && m_sources->spriteTypes.isSameAs(level.spriteTypes)
        && m_sources->images.isSameAs(shot.images) && m_sources->look == shot.game.look && m_sources->planes[0] == floor
        && m_sources->planes[1] == ceiling && m_sources->layerValues[0].isSameAs(values[0])
        && m_sources->layerValues[1].isSameAs(values[1]) && m_sources->features == drawn && m_sources->sky == level.sky
        && m_sources->step == level.step;
    if (!isPrepared) {
        // The old images outlive this round, so that no new one can have the address of one that is still a key.
        const auto before = std::exchange(m_sources, Sources{level.tiles,
                                                             level.spriteTypes,
                                                             shot.images,
                                                             shot.game.look,
                                                             {floor, ceiling},
                                                             values,
                                                             drawn,
                                                             level.sky,
                                                             level.step});
        prepare(level);
    }
    m_seconds = shot.seconds;
    for (auto& [key, moving] : m_moving)
        moving.shown = moving.frames.at(m_seconds);
}

void Materials::prepare(const Level& level)
{
    m_walls.clear();
    m_tops.clear();
    m_sprites.clear();
    m_moving.clear();
    const Features drawn = m_sources->features;

    // Where the outside is solid, it looks like the level's first wall.
    const Tile& outside = level.tile(firstTileOfKind(level, TileKind::Wall).value_or(kVoid));
    for (const Tile& own : *level.tiles) {
        const Tile& tile = own.kind == TileKind::Void ? outside : own;
        auto& faces = m_walls.emplace_back();
        for (const Face face : {Face::North, Face::South, Face::East, Face::West})
            faces[std::size_t(face)] = faceTexture(tile, face);
        if (drawn.needSpans()) {
            const Surface& top = tile.floor.orElse(tile.texture).orElse(tile.faces[0]);
            m_tops.push_back(textureOf(top, Use::Plane));
        }
    }
    m_planes = {planeMaterials(Plane::Floor), planeMaterials(Plane::Ceiling)};
    m_step = drawn.heights && level.step.isSet() ? textureOf(level.step, Use::Wall) : nullptr;
    m_sky = drawn.needSpans() ? textureOf(level.sky.orElse(Surface::ofColour(kPlainSky)), Use::Wall) : nullptr;

    for (const SpriteType& type : *level.spriteTypes) {
        auto& views = m_sprites.emplace_back();
        for (const Surface& view : drawn.views ? viewsOf(type.texture) : std::vector{type.texture}) {
            Frames<SpriteTexture>& frames = views.emplace_back(Frames<SpriteTexture>{.fps = view.fps});
            for (const Surface& still : drawnFrames(view))
                frames.pictures.push_back(spriteTexture(still));
        }
    }
    m_sprites.push_back({{.pictures = {spriteTexture({})}}});

    const auto endRound = [](auto&... kept) { (kept.endRound(), ...); };
    endRound(m_colours, m_averages, m_transposed, m_wallTextures, m_planeTextures, m_spriteTextures);
}

const SpriteTexture& Materials::sprite(std::size_t type, std::size_t view) const
{
    const auto& views = m_sprites[type];
    return views[view < views.size() ? view : 0].at(m_seconds);
}

const Texture& Materials::step(const Level& level, Plane plane, Cell cell) const
{
    const PlaneMaterials& materials = m_planes[std::size_t(plane)];
    const Texture* own = m_step || materials.isUniform ? m_step : PlaneCells(level, plane, materials).at(cell);
    return own ? *own : *materials.usual;
}

std::vector<Surface> Materials::drawnFrames(const Surface& surface) const
{
    return m_sources->features.animation ? framesOf(surface) : std::vector{stillOf(surface)};
}

const Texture* Materials::textureOf(const Surface& surface, Use use)
{
    if (surface.laterFrames.empty() || !m_sources->features.animation)
        return stillTexture(surface, use);
    const auto [found, isNew] = m_moving.try_emplace({surface, use}, Moving{.frames = {.fps = surface.fps}});
    for (const Surface& still : isNew ? framesOf(surface) : std::vector<Surface>())
        found->second.frames.pictures.push_back(stillTexture(still, use));
    return &found->second.shown;
}

const Texture* Materials::stillTexture(const Surface& still, Use use)
{
    if (use != Use::Screen)
        return use == Use::Wall ? wallTexture(surfaceImage(still)) : planeTexture(still);
    const SpriteTexture& cleared = *spriteTexture(still);
    Texture* texture = wallTexture(cleared.image);
    texture->filledRows = cleared.filledRows.data();
    texture->blends = cleared.blends;
    return texture;
}

const Image& Materials::colourImage(Colour colour)
{
    return m_colours.get(colour, [&] { return imageOfColour(colour); });
}

const Image& Materials::surfaceImage(const Surface& surface)
{
    if (surface.kind == Surface::Kind::Colour)
        return colourImage(surface.colour);
    const Image& image = imageOf(surface, *m_sources->images);
    return m_sources->look.textured ? image : colourImage(m_averages.get(&image, [&] { return averageColour(image); }));
}

const Texture* Materials::faceTexture(const Tile& tile, Face face)
{
    const Look& look = m_sources->look;
    const Surface& surface = tile.surfaceOf(look.northTexture == NorthTexture::NorthFace ? oppositeFace(face) : face);
    if (m_sources->features.seeThrough && tile.isTransparent)
        return textureOf(surface, Use::Screen);
    if (look.textured || look.flatColours == FlatColours::Average || surface.kind == Surface::Kind::Colour)
        return textureOf(surface, Use::Wall);
    return wallTexture(
        colourImage(look.flatColours == FlatColours::Single ? look.wallColour : colourByNumber(tile.id)));
}

Texture* Materials::wallTexture(const Image& image)
{
    const auto make = [&] {
        OrderedTexture ordered{Texture::of(image), texelsByColumn(image)};
        ordered.texture.byColumn = {ordered.byColumn.row(0), ordered.byColumn.stride()};
        return ordered;
    };
    return &m_wallTextures.get(&image, make).texture;
}

const Texture* Materials::planeTexture(const Surface& surface)
{
    const Image& own = surfaceImage(surface);
    const Image& image =
        m_sources->look.transposesFloors ? m_transposed.get(&own, [&] { return transposed(own); }) : own;
    const bool hasSides = m_sources->features.needSpans();
    const auto make = [&] {
        OrderedTexture ordered{Texture::of(image)};
        if (hasSides) {
            ordered.byColumn = texelsByColumn(image);
            ordered.texture.byColumn = {ordered.byColumn.row(0), ordered.byColumn.stride()};
        }
        if (ordered.texture.isLarge()) {
            ordered.byBlock = texelsByBlock(image);
            ordered.texture.byBlock = {ordered.byBlock.row(0), ordered.byBlock.stride()};
        }
        return ordered;
    };
    return &m_planeTextures.get({&image, hasSides}, make).texture;
}

const SpriteTexture* Materials::spriteTexture(const Surface& surface)
{
    const Look& look = m_sources->look;
    const Image& image =
        surface.kind == Surface::Kind::Colour ? colourImage(surface.colour) : imageOf(surface, *m_sources->images);
    return &m_spriteTextures.get({&image, look.spriteClear, look.textured}, [&] {
        SpriteTexture texture = spriteTextureOf(image, look.spriteClear);
        if (!look.textured) {
            const Colour colour = averageColour(texture.image);
            for (std::uint32_t& pixel : texture.image.pixels)
                pixel = (pixel & kAlphaBits) | colour;
        }
        return texture;
    });
}

PlaneMaterials Materials::planeMaterials(Plane plane)
{
    const Surface& ofLevel = m_sources->planes[std::size_t(plane)];
    const std::vector<Tile>& tiles = *m_sources->tiles;
    PlaneMaterials materials{.byTile = std::vector<const Texture*>(tiles.size())};
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const Surface& own = plane == Plane::Floor ? tiles[i].floor : tiles[i].ceiling;
        // Only with spans can one see into a wall's cell.
        const bool showsInWall = tiles[i].kind == TileKind::Wall && own.isSet() && m_sources->features.needSpans();
        if (!tiles[i].isWalkable() && !showsInWall)
            continue;
        const Texture* texture =
            textureOf(m_sources->look.drawsLevelFloors ? own.orElse(ofLevel) : ofLevel, Use::Plane);
        materials.byTile[i] = texture;
        materials.isUniform = materials.isUniform && (!materials.usual || materials.usual == texture);
        materials.usual = texture;
    }
    if (!materials.usual || !materials.isUniform)
        materials.usual = textureOf(ofLevel, Use::Plane);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (tiles[i].kind == TileKind::Wall && !materials.byTile[i])
            materials.byTile[i] = materials.usual;
    }

    const std::vector<LayerValue>& values = *m_sources->layerValues[std::size_t(plane)];
    if (std::ranges::any_of(values, &Surface::isSet, &LayerValue::surface)) {
        for (const LayerValue& value : values)
            materials.byValue.push_back(value.surface.isSet() ? textureOf(value.surface, Use::Plane) : nullptr);
        materials.isUniform = false;
    }
    return materials;
}

} // namespace raywright
