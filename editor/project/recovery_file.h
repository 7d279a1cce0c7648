#pragma once

#include "editor/document/document.h"

namespace raywright {

/// Unsaved work as one file: a line of JSON, the level as .level text, and the text of the game's own file that it
/// was opened from, so that it can still be saved into that with nothing else touched. For any thread.
Result<QByteArray> recoveryBytes(const Level& level, const FileLink& file);

/// The name of the level that the bytes hold, read without looking at the level itself.
Result<QString> recoveryTitle(const QByteArray& bytes);

struct Recovered {
    Level level;
    /// Its `bytes` are empty if the original has changed since, so that saving asks first.
    FileLink file;
};

Result<Recovered> readRecovery(const QByteArray& bytes);

} // namespace raywright
