/* The Warren: five chambers in a row. For Boreskov, and of the size that its ray routines expect. */

#define MAP_WIDTH 52
#define MAP_HEIGHT 9

const char *worldMap[MAP_HEIGHT] = {
    "****************************************************",
    "*     ****       ****     *       *****   ***      *",
    "* * *  **  * * *  **  *** * *****  ***  *  *  *  * *",
    "*      **         **  *       *     *  ***         *",
    "*          * * *      * ********          ***  **  *",
    "*      **         **  *       *     *  ***         *",
    "* * *  **  * * *  **  *** * *****  ***  *  *  *  * *",
    "*     ****       ****     *       *****   ***      *",
    "****************************************************",
};

float locX = 1.5;
float locY = 4.5;
float angle = 0.0;
