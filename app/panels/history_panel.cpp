#include "app/panels/history_panel.h"

#include "app/widgets/icons.h"

#include <QUndoView>

namespace raywright {

QWidget* makeHistoryPanel(Workspace& workspace)
{
    auto* view = new QUndoView;
    view->setAccessibleName(QObject::tr("History"));
    view->setEmptyLabel(QObject::tr("As it was opened"));
    view->setCleanIcon(icon("save"));
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::TabFocus);
    view->setUniformItemSizes(true);
    QObject::connect(&workspace, &Workspace::currentChanged, view,
                     [view, &workspace] { view->setStack(&workspace.current().history()); });
    return view;
}

} // namespace raywright
