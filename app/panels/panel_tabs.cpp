#include "app/panels/panel_tabs.h"

#include "app/widgets/controls.h"
#include "app/widgets/small_screens.h"

#include <QTabBar>

namespace raywright {

SidePanels::SidePanels()
{
    tabBar()->setAccessibleName(tr("Panels"));
    // The tabs are never cut off or scrolled: the palette gives way instead.
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideNone);
    tabBar()->setStyleSheet("QTabBar::tab { padding: 5px 5px; }");
}

Drawer::Drawer()
{
    tabBar()->setAccessibleName(tr("Instruments and output"));
    QToolButton* button = toolButton("close", tr("Shut this panel"));
    button->setIconSize({14, 14});
    setCornerWidget(button);
    connect(button, &QToolButton::clicked, this, &Drawer::shut);
    connect(this, &QTabWidget::currentChanged, this, &Drawer::showingChanged);
    hide();
}

void Drawer::addPage(QWidget* page, const QString& title)
{
    addTab(scrolling(page), title);
}

void Drawer::open(QWidget* page)
{
    for (int index = 0; index < count(); ++index) {
        if (widget(index)->isAncestorOf(page))
            setCurrentIndex(index);
    }
    show();
    Q_EMIT showingChanged();
}

void Drawer::toggle(QWidget* page)
{
    isShowing(page) ? shut() : open(page);
}

void Drawer::shut()
{
    hide();
    Q_EMIT showingChanged();
}

} // namespace raywright
