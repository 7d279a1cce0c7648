#include "app/dialogs/image_browser.h"

#include "app/browser/browser_dialog.h"
#include "editor/images/series.h"

namespace raywright {
namespace {

std::optional<Surface> browseForOne(QWidget* parent, Workspace& workspace, BrowserDialog::Question question)
{
    BrowserDialog dialog(parent, workspace, std::move(question));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const std::vector<PaletteEntry> entries = dialog.entries();
    return entries.empty() ? Surface() : entries.front().surface;
}

} // namespace

std::optional<Surface> askForSurface(QWidget* parent, Workspace& workspace, const QString& title,
                                     const Surface& current, const QString& unsetText, SurfaceUse use)
{
    auto chosen =
        browseForOne(parent, workspace, {.title = title, .current = current, .unsetText = unsetText, .use = use});
    if (chosen && *chosen != current)
        chosen = drawnPartOf(*chosen, featuresFor(use, workspace.current().layers().offers));
    return chosen;
}

std::vector<PaletteEntry> askForPaletteEntries(QWidget* parent, Workspace& workspace, PaletteRole role)
{
    BrowserDialog dialog(parent, workspace, {BrowserDialog::Purpose::Palette, QObject::tr("Add to the Palette"), role});
    return dialog.exec() == QDialog::Accepted ? dialog.entries() : std::vector<PaletteEntry>();
}

std::optional<Surface> askForSheet(QWidget* parent, Workspace& workspace)
{
    return browseForOne(parent, workspace, {BrowserDialog::Purpose::Sheet, QObject::tr("Choose a Strip or Sheet")});
}

} // namespace raywright
