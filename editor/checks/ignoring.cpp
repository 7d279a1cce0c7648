#include "editor/checks/ignoring.h"

#include <set>

namespace raywright {
namespace {

std::vector<Cell> cellsAtPlace(const Finding& finding, const Ignores::Place& place, const Isometry& frame)
{
    std::vector<Cell> cells;
    if (place.code != finding.code)
        return cells;
    const Isometry back = frame.inverse().then(place.frame);
    std::ranges::copy_if(finding.cells, std::back_inserter(cells),
                         [&](Cell cell) { return place.cells.contains(back(Area::between(cell, cell)).corner()); });
    return cells;
}

bool isAtPlace(const Finding& finding, const Ignores::Place& place, const Isometry& frame)
{
    return finding.cells.empty() ? place.code == finding.code && place.message == finding.message
                                 : !cellsAtPlace(finding, place, frame).empty();
}

/// The cells of the finding's patches that overlap no ignored place. Cells that share a corner are of one patch.
std::set<Cell> cellsStillShown(const Finding& finding, const Ignores& ignores, const Isometry& frame)
{
    std::set<Cell> shown(finding.cells.begin(), finding.cells.end());
    std::vector<Cell> edge;
    const auto hide = [&](Cell cell) {
        if (shown.erase(cell) > 0)
            edge.push_back(cell);
    };
    for (const Ignores::Place& place : ignores.places)
        std::ranges::for_each(cellsAtPlace(finding, place, frame), hide);
    while (!edge.empty() && !shown.empty()) {
        const Cell cell = edge.back();
        edge.pop_back();
        forEachCell(Area::between(cell, cell).grown(1), hide);
    }
    return shown;
}

} // namespace

void Ignores::ignorePlace(const Finding& finding, const Isometry& frame)
{
    std::vector<CellSet::Run> runs;
    runs.reserve(finding.cells.size());
    for (const Cell cell : finding.cells)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    Place place{finding.code, finding.cells.empty() ? finding.message : QString(), CellSet(std::move(runs)), frame};
    if (finding.severity != Severity::Error && std::ranges::find(places, place) == places.end())
        places.push_back(std::move(place));
}

void Ignores::ignoreKind(const Finding& finding)
{
    if (finding.severity != Severity::Error && !kinds.contains(finding.code))
        kinds << finding.code;
}

void Ignores::bringBack(const Finding& finding, const Isometry& frame)
{
    kinds.removeAll(finding.code);
    std::erase_if(places, [&](const Place& place) { return isAtPlace(finding, place, frame); });
}

SiftedFindings sifted(Findings findings, const Ignores& ignores, const Isometry& frame)
{
    SiftedFindings result;
    for (Finding& finding : findings) {
        const auto hides = [&](const Ignores::Place& place) { return isAtPlace(finding, place, frame); };
        const bool isOfKind = ignores.kinds.contains(finding.code);
        if (finding.severity == Severity::Error || (!isOfKind && std::ranges::none_of(ignores.places, hides))) {
            result.shown.push_back(std::move(finding));
            continue;
        }
        if (const auto shown = isOfKind ? std::set<Cell>() : cellsStillShown(finding, ignores, frame); !shown.empty()) {
            std::erase_if(result.shown.emplace_back(finding).cells, [&](Cell cell) { return !shown.contains(cell); });
            std::erase_if(finding.cells, [&](Cell cell) { return shown.contains(cell); });
        }
        result.ignored.push_back(std::move(finding));
    }
    return result;
}

} // namespace raywright
