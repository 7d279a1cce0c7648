#pragma once

#include "editor/document/workspace.h"
#include "editor/files/file_watcher.h"
#include "editor/files/work_queue.h"

#include <map>

namespace raywright {

/// Keeps the open documents in step with their files as other programs change them. A reload is an undo step.
/// Files are read on another thread, so everything here happens a little later.
class DiskFollower : public QObject {
    Q_OBJECT

public:
    explicit DiskFollower(Workspace& workspace, QObject* parent = nullptr);

    /// Even over unsaved edits, which stay in the history.
    void reload(Document& document);

Q_SIGNALS:
    /// The document's file holds what it was last known to, or was just reloaded.
    void inStep(raywright::Document& document);
    void reloaded(raywright::Document& document);
    /// Both the file and the document have changed.
    void conflicted(raywright::Document& document);
    /// The file is gone, half written or wrong. The document keeps its level.
    void unreadable(raywright::Document& document, const raywright::Error& error);

private:
    enum class Edits : std::uint8_t { Spare, Override };

    struct Sighting {
        /// What the document knew of its file when the look began.
        FileLink known;
        Result<QByteArray> bytes;
        /// Only where something has changed.
        std::optional<Result<Reading>> loaded;
    };

    void watchOpenFiles();
    void look(Document& document, Edits edits);
    void follow(Document& document, Edits edits, Sighting sighting);

    Workspace& m_workspace;
    FileWatcher m_watcher;
    QStringList m_paths;
    /// Documents that count as modified only because their file has gone, with their level at that time.
    std::map<const Document*, Level> m_bereft;
    WorkQueue m_reader;
};

} // namespace raywright
