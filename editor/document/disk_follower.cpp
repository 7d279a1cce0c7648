#include "editor/document/disk_follower.h"

#include "engine/level/reshape.h"

#include <QFileInfo>
#include <QPointer>

namespace raywright {
namespace {

QStringList filesOf(const Document& document)
{
    return document.file().path.isEmpty() ? QStringList() : document.file().disk->files.paths();
}

} // namespace

DiskFollower::DiskFollower(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::documentsChanged, this, &DiskFollower::watchOpenFiles);
    // The files may have changed before they were watched, as after a crash.
    connect(&workspace, &Workspace::added, this, [this](Document& document) {
        connect(&document, &Document::recovered, this, [this, &document] { look(document); });
        watchOpenFiles();
        look(document);
    });
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QString& path) {
        for (int index = 0; index < m_workspace.count(); ++index) {
            if (filesOf(m_workspace.at(index)).contains(path))
                look(m_workspace.at(index));
        }
    });
}

void DiskFollower::watchOpenFiles()
{
    QStringList paths;
    for (int index = 0; index < m_workspace.count(); ++index)
        paths << filesOf(m_workspace.at(index));
    paths.removeDuplicates();
    for (const QString& path : std::as_const(m_paths)) {
        if (!paths.contains(path))
            m_watcher.unwatch(path);
    }
    for (const QString& path : std::as_const(paths)) {
        if (!m_paths.contains(path))
            m_watcher.watch(path);
    }
    m_paths = paths;
}

void DiskFollower::look(Document& document, std::optional<Side> winner)
{
    if (document.file().path.isEmpty())
        return;
    m_reader.add([this, winner, open = QPointer(&document), level = document.settledLevel(),
                  known = document.file().disk] {
        runOnThreadOf(*this, [this, open, sighting = Sighting{level, known, winner, updateFromDisk(level, *known)}] {
            if (open)
                follow(*open, sighting);
        });
    });
}

void DiskFollower::follow(Document& document, const Sighting& sighting)
{
    const auto& update = sighting.update;
    const bool isNews = update && *update;
    const bool changesLevel = isNews && (*update)->level != sighting.level;
    if (changesLevel && !document.hasDraft() && &document == &m_workspace.current())
        m_workspace.takePendingInput();
    if (changesLevel && (document.hasDraft() || document.unusedText())) {
        constexpr int kGestureMilliseconds = 200;
        QTimer::singleShot(kGestureMilliseconds, this, [this, open = QPointer(&document), winner = sighting.winner] {
            if (open)
                look(*open, winner);
        });
        return;
    }
    // A save, an edit or another look has overtaken this one.
    if (!document.file().disk.isSameAs(sighting.known)
        || (isNews && !isSameVersion(document.settledLevel(), sighting.level)))
        return look(document, sighting.winner);

    document.setFileMissing(!update && !QFileInfo::exists(document.file().path));
    if (!update) {
        Q_EMIT unreadable(document, update.error());
    } else if (isNews && !(*update)->conflicts.empty() && !sighting.winner) {
        Q_EMIT conflicted(document, **update);
    } else {
        if (isNews)
            document.takeUpdate(**update, sighting.winner.value_or(Side::Mine));
        Q_EMIT inStep(document);
        if (changesLevel)
            Q_EMIT updated((*update)->fileName);
    }
}

} // namespace raywright
