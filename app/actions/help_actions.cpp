#include "app/dialogs/command_dialogs.h"
#include "app/manual/manual_window.h"
#include "app/shell.h"

#include <QFile>
#include <QMessageBox>

namespace raywright {
namespace {

void showAbout(QWidget* parent)
{
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("About Raywright"),
                    QObject::tr("Raywright %1").arg(RAYWRIGHT_VERSION), QMessageBox::Close, parent);
    box.setIconPixmap(parent->windowIcon().pixmap(64));
    box.setInformativeText(QObject::tr("A level editor for grid raycasters, running on Qt %1. The program and its "
                                       "built-in art are under the MIT licence.")
                               .arg(qVersion()));
    if (QFile licence(":/LICENSE"); licence.open(QIODevice::ReadOnly))
        box.setDetailedText(licence.readAll());
    box.exec();
}

void showManual(QWidget& window)
{
    auto* manual = window.findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(&window);
    manual->setWindowState(manual->windowState() & ~Qt::WindowMinimized);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace

void addHelpActions(Shell& shell)
{
    shell.actions.addGroup(Menu::Help, {
                                           {.id = "manual",
                                            .text = QObject::tr("&Manual"),
                                            .icon = "manual",
                                            .keys = "Shift+F1",
                                            .run = [&] { showManual(shell.window); },
                                            .enabled = always},
                                           {.id = "find-command",
                                            .text = QObject::tr("&Find a Command…"),
                                            .icon = "search",
                                            .keys = "Ctrl+Shift+P",
                                            .run = [&] { findCommand(&shell.window, shell.actions); },
                                            .enabled = always},
                                           {.id = "shortcuts",
                                            .text = QObject::tr("&Keyboard Shortcuts…"),
                                            .icon = "keyboard",
                                            .keys = "F1",
                                            .run = [&] { editShortcuts(&shell.window, shell.actions); },
                                            .enabled = always},
                                           {.id = "about",
                                            .text = QObject::tr("&About Raywright"),
                                            .icon = "info",
                                            .run = [&] { showAbout(&shell.window); },
                                            .enabled = always},
                                       });
}

} // namespace raywright
