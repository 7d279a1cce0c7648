#include "app/panels/panel_tabs.h"
#include "app/panels/problems_panel.h"
#include "app/shell.h"
#include "app/views/analysis_overlay.h"
#include "app/views/map_view.h"
#include "app/views/problem_marks.h"
#include "app/views/status_bar.h"
#include "app/views/text_pane.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QSettings>

#include <memory>

namespace raywright {
namespace {

void goToProblem(const Shell& shell, const Finding& finding)
{
    constexpr double kLeastZoom = 0.25;
    shell.map.update();
    if (finding.cells.empty() && finding.line > 0 && shell.document().file().format->header)
        Q_EMIT shell.text.lineWanted({finding.line, finding.column});
    if (finding.cells.empty())
        return;
    const Cell cell = finding.cells.front();
    if (shell.map.zoom() < kLeastZoom) {
        shell.map.setZoom(2 * kLeastZoom);
        shell.map.centreOn(centreOf(cell));
    }
    shell.map.reveal(centreOf(cell));
    if (const auto pose = vantageOf(shell.level(), cell))
        shell.document().setCamera(Viewpoint{.pose = *pose});
}

void addProblemCounts(Shell& shell, LiveChecks& checks, ProblemsPanel& panel)
{
    QToolButton* counts = toolButton("check", QObject::tr("Show the problems"));
    counts->setObjectName("problem-counts");
    counts->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    counts->setIconSize({14, 14});
    shell.status.addIndicator(counts);
    const auto showWaiting = [counts] { counts->setText(QObject::tr("Checking…")); };
    QObject::connect(counts, &QToolButton::clicked, &panel, [&] { shell.panels.setCurrentWidget(&panel); });
    QObject::connect(&checks, &LiveChecks::postponed, counts, showWaiting);
    QObject::connect(&checks, &LiveChecks::reported, counts, [=, &checks] {
        if (!checks.hasReport())
            return showWaiting();
        const Findings& findings = checks.report().findings;
        counts->setIcon(findings.empty() ? icon("check", colours::kGood) : iconOf(findings.front().severity));
        const QString tally = findings.empty()
                                  ? QObject::tr("No problems")
                                  : tallyText(countOf(findings, Severity::Error), countOf(findings, Severity::Warning));
        const std::size_t ignored = checks.report().ignored.size();
        counts->setText(ignored == 0 ? tally : QObject::tr("%1, %2 ignored").arg(tally).arg(ignored));
        counts->setAccessibleDescription(counts->text());
    });
}

/// Whoever opens a broken map has most likely come to see why.
void showErrorsOnOpening(Shell& shell, LiveChecks& checks, ProblemsPanel& panel)
{
    const auto isFresh = std::make_shared<bool>();
    QObject::connect(&shell.workspace, &Workspace::added, &panel, [isFresh] { *isFresh = true; });
    QObject::connect(&checks, &LiveChecks::reported, &panel, [&, isFresh] {
        if (checks.hasReport() && std::exchange(*isFresh, false)
            && countOf(checks.report().findings, Severity::Error) > 0)
            shell.panels.setCurrentWidget(&panel);
    });
}

std::vector<Action> overlayActions(Shell& shell)
{
    using Kind = AnalysisOverlay::Kind;
    auto* overlay = new AnalysisOverlay(shell.workspace, &shell.window);
    shell.map.addOverlay([overlay](MapPainter& map) { overlay->draw(map); });
    QObject::connect(overlay, &AnalysisOverlay::changed, &shell.map, qOverload<>(&QWidget::update));
    const auto showing = [overlay](Action action, Kind kind) {
        action.run = [=] { overlay->setKind(overlay->kind() == kind ? Kind::Off : kind); };
        action.checked = [=] { return overlay->kind() == kind; };
        return action;
    };
    return {
        showing({.id = "overlay-reachable", .text = QObject::tr("What Is &Reachable"), .keys = "Alt+1"},
                Kind::Reachable),
        showing({.id = "overlay-distance", .text = QObject::tr("Walking &Distance"), .keys = "Alt+2"}, Kind::Distance),
        showing({.id = "overlay-visible", .text = QObject::tr("What the Camera &Sees"), .keys = "Alt+3"},
                Kind::Visible),
    };
}

} // namespace

void addChecks(Shell& shell)
{
    auto* checks = new LiveChecks(shell.workspace, &shell.window);
    auto* panel = new ProblemsPanel(*checks);
    shell.panels.insertTab(shell.panels.count() - 1, panel, QObject::tr("Problems"));
    addProblemCounts(shell, *checks, *panel);
    showErrorsOnOpening(shell, *checks, *panel);
    QObject::connect(panel, &ProblemsPanel::picked, &shell.map, [&shell](const Finding& finding) {
        goToProblem(shell, finding);
        shell.actions.refresh();
    });
    QObject::connect(panel, &ProblemsPanel::relisted, &shell.map, qOverload<>(&QWidget::update));
    QObject::connect(checks, &LiveChecks::reported, &shell.actions, &ActionSet::refresh);

    std::vector<Action> overlays = overlayActions(shell);
    const auto marks = std::make_shared<bool>(QSettings().value("view/problem-marks", true).toBool());
    shell.map.addOverlay([=, &shell](MapPainter& map) {
        // Once the level has been resized, the report's cells are no longer where they were.
        if (*marks && checks->report().level.grid.size() == shell.level().grid.size())
            drawProblemMarks(map, checks->report(), panel->chosen());
    });
    overlays.push_back({.id = "problem-marks",
                        .text = QObject::tr("&Problem Marks"),
                        .run =
                            [marks, &shell] {
                                QSettings().setValue("view/problem-marks", *marks = !*marks);
                                shell.map.update();
                            },
                        .checked = [marks] { return *marks; }});
    shell.actions.addSubmenu(Menu::View, QObject::tr("O&verlays"), overlays);

    const auto stepping = [=, &shell](Action action, int by) {
        action.run = [=, &shell] {
            shell.panels.setCurrentWidget(panel);
            panel->step(by);
        };
        action.enabled = [checks] { return !checks->report().findings.empty(); };
        return action;
    };
    shell.actions.addGroup(
        Menu::Level,
        {
            stepping({.id = "next-problem", .text = QObject::tr("&Next Problem"), .icon = "warning", .keys = "F8"}, 1),
            stepping({.id = "previous-problem", .text = QObject::tr("Pre&vious Problem"), .keys = "Shift+F8"}, -1),
            {.id = "mend",
             .text = QObject::tr("&Fix the Problem"),
             .icon = "mend",
             .keys = "Ctrl+.",
             .run = [=] { checks->mend(panel->nextToMend()); },
             .enabled = [panel] { return panel->nextToMend() >= 0; }},
        });
}

} // namespace raywright
