#include "tests/bench/bench_window.h"

#include "app/files/file_flow.h"
#include "app/files/open_files.h"
#include "app/preview/preview_pane.h"
#include "app/views/map_view.h"
#include "app/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>

#include <random>

namespace raywright {
namespace {

void waitForCurrentPixels(const Shell& shell)
{
    QCoreApplication::processEvents();
    const FrameView& view = shell.preview.view();
    while (view.frame().image.isNull() || view.frame().shot.level != shell.level())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents();
}

} // namespace

QByteArray randomLevelFile(int side)
{
    const QByteArray middle = QByteArray::number(side / 2) + ".5";
    QByteArray text = "format = 1\nfloor = 'builtin:flagstone'\nceiling = 'builtin:beams'\nplayer = { x = " + middle
                      + ", y = " + middle + ", angle = 0 }\ngrid = '''\n";
    std::mt19937 random(1);
    const Area inside = Area::of({}, {side, side}).grown(-1);
    forEachCell(inside.grown(1), [&](Cell cell) {
        const bool isClearing = std::abs(cell.x - side / 2) <= 3 && std::abs(cell.y - side / 2) <= 3;
        text += !inside.contains(cell) ? '1' : isClearing ? '.' : "1234............"[random() % 16];
        if (cell.x == side - 1)
            text += '\n';
    });
    return text + "'''\n";
}

BenchWindow::BenchWindow(int side)
{
    applyTheme(Theme::Dark);
    const QString path = m_folder.filePath("random.level");
    if (writeFile(path, randomLevelFile(side)) || !shell().files.open(path))
        qFatal("The level could not be made");
    m_window.setWindowState(Qt::WindowNoState);
    m_window.setGeometry(0, 0, 1920, 1080);
    m_window.show();
    catchUp();
    shell().map.setZoom(1);
    shell().map.centreOn(centreOf(middle()));
    catchUp();
}

void BenchWindow::mouse(QEvent::Type type, Cell cell)
{
    MapView& map = shell().map;
    const QPointF point = map.toWidget(centreOf(cell));
    QMouseEvent event(type, point, map.mapToGlobal(point), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(&map, &event);
}

void BenchWindow::catchUp()
{
    waitForCurrentPixels(shell());
}

void exitAtFirstFrame()
{
    applyTheme(Theme::Dark);
    MainWindow window;
    openAtStart(window.shell(), {}, {});
    window.show();
    waitForCurrentPixels(window.shell());
    std::_Exit(0);
}

} // namespace raywright
