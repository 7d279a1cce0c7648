#pragma once

#include "editor/formats/format.h"
#include "editor/project/snapshot.h"

#include <functional>
#include <stop_token>

namespace raywright {

/// A problem in the user's language, from the engine's checks, the map's text or its images.
struct Finding : Diagnostic {
    /// The corners of the walk from the player to a leak.
    std::vector<Cell> path;
    QString mendTitle;
    /// Where it is set: for the level that was checked.
    std::function<Level(Level)> mend;
    /// The same for the text that a save of it would write.
    TextChange retyping;

    bool hasFix() const { return mend || retyping; }
};

using Findings = std::vector<Finding>;

int countOf(const Findings& findings, Severity severity);
/// "1 error, 2 warnings"
QString tallyText(int errors, int warnings);

/// One for each image that is missing or unreadable, at its place in the map's text. For the library's thread.
Findings textureFindings(const Level& level, TextureLibrary& textures, const QByteArray& text = {});

/// Everything, errors first and each cause once. `text` is what fileProblems() gave, and `textures` what
/// textureFindings() did. For any thread.
Findings findingsOf(const Level& level, const Format& format, const Binding& binding, const Diagnostics& text,
                    Findings textures, const std::stop_token& stop = {});

struct CheckedFile {
    const Format* format = nullptr;
    /// Empty where the file holds no map.
    Level level;
    /// With their lines and columns, where the format can tell.
    Findings findings;
};

/// A file that its game's rules can judge has findings even if it does not open. Any other is then an error.
Result<CheckedFile> checkFile(const QString& path, const Binding& options, TextureLibrary& textures);

} // namespace raywright
