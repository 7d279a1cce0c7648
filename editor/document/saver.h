#pragma once

#include "editor/document/document.h"

namespace raywright {

/// What a save needs from whoever runs it: the window, a command or a test.
struct SaveHost {
    /// Nothing if the user cancelled.
    std::function<std::optional<Result<SavePlan>>(const Level&, const Shared<Snapshot>&, const Destination&)> plan;
    /// Whose changes win; nothing to save nothing.
    std::function<std::optional<Side>(const Diagnostics& conflicts)> settle;
    /// Whether to go on with a plan that has warnings. The same ones are asked about only once.
    std::function<bool(const SavePlan&)> accepts;
    std::function<std::optional<Error>(const SavePlan&)> commit = commitSave;
};

/// A host's `plan` that works on this thread.
std::optional<Result<SavePlan>> planAtOnce(const Level& level, const Shared<Snapshot>& source,
                                           const Destination& destination);

/// Plans, asks and commits, and starts again whenever the files or the level change meanwhile. A save makes the
/// destination the document's file; an export does so only where it is that file already.
/// Gives the plan that was made, or nothing where the host chose not to.
std::optional<Result<SavePlan>> saveDocument(Document& document, const Destination& destination, const SaveHost& host);

} // namespace raywright
