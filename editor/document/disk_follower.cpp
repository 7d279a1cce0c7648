#include "editor/document/disk_follower.h"

#include "editor/project/saving.h"

#include <QPointer>

namespace raywright {

DiskFollower::DiskFollower(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::documentsChanged, this, &DiskFollower::watchOpenFiles);
    connect(&workspace, &Workspace::aboutToClose, this,
            [this](const Document& document) { m_bereft.erase(&document); });
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QString& path) {
        if (Document* document = m_workspace.findByPath(path))
            look(*document, Edits::Spare);
        for (int index = 0; index < m_workspace.count(); ++index) {
            if (m_workspace.at(index).file().changedNeighbour() == path)
                look(m_workspace.at(index), Edits::Spare);
        }
    });
}

void DiskFollower::watchOpenFiles()
{
    QStringList paths;
    for (int index = 0; index < m_workspace.count(); ++index) {
        paths << m_workspace.at(index).file().path;
        for (const OutputFile& neighbour : m_workspace.at(index).file().neighbours)
            paths << neighbour.path;
    }
    paths.removeDuplicates();
    paths.removeAll(QString());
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

void DiskFollower::reload(Document& document)
{
    look(document, Edits::Override);
}

void DiskFollower::look(Document& document, Edits edits)
{
    m_reader.add([this, edits, open = QPointer(&document), known = document.file()] {
        Sighting sighting{known, readFile(known.path)};
        if (sighting.bytes && (*sighting.bytes != known.bytes || !known.changedNeighbour().isEmpty()))
            sighting.loaded = readMap({*sighting.bytes, known.path, known.options});
        runOnThreadOf(*this, [this, edits, open, sighting] {
            if (open)
                follow(*open, edits, sighting);
        });
    });
}

void DiskFollower::follow(Document& document, Edits edits, Sighting sighting)
{
    FileLink file = document.file();
    // A save or another reload has overtaken this look.
    if (file != sighting.known)
        return look(document, edits);
    const auto& bytes = sighting.bytes;
    if (!bytes) {
        // The editor now holds the only copy, so closing must ask.
        if (!document.isModified())
            m_bereft[&document] = document.settledLevel();
        document.history().resetClean();
        Q_EMIT unreadable(document, bytes.error());
        return;
    }
    if (const auto bereft = m_bereft.extract(&document); bereft && bereft.mapped() == document.settledLevel())
        document.history().setClean();
    if (!sighting.loaded) {
        Q_EMIT inStep(document);
        return;
    }

    Result<Reading>& loaded = *sighting.loaded;
    if (!loaded) {
        Q_EMIT unreadable(document, loaded.error());
    } else if (document.isModified() && edits == Edits::Spare) {
        Q_EMIT conflicted(document);
    } else {
        loaded->level.gameOverrides.insert(file.gameOverrides.begin(), file.gameOverrides.end());
        document.editState(tr("Reload from Disk"), [&](const EditState& state) {
            return EditState{.level = loaded->level, .drift = state.drift};
        });
        file.bytes = *bytes;
        file.neighbours = loaded->neighbours;
        file.format = QString::fromStdString(loaded->level.origin->format);
        document.markSaved(file);
        Q_EMIT inStep(document);
        Q_EMIT reloaded(document);
    }
}

} // namespace raywright
