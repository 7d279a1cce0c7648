#include "app/dialogs/image_dialog.h"
#include "app/files/examples.h"
#include "app/files/exporter.h"
#include "app/files/file_flow.h"
#include "app/files/recent_files.h"
#include "app/shell.h"
#include "app/views/status_bar.h"
#include "app/widgets/controls.h"

#include <QDir>

namespace raywright {
namespace {

void fillRecentMenu(QMenu& menu, FileFlow& files)
{
    for (const QString& path : recentFiles())
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), &menu, [&files, path] { files.open(path); });
    menu.addSeparator();
    menu.addAction(QObject::tr("Clear This List"), &menu, clearRecentFiles);
}

} // namespace

void addFileActions(Shell& shell)
{
    FileFlow& files = shell.files;
    QObject::connect(&files, &FileFlow::saved, &shell.status, [&](Document& document) {
        shell.status.announce(QObject::tr("Saved %1").arg(document.fileName()));
        shell.exporter.noteSaved(document);
    });
    QObject::connect(&shell.exporter, &Exporter::exported, &shell.status, &StatusBar::announce);

    shell.actions.addGroup(Menu::File, {
                                           {.id = "new",
                                            .text = QObject::tr("&New Level"),
                                            .icon = "new",
                                            .keys = standardKeys(QKeySequence::New),
                                            .run = [&] { files.create(); },
                                            .enabled = always},
                                           {.id = "new-for-game",
                                            .text = QObject::tr("New for a &Game"),
                                            .enabled = always,
                                            .fill =
                                                [&](QMenu& menu) {
                                                    for (const Game& game : games())
                                                        menu.addAction(QString::fromStdString(game.title), &menu,
                                                                       [&] { files.create(game.name); });
                                                }},
                                           {.id = "new-like-this",
                                            .text = QObject::tr("New Level for &This Game"),
                                            .run = [&] { files.createLike(shell.document()); },
                                            .enabled = [&] { return shell.document().file().format->hasSymbols; }},
                                           {.id = "open",
                                            .text = QObject::tr("&Open…"),
                                            .icon = "open",
                                            .keys = standardKeys(QKeySequence::Open),
                                            .run = [&] { files.askToOpen(); },
                                            .enabled = always},
                                           {.id = "open-folder",
                                            .text = QObject::tr("Open a Game’s &Folder…"),
                                            .icon = "folder",
                                            .keys = "Ctrl+Shift+O",
                                            .run = [&] { files.askToOpenFolder(); },
                                            .enabled = always},
                                           {.id = "open-recent",
                                            .text = QObject::tr("Open &Recent"),
                                            .enabled = [] { return !recentFiles().isEmpty(); },
                                            .fill = [&](QMenu& menu) { fillRecentMenu(menu, files); }},
                                           {.id = "open-example",
                                            .text = QObject::tr("Open an Exa&mple"),
                                            .enabled = always,
                                            .fill =
                                                [&](QMenu& menu) {
                                                    for (const QString& name : exampleNames())
                                                        menu.addAction(name, &menu,
                                                                       [&files, name] { files.openExample(name); });
                                                }},
                                       });
    shell.actions.addGroup(Menu::File, {
                                           {.id = "save",
                                            .text = QObject::tr("&Save"),
                                            .icon = "save",
                                            .keys = standardKeys(QKeySequence::Save),
                                            .run = [&] { files.save(shell.document()); }},
                                           {.id = "save-as",
                                            .text = QObject::tr("Save &As…"),
                                            .icon = "save-as",
                                            .keys = "Ctrl+Shift+S",
                                            .run = [&] { files.askToSaveAs(shell.document()); }},
                                       });
    shell.actions.addGroup(Menu::File,
                           {
                               {.id = "export",
                                .text = QObject::tr("&Export…"),
                                .icon = "export",
                                .keys = "Ctrl+Shift+E",
                                .run = [&] { shell.exporter.askToExport(shell.document()); }},
                               {.id = "export-again",
                                .text = QObject::tr("Export Aga&in"),
                                .keys = "Ctrl+E",
                                .run = [&] { shell.exporter.exportAgain(shell.document()); }},
                               {.id = "save-view",
                                .text = QObject::tr("Save the &View as an Image…"),
                                .icon = "image",
                                .run = [&] { askToSaveView(&shell.window, shell.workspace, shell.messages); }},
                           });
    shell.actions.addGroup(Menu::File, {
                                           {.id = "close",
                                            .text = QObject::tr("&Close"),
                                            .icon = "close",
                                            .keys = "Ctrl+W",
                                            .run = [&] { files.close(shell.document()); }},
                                           {.id = "quit",
                                            .text = QObject::tr("&Quit"),
                                            .keys = "Ctrl+Q",
                                            .run = [&] { shell.window.close(); },
                                            .enabled = always},
                                       });
}

} // namespace raywright
