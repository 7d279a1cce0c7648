#include "app/preview/preview_pane.h"
#include "app/shell.h"
#include "app/views/status_bar.h"

#include <QSettings>

namespace raywright {

void addPlayActions(Shell& shell)
{
    WalkView& view = shell.preview.view();
    const auto playsFullScreen = [] { return QSettings().value("play/full-screen").toBool(); };
    const auto playing = [&view](WalkView::PlayFrom from) {
        return [&view, from] { view.isPlaying() ? view.stopPlaying() : view.play(from); };
    };
    shell.actions.addGroup(Menu::Play,
                           {
                               {.id = "play",
                                .text = QObject::tr("&Play"),
                                .icon = "play",
                                .keys = "F5",
                                .run = playing(WalkView::PlayFrom::Start)},
                               {.id = "play-here",
                                .text = QObject::tr("Play from the &Camera"),
                                .icon = "play-here",
                                .keys = "Shift+F5",
                                .run = playing(WalkView::PlayFrom::Camera)},
                               {.id = "play-full-screen",
                                .text = QObject::tr("Play on the &Full Screen"),
                                .run = [=] { QSettings().setValue("play/full-screen", !playsFullScreen()); },
                                .checked = playsFullScreen},
                           });
    QObject::connect(&view, &WalkView::playingChanged, &shell.window, [&, playsFullScreen] {
        shell.preview.setFillsScreen(view.isPlaying() && playsFullScreen());
        if (!view.isPlaying())
            shell.status.announce(QObject::tr("Played %1").arg(view.playSummary()));
    });
}

} // namespace raywright
