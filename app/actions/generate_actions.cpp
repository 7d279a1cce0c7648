#include "app/dialogs/generate_dialog.h"
#include "app/shell.h"
#include "editor/formats/format.h"
#include "engine/games/game.h"

namespace raywright {
namespace {

void askToGenerate(const Shell& shell)
{
    shell.document().dropDraft();
    GenerateDialog dialog(&shell.window, shell.workspace);
    const auto level = dialog.exec() == QDialog::Accepted ? dialog.level() : std::nullopt;
    if (!level)
        return;
    if (dialog.fillsSelection()) {
        if (shell.document().locksAllow(*level))
            shell.document().edit(QObject::tr("Generate"), [&](const Level&) { return *level; });
        return;
    }
    const Format& format = formatOfGame(level->game);
    const QString kind = QString::fromStdString(std::string(dialog.generator().name));
    shell.workspace.add(
        *level, {.format = &format,
                 .suggestedName = QString("%1-%2.%3").arg(kind).arg(dialog.seed()).arg(format.extensions.first())});
}

} // namespace

void addGenerators(Shell& shell)
{
    shell.actions.addGroup(Menu::Level, {
                                            {.id = "generate",
                                             .text = QObject::tr("G&enerate…"),
                                             .icon = "generate",
                                             .keys = "Ctrl+Shift+G",
                                             .run = [&] { askToGenerate(shell); },
                                             .enabled = always},
                                        });
}

} // namespace raywright
