#pragma once

#include "editor/document/saver.h"

class QWidget;

namespace raywright {

// Reading and writing maps without freezing the window. Those that give nothing were cancelled by the user.

std::optional<Result<Snapshot>> openMapInWindow(QWidget& window, const QString& path, const Binding& known = {},
                                                const FileSet& files = {});
std::optional<Result<const Format*>> formatForOutputInWindow(QWidget& window, const QString& path, const Level& level,
                                                             const Format* own);
std::optional<Result<SavePlan>> planSaveInWindow(QWidget& window, const Level& level, const Shared<Snapshot>& source,
                                                 const Destination& destination);

/// Waits in the window, and asks about conflicts there. It accepts any plan.
SaveHost windowHost(QWidget& window, const Document& document);

} // namespace raywright
