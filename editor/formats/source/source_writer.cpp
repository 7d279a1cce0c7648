#include "editor/formats/source/source_writer.h"

#include "editor/formats/source/new_source.h"
#include "editor/formats/source/rewrite.h"
#include "editor/formats/source/source_reader.h"
#include "editor/syntax/text.h"

#include <QFileInfo>

namespace raywright::source {
namespace {

/// What is left of a text without its numbers and strings.
QByteArray skeletonOf(const QByteArray& text)
{
    QByteArray skeleton;
    bool isQuoted = false;
    bool isNumber = false;
    for (const char c : text) {
        isQuoted = c != '\n' && isQuoted != (c == '"');
        isNumber = isDigit(c) || (isNumber && isNamePart(c));
        if (!isQuoted && !isNumber && c != '.' && c != '-' && c != ' ')
            skeleton += c;
    }
    return skeleton;
}

/// Whether we generated the file, and nothing has been typed into it but other numbers.
bool isAsGenerated(const WriteRequest& request, const GameSource& source)
{
    const QByteArray bytes = source.file.document.bytesOf(source.file.document.text);
    if (!saysThatWeGeneratedIt(bytes))
        return false;
    const auto again =
        newSource({levelOfSource(source).level, request.path, {}, request.textures, request.options}, source.dialect());
    return again && skeletonOf(again->map.bytes) == skeletonOf(bytes);
}

Result<Written> writeIntoOwn(const WriteRequest& request, const GameSource& source)
{
    Written written = rewrittenSource(request, source, true);
    // Only a new file can gain a sprite table, a player or another texture.
    const bool lacksAPlace = std::ranges::any_of(written.notes, [](const Diagnostic& note) {
        return isOneOf(note.code.toStdString(), "lost-player kept-player lost-sprites merged-sprites lost-textures "
                                                "lost-planes kept-images too-many-textures");
    });
    const bool emptiesTable = source.sprites && request.level.sprites->empty();
    if ((lacksAPlace || emptiesTable) && isAsGenerated(request, source))
        return newSource(request, source.dialect());
    return written;
}

/// Whether a file differs from the one that was opened by nothing but what saving it does.
bool isEarlierSave(const WriteRequest& request, const GameSource& opened, const MapChoice& choice)
{
    const auto present = readGameSource(*request.existing, request.path, choice);
    if (!present || present->dialect() != opened.dialect())
        return false;
    const Level level = levelOfSource(*present).level;
    return rewrittenSource({level, request.path, {}, request.textures, {}}, opened, true).map.bytes
           == *request.existing;
}

Result<Written> writeIntoOther(const WriteRequest& request, Dialect dialect)
{
    const Origin& origin = *request.level.origin;
    QString name = request.options.map;
    auto source = readGameSource(*request.existing, request.path, {name, MapChoice::Doubt::Refused});
    // One --map serves both files, and may have been meant for the other.
    if (!source && source.error().code == "no-such-map" && name == stringOf(origin.map))
        source = readGameSource(*request.existing, request.path, {name = QString(), MapChoice::Doubt::Refused});
    if (!source)
        return source.error();
    if (name.isEmpty() && source->file.names.size() > 1) {
        return Error{.message = QObject::tr("the file holds several maps; choose the one to replace with --map: %1")
                                    .arg(source->file.names.mid(0, 20).join(", ")),
                     .code = "several-maps"};
    }
    if (name.isEmpty() && source->dialect() != dialect) {
        return Error{.message = QObject::tr("the map in this file is in the format %1, not %2")
                                    .arg(nameOf(source->dialect()), nameOf(dialect))};
    }
    return rewrittenSource(request, *source, false);
}

/// The whole of the level's own file suits a path in its language; but an export to a header wants no program in it.
bool mayHoldACopy(const WriteRequest& request)
{
    const QString own = stringOf(request.level.origin->path);
    const auto isHeader = [](const QString& path) {
        return QFileInfo(path).suffix().startsWith('h', Qt::CaseInsensitive);
    };
    const Language language = languageOfPath(own).value_or(Language::C);
    return languageOfPath(request.path).value_or(language) == language
           && (request.options.purpose == WritePurpose::Save || !isHeader(request.path) || isHeader(own));
}

Result<Written> writeSomewhere(const WriteRequest& request, Dialect dialect)
{
    const Origin& origin = *request.level.origin;
    const bool isThere = request.existing && !headOf(*request.existing).trimmed().isEmpty();
    const bool isReplaced = !isThere || saysThatWeGeneratedIt(*request.existing);

    const bool isOtherMap = isThere && !request.options.map.isEmpty() && request.options.map != stringOf(origin.map);
    if (origin.format == nameOf(dialect) && mayHoldACopy(request) && !isOtherMap) {
        const MapChoice choice{stringOf(origin.map)};
        const bool isSameFile = QFileInfo(request.path) == QFileInfo(stringOf(origin.path));
        const auto opened = readGameSource(borrowedBytes(origin.bytes), request.path, choice);
        if (!opened)
            return opened.error();
        const bool isUnchanged = isThere && viewOf(*request.existing) == origin.bytes;
        const bool mayBeOwn = isSameFile || request.options.purpose == WritePurpose::Save;
        if ((isReplaced && !(isThere && isSameFile))
            || (mayBeOwn && (isUnchanged || isEarlierSave(request, *opened, choice))))
            return writeIntoOwn(request, *opened);
        if (isSameFile) {
            // The code round the map has been edited since, and those edits stay.
            const auto present = readGameSource(*request.existing, request.path, choice);
            return present ? writeIntoOwn(request, *present) : present.error();
        }
    }
    return isReplaced ? newSource(request, dialect) : writeIntoOther(request, dialect);
}

} // namespace

Result<Written> writeSource(const WriteRequest& request, Dialect dialect)
{
    if (request.level.grid.area().isEmpty())
        return Error{.message = QObject::tr("the level has no cells")};
    auto written = writeSomewhere(request, dialect);
    if (written && request.options.purpose == WritePurpose::Save && request.level.origin->format == nameOf(dialect)) {
        for (Diagnostic& note : written->notes)
            note.severity = std::max(note.severity, Severity::Warning);
    }
    return written;
}

} // namespace raywright::source
