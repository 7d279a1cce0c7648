#include "editor/formats/cub/parser_tests/cub_suite.h"

#include "editor/formats/cub/cub_game.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/cub_problems.h"
#include "editor/formats/cub/parser_tests/case_list.h"
#include "editor/formats/cub/parser_tests/suite_images.h"
#include "editor/formats/cub/symbol_census.h"

#include <QFileInfo>

namespace raywright {
namespace {

QString imageExtensionOf(const CubDocument& document)
{
    const CubElement* north = document.find("NO");
    const QString extension = north ? QFileInfo(stringOf(firstPathOf(*north))).suffix().toLower() : QString();
    return extension == "png" || extension == "xpm42" ? extension : "xpm";
}

void takeGrid(CaseList& list, const CubDocument& document)
{
    // Most cases hold a copy of the grid.
    constexpr std::int64_t kMostCells = 250 * 250;
    if (const auto player = playerSymbolOf(document, censusOf(document, CubFamily::Cub), list.suite.binding))
        list.player = document.symbols[*player];
    list.base = plainDraftOf(document);
    const bool isTooLarge = std::int64_t{document.grid.width()} * document.grid.height() > kMostCells;
    if (!isTooLarge && document.holds('0') && document.holds(list.player))
        return;
    list.base.rows = roomRows({7, 5}, list.player);
    list.suite.notes.push_back(
        {.severity = Severity::Note,
         .message = isTooLarge
                        ? QObject::tr("the map is very large, so the tests use a small room in its place")
                        : QObject::tr("the map has no 0 to change, so the tests use a small room in its place")});
}

} // namespace

Result<ParserSuite> cubParserSuite(const ReadRequest& request, const SuiteFolders& folders)
{
    const auto document = readCubDocument(request.bytes, CubFamily::Cub);
    if (!document)
        return document.error();
    // Each case holds a copy.
    constexpr int kMostHeaderLines = 500;
    constexpr int kMostHeaderBytes = 100'000;
    if (!document->rowLines.empty()
        && (document->rowLines[0] > kMostHeaderLines
            || document->row(0).data() - document->text.utf8.data() > kMostHeaderBytes))
        return Error{.message = QObject::tr("tests are made from a map with up to %1 lines or 100 KB above its rows")
                                    .arg(kMostHeaderLines)};
    Binding binding = request.known;
    CubDocument filled = *document;
    binding.game = QString::fromStdString(settleCubGame(filled, request, binding, true).name);
    if (!binding.game.startsWith("cub3d"))
        binding.game = QString::fromStdString(document->game());
    for (Diagnostic problem : cubProblemsUnder(*document, binding)) {
        if (problem.severity != Severity::Error)
            continue;
        problem.message =
            QObject::tr("the tests are made from a map with no errors, and this one has one: %1").arg(problem.message);
        return problem;
    }

    const ImageFinder finder(*document, request.path, request.files);
    CaseList list{.suite = {.folders = folders, .binding = binding}, .imageExtension = imageExtensionOf(*document)};
    if (folders.game.isEmpty())
        list.suite.folders.game = finder.runFolder();
    takeGrid(list, filled);
    if (const auto error = placeImages(list, *document, finder))
        return *error;

    list.add(
        {.name = "valid/your-map.cub",
         .about = QObject::tr("Your own map, without any tabs, CRLF, open corners, empty rows or spaces for floor."),
         .isValid = true},
        list.base.bytes());
    addHeaderCases(list);
    addGridCases(list);
    addFileCases(list);
    return std::move(list.suite);
}

} // namespace raywright
