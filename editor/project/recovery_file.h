#pragma once

#include "editor/project/file_link.h"

#include <optional>

namespace raywright {

/// Unsaved work as one file: a line of JSON, then the level, and its files as they were when it was last read or saved.
/// Those bytes only tell the user's changes from other programs'. For any thread.
QByteArray recoveryBytes(const Level& level, const FileLink& file, const std::optional<UnusedText>& unusedText = {});

/// The path of the level that the bytes hold, or else its name, read without looking at the level itself.
Result<QString> recoveryTitle(const QByteArray& bytes);

struct Recovered {
    Level level;
    FileLink file;
    std::optional<UnusedText> unusedText;
};

Result<Recovered> readRecovery(const QByteArray& bytes);

} // namespace raywright
