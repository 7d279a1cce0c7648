#include "editor/project/saving.h"

#include <QDir>
#include <QFileInfo>
#include <QObject>

namespace raywright {
namespace {

using Candidates = std::vector<const Format*>;

Candidates formatsByExtension(const QString& path)
{
    Candidates found;
    for (const Format& format : formats()) {
        if (format.extensions.contains(QFileInfo(path).suffix().toLower()))
            found.push_back(&format);
    }
    return found;
}

const Format* firstThatRecognises(const Candidates& candidates, const QByteArray& bytes)
{
    const auto found = std::ranges::find_if(
        candidates, [&](const Format* format) { return format->recognises && format->recognises(bytes); });
    return found == candidates.end() ? nullptr : *found;
}

QString namesOfFormats()
{
    QStringList names;
    for (const Format& format : formats())
        names.append(format.name);
    return names.join(", ");
}

} // namespace

const Format* formatForInput(const QString& path, const QByteArray& bytes)
{
    Candidates named = formatsByExtension(path);
    Candidates others;
    for (const Format& format : formats()) {
        if (std::ranges::find(named, &format) == named.end())
            others.push_back(&format);
    }
    if (const Format* format = firstThatRecognises(named, bytes))
        return format;
    // A damaged file may pass for a bare grid or for source code, where its own reader would say what is wrong.
    if (!named.empty() && named[0]->trustsExtension)
        return named[0];
    if (const Format* format = firstThatRecognises(others, bytes))
        return format;
    return named.empty() ? nullptr : named[0];
}

Result<Reading> openMap(const QString& path, const Binding& options)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    return readMap({*bytes, QFileInfo(path).absoluteFilePath(), options});
}

Result<Reading> readMap(const ReadRequest& request)
{
    if (request.bytes.size() > kMaxFileBytes)
        return Error{.message = QObject::tr("the file is over the limit of %1 MiB").arg(kMaxFileBytes >> 20)};
    const Candidates named = formatsByExtension(request.path);
    const bool isTried = !named.empty() && named[0]->isWorthReading && named[0]->isWorthReading(request.bytes);
    const Format* format = isTried ? named[0] : formatForInput(request.path, request.bytes);
    if (!format || !format->read) {
        return Error{.line = 1,
                     .message = QObject::tr("this is not a map in any of these formats: %1").arg(namesOfFormats())};
    }
    auto loaded = format->read(request);
    if (isTried && !loaded && loaded.error().code != "too-large") {
        if (const Format* other = formatForInput(request.path, request.bytes); other->read != format->read)
            loaded = (format = other)->read(request);
    }
    if (!loaded)
        return loaded;
    Level& level = loaded->level;
    level.origin = Origin{.format = level.origin->format.empty() ? format->name.toStdString() : level.origin->format,
                          .path = request.path.toStdString(),
                          .bytes = request.bytes.toStdString(),
                          .map = level.origin->map};
    if (!request.options.game.isEmpty())
        level.game = request.options.game.toStdString();
    return loaded;
}

Result<const Format*> formatForOutput(const QString& path, const Level& level)
{
    const Candidates named = formatsByExtension(path);
    if (named.size() == 1)
        return named[0];
    const Format* own = findFormat(QString::fromStdString(level.origin->format));
    if (own && QFileInfo(path) == QFileInfo(QString::fromStdString(level.origin->path)))
        return own;
    if (named.empty()) {
        const auto existing = readFile(path);
        if (const Format* format = existing ? formatForInput(path, *existing) : nullptr)
            return format;
        return Error{.message = QObject::tr("the extension names no format; use a known one, or choose from: %1")
                                    .arg(namesOfFormats())};
    }
    if (const auto existing = readFile(path)) {
        if (const Format* format = firstThatRecognises(named, *existing))
            return format;
    }
    for (const Format* liked : {own, findFormat(QString::fromStdString(level.game)), findFormat("c-header")}) {
        if (std::ranges::find(named, liked) != named.end())
            return liked;
    }
    return named[0];
}

Result<Written> planWrite(const Level& level, const Format& format, const QString& path, TextureLibrary& textures,
                          const WriteOptions& options)
{
    WriteRequest request{level, QFileInfo(path).absoluteFilePath(), std::nullopt, textures, options};
    if (QFileInfo::exists(path)) {
        const auto existing = readFile(path);
        if (!existing)
            return existing.error();
        request.existing = *existing;
    }
    auto written = format.write(request);
    if (!written)
        return written;
    written->map.path = request.path;
    if (written->map.bytes.size() > kMaxFileBytes) {
        return Error{.message = QObject::tr("the file would be over the limit of %1 MiB, and would not open again")
                                    .arg(kMaxFileBytes >> 20)};
    }
    return written;
}

std::optional<Error> commitWrite(const Written& written)
{
    std::vector<OutputFile> files = written.companions;
    QStringList newFolders;
    // Only for a map that has a folder to go to: a mistyped one is not made.
    if (QFileInfo(written.map.path).dir().exists()) {
        for (const OutputFile& file : files) {
            if (const QDir folder = QFileInfo(file.path).absoluteDir(); !folder.exists() && folder.mkpath("."))
                newFolders.append(folder.path());
        }
    }
    files.push_back(written.map);
    auto failure = writeFiles(files);
    for (const QString& folder : failure ? newFolders : QStringList())
        QDir().rmdir(folder);
    return failure;
}

} // namespace raywright
