#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "editor/images/texture_library.h"
#include "editor/project/saving.h"

#include <QFile>

namespace raywright {
namespace {

/// Empty where the export may go ahead.
QString whyExportRefuses(const Diagnostics& notes, const Arguments& arguments)
{
    const bool hasErrors = hasAny(notes, Severity::Error);
    if (hasErrors && !arguments.has("force"))
        return QObject::tr("nothing was written; mend the errors above, or use --force");
    if (arguments.has("strict") && hasAny(notes, Severity::Warning))
        return QObject::tr("nothing was written, because --strict allows no warning");
    return {};
}

Exit runExport(const Arguments& arguments)
{
    const auto level = openLevel(arguments);
    if (!level)
        return Exit::Failed;
    const QString output = arguments.value("output");
    const auto format =
        arguments.has("format") ? findFormat(arguments.value("format")) : formatForOutput(output, *level);
    if (!format)
        return fail(format.error(), output);

    TextureLibrary textures;
    const WriteOptions options{.map = arguments.value("map"),
                               .replaceImages = arguments.has("replace-images"),
                               .purpose = WritePurpose::Export,
                               .imageType = !arguments.has("images")             ? ImageType::AsTheGameHas
                                            : arguments.value("images") == "png" ? ImageType::Png
                                                                                 : ImageType::Xpm,
                               .withTexels = arguments.has("texels")};
    const auto written = planWrite(*level, **format, output, textures, options);
    if (!written) {
        report(written.error(), output);
        return QFile::exists(output) && !readFile(output) ? Exit::Failed : Exit::Refused;
    }
    report(written->notes, output);
    printResult(printable(written->toPaste));
    if (const QString reason = whyExportRefuses(written->notes, arguments); !reason.isEmpty()) {
        report({.message = reason}, output);
        return Exit::Refused;
    }
    if (const auto failure = commitWrite(*written))
        return fail(*failure, output);
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    QStringList names;
    for (const Format& format : formats())
        names.append(format.name);
    return {.name = "export",
            .summary = QObject::tr("Write a map in another format, or into a game's source file"),
            .options = withMapOptions({
                outputOption("OUT", QObject::tr("The file to write")),
                {"format", "NAME", QObject::tr("The format, where OUT's extension does not settle it"), names},
                {"strict", "", QObject::tr("Write nothing if anything would be lost")},
                {"force", "", QObject::tr("Write even a map that the game would refuse")},
                {"texels", "", QObject::tr("Put the textures' pixels into a C header or JSON file")},
                {"replace-images", "", QObject::tr("Replace different images of the same name")},
                {"images",
                 "TYPE",
                 QObject::tr("What to convert textures to, if not what the game's folder has"),
                 {"xpm", "png"}},
            }),
            .run = runExport};
}

} // namespace raywright
