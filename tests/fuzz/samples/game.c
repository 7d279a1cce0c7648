#define W 5 /* "columns" */
#define H (W - 1)
#define numSprites 2
enum { EMPTY, BRICK, WOOD = 7 };
struct Sprite { double x, y; int texture; };

#if 0
int worldMap[1][1] = {{0}};
#endif
static const int worldMap[H][W] =
{
  {1,1,1,1,1}, // north
  {1,0,0,0,WOOD},
  {1,0,0x2,0,1},
  {1,1,1,1,1}
};
int flat_level[4 * 4] = {1,1,1,1, 1,0,0,1, 1,0,0,1, 1,1,1,1};
struct Sprite sprite[numSprites] = { {1.5, 2.5, 8}, {2.5, 3.5f, 9} };

int main(void)
{
  double posX = 1.5, posY = 1.5, dirX = -1, dirY = 0, planeX = 0, planeY = 0.66;
  loadImage(texture[0], tw, th, "pics/brick.png");
  return worldMap[0][0] == '\'';
}
