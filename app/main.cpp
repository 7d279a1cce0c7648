#include "app/cli/parser/command_line.h"

int main(int argc, char** argv)
{
    return raywright::runCommandLine(argc, argv);
}
