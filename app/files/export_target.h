#pragma once

#include "editor/project/saving.h"

class QWidget;

namespace raywright {

/// Where a level was last exported. It lives in the user's settings, so that no map can make the program write
/// anywhere.
struct ExportTarget {
    QString path;
    QString format;
    /// Whose rules and dialect apply, where they are not the level's own.
    QString game;
    WriteOptions options{.purpose = WritePurpose::Export};
    bool runsOnSave = false;
};

std::optional<ExportTarget> storedExportTarget(const QString& levelPath);
void storeExportTarget(const QString& levelPath, const ExportTarget& target);

/// As planSaveInWindow(), by the rules of the target's game.
std::optional<Result<SavePlan>> planExport(QWidget& window, Level level, const Shared<Snapshot>& source,
                                           const ExportTarget& target);

} // namespace raywright
