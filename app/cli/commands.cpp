#include "app/cli/command.h"

namespace raywright {

// Each is defined in the file of its name.
Command benchCommand();
Command castCommand();
Command checkCommand();
Command describeCommand();
Command editCommand();
Command exportCommand();
Command generateCommand();
Command infoCommand();
Command playCommand();
Command renderCommand();

std::span<const Command> commands()
{
    static const std::vector<Command> table{
        playCommand(),  renderCommand(), castCommand(),   benchCommand(),    infoCommand(),
        checkCommand(), editCommand(),   exportCommand(), generateCommand(), describeCommand(),
    };
    return table;
}

} // namespace raywright
