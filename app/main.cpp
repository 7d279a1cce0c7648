#include "app/editor_entry.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return raywright::runEditor(QApplication::arguments().mid(1), {});
}
