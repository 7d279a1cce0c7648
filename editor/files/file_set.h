#pragma once

#include "editor/files/file_io.h"

#include <QStringList>

#include <map>

namespace raywright {

/// Files as they were when first read: all that a level came from, or all that a save relies on. Paths are absolute.
class FileSet {
public:
    /// From the disk the first time, and the same ever after. A file that cannot be read is a member too, so that its
    /// coming is noticed.
    Result<QByteArray> read(const QString& path, std::int64_t maxBytes = kMaxFileBytes);
    /// Whether read() would find a file. It does not become a member.
    bool hasFile(const QString& path) const;

    /// The bytes stand in for the disk's, as those of a file that is about to be written.
    void suppose(const OutputFile& file);
    /// A set with no members, which supposes all that this one has read or supposed.
    FileSet asSupposed() const;
    /// Without what was supposed and never read.
    FileSet members() const;

    QStringList paths() const;
    /// Empty for a file that is no member, or could not be read.
    QByteArray bytesOf(const QString& path) const;
    /// A member that is not on the disk as it was read; empty where there is none.
    QString changedPath() const;

private:
    std::map<QString, Result<QByteArray>> m_members;
    std::map<QString, QByteArray> m_supposed;
};

} // namespace raywright
