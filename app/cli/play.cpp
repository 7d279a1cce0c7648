#include "app/cli/console.h"
#include "app/cli/view_input.h"
#include "app/editor_entry.h"

#include <QFileInfo>
#include <QObject>

namespace raywright {
namespace {

Exit runPlay(const Arguments& arguments)
{
    auto shot = openShot(arguments);
    if (!shot)
        return Exit::Failed;
    loadImages(*shot, arguments);
    printResult(playInWindow(*shot, QFileInfo(arguments.file()).fileName()).toUtf8() + '\n');
    return Exit::Done;
}

} // namespace

Command playCommand()
{
    return {.name = "play",
            .summary = QObject::tr("Walk the level in a window of its own"),
            .options = withViewOptions(),
            .needs = Command::Needs::Display,
            .run = runPlay};
}

} // namespace raywright
