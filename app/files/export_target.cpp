#include "app/files/export_target.h"

#include "app/files/file_work.h"
#include "app/files/game_folders.h"

#include <QSettings>

namespace raywright {

std::optional<ExportTarget> storedExportTarget(const QString& levelPath)
{
    const QVariantMap stored = QSettings().value("files/exports").toMap().value(levelPath).toMap();
    if (!findFormat(stored["format"].toString()))
        return std::nullopt;
    ExportTarget target{stored["path"].toString(), stored["format"].toString(), stored["game"].toString()};
    target.options.map = stored["map"].toString();
    target.options.replaceImages = stored["replace-images"].toBool();
    target.options.imageType = ImageType(stored["image-type"].toInt());
    target.options.withTexels = stored["texels"].toBool();
    target.options.withLight = stored["light"].toBool();
    target.runsOnSave = stored["on-save"].toBool();
    return target;
}

void storeExportTarget(const QString& levelPath, const ExportTarget& target)
{
    QVariantMap all = QSettings().value("files/exports").toMap();
    all[levelPath] = QVariantMap{{"path", target.path},
                                 {"format", target.format},
                                 {"game", target.game},
                                 {"map", target.options.map},
                                 {"replace-images", target.options.replaceImages},
                                 {"image-type", int(target.options.imageType)},
                                 {"texels", target.options.withTexels},
                                 {"light", target.options.withLight},
                                 {"on-save", target.runsOnSave}};
    QSettings().setValue("files/exports", all);
}

std::optional<Result<SavePlan>> planExport(QWidget& window, Level level, const Shared<Snapshot>& source,
                                           const ExportTarget& target)
{
    if (!target.game.isEmpty())
        level.game = target.game.toStdString();
    return planSaveInWindow(
        window, level, source,
        {target.path, findFormat(target.format), target.options, withRememberedOptions({}, target.path)});
}

} // namespace raywright
