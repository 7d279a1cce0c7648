#include "app/editor_entry.h"

#include "app/files/open_files.h"
#include "app/main_window.h"
#include "app/widgets/theme.h"

#include <QApplication>
#include <QSettings>

namespace raywright {

int runEditor(const QStringList& files, const ReadOptions& options)
{
    applyTheme(QSettings().value("view/light-theme").toBool() ? Theme::Light : Theme::Dark);
    MainWindow window;
    openAtStart(window.shell(), files, options);
    window.show();
    return QApplication::exec();
}

} // namespace raywright
