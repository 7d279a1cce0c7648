#include "app/dialogs/generate_dialog.h"
#include "app/shell.h"

#include <QGuiApplication>
#include <QScopeGuard>

namespace raywright {
namespace {

void askToGenerate(const Shell& shell)
{
    shell.document().dropDraft();
    GenerateDialog dialog(&shell.window, shell.workspace);
    if (dialog.exec() != QDialog::Accepted)
        return;
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QGuiApplication::restoreOverrideCursor);
    if (dialog.fillsSelection()) {
        shell.document().edit(QObject::tr("Generate"), [&](const Level&) { return dialog.level(); });
        return;
    }
    const QString kind = QString::fromStdString(std::string(dialog.generator().name));
    shell.workspace.add(dialog.level(), {.suggestedName = QString("%1-%2.level").arg(kind).arg(dialog.seed())});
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
