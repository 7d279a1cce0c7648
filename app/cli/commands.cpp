#include "app/cli/command.h"
#include "engine/table_entry.h"

namespace raywright {

using MakeCommand = Command();

std::span<const Command> commands()
{
    static const std::vector<Command> table{
        RAYWRIGHT_ENTRY(MakeCommand, playCommand)(),     RAYWRIGHT_ENTRY(MakeCommand, renderCommand)(),
        RAYWRIGHT_ENTRY(MakeCommand, castCommand)(),     RAYWRIGHT_ENTRY(MakeCommand, benchCommand)(),
        RAYWRIGHT_ENTRY(MakeCommand, infoCommand)(),     RAYWRIGHT_ENTRY(MakeCommand, checkCommand)(),
        RAYWRIGHT_ENTRY(MakeCommand, editCommand)(),     RAYWRIGHT_ENTRY(MakeCommand, exportCommand)(),
        RAYWRIGHT_ENTRY(MakeCommand, generateCommand)(), RAYWRIGHT_ENTRY(MakeCommand, parserTestsCommand)(),
        RAYWRIGHT_ENTRY(MakeCommand, compareCommand)(),  RAYWRIGHT_ENTRY(MakeCommand, describeCommand)(),
    };
    return table;
}

} // namespace raywright
