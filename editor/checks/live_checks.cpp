#include "editor/checks/live_checks.h"

#include "editor/document/workspace.h"
#include "editor/formats/file_problems.h"

namespace raywright {
namespace {

CellSet cellsOfSeverity(const Findings& findings, Severity severity)
{
    std::vector<Cell> cells;
    for (const Finding& finding : findings) {
        if (finding.severity == severity)
            cells.insert(cells.end(), finding.cells.begin(), finding.cells.end());
    }
    return cellSetOf(cells);
}

} // namespace

LiveChecks::LiveChecks(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::currentChanged, this, &LiveChecks::forget);
    connect(&workspace, &Workspace::levelSettled, this, &LiveChecks::check);
    connect(&workspace.textures(), &TextureLibrary::changed, this, &LiveChecks::check);
    check();
}

void LiveChecks::mend(int finding)
{
    const Shared<Report> report = m_report;
    if (!m_isUpToDate || finding >= std::ssize(report->findings) || !report->findings[finding].mend)
        return;
    m_workspace.current().edit(report->findings[finding].mendTitle, report->findings[finding].mend);
}

void LiveChecks::forget()
{
    m_report = {};
    m_hasReport = false;
    check();
    Q_EMIT reported();
}

void LiveChecks::check()
{
    m_isUpToDate = false;
    Q_EMIT outdated();
    if (m_workspace.count() == 0)
        return m_job.cancel();
    const Level& level = m_workspace.current().settledLevel();
    m_job.start([this, level, textures = textureFindings(level, m_workspace.textures())](const std::stop_token& stop) {
        Report report{level, findingsOf(level, fileProblems(level), textures, stop)};
        report.errorCells = cellsOfSeverity(report.findings, Severity::Error);
        report.warningCells = cellsOfSeverity(report.findings, Severity::Warning).without(report.errorCells);
        return [this, report = Shared(std::move(report))] {
            m_report = report;
            m_hasReport = m_isUpToDate = true;
            Q_EMIT reported();
        };
    });
}

CellSet cellSetOf(std::span<const Cell> cells)
{
    std::vector<CellSet::Run> runs;
    runs.reserve(cells.size());
    for (const Cell cell : cells)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    return CellSet(std::move(runs));
}

} // namespace raywright
