#include "app/editor_entry.h"

#include "app/files/open_files.h"
#include "app/main_window.h"
#include "app/preview/walk_view.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "editor/document/game_edits.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>

namespace raywright {

int runEditor(const QStringList& files, const Binding& options)
{
    applyTheme(QSettings().value("view/light-theme").toBool() ? Theme::Light : Theme::Dark);
    MainWindow window;
    openAtStart(window.shell(), files, options);
    window.show();
    return QApplication::exec();
}

QString playInWindow(const Shot& shot, const QString& title)
{
    Level level = shot.level;
    level.game = shot.game.name;
    level.gameOverrides = overridesBetween(*findGame(level.game), shot.game);
    Workspace workspace;
    Document& document = workspace.add(level);

    WalkView view(workspace);
    view.setWindowTitle(title + " — Raywright");
    view.setWindowIcon(icon("raywright"));
    view.setResolution(FrameView::Resolution::Game);
    // A small picture is shown at a whole multiple of its size.
    const QSize size(shot.game.size.width, shot.game.size.height);
    view.resize(
        (size * std::max(1, 960 / std::max(size.width(), size.height()))).boundedTo(view.screen()->availableSize()));
    view.show();
    view.play(WalkView::PlayFrom::Start);
    document.setCamera(shot.camera);
    QObject::connect(&view, &WalkView::playingChanged, &view, &QWidget::close);
    QApplication::exec();
    return view.playSummary();
}

} // namespace raywright
