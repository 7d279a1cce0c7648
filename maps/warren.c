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

float locX = 9.5;
float locY = 3.5;
float angle = 0.20944;
