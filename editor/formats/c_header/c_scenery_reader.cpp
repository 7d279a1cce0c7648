#include "editor/formats/c_header/c_scenery.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/numbers.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QObject>

#include <algorithm>

namespace raywright {
namespace {

/// Each is a place in the table of textures, or -1.
std::vector<int> texturePlacesIn(const Node& list, std::size_t textureCount)
{
    std::vector<int> places;
    for (const Node& number : list.elements())
        places.push_back(number.integer(-1, int(textureCount) - 1));
    std::string_view numbers = list.children.empty() ? list.inside() : "";
    while (const auto number = takeWholeNumber(numbers)) {
        if (number.value < -1 || number.value >= std::int64_t(textureCount))
            throw Fault{number.spelling, QObject::tr("a texture is a place in the table of textures, or -1")};
        places.push_back(int(number.value));
    }
    return places;
}

std::optional<Light> lightOfCRow(const Node& row)
{
    CMembers members(row);
    const bool hasLight = members.flag();
    const Light light{members.colour().value_or(0), members.number()};
    return hasLight ? std::optional(light) : std::nullopt;
}

/// Copies rows into the frames and views of others.
class CPictureSupply {
public:
    explicit CPictureSupply(CPool<Surface>& textures) : m_textures(textures), m_rows(textures.rows) {}

    std::vector<Surface> surfacesAt(std::span<const int> places, const Node& user)
    {
        std::vector<Surface> surfaces;
        for (const int place : places) {
            if (place >= 0)
                m_textures.take(place);
            surfaces.push_back(place < 0 ? Surface() : m_rows[place]);
            // Otherwise a small file could give each of many textures a long animation.
            for (const Surface& still : stillsOf(surfaces.back()))
                m_bytes += std::int64_t(sizeof(still) + still.path.size());
            if (m_bytes > 2 * kMaxFileBytes)
                throw Fault{user.value, QObject::tr("too many things share the same rows")};
        }
        return surfaces;
    }

private:
    CPool<Surface>& m_textures;
    /// As they were before any changed.
    std::vector<Surface> m_rows;
    std::int64_t m_bytes = 0;
};

} // namespace

void readCAnimations(const CTables& tables, CPool<Surface>& textures)
{
    const Node animations = tables.optionalTable("animations", "TEXTURE");
    const std::size_t count = std::min(animations.children.size(), textures.rows.size());
    if (count == 0)
        return;
    const std::vector<int> frames = texturePlacesIn(tables.declared("frames"), textures.rows.size());
    // A row's own picture is its first, so an edit of the row counts.
    const auto extend = [&](std::size_t row, Surface series) {
        textures.rows[row] = withFirstPicture(std::move(series), textures.rows[row]);
    };
    std::vector<std::vector<int>> views;
    for (CPictureSupply stills(textures); views.size() < count;) {
        const Node& row = animations.children[views.size()];
        CMembers members(row);
        const int first = members.next().integer(0, int(frames.size()));
        const int length = members.next().integer(0, std::min(kMaxFrames, int(frames.size()) - first));
        if (const double fps = members.number(); length > 1)
            extend(views.size(),
                   surfaceOfFrames(stills.surfacesAt(std::span(frames).subspan(first, length), row), fps));
        views.push_back(texturePlacesIn(members.next(), textures.rows.size()));
    }
    CPictureSupply moving(textures);
    for (std::size_t i = 0; i < count; ++i) {
        if (views[i].size() == kViewCount && std::ranges::count(views[i], int(i)) < kViewCount)
            extend(i, surfaceOfViews(moving.surfacesAt(views[i], animations.children[i])));
    }
}

void readCSky(const CTables& tables, CPool<Surface>& textures, Level& level)
{
    for (const auto& [name, surface] : {std::pair("SKY", &level.sky), std::pair("STEP", &level.step)}) {
        if (const auto constant = tables.constant(name)) {
            if (const int place = constant->integer(-1, int(textures.rows.size()) - 1); place >= 0)
                *surface = textures.take(place);
        }
    }
    if (const auto ambient = tables.constant("AMBIENT"))
        level.ambient = ambient->number();
}

void readCTileShape(const Node& row, Tile& tile)
{
    CMembers members(row);
    const bool hasHeight = members.flag();
    if (const double height = members.number(); hasHeight)
        tile.height = height;
    tile.shape = WallShape(members.choice(kCShapeNames));
    tile.isTransparent = members.flag();
    if (const int solid = members.next().integer(-1, 1); solid >= 0)
        tile.solid = solid == 1;
}

void readCLights(const CTables& tables, Level& level)
{
    std::map<std::string, std::optional<Light>> usual;
    const Node ofTypes = tables.optionalTable("sprite_type_lights", "SPRITE_TYPE");
    for (std::size_t i = 0; i < std::min(ofTypes.children.size(), level.spriteTypes->size()); ++i) {
        SpriteType& type = level.spriteTypes.edit()[i];
        usual[type.name] = type.light = lightOfCRow(ofTypes.children[i]);
    }
    const Node ofSprites = tables.optionalTable("sprite_lights", "SPRITE");
    for (std::size_t i = 0; i < std::min(ofSprites.children.size(), level.sprites->size()); ++i) {
        Sprite& sprite = level.sprites.edit()[i];
        // A sprite puts out its type's light with a radius of 0.
        if (const auto light = lightOfCRow(ofSprites.children[i]); light != usual[sprite.type])
            sprite.light = light.value_or(Light{.radius = 0});
    }
}

} // namespace raywright
