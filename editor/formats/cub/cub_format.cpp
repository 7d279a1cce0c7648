#include "editor/formats/cub/cub_images.h"
#include "editor/formats/cub/cub_lines.h"
#include "editor/formats/cub/cub_problems.h"
#include "editor/formats/cub/cub_reader.h"
#include "editor/formats/cub/cub_writer.h"
#include "editor/formats/cub/parser_tests/cub_suite.h"
#include "editor/formats/format.h"

#include <QRegularExpression>

#include <algorithm>

namespace raywright {
namespace {

template <CubFamily family>
Format formatOfFamily(const QString& name, const QString& title)
{
    return {
        .name = name,
        .title = title,
        .extensions = {name},
        .recognises =
            [](const QByteArray& bytes) {
                static const QRegularExpression key(family == CubFamily::Ray ? R"(^[ \t]*T_[NSWE][ \t]+\S)"
                                                                             : R"(^[ \t]*(NO|SO|WE|EA)[ \t]+\S*[./])",
                                                    QRegularExpression::MultilineOption);
                return key.match(headOf(bytes)).hasMatch();
            },
        .read =
            [](const ReadRequest& request) {
                const auto document = readCubDocument(request.bytes, family);
                return document ? levelOfCub(*document, request) : document.error();
            },
        .write = [](const WriteRequest& request) { return writeCub(request, family); },
        .trustsExtension = true,
        .locator = [](const ReadRequest& request) -> CellLocator {
            auto document = readCubDocument(request.bytes, family);
            if (!document)
                return {};
            return [document = std::move(*document)](Cell cell) { return document.placeOf(cell); };
        },
        .check =
            [](const ReadRequest& request) {
                const auto document = readCubDocument(request.bytes, family);
                if (!document)
                    return Diagnostics{document.error()};
                Diagnostics problems = cubProblems(*document, request);
                if (family == CubFamily::Cub)
                    std::ranges::move(cubImageProblems(*document, request), std::back_inserter(problems));
                return problems;
            },
        .header = family == CubFamily::Cub ? cubHeaderLines : nullptr,
        .fix = family == CubFamily::Cub ? cubTextFix : nullptr,
        .fateOfImages = family == CubFamily::Cub ? fateOfCubImages : nullptr,
        .parserTests = family == CubFamily::Cub ? cubParserSuite : nullptr,
        .games =
            family == CubFamily::Ray ? QStringList{"sysprog21"} : QStringList{"cub3d", "cub3d-2020", "cub3d-bonus"},
        .adjustedRules =
            [](GameRules rules, const Level&) {
                rules.packedSide = 0;
                return rules;
            },
        .choosesImageType = family == CubFamily::Cub,
        .hasSymbols = true,
        .holdsFrames = family == CubFamily::Cub,
        .holdsSky = family == CubFamily::Cub,
    };
}

} // namespace

/// cub3D's maps, in all three dialects.
Format cubFormat()
{
    return formatOfFamily<CubFamily::Cub>("cub", QObject::tr("cub3D map"));
}

/// sysprog21/raycaster's.
Format rayFormat()
{
    return formatOfFamily<CubFamily::Ray>("ray", QObject::tr("sysprog21 map"));
}

} // namespace raywright
