#include "app/editor_entry.h"

#include <QApplication>
#include <QMainWindow>

namespace raywright {

int runEditor(const QStringList& /*files*/, const ReadOptions& /*options*/)
{
    QMainWindow window;
    window.show();
    return QApplication::exec();
}

} // namespace raywright
