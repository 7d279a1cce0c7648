#include "app/cli/command.h"

namespace raywright {

// Each is defined in the file of its name.
Command benchCommand();
Command castCommand();
Command exportCommand();
Command infoCommand();
Command playCommand();
Command renderCommand();

std::span<const Command> commands()
{
    static const std::vector<Command> table{
        playCommand(), renderCommand(), castCommand(), benchCommand(), infoCommand(), exportCommand(),
    };
    return table;
}

} // namespace raywright
