#include "editor/document/saver.h"

#include "editor/images/texture_library.h"
#include "engine/level/reshape.h"

namespace raywright {
namespace {

QStringList warningsOf(const SavePlan& plan)
{
    QStringList warnings;
    for (const Diagnostic& note : plan.notes) {
        if (note.severity == Severity::Note)
            continue;
        // The same words about other cells are another loss.
        QString& warning = warnings.emplace_back(note.message);
        for (const Cell cell : note.cells)
            warning += QString(" %1,%2").arg(cell.x).arg(cell.y);
    }
    return warnings;
}

} // namespace

std::optional<Result<SavePlan>> planAtOnce(const Level& level, const Shared<Snapshot>& source,
                                           const Destination& destination)
{
    TextureLibrary textures;
    return planSave(level, *source, destination, textures);
}

std::optional<Result<SavePlan>> saveDocument(Document& document, const Destination& destination, const SaveHost& host)
{
    document.dropDraft();
    const bool isSave = destination.options.purpose == WritePurpose::Save;
    QStringList accepted = destination.path == document.file().path ? document.file().acceptedLosses : QStringList();
    constexpr int kMostTries = 10;
    for (int tries = 0; tries < kMostTries; ++tries) {
        const Level level = document.settledLevel();
        const Shared<Snapshot> source = document.file().disk;
        const auto isOvertaken = [&] {
            return !isSameVersion(document.settledLevel(), level) || !document.file().disk.isSameAs(source);
        };
        auto planned = host.plan(level, source, destination);
        if (!planned || !*planned)
            return planned;
        const SavePlan& plan = **planned;

        if (plan.update && !plan.update->conflicts.empty()) {
            const auto winner = host.settle(plan.update->conflicts);
            if (!winner)
                return std::nullopt;
            if (!isOvertaken())
                document.takeUpdate(*plan.update, *winner);
            continue;
        }
        const QStringList warnings = warningsOf(plan);
        if (!std::ranges::all_of(warnings, [&](const QString& warning) { return accepted.contains(warning); })
            && !host.accepts(plan))
            return std::nullopt;
        accepted = warnings;
        if (isOvertaken())
            continue;
        if (const auto error = host.commit(plan)) {
            if (error->code == kOutdatedPlan)
                continue;
            return *error;
        }
        if (isSave || plan.isOwnFile)
            document.takeSave(plan, level, accepted);
        return planned;
    }
    return Error{.message = QObject::tr("another program keeps changing the file"), .code = kOutdatedPlan};
}

} // namespace raywright
