#include "app/files/file_work.h"

#include "app/widgets/waiting.h"
#include "editor/images/texture_library.h"
#include "editor/project/saving.h"

#include <QFileInfo>

namespace raywright {
namespace {

QString readingOf(const QString& path)
{
    return QObject::tr("Reading %1…").arg(QFileInfo(path).fileName());
}

} // namespace

std::optional<Result<Reading>> openMapInWindow(QWidget& window, const QString& path, const Binding& options)
{
    return resultUnlessCancelled(window, readingOf(path), [=] { return openMap(path, options); });
}

std::optional<Result<Reading>> readMapInWindow(QWidget& window, const ReadRequest& request)
{
    return resultUnlessCancelled(window, readingOf(request.path), [=] { return readMap(request); });
}

std::optional<Result<const Format*>> formatForOutputInWindow(QWidget& window, const QString& path, const Level& level)
{
    return resultUnlessCancelled(window, readingOf(path), [=] { return formatForOutput(path, level); });
}

std::optional<Result<Written>> planWriteInWindow(QWidget& window, const Level& level, const Format& format,
                                                 const QString& path, const WriteOptions& options)
{
    return resultUnlessCancelled(window, QObject::tr("Preparing %1…").arg(QFileInfo(path).fileName()), [=] {
        TextureLibrary textures; // The window's own is for its thread alone.
        return planWrite(level, format, path, textures, options);
    });
}

std::optional<Result<PlannedSave>> planSaveInWindow(QWidget& window, const Level& level, const Format& format,
                                                    const QString& path, const WriteOptions& options,
                                                    const Binding& reopening)
{
    const auto plan = [=]() -> Result<PlannedSave> {
        TextureLibrary textures;
        auto written = planWrite(level, format, path, textures, options);
        if (!written)
            return written.error();
        const auto reopened =
            format.name == "level" ? Error{} : readMap({written->map.bytes, written->map.path, reopening});
        return PlannedSave{std::move(*written), reopened ? std::optional(reopened->level) : std::nullopt};
    };
    return resultUnlessCancelled(window, QObject::tr("Saving %1…").arg(QFileInfo(path).fileName()), plan);
}

std::optional<Error> commitWriteInWindow(QWidget& window, const Written& written)
{
    std::optional<Error> error;
    runToEnd(window, QObject::tr("Writing %1…").arg(QFileInfo(written.map.path).fileName()),
             [&] { error = commitWrite(written); });
    return error;
}

} // namespace raywright
