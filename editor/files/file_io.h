#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/limits.h"

#include <QByteArray>

#include <functional>
#include <optional>
#include <span>

namespace raywright {

struct OutputFile {
    QString path;
    QByteArray bytes;

    bool operator==(const OutputFile&) const = default;
};

/// A whole ordinary file. A device, a pipe, a folder or a larger file is refused without being opened.
Result<QByteArray> readFile(const QString& path, std::int64_t maxBytes = kMaxFileBytes);

bool fileHolds(const QString& path, QByteArrayView bytes);

/// Leaves the file wholly old or wholly new, whatever happens. Symbolic links, permissions, ACLs and other extended
/// attributes survive, and a file that already holds these bytes is not touched.
std::optional<Error> writeFile(const QString& path, const QByteArray& bytes);
/// The same for several. None is replaced until all are on the disk and `lastCheck` has found nothing wrong; then they
/// are replaced in order.
std::optional<Error> writeFiles(std::span<const OutputFile> files,
                                const std::function<std::optional<Error>()>& lastCheck = {});

/// The absolute folder that a file is or would be in, with links followed: where its relative paths start.
QString folderOf(const QString& path);

} // namespace raywright
