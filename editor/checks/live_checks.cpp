#include "editor/checks/live_checks.h"

#include "editor/document/typing.h"
#include "editor/document/workspace.h"
#include "editor/project/file_problems.h"

namespace raywright {
namespace {

constexpr int kPauseMilliseconds = 300;

/// Whether a check takes long enough to get in the way of painting.
bool isLarge(const Level& level)
{
    return level.grid.width() * level.grid.height() > 512 * 512;
}

CellSet cellsOfSeverity(const Findings& findings, Severity severity)
{
    std::vector<CellSet::Run> runs;
    for (const Finding& finding : findings) {
        if (finding.severity != severity)
            continue;
        for (const Cell cell : finding.cells)
            runs.push_back({cell.y, cell.x, cell.x + 1});
    }
    return CellSet(std::move(runs));
}

} // namespace

LiveChecks::LiveChecks(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_ignores(workspace)
{
    connect(&workspace, &Workspace::currentChanged, this, &LiveChecks::forget);
    connect(&workspace, &Workspace::levelSettled, this, &LiveChecks::noteEdit);
    connect(&m_ignores, &IgnoreKeeper::reloaded, this, &LiveChecks::noteEdit);
    connect(&workspace.textures(), &TextureLibrary::changed, this, &LiveChecks::noteEdit);
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        if (!m_isUpToDate && isLarge(m_workspace.level()))
            postpone();
    });
    connect(&workspace, &Workspace::documentsChanged, this, [this] {
        if (!m_workspace.current().file().disk.isSameAs(m_disk))
            noteEdit();
    });
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LiveChecks::check);
    noteEdit();
}

void LiveChecks::mend(int finding)
{
    const Shared<Report> report = m_report;
    if (!m_isUpToDate || finding < 0 || finding >= std::ssize(report->findings))
        return;
    if (const Finding& own = report->findings[finding]; own.mend)
        m_workspace.current().edit(own.mendTitle, own.mend);
    else if (own.retyping)
        retype(m_workspace.current(), own.mendTitle, own.retyping);
}

Ignores LiveChecks::ignores() const
{
    return m_ignores.ignoresOf(m_workspace.current());
}

void LiveChecks::setIgnores(Ignores ignores)
{
    m_ignores.setIgnores(m_workspace.current(), std::move(ignores));
    noteEdit();
}

void LiveChecks::forget()
{
    m_report = {};
    m_hasReport = m_isUpToDate = false;
    Q_EMIT reported();
}

void LiveChecks::noteEdit()
{
    m_isUpToDate = false;
    m_disk = m_workspace.current().file().disk;
    isLarge(m_workspace.level()) ? postpone() : check();
}

void LiveChecks::postpone()
{
    m_job.cancel();
    m_pause.start(kPauseMilliseconds);
    Q_EMIT postponed();
}

void LiveChecks::check()
{
    m_pause.stop();
    if (m_workspace.count() == 0)
        return m_job.cancel();
    const Level& level = m_workspace.current().settledLevel();
    m_job.start([this, level, file = m_workspace.current().file(), ignored = ignores(),
                 textures = textureFindings(level, m_workspace.textures(), m_workspace.current().file().disk->text())](
                    const std::stop_token& stop) {
        SiftedFindings findings =
            sifted(findingsOf(level, *file.format, file.disk->binding, fileProblems(level, *file.disk), textures, stop),
                   ignored, *level.frame);
        Report report{level, std::move(findings.shown), std::move(findings.ignored)};
        report.errorCells = cellsOfSeverity(report.findings, Severity::Error);
        report.warningCells = cellsOfSeverity(report.findings, Severity::Warning).without(report.errorCells);
        return [this, report = Shared(std::move(report))] {
            m_report = report;
            m_hasReport = m_isUpToDate = true;
            Q_EMIT reported();
        };
    });
}

} // namespace raywright
