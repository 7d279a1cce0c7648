#include "app/preview/preview_pane.h"

#include "app/widgets/controls.h"
#include "editor/preview/pose_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QToolBar>

namespace raywright {

PreviewPane::PreviewPane(Workspace& workspace, ToolDriver& tools)
    : m_workspace(workspace), m_content(new QWidget), m_bar(new QToolBar), m_pose(new QLineEdit),
      m_views(new QHBoxLayout), m_view(new PreviewView(workspace, tools))
{
    m_bar->setIconSize({18, 18});
    m_pose->setAccessibleName(tr("Camera pose"));
    m_pose->setToolTip(
        tr("The camera: x, y, angle, and optionally pitch and eye height. Type a pose and press Enter."));
    m_pose->setAlignment(Qt::AlignCenter);
    m_pose->setMinimumWidth(110);
    m_pose->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_views->setSpacing(2);
    m_views->addWidget(m_view, 1);

    QBoxLayout* content = tightColumn(m_content);
    content->addWidget(m_bar);
    content->addLayout(m_views, 1);
    tightColumn(this)->addWidget(m_content);
    m_content->setWindowTitle(tr("Preview"));
    m_content->installEventFilter(this);

    connect(&workspace, &Workspace::cameraChanged, this, &PreviewPane::showPose);
    connect(&workspace, &Workspace::levelChanged, this, &PreviewPane::showPose);
    connect(m_pose, &QLineEdit::returnPressed, this, &PreviewPane::takePose);
    connect(m_pose, &QLineEdit::editingFinished, this, &PreviewPane::showPose);
}

void PreviewPane::setControls(const QList<QAction*>& left, const QList<QAction*>& right)
{
    addToToolBar(*m_bar, left);
    m_bar->addWidget(m_pose);
    addToToolBar(*m_bar, right);
}

void PreviewPane::addBeside(QWidget* other)
{
    m_views->addWidget(other, 1);
}

void PreviewPane::addBelow(QWidget* strip)
{
    m_content->layout()->addWidget(strip);
}

void PreviewPane::editPose()
{
    m_pose->activateWindow();
    m_pose->setFocus();
    m_pose->selectAll();
}

void PreviewPane::showPose()
{
    const Viewpoint camera = m_workspace.current().camera();
    const auto rounded = [](double value, double parts) {
        return QString::number(std::round(value * parts) / parts + 0.0, 'g', 10);
    };
    QStringList numbers{rounded(camera.pose.position.x, 1000), rounded(camera.pose.position.y, 1000),
                        rounded(camera.pose.angle, 100)};
    if (camera.pitch != 0 || camera.eye != Viewpoint().eye)
        numbers << rounded(camera.pitch, 10) << rounded(camera.eye, 100);
    if (const QString text = numbers.join(", "); text != m_pose->text()) {
        m_pose->setText(text);
        m_pose->setCursorPosition(0);
    }
}

void PreviewPane::takePose()
{
    const Result<Viewpoint> camera = parseViewpoint(m_pose->text());
    if (!camera) {
        Q_EMIT poseRefused(camera.error().message);
        return;
    }
    m_workspace.current().setCamera(*camera);
    m_view->setFocus();
}

void PreviewPane::setAlone(bool isAlone)
{
    if (isAlone == m_isAlone)
        return;
    if (isAlone)
        setFloating(false);
    m_isAlone = isAlone;
    m_view->setFocus();
    Q_EMIT placeChanged();
}

void PreviewPane::setFloating(bool floats, const QList<QAction*>& shortcuts)
{
    if (floats == isFloating())
        return;
    const QRect place(m_content->mapToGlobal(QPoint()), m_content->size());
    if (floats) {
        m_isAlone = m_isAlone && m_fillsScreen;
        layout()->removeWidget(m_content);
        m_content->setParent(window(), Qt::Window);
        m_content->setGeometry(place);
        m_content->addActions(shortcuts);
    } else {
        m_content->setParent(this, Qt::Widget);
        layout()->addWidget(m_content);
    }
    setVisible(!floats);
    m_content->show();
    Q_EMIT placeChanged();
}

void PreviewPane::setFillsScreen(bool fills)
{
    if (std::exchange(m_fillsScreen, fills) == fills)
        return;
    m_bar->setVisible(!fills);
    if (fills) {
        m_floatedBeforeFullScreen = isFloating();
        setFloating(true);
        m_content->showFullScreen();
    } else {
        m_content->showNormal();
        setFloating(m_floatedBeforeFullScreen);
    }
    m_view->activateWindow();
    m_view->setFocus();
}

bool PreviewPane::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Close && event->spontaneous()) {
        event->ignore();
        QMetaObject::invokeMethod(
            this,
            [this] {
                m_view->stopPlaying();
                setFloating(false);
            },
            Qt::QueuedConnection);
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace raywright
