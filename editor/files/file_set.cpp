#include "editor/files/file_set.h"

#include <QDir>

namespace raywright {

Result<QByteArray> FileSet::read(const QString& path, std::int64_t maxBytes)
{
    if (const auto member = m_members.find(path); member != m_members.end())
        return member->second;
    const auto supposed = m_supposed.find(QDir::cleanPath(path));
    Result<QByteArray> bytes = supposed == m_supposed.end() ? readFile(path, maxBytes) : supposed->second;
    // What a lower limit refused could not be compared later.
    if (bytes || maxBytes >= kMaxFileBytes || !hasFile(path))
        m_members.emplace(path, bytes);
    return bytes;
}

bool FileSet::hasFile(const QString& path) const
{
    return m_supposed.contains(QDir::cleanPath(path)) || QFileInfo(path).isFile();
}

void FileSet::suppose(const OutputFile& file)
{
    m_members.erase(file.path);
    m_supposed[QDir::cleanPath(file.path)] = file.bytes;
}

FileSet FileSet::asSupposed() const
{
    FileSet next;
    next.m_supposed = m_supposed;
    for (const auto& [path, bytes] : m_members) {
        if (bytes)
            next.suppose({path, *bytes});
    }
    return next;
}

FileSet FileSet::members() const
{
    FileSet kept;
    kept.m_members = m_members;
    return kept;
}

QStringList FileSet::paths() const
{
    QStringList paths;
    for (const auto& member : m_members)
        paths << member.first;
    return paths;
}

QByteArray FileSet::bytesOf(const QString& path) const
{
    const auto member = m_members.find(path);
    return member != m_members.end() && member->second ? *member->second : QByteArray();
}

QString FileSet::changedPath() const
{
    for (const auto& [path, known] : m_members) {
        if (known ? !fileHolds(path, *known) : bool(readFile(path)))
            return path;
    }
    return {};
}

} // namespace raywright
