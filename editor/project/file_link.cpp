#include "editor/project/file_link.h"

#include <QFileInfo>

namespace raywright {

FileLink FileLink::to(Snapshot snapshot)
{
    return {snapshot.path, snapshot.format, std::move(snapshot)};
}

QString FileLink::name() const
{
    if (!path.isEmpty())
        return QFileInfo(path).fileName();
    return suggestedName.isEmpty() ? QObject::tr("untitled") + '.' + format->extensions.first() : suggestedName;
}

QString FileLink::nearestPath() const
{
    const QFileInfo model(disk->path);
    return path.isEmpty() && model.isNativePath() && model.exists() ? disk->path : path;
}

} // namespace raywright
