#include "app/files/file_work.h"

#include "app/dialogs/loss_dialog.h"
#include "app/widgets/waiting.h"
#include "editor/images/texture_library.h"

#include <QFileInfo>

namespace raywright {
namespace {

QString readingOf(const QString& path)
{
    return QObject::tr("Reading %1…").arg(QFileInfo(path).fileName());
}

} // namespace

std::optional<Result<Snapshot>> openMapInWindow(QWidget& window, const QString& path, const Binding& known,
                                                const FileSet& files)
{
    return resultUnlessCancelled(window, readingOf(path), [=] { return openMap(path, known, files); });
}

std::optional<Result<const Format*>> formatForOutputInWindow(QWidget& window, const QString& path, const Level& level,
                                                             const Format* own)
{
    return resultUnlessCancelled(window, readingOf(path), [=] { return formatForOutput(path, level, own); });
}

std::optional<Result<SavePlan>> planSaveInWindow(QWidget& window, const Level& level, const Shared<Snapshot>& source,
                                                 const Destination& destination)
{
    const QString doing =
        destination.options.purpose == WritePurpose::Save ? QObject::tr("Saving %1…") : QObject::tr("Preparing %1…");
    return resultUnlessCancelled(window, doing.arg(QFileInfo(destination.path).fileName()), [=] {
        TextureLibrary textures; // The window's own is for its thread alone.
        return planSave(level, *source, destination, textures);
    });
}

SaveHost windowHost(QWidget& window, const Document& document)
{
    return {
        .plan = std::bind_front(planSaveInWindow, std::ref(window)),
        .settle =
            [&](const Diagnostics& conflicts) { return askAboutConflicts(&window, document.fileName(), conflicts); },
        .accepts = [](const SavePlan&) { return true; },
        .commit =
            [&](const SavePlan& plan) {
                std::optional<Error> error;
                runToEnd(window, QObject::tr("Writing %1…").arg(QFileInfo(plan.map.path).fileName()),
                         [&] { error = commitSave(plan); });
                return error;
            }};
}

} // namespace raywright
