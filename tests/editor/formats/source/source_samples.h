#pragma once

// Small programs that keep their levels as the four games do.

namespace raywright::samples {

constexpr auto kLodev = R"(#define mapWidth 4
#define mapHeight 5
#define texWidth 8

int worldMap[mapWidth][mapHeight]=
{
  {1,1,1,1,1}, // north
  {2,0,0,0,2},
  {2,0,0,0,2},
  {1,1,1,1,1}  // south
};

struct Sprite { double x, y; int texture; };
#define numSprites 2
Sprite sprite[numSprites] =
{
  {1.5, 1.5, 2}, // by the door
  {1.5, 3.5, 2}, // in the corner
};

double posX = 2, posY = 2.5;
double dirX = -1, dirY = 0;
double planeX = 0, planeY = 0.66;

void load()
{
  loadImage(texture[0], tw, th, "pics/red.png");
  loadImage(texture[1], tw, th, "pics/green.png");
  loadImage(texture[2], tw, th, "pics/keg.png");
}

bool isWall(int mapX, int mapY) { return worldMap[mapX][mapY] > 0; }
)";

constexpr auto kTinyMap = R"(#include "map.h"

static const char map[] = "00000"\
                          "1   1"\
                          "1   1"\
                          "00000";

Map::Map() : w(5), h(4) {}
)";

constexpr auto kTinyGui = R"(int main() {
    GameState gs{ Map(),                             // the map
                  {1.25, 2.5, 1.523, M_PI/3., 0, 0}, // the player
                  { {3.5, 1.5, 1, 0},                // the monsters
                    {2.5, 1.5, 0, 0} },
                  Texture("../walltext.png", FORMAT),
                  Texture("../monsters.png", FORMAT)};
}
)";

constexpr auto kSysprogGame = R"(Game GameConstruct(void)
{
    Game game;
    game.playerX = 640;
    game.playerY = 896;
    game.playerA = 512;
    return game;
}
)";

constexpr auto kBoreskov = R"(char * worldMap [] =
{
	"******",
	"*    *",
	"*  * *",
	"******"
};

float locX = 1.5, locY = 1.5, angle = 0;

int isOutside ( int xTile, int yTile ) { return xTile > 6 || yTile < 0; }
)";

} // namespace raywright::samples
