#include "app/views/document_tabs.h"

#include "app/widgets/controls.h"

#include <QDir>
#include <QMouseEvent>

namespace raywright {

DocumentTabs::DocumentTabs(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName(tr("Open levels"));
    setExpanding(false);
    setMovable(true);
    setDrawBase(false);
    setElideMode(Qt::ElideNone);
    connect(&workspace, &Workspace::documentsChanged, this, &DocumentTabs::showDocuments);
    connect(&workspace, &Workspace::currentChanged, this, &DocumentTabs::showDocuments);
    connect(this, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (index >= 0)
            m_workspace.setCurrent(m_workspace.at(index));
    });
}

void DocumentTabs::showDocuments()
{
    const QSignalBlocker quiet(this);
    while (count() > m_workspace.count())
        removeTab(count() - 1);
    while (count() < m_workspace.count()) {
        QToolButton* button = toolButton("close", tr("Close this level"));
        button->setIconSize({12, 12});
        button->setFixedSize(18, 18);
        setTabButton(addTab({}), RightSide, button);
        connect(button, &QToolButton::clicked, this,
                [this, button] { Q_EMIT closeWanted(m_workspace.at(tabAt(button->geometry().center()))); });
    }
    for (int index = 0; index < count(); ++index) {
        const Document& document = m_workspace.at(index);
        QString title = document.fileName();
        for (int other = 0; other < count() && !document.folder().isEmpty(); ++other) {
            if (other != index && m_workspace.at(other).fileName() == document.fileName())
                title = QDir::toNativeSeparators(QDir(document.folder()).dirName() + '/' + document.fileName());
        }
        setTabText(index, withoutMnemonics(title) + (document.isModified() ? "*" : ""));
        setTabToolTip(index, plainToolTip(document.file().path));
    }
    setCurrentIndex(m_workspace.indexOf(m_workspace.current()));
    // A hidden bar does not tell its layout that it has grown.
    updateGeometry();
}

void DocumentTabs::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int index = tabAt(event->position().toPoint()); event->button() == Qt::MiddleButton && index >= 0)
        Q_EMIT closeWanted(m_workspace.at(index));
    else
        QTabBar::mouseReleaseEvent(event);
}

} // namespace raywright
