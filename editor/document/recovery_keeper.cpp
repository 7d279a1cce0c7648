#include "editor/document/recovery_keeper.h"

#include "editor/project/recovery_file.h"
#include "engine/level/reshape.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace raywright {
namespace {

constexpr int kRecoveryDelayMilliseconds = 700;
/// Four seconds for the largest level, whose copies would otherwise fill the disk's time and make painting stutter.
constexpr int kCellsPerMillisecondOfRest = 4096;
/// The level with its layers, and the files that it came from.
constexpr std::int64_t kMaxRecoveryBytes = 8 * kMaxFileBytes;

std::shared_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    // Stale only when its process has gone, however old it is.
    lock->setStaleLockTime(0);
    // Qt cannot ask after a process on another computer, but will not remove a lock file that is still held.
    return lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()) ? lock : nullptr;
}

} // namespace

QString defaultRecoveryFolder()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.isEmpty() ? QDir::home().filePath(".local/state") : state) + "/raywright/recovery";
#else
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
#endif
}

RecoveryKeeper::RecoveryKeeper(Workspace& workspace, QString folder, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_folder(std::move(folder))
{
    m_due.setSingleShot(true);
    m_due.setInterval(kRecoveryDelayMilliseconds);
    connect(&m_due, &QTimer::timeout, this,
            [this] { m_writer.isBusy() || !m_rest.hasExpired() ? m_due.start() : writeDue(); });
    connect(&workspace, &Workspace::added, this, [this](const Document& document) {
        for (const auto signal : {&Document::levelSettled, &Document::fileChanged})
            connect(&document, signal, this, [this, &document] { follow(document); });
    });
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Document& document) {
        if (const auto copy = m_copies.extract(&document))
            remove(copy.mapped());
    });
}

RecoveryKeeper::~RecoveryKeeper()
{
    for (const auto& entry : m_copies)
        remove(entry.second);
    m_writer.finish();
}

void RecoveryKeeper::follow(const Document& document)
{
    // Not restarted by each edit, so that steady editing is kept too.
    if (!m_due.isActive())
        m_due.start();
    if (const auto copy = m_copies.find(&document); copy != m_copies.end() && !document.isModified())
        remove(m_copies.extract(copy).mapped());
}

void RecoveryKeeper::writeDue()
{
    for (int index = 0; index < m_workspace.count(); ++index) {
        const Document& document = m_workspace.at(index);
        if (!document.isModified())
            continue;
        Copy& copy = m_copies[&document];
        const auto& unused = document.unusedText();
        const auto unusedText = unused ? std::optional(unused->text) : std::nullopt;
        if (copy.level && isSameVersion(*copy.level, document.settledLevel())
            && copy.disk.isSameAs(document.file().disk) && copy.unusedText == unusedText)
            continue;
        if (!copy.lock) {
            QDir().mkpath(m_folder);
            QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            copy.path = QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".recovery");
            copy.lock = lockFor(copy.path);
        }
        copy.level = document.settledLevel();
        copy.disk = document.file().disk;
        copy.unusedText = unusedText;
        const Size size = copy.level->grid.size();
        m_rest = std::max(m_rest, QDeadlineTimer(size.width * size.height / kCellsPerMillisecondOfRest));
        m_writer.add([this, path = copy.path, level = *copy.level, file = document.file(), unused] {
            if (const auto error = writeFile(path, recoveryBytes(level, file, unused)))
                runOnThreadOf(*this, [this, error] { Q_EMIT failed(*error); });
        });
    }
}

void RecoveryKeeper::flush()
{
    writeDue();
    m_writer.finish();
}

void RecoveryKeeper::remove(const Copy& copy)
{
    // The lock goes with the task, after the file.
    m_writer.add([path = copy.path, lock = copy.lock] { QFile::remove(path); });
}

std::vector<RecoveryKeeper::Orphan> RecoveryKeeper::claimOrphans()
{
    std::vector<Orphan> orphans;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString path = file.absoluteFilePath();
        if (auto lock = lockFor(path)) {
            m_orphans[path] = {path, std::move(lock)};
            QFile content(path);
            orphans.push_back({path, recoveryTitle(content.open(QIODevice::ReadOnly) ? content.readLine(kMaxFileBytes)
                                                                                     : QByteArray())});
        }
    }
    return orphans;
}

std::optional<Error> RecoveryKeeper::recover(const QString& orphan)
{
    const auto bytes = readFile(orphan, kMaxRecoveryBytes);
    const auto recovered = bytes ? readRecovery(*bytes) : bytes.error();
    if (!recovered)
        return recovered.error();

    Document* document = m_workspace.findByPath(recovered->file.path);
    if (document && document->isModified())
        return Error{.message = tr("its file is open with other unsaved changes; save or close that first"),
                     .code = kFileInUse};
    if (!document)
        document = &m_workspace.add(recovered->level, recovered->file);
    m_workspace.setCurrent(*document);
    document->takeRecovered(recovered->level, recovered->file, recovered->unusedText);

    // The orphan becomes this document's copy, so that there is no moment without one.
    if (const auto old = m_copies.extract(document))
        remove(old.mapped());
    m_copies[document] = m_orphans.at(orphan);
    m_orphans.erase(orphan);
    return std::nullopt;
}

void RecoveryKeeper::discard(const QString& orphan)
{
    if (const auto copy = m_orphans.extract(orphan))
        remove(copy.mapped());
}

} // namespace raywright
