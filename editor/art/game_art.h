#pragma once

#include "editor/art/named_images.h"
#include "editor/code/game_code.h"
#include "engine/level/level.h"

#include <QDir>

namespace raywright::source {

/// A wall as its map has it.
struct WallValue {
    int number = 0;
    /// 0 in a map of numbers.
    char32_t symbol = 0;
    bool isDoor = false;
    /// Of a cell such as `'brick'`, whose number is ours alone and so says nothing of its picture.
    std::string name;
};

/// What a game's code says that things look like.
struct GameArt {
    /// The walls' table, as the code numbers it. Floors and sprites may look their pictures up in it too.
    ImageNames textures;
    /// By the walls' numbers, with those that the map does not use.
    ImageNames walls;
    /// The sprites' own table; empty where they have none.
    ImageNames sprites;
    Surface floor;
    Surface ceiling;
    /// Every image that the code names.
    std::vector<ImageName> named;
    /// The walls are flat colours.
    bool isFlat = false;

    /// What the user's choice of a picture goes by: the images there are, and the side of a sheet's squares.
    QDir repository;
    std::vector<Choice> imageChoices;
    int side = 0;
};

GameArt findGameArt(const GameCode& game, const QString& mapPath, const std::vector<WallValue>& walls, Binding& binding,
                    FileSet& files);

/// Shows the game's own textures or colours on a level's walls, floor and ceiling, and records the facts. A wall is
/// known by its number, or by its symbol where the code has a dictionary of symbols.
GameArt showGameArt(Level& level, const GameCode& game, const QString& mapPath, Binding& binding, FileSet& files);

/// The guess, or the image, square or colour that the user has chosen. The fact needs its title, and any evidence.
Surface settlePicture(const GameArt& art, const QString& mapPath, const QString& key, Fact fact, const Surface& guess,
                      Binding& binding);

Surface surfaceOfImage(const QString& mapPath, const ImageName& image);
/// For a sprite whose type is a string or a name, such as `"tree"`, `ITEM_KEY` or `lampTexture`; null where none fits.
const ImageName* imageOfKind(const GameArt& art, std::string_view kind);
/// With its background clear, where that is one of the colours that games leave out.
Surface withClearBackground(Surface surface, const FileSet& files);

} // namespace raywright::source
