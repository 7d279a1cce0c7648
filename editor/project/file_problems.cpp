#include "editor/project/file_problems.h"

#include "editor/images/texture_library.h"
#include "editor/project/saving.h"
#include "editor/syntax/text.h"

namespace raywright {

Diagnostics fileProblems(const ReadRequest& request)
{
    const Format* format = formatForInput(request.path, request.bytes);
    return format && format->check ? format->check(request) : Diagnostics{};
}

Diagnostics fileProblems(const Level& level)
{
    const Format* format = findFormat(QString::fromStdString(level.origin->format));
    if (!format || !format->check)
        return {};
    const QString path = QString::fromStdString(level.origin->path);
    TextureLibrary textures;
    const auto written = format->write({level, path, borrowedBytes(level.origin->bytes), textures, {}});
    if (!written)
        return {written.error()};
    Diagnostics problems = format->check({written->map.bytes, path, readOptionsOf(level)});
    for (Diagnostic& problem : problems) {
        for (Cell& cell : problem.cells)
            cell = cell + written->firstCell;
    }
    return problems;
}

CellLocator locatorOf(const Level& level)
{
    const Format* format = findFormat(QString::fromStdString(level.origin->format));
    if (format && format->locator) {
        const Origin& origin = *level.origin;
        if (CellLocator locator = format->locator(
                {QByteArray::fromStdString(origin.bytes), QString::fromStdString(origin.path), readOptionsOf(level)}))
            return locator;
    }
    return [](Cell) { return TextPlace{}; };
}

} // namespace raywright
