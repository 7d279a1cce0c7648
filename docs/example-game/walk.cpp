// Walks through the level that the build exported to world.h. Arrows and WASD move, Space opens a door, Escape ends.
// With --tour it walks by itself for a moment.
#include "engine/play/walker.h"
#include "engine/render/renderer.h"
#include "world.h"

#include <SDL.h>

#include <cstdio>
#include <span>

using namespace raywright;

namespace {

Surface surfaceOf(int texture)
{
    return texture < 0 ? Surface() : Surface::ofImage(std::to_string(texture));
}

Level exportedLevel()
{
    Level level{.game = world_level.game,
                .floor = surfaceOf(world_level.floor),
                .ceiling = surfaceOf(world_level.ceiling),
                .grid = Grid({WORLD_WIDTH, WORLD_HEIGHT})};
    if (world_level.has_fog)
        level.fog = Fog{world_level.fog.colour, world_level.fog.start, world_level.fog.end};
    // Both tables begin with void.
    for (const rw_tile& tile : std::span(world_tiles).subspan(1)) {
        level.tiles.edit().push_back(
            {.kind = TileKind(tile.kind),
             .id = tile.id,
             .texture = surfaceOf(tile.texture),
             .faces = {surfaceOf(tile.north), surfaceOf(tile.south), surfaceOf(tile.east), surfaceOf(tile.west)},
             .floor = surfaceOf(tile.floor),
             .ceiling = surfaceOf(tile.ceiling)});
    }
    forEachCell(level.grid.area(),
                [&](Cell cell) { level.grid.set(cell, world_tile_at(cell.x, cell.y) - world_tiles); });
    for (const rw_sprite_type& type : std::span(world_sprite_types, WORLD_SPRITE_TYPE_COUNT))
        level.spriteTypes.edit().push_back({.name = type.name, .texture = surfaceOf(type.texture)});
    for (const rw_sprite& sprite : std::span(world_sprites, WORLD_SPRITE_COUNT)) {
        level.sprites.edit().push_back({.type = world_sprite_types[sprite.type].name,
                                        .position = {sprite.pose.x, sprite.pose.y},
                                        .width = sprite.body.width,
                                        .height = sprite.body.height,
                                        .lift = sprite.body.lift,
                                        .solid = sprite.body.solid != 0});
    }
    return level;
}

ImageSet exportedImages()
{
    ImageSet images;
    for (int index = 0; index < WORLD_TEXTURE_COUNT; ++index) {
        const rw_texture& texture = world_textures[index];
        const std::vector texels(texture.texels, texture.texels + texture.width * texture.height);
        images[surfaceOf(index)] = std::make_shared<Image>(Image{texture.width, texture.height, texels});
    }
    return images;
}

Input heldKeys()
{
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto axis = [&](SDL_Scancode more, SDL_Scancode less) { return double(keys[more] - keys[less]); };
    return {.forward =
                std::clamp(axis(SDL_SCANCODE_W, SDL_SCANCODE_S) + axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN), -1.0, 1.0),
            .right = axis(SDL_SCANCODE_D, SDL_SCANCODE_A),
            .turn = axis(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT)};
}

} // namespace

int main(int argc, char** argv)
{
    const bool isTour = argc > 1 && std::string_view(argv[1]) == "--tour";
    const Level level = exportedLevel();
    Shot shot{.level = level, .game = gameOf(level), .images = exportedImages()};
    Walker walker{.pose = {{world_level.player.x, world_level.player.y}, world_level.player.angle}};
    Renderer renderer;
    FrameBuffer frame(shot.game.size);

    const auto [width, height] = frame.size();
    SDL_Window* window =
        SDL_CreateWindow(world_level.name, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, 0);
    if (!window) {
        std::fprintf(stderr, "No window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormatFrom(frame.row(0), width, height, 32, frame.stride() * 4,
                                                              SDL_PIXELFORMAT_XRGB8888);

    double walked = 0;
    bool isOver = false;
    for (Uint64 last = SDL_GetTicks64(); !isOver; SDL_Delay(8)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            isOver = isOver || event.type == SDL_QUIT || key == SDLK_ESCAPE;
            if (key == SDLK_SPACE)
                walker = usingDoor(walker, level);
        }
        const Uint64 now = SDL_GetTicks64();
        const Vec2 before = walker.pose.position;
        walker =
            advanced(walker, level, shot.game, isTour ? Input{.forward = 1} : heldKeys(), double(now - last) / 1000);
        walked += length(walker.pose.position - before);
        last = now;
        isOver = isOver || (isTour && now > 2000);

        shot.camera.pose = walker.pose;
        shot.doors = walker.doors;
        renderer.draw(shot, frame);
        SDL_BlitSurface(picture, nullptr, SDL_GetWindowSurface(window), nullptr);
        SDL_UpdateWindowSurface(window);
    }
    std::printf("Walked %.1f cells\n", walked);
    SDL_FreeSurface(picture);
    SDL_Quit();
    return 0;
}
