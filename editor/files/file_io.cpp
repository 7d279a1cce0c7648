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
#ifdef Q_OS_LINUX
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace raywright {
namespace {

Error writeFailure(const QString& path, const QString& reason)
{
    return {.message = QObject::tr("%1 was not written: %2").arg(QFileInfo(path).fileName(), reason)};
}

QString whyUnwritable(const QFileInfo& target)
{
    if (!target.exists())
        return target.dir().exists() ? QString() : QObject::tr("there is no folder %1").arg(target.path());
    if (!target.isFile())
        return QObject::tr("it is a folder, a pipe or a device; choose another name");
    return {};
}

bool isReadOnly(const QFileInfo& file)
{
    // The permissions are asked too because root may write to anything.
    return file.exists()
           && (!file.isWritable()
               || !(file.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)));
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

#ifdef Q_OS_LINUX
/// False, with errno set, if the ACL could not be kept: without it the group would gain what it gave to others.
bool copyExtendedAttributes(const QString& path, int handle)
{
    constexpr const char* kAcl = "system.posix_acl_access";
    const QByteArray old = QFile::encodeName(path);
    // The new file may have inherited one from its folder.
    ::fremovexattr(handle, kAcl);
    QByteArray names(XATTR_LIST_MAX, Qt::Uninitialized);
    names.truncate(::listxattr(old.constData(), names.data(), names.size()));
    QByteArray value(XATTR_SIZE_MAX, Qt::Uninitialized);
    for (const QByteArray& name : names.split('\0')) {
        // The others of this kind vouch for the old content.
        if (name.isEmpty() || (name.startsWith("security.") && name != "security.selinux"))
            continue;
        const auto size = ::getxattr(old.constData(), name.constData(), value.data(), value.size());
        if (size >= 0 && ::fsetxattr(handle, name.constData(), value.data(), size, 0) != 0 && name == kAcl)
            return false;
    }
    return true;
}
#endif

/// Qt keeps the system's reason only from an unbuffered write that wrote nothing, so a short one is followed up.
bool writeAll(QSaveFile& file, QByteArrayView bytes)
{
    while (!bytes.empty()) {
        const qint64 count = file.write(bytes.data(), bytes.size());
        if (count <= 0)
            return false;
        bytes = bytes.sliced(count);
    }
    return true;
}

/// Puts the bytes on the disk beside the target. QSaveFile::commit() alone reports success on a full disk.
Result<std::unique_ptr<QSaveFile>> staged(const OutputFile& output)
{
    const QFileInfo target(output.path);
    if (const QString reason = whyUnwritable(target); !reason.isEmpty())
        return writeFailure(output.path, reason);
    if (isReadOnly(target)) {
        return Error{
            .message = QObject::tr("%1 is read-only; make it writable, or save somewhere else").arg(target.fileName())};
    }
    auto file = std::make_unique<QSaveFile>(output.path);
    if (!file->open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(*file, output.bytes))
        return writeFailure(output.path, file->errorString());
#ifdef Q_OS_LINUX
    if (target.exists() && !copyExtendedAttributes(output.path, file->handle()))
        return writeFailure(output.path, qt_error_string(errno));
#endif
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

bool fileHolds(const QString& path, QByteArrayView bytes)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() != bytes.size() || !file.open(QIODevice::ReadOnly))
        return false;
    // In pieces, as fresh memory for a large file costs more than reading it.
    constexpr qsizetype kPiece = 1 << 16;
    for (qsizetype at = 0; at < bytes.size(); at += kPiece) {
        if (file.read(kPiece) != bytes.sliced(at, std::min(kPiece, bytes.size() - at)))
            return false;
    }
    return true;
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
        if (fileHolds(output.path, output.bytes))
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
