#pragma once

#include "editor/document/workspace.h"
#include "editor/files/file_watcher.h"

#include <map>

namespace raywright {

/// Keeps the open documents in step with their files as other programs change them. A reload is an undo step.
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

    void watchOpenFiles();
    void look(Document& document, Edits edits);

    Workspace& m_workspace;
    FileWatcher m_watcher;
    QStringList m_paths;
    /// Documents that count as modified only because their file has gone, with their level at that time.
    std::map<const Document*, Level> m_bereft;
};

} // namespace raywright
