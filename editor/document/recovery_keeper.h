#pragma once

#include "editor/document/workspace.h"
#include "editor/files/work_queue.h"

#include <QDeadlineTimer>
#include <QLockFile>
#include <QTimer>

#include <map>
#include <memory>

namespace raywright {

/// The user's folder for unsaved work.
QString defaultRecoveryFolder();

/// Keeps a copy of every modified document in a folder of its own, off the GUI thread, until it is saved or closed.
/// Each copy has a lock, so one that is not locked was left by an editor that died.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    /// The code of the error for a copy that can be recovered later.
    static constexpr QLatin1StringView kFileInUse{"file-in-use"};

    struct Orphan {
        QString path;
        Result<QString> title;
    };

    RecoveryKeeper(Workspace& workspace, QString folder, QObject* parent = nullptr);
    /// A clean exit leaves no copies of its own.
    ~RecoveryKeeper() override;

    /// Locks them, so that no other editor offers them too.
    std::vector<Orphan> claimOrphans();
    /// Opens it as a modified document, in the place of its file's if that is open and saved.
    std::optional<Error> recover(const QString& orphan);
    void discard(const QString& orphan);

    /// Writes what is due at once, and waits for it.
    void flush();

Q_SIGNALS:
    void failed(const raywright::Error& error);

private:
    struct Copy {
        QString path;
        std::shared_ptr<QLockFile> lock;
        std::optional<Level> level;
        Shared<Snapshot> disk;
        std::optional<QString> unusedText;
    };

    void follow(const Document& document);
    void writeDue();
    void remove(const Copy& copy);

    Workspace& m_workspace;
    QString m_folder;
    std::map<const Document*, Copy> m_copies;
    std::map<QString, Copy> m_orphans;
    QTimer m_due;
    /// No copy is begun before this.
    QDeadlineTimer m_rest;
    /// One thread, so that writes and removals keep their order.
    WorkQueue m_writer;
};

} // namespace raywright
