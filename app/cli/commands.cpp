#include "app/cli/command.h"

namespace raywright {

// Each is defined in the file of its name.
Command exportCommand();
Command infoCommand();

std::span<const Command> commands()
{
    static const std::vector<Command> table{
        infoCommand(),
        exportCommand(),
    };
    return table;
}

} // namespace raywright
