#include "engine/render/materials.h"

#include "engine/level/palette.h"
#include "engine/render/shading.h"
#include "engine/render/texel_orders.h"

#include <algorithm>
#include <utility>

namespace raywright {
namespace {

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

void Materials::update(const Shot& shot)
{
    const Level& level = shot.level;
    const Surface& floor = planeSurface(shot, Plane::Floor);
    const Surface& ceiling = planeSurface(shot, Plane::Ceiling);
    const std::array values{drawnValues(shot, Plane::Floor), drawnValues(shot, Plane::Ceiling)};
    if (m_sources && m_sources->tiles.isSameAs(level.tiles) && m_sources->spriteTypes.isSameAs(level.spriteTypes)
        && m_sources->images.isSameAs(shot.images) && m_sources->look == shot.game.look && m_sources->planes[0] == floor
        && m_sources->planes[1] == ceiling && m_sources->layerValues[0].isSameAs(values[0])
        && m_sources->layerValues[1].isSameAs(values[1]))
        return;

    // The old images outlive this round, so that no new one can have the address of one that is still a key.
    const auto before = std::exchange(
        m_sources, Sources{level.tiles, level.spriteTypes, shot.images, shot.game.look, {floor, ceiling}, values});
    m_walls.clear();
    m_sprites.clear();

    // Where the outside is solid, it looks like the level's first wall.
    const Tile& outside = level.tile(firstTileOfKind(level, TileKind::Wall).value_or(kVoid));
    for (const Tile& own : *level.tiles) {
        const Tile& tile = own.kind == TileKind::Void ? outside : own;
        auto& faces = m_walls.emplace_back();
        for (const Face face : {Face::North, Face::South, Face::East, Face::West})
            faces[std::size_t(face)] = wallTexture(wallImage(tile, face));
    }
    m_planes = {planeMaterials(Plane::Floor), planeMaterials(Plane::Ceiling)};
    for (const SpriteType& type : *level.spriteTypes)
        m_sprites.push_back(spriteTexture(type.texture));
    m_sprites.push_back(spriteTexture({}));

    const auto endRound = [](auto&... kept) { (kept.endRound(), ...); };
    endRound(m_colours, m_averages, m_transposed, m_wallTextures, m_planeTextures, m_spriteTextures);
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

const Image& Materials::wallImage(const Tile& tile, Face face)
{
    const Look& look = m_sources->look;
    const Surface& surface = tile.surfaceOf(look.northTexture == NorthTexture::NorthFace ? oppositeFace(face) : face);
    if (look.textured || look.flatColours == FlatColours::Average || surface.kind == Surface::Kind::Colour)
        return surfaceImage(surface);
    return colourImage(look.flatColours == FlatColours::Single ? look.wallColour : colourByNumber(tile.id));
}

const Texture* Materials::wallTexture(const Image& image)
{
    const auto make = [&] {
        OrderedTexture ordered{Texture::of(image), texelsByColumn(image)};
        ordered.texture.byColumn = {ordered.texels.row(0), ordered.texels.stride()};
        return ordered;
    };
    return &m_wallTextures.get(&image, make).texture;
}

const Texture* Materials::planeTexture(const Surface& surface)
{
    const Image& own = surfaceImage(surface);
    const Image& image =
        m_sources->look.transposesFloors ? m_transposed.get(&own, [&] { return transposed(own); }) : own;
    const auto make = [&] {
        OrderedTexture ordered{Texture::of(image)};
        if (ordered.texture.isLarge()) {
            ordered.texels = texelsByBlock(image);
            ordered.texture.byBlock = {ordered.texels.row(0), ordered.texels.stride()};
        }
        return ordered;
    };
    return &m_planeTextures.get(&image, make).texture;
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
        if (!tiles[i].isWalkable())
            continue;
        const Surface& own = plane == Plane::Floor ? tiles[i].floor : tiles[i].ceiling;
        const Texture* texture = planeTexture(m_sources->look.drawsLevelFloors ? own.orElse(ofLevel) : ofLevel);
        materials.byTile[i] = texture;
        materials.isUniform = materials.isUniform && (!materials.usual || materials.usual == texture);
        materials.usual = texture;
    }
    if (!materials.usual || !materials.isUniform)
        materials.usual = planeTexture(ofLevel);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (tiles[i].kind == TileKind::Wall)
            materials.byTile[i] = materials.usual;
    }

    const std::vector<LayerValue>& values = *m_sources->layerValues[std::size_t(plane)];
    if (std::ranges::any_of(values, &Surface::isSet, &LayerValue::surface)) {
        for (const LayerValue& value : values)
            materials.byValue.push_back(value.surface.isSet() ? planeTexture(value.surface) : nullptr);
        materials.isUniform = false;
    }
    return materials;
}

} // namespace raywright
