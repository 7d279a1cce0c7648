#include "app/dialogs/loss_dialog.h"
#include "app/files/ending_signals.h"
#include "app/files/file_flow.h"
#include "app/shell.h"
#include "app/views/status_bar.h"
#include "app/views/text_pane.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "editor/document/disk_follower.h"
#include "editor/document/recovery_keeper.h"

#include <QDir>
#include <QLocale>

namespace raywright {
namespace {

void reportDamaged(Shell& shell, RecoveryKeeper& keeper, const QString& orphan, const Error& error)
{
    shell.messages.post({.key = orphan,
                         .severity = Severity::Warning,
                         .text = QObject::tr("Unsaved work in %1 cannot be recovered: %2.")
                                     .arg(QDir::toNativeSeparators(orphan), error.message),
                         .buttons = {{QObject::tr("Delete It"), [&keeper, orphan] { keeper.discard(orphan); }}}});
}

/// Only offered, never opened unasked: a level that crashes the program must not do so at every start.
void offerRecovery(Shell& shell, RecoveryKeeper& keeper, const RecoveryKeeper::Orphan& orphan)
{
    const QString path = orphan.path;
    if (!orphan.title) {
        reportDamaged(shell, keeper, path, orphan.title.error());
        return;
    }
    const auto recover = [&shell, &keeper, orphan] {
        shell.messages.dismiss("recover");
        const auto error = keeper.recover(orphan.path);
        if (error && error->code == RecoveryKeeper::kFileInUse) {
            offerRecovery(shell, keeper, orphan);
            shell.messages.post(
                {.key = "recover",
                 .text = QObject::tr("%1 is not recovered yet: %2.").arg(*orphan.title, error->message)});
        } else if (error) {
            reportDamaged(shell, keeper, orphan.path, *error);
        } else if (shell.document().unusedText()) {
            Q_EMIT shell.text.lineWanted({1, 1});
        }
    };
    const QString when = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
    shell.messages.post(
        {.key = path,
         .severity = Severity::Warning,
         .text = QObject::tr("Raywright ended with unsaved changes to %1, last kept at %2.").arg(*orphan.title, when),
         .buttons = {{QObject::tr("Recover"), recover},
                     {QObject::tr("Discard"), [&keeper, path] { keeper.discard(path); }}}});
}

} // namespace

void addRecovery(Shell& shell)
{
    auto* keeper = new RecoveryKeeper(shell.workspace, defaultRecoveryFolder(), &shell.window);
    beforeEndingBySignal(*keeper, [keeper] { keeper->flush(); });
    QObject::connect(keeper, &RecoveryKeeper::failed, &shell.messages, [&](const Error& error) {
        shell.messages.post({.key = "recovery",
                             .severity = Severity::Warning,
                             .text = QObject::tr("Unsaved work is not safe from a crash: %1.").arg(error.message)});
    });
    for (const RecoveryKeeper::Orphan& orphan : keeper->claimOrphans())
        offerRecovery(shell, *keeper, orphan);
}

void addDiskFollowing(Shell& shell)
{
    auto* follower = new DiskFollower(shell.workspace, &shell.window);
    MessageBar& messages = shell.messages;
    const auto dismiss = [&](const Document& document) { messages.dismiss("disk", &document); };
    QObject::connect(follower, &DiskFollower::inStep, &messages, dismiss);
    QObject::connect(&shell.files, &FileFlow::saved, &messages, dismiss);
    QObject::connect(follower, &DiskFollower::updated, &messages, [&](const QString& fileName) {
        shell.status.announce(QObject::tr("%1 changed on disk, and those changes are now shown.").arg(fileName));
    });
    QObject::connect(follower, &DiskFollower::conflicted, &messages,
                     [&messages, follower](Document& document, const Update& update) {
                         const auto settle = [&](Side winner) {
                             const DiskFollower::Answer answer{winner, update.snapshot.files, update.conflicts};
                             return [follower, &document, answer] { follower->look(document, answer); };
                         };
                         messages.post({.key = "disk",
                                        .document = &document,
                                        .severity = Severity::Warning,
                                        .text = QObject::tr("You and another program have both changed %1 here: %2. "
                                                            "All other changes, yours and the file’s, are kept.")
                                                    .arg(update.fileName, conflictsInWords(update.conflicts)),
                                        .buttons = {{QObject::tr("Keep Mine"), settle(Side::Mine)},
                                                    {QObject::tr("Keep the File’s"), settle(Side::Theirs)}}});
                     });
    QObject::connect(follower, &DiskFollower::heldBack, &messages, [&](const Document& document, const QString& name) {
        messages.post({.key = "disk",
                       .document = &document,
                       .text = QObject::tr("%1 changed on disk. Those changes will be shown when you finish the text "
                                           "that you have typed, or undo it.")
                                   .arg(name)});
    });
    QObject::connect(follower, &DiskFollower::unreadable, &messages, [&](const Document& document, const Error& error) {
        messages.post(
            {.key = "disk",
             .document = &document,
             .text = QFileInfo::exists(document.file().path)
                         ? QObject::tr("Showing the last good version. %1").arg(sentenceOf(error, document.fileName()))
                         : QObject::tr("%1 was deleted or moved. Save writes it again.").arg(document.fileName())});
    });
}

} // namespace raywright
