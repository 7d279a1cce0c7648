#include "engine/render/sprite_picking.h"

#include "engine/render/texture.h"

namespace raywright {

bool isFilled(const Surface& surface, std::size_t view, const Sight& sight,
              const std::function<std::size_t(const Image&)>& texelOf)
{
    const Shot& shot = sight.shot();
    const Surface& seen = view > 0 && view <= surface.otherViews.size() ? surface.otherViews[view - 1] : surface;
    const std::size_t frame =
        sight.relief().features().animation ? frameAt(shot.seconds, seen.fps, seen.laterFrames.size() + 1) : 0;
    const Surface& still = frame > 0 ? seen.laterFrames[frame - 1] : seen;
    if (still.kind == Surface::Kind::Colour)
        return true;
    const Image& image = imageOf(still, *shot.images);
    return clearedPixel(image.pixels[texelOf(image)], shot.game.look.spriteClear) >> 24 != 0;
}

std::optional<Pick> pickSprite(const Sight& sight, Cell pixel,
                               const std::function<bool(const SpriteBody& body, double depth)>& isUnhidden)
{
    const Level& level = sight.shot().level;
    double widestType = 1;
    for (const SpriteType& type : *level.spriteTypes)
        widestType = std::max(widestType, type.width);
    const Ray ray = sight.projection().rayOf(pixel.x);
    const Vec2 heading = ray.direction * (1 / length(ray.direction));
    const double reachPerWidth = sight.projection().spriteReach(1);

    std::optional<Pick> pick;
    double nearest = HUGE_VAL;
    for (int i = 0; i < std::ssize(*level.sprites); ++i) {
        const Sprite& sprite = (*level.sprites)[i];
        const Vec2 offset = sprite.position - ray.origin;
        const double aside = std::abs(offset.x * heading.y - offset.y * heading.x);
        if (aside > reachPerWidth * std::max(widestType, sprite.width.value_or(0)))
            continue;
        const SpriteType* type = findSpriteType(level, sprite.type);
        const SpriteBody body = sight.standing(bodyOf(sprite, type), sprite.position);
        const auto box = sight.projection().boxOf(sprite.position, body);
        if (!box || box->depth > nearest || !box->pixels.contains(pixel) || !isUnhidden(body, box->depth))
            continue;
        const auto texelOf = [&](const Image& image) { return texelUnder(*box, image, pixel); };
        if (!type || isFilled(type->texture, sight.viewOf(sprite.position, sprite.angle), sight, texelOf)) {
            nearest = box->depth;
            pick = Pick{{.kind = Target::Kind::Sprite, .cell = cellAt(sprite.position), .sprite = i},
                        sprite.position,
                        sight.standing({}, sprite.position).lift};
        }
    }
    return pick;
}

} // namespace raywright
