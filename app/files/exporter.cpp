#include "app/files/exporter.h"

#include "app/files/export_dialog.h"
#include "app/files/file_dialogs.h"
#include "app/files/file_work.h"
#include "app/files/recent_files.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "editor/formats/format.h"
#include "engine/games/game.h"

#include <QDir>

namespace raywright {
namespace {

ExportTarget suggestedTarget(const Document& document)
{
    const Format* format = &formatOfGame(document.level().game);
    if (format->name == "level" || (format->name == document.file().format && !document.file().path.isEmpty()))
        format = findFormat("c-header");
    const QDir folder(document.folder().isEmpty() ? lastFolder() : document.folder());
    return {.path = withExtensionOf(*format, folder.filePath(QFileInfo(document.fileName()).completeBaseName())),
            .format = format->name};
}

} // namespace

Exporter::Exporter(Workspace& workspace, MessageBar& messages, QWidget& window)
    : m_workspace(workspace), m_messages(messages), m_window(window)
{
    connect(&workspace, &Workspace::aboutToClose, this,
            [this](const Document& document) { m_targets.erase(&document); });
}

std::optional<ExportTarget> Exporter::targetOf(const Document& document) const
{
    return m_targets.contains(&document) ? m_targets.at(&document) : storedExportTarget(document.file().path);
}

std::optional<QString> Exporter::askToExport(Document& document)
{
    document.dropDraft();
    ExportDialog dialog(&m_window, m_workspace, targetOf(document).value_or(suggestedTarget(document)));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const ExportTarget target = dialog.target();
    if (document.file().path.isEmpty())
        m_targets[&document] = target;
    else
        storeExportTarget(document.file().path, target);
    const auto written = planExport(m_window, document.settledLevel(), target);
    return written ? write(document, target, *written) : std::nullopt;
}

std::optional<QString> Exporter::exportAgain(Document& document)
{
    const auto target = targetOf(document);
    if (!target)
        return askToExport(document);
    auto planned = planExport(m_window, document.settledLevel(), *target);
    if (!planned)
        return std::nullopt;
    Result<Written>& written = *planned;
    if (written && isRefused(*written))
        written = Error(*std::ranges::find(written->notes, Severity::Error, &Diagnostic::severity));
    return write(document, *target, written);
}

void Exporter::noteSaved(Document& document)
{
    if (const auto untitled = m_targets.extract(&document))
        storeExportTarget(document.file().path, untitled.mapped());
    if (const auto target = targetOf(document); target && target->runsOnSave)
        exportAgain(document);
}

std::optional<QString> Exporter::write(Document& document, const ExportTarget& target, const Result<Written>& written)
{
    if (const auto error = written ? commitWriteInWindow(m_window, *written) : written.error()) {
        m_messages.post({.key = "export",
                         .document = &document,
                         .severity = Severity::Error,
                         .text = tr("Not exported. %1").arg(sentenceOf(*error, target.path)),
                         .buttons = {{tr("Export…"), [this, &document] { askToExport(document); }}}});
        return std::nullopt;
    }
    m_messages.dismiss("export", &document);
    const auto losses =
        std::ranges::count_if(written->notes, [](const Diagnostic& note) { return note.severity != Severity::Note; });
    const QString name = QFileInfo(target.path).fileName();
    Q_EMIT exported(losses == 0 ? tr("Exported %1").arg(name)
                                : tr("Exported %1. File › Export lists what it cannot hold.").arg(name));
    return target.path;
}

} // namespace raywright
