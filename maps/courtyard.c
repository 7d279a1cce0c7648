/* The Courtyard: a fountain before a marble shrine, with a slime in each tower. For tinyraycaster. */

#include <stddef.h>

extern const size_t map_w, map_h;
extern const char map[];

const size_t map_w = 16;
const size_t map_h = 16;

/* A space is floor, and digit n a wall with square n of the wall strip. */
const char map[] =
    "0000011441100000"
    "0   01    10   0"
    "0   01    10   0"
    "0   011  110   0"
    "0              0"
    "00 0        0 00"
    "3  2        2  3"
    "3  22      22  3"
    "3              3"
    "3  22      22  3"
    "3  2        2  3"
    "00 0        0 00"
    "0              0"
    "0   022  220   0"
    "0   0      0   0"
    "0000000550000000";

float player_x = 8.9;
float player_y = 10.2;
float player_a = 4.276057;

struct Sprite { float x, y; size_t tex_id; float player_dist; };
#define NUM_SPRITES 13
struct Sprite sprites[NUM_SPRITES] = {
    {6.5, 2.5, 1, 0},
    {9.5, 2.5, 1, 0},
    {2.5, 2.5, 3, 0},
    {13.5, 2.5, 3, 0},
    {2.5, 13.5, 3, 0},
    {13.5, 13.5, 3, 0},
    {2.5, 8.5, 4, 0},
    {13.5, 8.5, 4, 0},
    {5.5, 11.5, 4, 0},
    {10.5, 11.5, 4, 0},
    {8.0, 8.5, 0, 0},
    {6.5, 5.5, 2, 0},
    {9.5, 5.5, 2, 0},
};

const char *wall_strip = "pics/walltext.png";
const char *monster_strip = "pics/monsters.png";
