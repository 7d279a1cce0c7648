#include "app/preview/preview_pane.h"
#include "app/shell.h"
#include "app/views/map_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/message_bar.h"

#include <QInputDialog>
#include <QLineEdit>

namespace raywright {
namespace {

void addBookmark(const Shell& shell)
{
    const Viewpoint camera = shell.document().camera();
    const QString suggestion = QObject::tr("View %1").arg(shell.level().bookmarks.size() + 1);
    const QString name = QInputDialog::getText(&shell.window, QObject::tr("Bookmark This View"),
                                               QObject::tr("Name of the view"), QLineEdit::Normal, suggestion)
                             .trimmed();
    if (name.isEmpty())
        return;
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    const Pose pose{{rounded(camera.pose.position.x), rounded(camera.pose.position.y)}, rounded(camera.pose.angle)};
    shell.document().edit(QObject::tr("Add Bookmark"), [&](Level level) {
        level.bookmarks.push_back({name.toStdString(), {pose, rounded(camera.pitch), rounded(camera.eye)}});
        return level;
    });
}

void fillBookmarkMenu(QMenu& menu, Shell& shell)
{
    menu.addAction(shell.actions["add-bookmark"]);
    if (shell.level().bookmarks.empty())
        return;
    QMenu* removal = menu.addMenu(icon("remove"), QObject::tr("Remove"));
    menu.addSeparator();
    for (const Bookmark& bookmark : shell.level().bookmarks) {
        const QString name = withoutMnemonics(QString::fromStdString(bookmark.name));
        menu.addAction(name, &menu, [&shell, bookmark] {
            shell.document().setCamera(bookmark.viewpoint);
            shell.map.reveal(bookmark.viewpoint.pose.position);
        });
        removal->addAction(name, &menu, [&shell, bookmark] {
            shell.document().edit(QObject::tr("Remove Bookmark"), [&](Level level) {
                std::erase(level.bookmarks, bookmark);
                return level;
            });
        });
    }
}

void addPauseAction(Shell& shell)
{
    Animator& animator = shell.preview.view().animator();
    shell.actions.addGroup(Menu::View, {{.id = "pause-animation",
                                         .text = QObject::tr("Pause Animation"),
                                         .icon = "pause",
                                         .keys = "Ctrl+P",
                                         .run = [&] { animator.setPaused(!animator.isPaused()); },
                                         .checked = [&] { return animator.isPaused(); }}});
    QAction* pause = shell.actions["pause-animation"];
    const auto offer = [pause, &animator] { pause->setVisible(animator.hasMovement()); };
    QObject::connect(&animator, &Animator::movementChanged, pause, offer);
    offer();
}

} // namespace

void addPreviewActions(Shell& shell)
{
    PreviewPane& pane = shell.preview;
    WalkControl& walking = pane.view().walking();
    shell.actions.addGroup(Menu::View, {});
    shell.actions.addSubmenu(
        Menu::View, QObject::tr("&Camera"),
        {
            {.id = "camera-home",
             .text = QObject::tr("Return to the Player"),
             .icon = "home",
             .keys = "Home",
             .run =
                 [&] {
                     shell.document().setCamera(std::nullopt);
                     shell.map.reveal(shell.document().camera().pose.position);
                 }},
            {.id = "camera-pose",
             .text = QObject::tr("Type a Pose"),
             .keys = "Ctrl+L",
             .run = [&] { pane.editPose(); }},
            {.id = "fly",
             .text = QObject::tr("Fly Through Walls"),
             .icon = "fly",
             .keys = "N",
             .run =
                 [&] { walking.setCollision(walking.collision() == Collision::On ? Collision::Off : Collision::On); },
             .checked = [&] { return walking.collision() == Collision::Off; }},
            {.id = "switch-view",
             .text = QObject::tr("Keyboard to the Other View"),
             .keys = "F6",
             .run =
                 [&] {
                     QWidget& other = pane.view().hasFocus() ? static_cast<QWidget&>(shell.map) : pane.view();
                     other.activateWindow();
                     other.setFocus();
                 }},
            {.id = "add-bookmark",
             .text = QObject::tr("Bookmark This View…"),
             .icon = "add",
             .keys = "Ctrl+B",
             .run = [&] { addBookmark(shell); }},
            {.id = "bookmarks",
             .text = QObject::tr("Bookmarks"),
             .icon = "bookmark",
             .fill = [&](QMenu& menu) { fillBookmarkMenu(menu, shell); }},
        });
    shell.actions.addGroup(Menu::View, {
                                           {.id = "preview-alone",
                                            .text = QObject::tr("Preview Fills the &Window"),
                                            .icon = "maximize",
                                            .keys = "F11",
                                            .run = [&] { pane.setAlone(!pane.isAlone()); },
                                            .checked = [&] { return pane.isAlone(); }},
                                           {.id = "preview-float",
                                            .text = QObject::tr("Preview in Its Own Win&dow"),
                                            .icon = "float",
                                            .keys = "Shift+F11",
                                            .run = [&] { pane.setFloating(!pane.isFloating(), shell.actions.all()); },
                                            .checked = [&] { return pane.isFloating(); }},
                                       });
    addPauseAction(shell);
    QObject::connect(&pane, &PreviewPane::placeChanged, &shell.actions, &ActionSet::refresh);
    QObject::connect(&pane, &PreviewPane::poseRefused, &shell.messages, [&](const QString& reason) {
        shell.messages.post({.key = "pose", .severity = Severity::Warning, .text = reason});
    });
    QObject::connect(&shell.workspace, &Workspace::cameraChanged, &shell.messages,
                     [&] { shell.messages.dismiss("pose"); });
    QObject::connect(&pane.view(), &PreviewView::escaped, &pane, [&] {
        pane.setAlone(false);
        shell.map.setFocus();
    });
}

} // namespace raywright
