#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "editor/document/saver.h"

#include <QFile>

namespace raywright {
namespace {

/// Empty where the export may go ahead.
QString whyExportRefuses(const Diagnostics& notes, const Arguments& arguments)
{
    const bool hasErrors = hasAny(notes, Severity::Error);
    if (hasErrors && !arguments.has("force"))
        return QObject::tr("nothing was written; fix the errors above, or use --force");
    if (std::ranges::count(notes, kUnsureValue, &Diagnostic::code) > 0 && !arguments.has("force"))
        return QObject::tr(
            "nothing was written, because a value rests on the guess above; if it is right, use --force");
    if (arguments.has("strict") && hasAny(notes, Severity::Warning))
        return QObject::tr("nothing was written, because --strict allows no warning");
    return {};
}

Exit runExport(const Arguments& arguments)
{
    const auto source = openFile(arguments);
    if (!source)
        return Exit::Failed;
    const QString output = arguments.value("output");
    const auto format = arguments.has("format") ? findFormat(arguments.value("format"))
                                                : formatForOutput(output, source->level, source->format);
    if (!format)
        return fail(format.error(), output);

    const WriteOptions options{.map = arguments.value("map"),
                               .replaceImages = arguments.has("replace-images"),
                               .purpose = WritePurpose::Export,
                               .imageType = !arguments.has("images")             ? ImageType::AsTheGameHas
                                            : arguments.value("images") == "png" ? ImageType::Png
                                                                                 : ImageType::Xpm,
                               .withTexels = arguments.has("texels"),
                               .withLight = arguments.has("light"),
                               .replacesFile = arguments.has("replace"),
                               .changesOnlyThatLayer = arguments.has("map")};
    const auto reportNotes = [&](const SavePlan& plan) {
        report(plan.notes, output);
        printResult(printable(plan.toPaste));
    };
    const auto accepts = [&](const SavePlan& plan) {
        const QString reason = whyExportRefuses(plan.notes, arguments);
        if (!reason.isEmpty()) {
            reportNotes(plan);
            report({.message = reason}, output);
        }
        return reason.isEmpty();
    };
    Document document(source->level, FileLink::to(*source));
    const auto plan = saveDocument(document, {output, *format, options},
                                   {planAtOnce, [](const Diagnostics&) { return Side::Theirs; }, accepts});
    if (!plan)
        return Exit::Refused;
    if (!*plan) {
        Error error = plan->error();
        if (error.code == kUnreadableTarget)
            error.message += QObject::tr("; --replace writes it anew");
        report(error, output);
        return error.code.isEmpty() || error.code == kOutdatedPlan ? Exit::Failed : Exit::Refused;
    }
    reportNotes(**plan);
    report((*plan)->fileNotes(), output);
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    QStringList names;
    for (const Format& format : formats())
        names.append(format.name);
    return {
        .name = "export",
        .summary = QObject::tr("Write a map in another format, or into a game's source file"),
        .options = withMapOptions({
            outputOption("OUT", QObject::tr("The file to write")),
            {"format", "NAME", QObject::tr("The format, where OUT's extension does not settle it"), names},
            {"strict", "", QObject::tr("Write nothing if anything would be lost")},
            {"force", "", QObject::tr("Write even a map that the game would refuse, or a value that rests on a guess")},
            {"replace", "", QObject::tr("Write OUT anew if it exists, and do not edit it in place")},
            {"texels", "", QObject::tr("Put the textures' pixels into a C header or JSON file")},
            {"light", "", QObject::tr("Put the computed light into a C header")},
            {"replace-images", "", QObject::tr("Replace different images of the same name")},
            {"images",
             "TYPE",
             QObject::tr("What to convert textures to, if not what the game's folder has"),
             {"xpm", "png"}},
        }),
        .run = runExport};
}

} // namespace raywright
