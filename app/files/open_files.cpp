#include "app/files/open_files.h"

#include "app/files/examples.h"
#include "app/files/file_flow.h"
#include "app/panels/palette_panel.h"
#include "editor/files/repository.h"

#include <QDir>
#include <QSettings>

namespace raywright {

void openAtStart(Shell& shell, const QStringList& paths, const Binding& options)
{
    for (const QString& path : paths)
        shell.files.open(path, options);
    if (!paths.isEmpty())
        return;

    QSettings settings;
    if (!settings.contains("files/current")) {
        shell.files.openExample(kFirstExample);
        return;
    }
    const QStringList files = settings.value("files/open").toStringList();
    const QString current = settings.value("files/current").toString();
    // Only a clean exit lists them again, so a file that crashes the program is not opened at every start.
    settings.remove("files/open");
    settings.sync();
    for (const QString& path : files) {
        if (QFileInfo::exists(path))
            shell.files.open(path);
    }
    if (Document* document = shell.workspace.findByPath(current))
        shell.workspace.setCurrent(*document);
}

void rememberOpenFiles(const Workspace& workspace)
{
    QStringList paths;
    for (int index = 0; index < workspace.count(); ++index)
        paths << workspace.at(index).file().path;
    paths.removeAll(QString());
    QSettings settings;
    settings.setValue("files/open", paths);
    settings.setValue("files/current", workspace.current().file().path);
}

void openDropped(Shell& shell, const QStringList& paths)
{
    QStringList images;
    for (const QString& path : paths) {
        // With a level open, a folder is one of images, unless it is plainly a game's.
        const QFileInfo file(path);
        const bool isGame =
            file.isDir()
            && (shell.workspace.count() == 0 || QDir(path).exists(".git") || QDir(path).exists(kProjectFileName));
        if (file.isDir() ? !isGame : imageExtensions().contains(file.suffix().toLower()))
            images << path;
        else
            shell.files.open(path);
    }
    if (images.isEmpty())
        return;
    if (shell.workspace.count() == 0)
        shell.files.create();
    shell.palette.addImages(images);
}

} // namespace raywright
