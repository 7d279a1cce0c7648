#pragma once

#include "editor/formats/format.h"

class QWidget;

namespace raywright {

// Reading and writing maps without freezing the window. Those that give nothing were cancelled by the user.

std::optional<Result<Reading>> openMapInWindow(QWidget& window, const QString& path, const Binding& options = {});
std::optional<Result<Written>> planWriteInWindow(QWidget& window, const Level& level, const Format& format,
                                                 const QString& path, const WriteOptions& options = {});
std::optional<Result<Reading>> readMapInWindow(QWidget& window, const ReadRequest& request);
std::optional<Result<const Format*>> formatForOutputInWindow(QWidget& window, const QString& path, const Level& level);

struct PlannedSave {
    Written written;
    /// What the new file says when it is opened with those options. Empty for a .level, which holds everything.
    std::optional<Level> reopened;
};

std::optional<Result<PlannedSave>> planSaveInWindow(QWidget& window, const Level& level, const Format& format,
                                                    const QString& path, const WriteOptions& options,
                                                    const Binding& reopening);
/// Cannot be cancelled.
std::optional<Error> commitWriteInWindow(QWidget& window, const Written& written);

} // namespace raywright
