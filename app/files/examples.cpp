#include "app/files/examples.h"

#include "editor/formats/map_files.h"

#include <QDir>

namespace raywright {

QStringList exampleNames()
{
    return QDir(":/maps").entryList(QDir::Files, QDir::Name);
}

Result<Loaded> loadExample(const QString& name)
{
    return openMap(":/maps/" + name);
}

} // namespace raywright
