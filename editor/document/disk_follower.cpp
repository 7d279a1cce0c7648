#include "editor/document/disk_follower.h"

#include "engine/level/reshape.h"

#include <QFileInfo>
#include <QPointer>
#include <QTimer>

#include <algorithm>

namespace raywright {
namespace {

QStringList filesOf(const Document& document)
{
    return document.file().path.isEmpty() ? QStringList() : document.file().disk->files.paths();
}

} // namespace

bool DiskFollower::Answer::isAbout(const Update& update) const
{
    const FileSet& now = update.snapshot.files;
    const auto isAsAsked = [&](const QString& path) { return now.bytesOf(path) == files.bytesOf(path); };
    const auto isSame = [](const Diagnostic& a, const Diagnostic& b) {
        return a.message == b.message && a.cells == b.cells;
    };
    return std::ranges::all_of(now.paths() + files.paths(), isAsAsked)
           && std::ranges::equal(conflicts, update.conflicts, isSame);
}

DiskFollower::DiskFollower(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::documentsChanged, this, &DiskFollower::watchOpenFiles);
    // The files may have changed before they were watched, as after a crash.
    connect(&workspace, &Workspace::added, this, [this](Document& document) {
        connect(&document, &Document::recovered, this, [this, &document] { look(document); });
        for (const auto signal : {&Document::levelSettled, &Document::fileChanged})
            connect(&document, signal, this, [this, &document] { resume(document); });
        watchOpenFiles();
        look(document);
    });
    connect(&workspace, &Workspace::aboutToClose, this,
            [this](const Document& document) { m_heldBack.erase(&document); });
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

void DiskFollower::look(Document& document, const std::optional<Answer>& answer)
{
    if (document.file().path.isEmpty())
        return;
    m_reader.add([this, answer, open = QPointer(&document), level = document.settledLevel(),
                  known = document.file().disk] {
        runOnThreadOf(*this, [this, open, sighting = Sighting{level, known, answer, updateFromDisk(level, *known)}] {
            if (open)
                follow(*open, sighting);
        });
    });
}

bool DiskFollower::postpone(Document& document, const Sighting& sighting)
{
    if (!document.hasDraft() && &document == &m_workspace.current())
        m_workspace.takePendingInput();
    if (document.hasDraft()) {
        constexpr int kGestureMilliseconds = 200;
        QTimer::singleShot(kGestureMilliseconds, this, [this, open = QPointer(&document), answer = sighting.answer] {
            if (open)
                look(*open, answer);
        });
        return true;
    }
    if (!document.unusedText())
        return false;
    m_heldBack[&document] = sighting.answer;
    Q_EMIT heldBack(document, (*sighting.update)->fileName);
    return true;
}

void DiskFollower::resume(Document& document)
{
    if (document.unusedText())
        return;
    if (const auto held = m_heldBack.extract(&document))
        look(document, held.mapped());
}

void DiskFollower::follow(Document& document, const Sighting& sighting)
{
    const auto& update = sighting.update;
    const bool isNews = update && *update;
    const bool changesLevel = isNews && (*update)->level != sighting.level;
    // Typing replaces the whole text, so it would also take back a line that the level does not hold.
    if ((changesLevel || (isNews && document.file().format->header)) && postpone(document, sighting))
        return;
    // A save, an edit or another look has overtaken this one.
    if (!document.file().disk.isSameAs(sighting.known)
        || (isNews && !isSameVersion(document.settledLevel(), sighting.level)))
        return look(document, sighting.answer);

    document.setFileMissing(!update && !QFileInfo::exists(document.file().path));
    const bool isAnswered = isNews && sighting.answer && sighting.answer->isAbout(**update);
    if (!update) {
        Q_EMIT unreadable(document, update.error());
    } else if (isNews && !(*update)->conflicts.empty() && !isAnswered) {
        Q_EMIT conflicted(document, **update);
    } else {
        if (isNews)
            document.takeUpdate(**update, isAnswered ? sighting.answer->winner : Side::Mine);
        Q_EMIT inStep(document);
        if (changesLevel)
            Q_EMIT updated((*update)->fileName);
    }
}

} // namespace raywright
