#include "editor/files/file_watcher.h"

#include "editor/files/file_io.h"

#include <QDateTime>
#include <QFileInfo>

namespace raywright {
namespace {

/// Long enough for most programs to finish writing.
constexpr int kPauseMs = 50;

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return QStringLiteral("%1 %2 %3 ")
               .arg(file.size())
               .arg(file.lastModified().toMSecsSinceEpoch())
               .arg(file.metadataChangeTime().toMSecsSinceEpoch())
           + file.canonicalFilePath();
}

std::optional<std::size_t> contentHashOf(const QString& path)
{
    const auto bytes = readFile(path);
    return bytes ? std::optional(qHash(*bytes)) : std::nullopt;
}

QString nearestFolderAbove(const QString& path)
{
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.isDir() && folder.absolutePath() != folder.absoluteFilePath())
        folder.setFile(folder.absolutePath());
    return folder.absoluteFilePath();
}

} // namespace

FileWatcher::FileWatcher(QObject* parent) : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(kPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &FileWatcher::lookForChanges);
    connect(&m_system, &QFileSystemWatcher::fileChanged, this, &FileWatcher::noteSignal);
    connect(&m_system, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::noteSignal);
}

void FileWatcher::watch(const QString& path)
{
    if (path.isEmpty() || path.startsWith(':'))
        return;
    subscribe(path);
    m_files[path] = {stampOf(path), contentHashOf(path)};
}

void FileWatcher::unwatch(const QString& path)
{
    if (m_files.erase(path) > 0)
        noteSignal(path);
}

void FileWatcher::noteSignal(const QString& path)
{
    m_signalled.insert(path);
    if (!m_pause.isActive())
        m_pause.start();
}

// A watch on the file misses its replacement, and one on its folder misses writes in place.
void FileWatcher::subscribe(const QString& path)
{
    const QFileInfo file(path);
    if (file.isFile())
        m_system.addPath(path);
    m_system.addPath(nearestFolderAbove(path));
    if (file.isSymLink())
        m_system.addPath(nearestFolderAbove(file.symLinkTarget()));
}

void FileWatcher::lookForChanges()
{
    // The system's watch goes silent once a file is replaced, even where it is still listed.
    if (const QStringList watched = m_system.files() + m_system.directories(); !watched.isEmpty())
        m_system.removePaths(watched);
    const QSet<QString> signalled = std::exchange(m_signalled, {});
    QStringList different;
    for (auto& [path, known] : m_files) {
        subscribe(path);
        const QString stamp = stampOf(path);
        if (std::exchange(known.stamp, stamp) == stamp && !signalled.contains(path))
            continue;
        if (const auto hash = contentHashOf(path); std::exchange(known.contentHash, hash) != hash)
            different.append(path);
    }
    for (const QString& path : different)
        Q_EMIT changed(path);
}

} // namespace raywright
