#pragma once

#include "editor/document/workspace.h"
#include "editor/files/file_watcher.h"
#include "editor/files/work_queue.h"

#include <map>
#include <optional>

namespace raywright {

/// Merges what other programs change in their files into the open documents.
/// Files are read on another thread, so everything here happens a little later.
class DiskFollower : public QObject {
    Q_OBJECT

public:
    /// The user's choice. It holds only for the files and the conflicts that they were asked about.
    struct Answer {
        Side winner = Side::Mine;
        FileSet files;
        Diagnostics conflicts;

        bool isAbout(const Update& update) const;
    };

    explicit DiskFollower(Workspace& workspace, QObject* parent = nullptr);

    /// A merge that has conflicts is only reported, unless the answer is about them.
    void look(Document& document, const std::optional<Answer>& answer = {});

Q_SIGNALS:
    /// The document knows its files as they are.
    void inStep(raywright::Document& document);
    void updated(const QString& fileName);
    /// The user and another program have changed the same things. The document keeps its level.
    void conflicted(raywright::Document& document, const raywright::Update& update);
    /// The changes wait until the text that the user has typed is used or undone.
    void heldBack(raywright::Document& document, const QString& fileName);
    /// The file is gone, half written or wrong. The document keeps its level.
    void unreadable(raywright::Document& document, const raywright::Error& error);

private:
    struct Sighting {
        /// The document as it was when the look began.
        Level level;
        Shared<Snapshot> known;
        std::optional<Answer> answer;
        Result<std::optional<Update>> update;
    };

    void watchOpenFiles();
    void follow(Document& document, const Sighting& sighting);
    /// Whether the user is in the middle of something that the news would spoil. Another look follows when that ends.
    bool postpone(Document& document, const Sighting& sighting);
    void resume(Document& document);

    Workspace& m_workspace;
    FileWatcher m_watcher;
    QStringList m_paths;
    std::map<const Document*, std::optional<Answer>> m_heldBack;
    WorkQueue m_reader;
};

} // namespace raywright
