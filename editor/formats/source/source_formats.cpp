#include "editor/formats/source/source_formats.h"

#include "editor/formats/source/source_reader.h"
#include "editor/formats/source/source_writer.h"
#include "editor/syntax/text.h"

#include <QRegularExpression>

namespace raywright {
namespace source {
namespace {

/// JSON, XML and our own C header hold arrays too.
bool mayBeSource(const QByteArray& bytes)
{
    static const QRegularExpression other(
        R"((*ANYCRLF)\A\s*(\{|\[[\s\[\d{"]|<\?xml|<map)|^#\s*define\s+RAYWRIGHT_LEVEL_TYPES\b)",
        QRegularExpression::MultilineOption);
    const auto holds = [&](char sign) { return viewOf(bytes).find(sign) != std::string_view::npos; };
    return (holds('=') || holds('{')) && !other.match(headOf(bytes)).hasMatch();
}

std::optional<Dialect> dialectOfFile(const QByteArray& bytes)
{
    if (!mayBeSource(bytes))
        return std::nullopt;
    // Each of the four formats asks in turn about the same bytes.
    thread_local std::optional<std::pair<qsizetype, std::size_t>> lastAsked;
    thread_local std::optional<Dialect> lastAnswer;
    if (const std::pair asked(bytes.size(), qHash(bytes)); std::exchange(lastAsked, asked) == asked)
        return lastAnswer;
    lastAnswer.reset();
    if (const auto file = readSourceFile(bytes, std::nullopt, {}))
        lastAnswer = dialectOf(file->map.layout);
    else if (file.error().code != "no-map")
        lastAnswer = Dialect::Lodev; // Any of the four would say what is wrong.
    return lastAnswer;
}

Result<Reading> readSource(const ReadRequest& request)
{
    const auto source = readGameSource(request.bytes, request.path, {request.options.map});
    if (!source)
        return source.error();
    Reading loaded = levelOfSource(*source);
    if (!loaded.maps.isEmpty() && request.options.map.isEmpty()) {
        loaded.notes.push_back({.severity = Severity::Note,
                                .message = QObject::tr("this is the map %1; --map chooses among %2")
                                               .arg(stringOf(source->file.map.name), loaded.maps.mid(0, 20).join(", ")),
                                .code = "several-maps"});
    }
    return loaded;
}

template <Dialect dialect>
Format formatOf(const QString& title, const QStringList& extensions)
{
    return {.name = nameOf(dialect),
            .title = title,
            .extensions = extensions,
            .recognises = [](const QByteArray& bytes) { return dialectOfFile(bytes) == dialect; },
            .isWorthReading = mayBeSource,
            .read = readSource,
            .write = [](const WriteRequest& request) { return writeSource(request, dialect); },
            .locator =
                [](const ReadRequest& request) {
                    auto file = readSourceFile(request.bytes, languageOfPath(request.path), {request.options.map});
                    return file ? locatorOfSource(std::move(*file)) : CellLocator();
                }};
}

} // namespace
} // namespace source

Format lodevFormat()
{
    return source::formatOf<source::Dialect::Lodev>(QObject::tr("lodev source (rows of numbers)"),
                                                    {"cpp", "c", "h", "hpp", "cc", "py", "js", "ts"});
}

Format tinyraycasterFormat()
{
    return source::formatOf<source::Dialect::Tinyraycaster>(QObject::tr("tinyraycaster source (joined strings)"),
                                                            {"cpp", "c", "h", "hpp", "cc", "py", "js", "ts"});
}

Format sysprog21Format()
{
    return source::formatOf<source::Dialect::Sysprog21>(QObject::tr("sysprog21 source (packed bits)"),
                                                        {"c", "cpp", "h", "hpp", "cc"});
}

Format boreskovFormat()
{
    return source::formatOf<source::Dialect::Boreskov>(QObject::tr("Boreskov source (array of strings)"),
                                                       {"cpp", "c", "h", "hpp", "cc", "py", "js", "ts"});
}

} // namespace raywright
