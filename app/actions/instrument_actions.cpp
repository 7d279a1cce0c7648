#include "app/panels/frame_graph.h"
#include "app/panels/panel_tabs.h"
#include "app/panels/ray_inspector.h"
#include "app/preview/bug_finder.h"
#include "app/preview/compare_bar.h"
#include "app/preview/preview_pane.h"
#include "app/shell.h"
#include "app/views/map_view.h"

namespace raywright {
namespace {

/// The page and Compare's view of the user's game open together, whichever is asked for.
void addBugFinder(Shell& shell, CompareBar* compare)
{
    QWidget* page = &compare->bugFinder();
    Drawer* drawer = &shell.drawer;
    drawer->addPage(page, QObject::tr("Find a Bug"));
    QObject::connect(compare, &CompareBar::choiceChanged, page, [=] {
        if (compare->isFindingBug() != drawer->isShowing(page))
            drawer->toggle(page);
    });
    QObject::connect(drawer, &Drawer::showingChanged, page, [=] {
        if (drawer->isShowing(page))
            compare->findBug();
    });
    QObject::connect(compare, &CompareBar::choiceChanged, &shell.actions, &ActionSet::refresh);
}

} // namespace

void addInstruments(Shell& shell)
{
    PreviewView& view = shell.preview.view();
    auto* compare = new CompareBar(shell.workspace, shell.preview);

    auto* inspector = new RayInspector(shell.workspace);
    shell.drawer.addPage(inspector, QObject::tr("Ray Inspector"));
    shell.map.addOverlay([inspector](MapPainter& map) { inspector->drawOnMap(map); });
    view.addOverlay([inspector, &view](QPainter& painter) { inspector->drawOnFrame(painter, view.imageSize()); });
    QObject::connect(&view, &PreviewView::columnClicked, inspector, [inspector, &view](int column) {
        inspector->chooseAcross((column + 0.5) / std::max(view.imageSize().width, 1));
    });
    for (QWidget* marked : std::array<QWidget*, 2>{&shell.map, &view})
        QObject::connect(inspector, &RayInspector::rayChanged, marked, qOverload<>(&QWidget::update));

    auto* graph = new FrameGraph;
    shell.drawer.addPage(graph, QObject::tr("Frame Graph"));
    for (const FrameView* source : std::array<FrameView*, 2>{&view, &compare->otherView()})
        QObject::connect(source, &FrameView::frameShown, graph, &FrameGraph::record);

    addBugFinder(shell, compare);

    const auto opening = [&shell](Action action, QWidget* page) {
        action.run = [&shell, page] { shell.drawer.toggle(page); };
        action.checked = [&shell, page] { return shell.drawer.isShowing(page); };
        return action;
    };
    shell.actions.addGroup(
        Menu::View,
        {
            {.id = "compare",
             .text = QObject::tr("Com&pare Side by Side"),
             .icon = "compare",
             .keys = "F2",
             .run = [compare] { compare->setComparing(!compare->isComparing()); },
             .checked = [compare] { return compare->isComparing(); }},
            {.id = "find-bug",
             .text = QObject::tr("Find a &Bug in My Raycaster"),
             .keys = "Shift+F2",
             .run = [compare] { compare->isFindingBug() ? compare->setComparing(false) : compare->findBug(); },
             .checked = [compare] { return compare->isFindingBug(); }},
            opening({.id = "ray-inspector", .text = QObject::tr("Ra&y Inspector"), .icon = "ray", .keys = "F3"},
                    inspector),
            opening({.id = "frame-graph", .text = QObject::tr("Frame Grap&h"), .icon = "graph", .keys = "F4"}, graph),
        });
    QObject::connect(&shell.drawer, &Drawer::showingChanged, &shell.actions, &ActionSet::refresh);
}

} // namespace raywright
