#include "editor/files/file_io.h"

#include <QDir>
#include <QFileInfo>
#include <QObject>
#include <QSaveFile>

#include <cerrno>
#include <memory>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace raywright {
namespace {

Error writeFailure(const QString& path, const QString& reason)
{
    return {.message = QObject::tr("%1 was not written: %2").arg(QFileInfo(path).fileName(), reason)};
}

bool alreadyHolds(const OutputFile& file)
{
    const auto present = readFile(file.path, file.bytes.size());
    return present && *present == file.bytes;
}

QString whyUnwritable(const QFileInfo& target)
{
    if (!target.exists())
        return target.dir().exists() ? QString() : QObject::tr("there is no folder %1").arg(target.path());
    if (!target.isFile())
        return QObject::tr("it is a folder, a pipe or a device; choose another name");
    // The permissions are asked too because root may write to anything.
    if (!target.isWritable() || !(target.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return QObject::tr("it is read-only; make it writable, or choose another name");
    return {};
}

#ifdef Q_OS_UNIX
/// As far as the system allows. Qt keeps no owner, and mixes the user's own rights into the permissions.
void copyOwnership(const QString& path, int handle)
{
    struct stat old {};
    if (::stat(QFile::encodeName(path).constData(), &old) != 0)
        return;
    // Only root may give a file away, but anyone may keep its group.
    if (::fchown(handle, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(handle, uid_t(-1), old.st_gid);
    ::fchmod(handle, old.st_mode & 07777);
}
#endif

/// Puts the bytes on the disk beside the target. QSaveFile::commit() alone reports success on a full disk.
Result<std::unique_ptr<QSaveFile>> staged(const OutputFile& output)
{
    const QFileInfo target(output.path);
    if (const QString reason = whyUnwritable(target); !reason.isEmpty())
        return writeFailure(output.path, reason);
    auto file = std::make_unique<QSaveFile>(output.path);
    if (!file->open(QIODevice::WriteOnly) || file->write(output.bytes) != output.bytes.size() || !file->flush())
        return writeFailure(output.path, file->errorString());
#ifdef Q_OS_UNIX
    // Later versions of Qt set the permissions again as they commit.
    if (target.exists())
        file->setPermissions(target.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    copyOwnership(output.path, file->handle());
    // Network and copy-on-write file systems admit to being full only now.
    if (::fsync(file->handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        return writeFailure(output.path, qt_error_string(errno));
#endif
    return file;
}

} // namespace

Result<QByteArray> readFile(const QString& path, std::int64_t maxBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{.message = QObject::tr("there is no such file")};
    if (!info.isFile())
        return Error{.message = info.isDir() ? QObject::tr("this is a folder, not a file")
                                             : QObject::tr("this is a pipe or a device, not a file")};
    if (info.size() > maxBytes)
        return Error{.message = QObject::tr("the file is over the limit of %1 MiB").arg(maxBytes >> 20)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{.message = QObject::tr("the file cannot be read: %1").arg(file.errorString())};
    // Not readAll(): the file may be growing, or be one of the endless ones that claim to be empty.
    QByteArray bytes = file.read(std::min<qint64>(file.size(), maxBytes));
    if (file.error() != QFile::NoError)
        return Error{.message = QObject::tr("the file cannot be read: %1").arg(file.errorString())};
    return bytes;
}

std::optional<Error> writeFile(const QString& path, const QByteArray& bytes)
{
    const OutputFile file{path, bytes};
    return writeFiles({&file, 1});
}

std::optional<Error> writeFiles(std::span<const OutputFile> files,
                                const std::function<std::optional<Error>()>& lastCheck)
{
    std::vector<std::unique_ptr<QSaveFile>> ready;
    for (const OutputFile& output : files) {
        if (alreadyHolds(output))
            continue;
        auto file = staged(output);
        if (!file)
            return file.error();
        ready.push_back(std::move(*file));
    }
    if (auto objection = lastCheck ? lastCheck() : std::nullopt)
        return objection;
    for (const auto& file : ready) {
        if (!file->commit())
            return writeFailure(file->fileName(), file->errorString());
    }
    return std::nullopt;
}

QString folderOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalPath();
    const QString folder = file.absoluteDir().canonicalPath();
    return folder.isEmpty() ? QDir::cleanPath(file.absolutePath()) : folder;
}

} // namespace raywright
