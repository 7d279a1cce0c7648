#include "app/dialogs/loss_dialog.h"
#include "app/files/file_flow.h"
#include "app/files/file_work.h"
#include "app/files/game_folders.h"
#include "app/files/image_sources.h"
#include "app/files/recent_files.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "editor/project/losses.h"

#include <QDir>
#include <QMessageBox>

namespace raywright {

bool FileFlow::save(Document& document)
{
    const FileLink& file = document.file();
    return file.path.isEmpty() ? askToSaveAs(document) : saveTo(document, {file.path, file.format});
}

bool FileFlow::askToSaveAs(Document& document, const Format* format)
{
    m_workspace.takePendingInput();
    const Format& suggested = format ? *format : *document.file().format;
    // A new level for a game belongs beside the map that it was made from.
    const QString nearest = document.file().nearestPath();
    const QDir folder(nearest.isEmpty() ? lastFolder() : folderOf(nearest));
    auto destination = askWhereToSave(&m_window, document.settledLevel(),
                                      {withExtensionOf(suggested, folder.filePath(document.fileName())), &suggested});
    if (!destination)
        return false;
    if (!*destination)
        return failSave(document, {}, destination->error());
    // The dialog has asked whether to replace the file, but nobody means a game's code by that.
    Destination& chosen = **destination;
    chosen.options.replacesFile = !chosen.format->holdsCode && m_workspace.findByPath(chosen.path) != &document;
    return saveTo(document, chosen);
}

bool FileFlow::saveTo(Document& document, const Destination& destination)
{
    m_workspace.takePendingInput();
    if (const Document* other = m_workspace.findByPath(destination.path); other && other != &document)
        return failSave(document, destination, {.message = tr("it is open in another tab; close that first")});
    m_messages.dismiss("save", &document);
    if (const auto& unused = document.unusedText()) {
        m_messages.post(
            {.key = "unused-text",
             .document = &document,
             .severity = Severity::Error,
             .text = tr("Not saved. The text that you have typed cannot be used, as %1; finish it, or undo it.")
                         .arg(unused->why.message)});
        connect(&document, &Document::fileChanged, this, [this, &document] {
            if (!document.unusedText())
                m_messages.dismiss("unused-text", &document);
        });
        return false;
    }

    LossChoice choice = LossChoice::Cancel;
    SaveHost host = windowHost(m_window, document);
    host.plan = [&](const Level& level, const Shared<Snapshot>& source, const Destination& where) {
        auto plan = planSaveInWindow(m_window, level, source, where);
        if (!plan) {
            m_messages.post(
                {.key = "save",
                 .document = &document,
                 .severity = Severity::Warning,
                 .text = tr("The save of %1 was stopped. Nothing was saved.").arg(QFileInfo(where.path).fileName())});
        }
        return plan;
    };
    host.accepts = [&](const SavePlan& plan) {
        choice = askAboutLosses(&m_window, plan);
        return choice == LossChoice::SaveAnyway;
    };
    const auto plan = saveDocument(document, destination, host);
    if (choice == LossChoice::CheckGuesses) {
        m_workspace.setCurrent(document);
        Q_EMIT readingWanted();
    }
    if (!plan)
        return choice == LossChoice::SaveAsLevel && askToSaveAs(document, &ownFormat());
    if (!*plan)
        return failSave(document, destination, plan->error());

    rememberGame(document.settledLevel(), *document.file().disk);
    if (destination.format->fateOfImages) {
        rememberImageSources(**plan);
        m_messages.dismiss("fate-of-images", &document);
    }
    offerProjectFile(document);
    noteRecentFile(document.file().path);
    postSavingNotes(document, **plan);
    Q_EMIT saved(document);
    return true;
}

void FileFlow::postSavingNotes(Document& document, const SavePlan& plan)
{
    QStringList lines;
    for (const Diagnostic& note : plan.fileNotes())
        lines << sentenceOf(note);
    for (const Diagnostic& note : plan.notes) {
        // Game settings go into the user's own settings instead.
        if (note.severity == Severity::Note && note.code != kLostSettings
            && !m_toldNotes.contains(plan.map.path + note.message)) {
            m_toldNotes.insert(plan.map.path + note.message);
            lines << sentenceOf(note);
        }
    }
    Message message{.key = "save", .document = &document};
    if (plan.holdsLevel) {
        if (lines.isEmpty())
            return;
        lines.prepend(tr("Saved %1.").arg(document.fileName()));
    } else {
        lines.prepend(tr("Saved what %1 can hold. The rest is only here, so the level is still marked as changed.")
                          .arg(document.fileName()));
        message.severity = Severity::Warning;
        message.buttons = {{tr("Save as Level…"), [this, &document] { askToSaveAs(document, &ownFormat()); }},
                           {tr("Use What the File Holds"), [&document] { document.takeLevelOfFile(); }}};
    }
    message.text = lines.join(' ');
    m_messages.post(message);
}

bool FileFlow::failSave(Document& document, Destination destination, const Error& error)
{
    Message message{.key = "save",
                    .document = &document,
                    .severity = Severity::Error,
                    .text = tr("Not saved. %1").arg(sentenceOf(error, destination.path)),
                    .buttons = {{tr("Save As…"), [this, &document] { askToSaveAs(document); }}}};
    destination.options.replacesFile = true;
    if (error.code == kUnreadableTarget) {
        message.buttons.push_back({tr("Replace the File…"), [this, &document, destination] {
                                       if (askToReplace(&m_window, destination.path))
                                           saveTo(document, destination);
                                   }});
    }
    m_messages.post(message);
    return false;
}

bool FileFlow::settle(Document& document)
{
    m_workspace.takePendingInput();
    document.dropDraft();
    if (!document.isModified())
        return true;
    m_workspace.setCurrent(document);
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), tr("Save the changes to %1?").arg(document.fileName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    // What the file cannot hold is about to be lost for good, so it is asked about again.
    if (answer == QMessageBox::Save)
        document.forgetAcceptedLosses();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

} // namespace raywright
