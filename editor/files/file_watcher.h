#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

#include <map>
#include <optional>

namespace raywright {

/// Tells when a file's content changes, however that came about: written in place, replaced, deleted or made anew.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Neither the file nor its folder need exist. Watch first and then read, so that no change falls in between.
    /// Watching a file again takes its present content as known, which keeps one's own save from being reported.
    void watch(const QString& path);
    void unwatch(const QString& path);

Q_SIGNALS:
    /// `path` is spelled as it was given to watch().
    void changed(const QString& path);

private:
    struct Known {
        /// Size and times: what can be compared without reading.
        QString stamp;
        std::optional<std::size_t> contentHash;
    };

    void noteSignal(const QString& path);
    void subscribe(const QString& path);
    void lookForChanges();

    QFileSystemWatcher m_system;
    QTimer m_pause;
    std::map<QString, Known> m_files;
    QSet<QString> m_signalled;
};

} // namespace raywright
