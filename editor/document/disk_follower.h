#pragma once

#include "editor/document/workspace.h"
#include "editor/files/file_watcher.h"
#include "editor/files/work_queue.h"

namespace raywright {

/// Merges what other programs change in their files into the open documents.
/// Files are read on another thread, so everything here happens a little later.
class DiskFollower : public QObject {
    Q_OBJECT

public:
    explicit DiskFollower(Workspace& workspace, QObject* parent = nullptr);

    /// Without a winner, a merge that has conflicts is only reported.
    void look(Document& document, std::optional<Side> winner = {});

Q_SIGNALS:
    /// The document knows its files as they are.
    void inStep(raywright::Document& document);
    void updated(const QString& fileName);
    /// The user and another program have changed the same things. The document keeps its level.
    void conflicted(raywright::Document& document, const raywright::Update& update);
    /// The file is gone, half written or wrong. The document keeps its level.
    void unreadable(raywright::Document& document, const raywright::Error& error);

private:
    struct Sighting {
        /// The document as it was when the look began.
        Level level;
        Shared<Snapshot> known;
        std::optional<Side> winner;
        Result<std::optional<Update>> update;
    };

    void watchOpenFiles();
    void follow(Document& document, const Sighting& sighting);

    Workspace& m_workspace;
    FileWatcher m_watcher;
    QStringList m_paths;
    WorkQueue m_reader;
};

} // namespace raywright
