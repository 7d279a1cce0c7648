#include "editor/formats/source/source_writer.h"

#include "editor/formats/source/new_source.h"
#include "editor/formats/source/rewrite.h"
#include "editor/formats/source/source_reader.h"
#include "editor/syntax/text.h"

#include <QFileInfo>

namespace raywright::source {
namespace {

Result<Written> writeSomewhere(const WriteRequest& request, Dialect dialect)
{
    if (!request.basis)
        return newSource(request, dialect);
    const auto source =
        readGameSource(request.basis->bytes, request.path, {request.basis->reading.binding.map}, request.files);
    if (!source)
        return source.error();
    return rewrittenSource(request, *source, request.basis->isOwn);
}

} // namespace

Result<Written> writeSource(const WriteRequest& request, Dialect dialect)
{
    if (request.level.grid.area().isEmpty())
        return Error{.message = QObject::tr("the level has no cells")};
    auto written = writeSomewhere(request, dialect);
    if (written && request.options.purpose == WritePurpose::Save && request.basis && request.basis->isOwn) {
        for (Diagnostic& note : written->notes)
            note.severity = std::max(note.severity, Severity::Warning);
    }
    return written;
}

} // namespace raywright::source
