#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

namespace raywright {

/// CTest runs this at several values of QT_SCALE_FACTOR.
class ScalingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickLandsOnTheCellThatIsDrawn()
    {
        constexpr int side = 9;
        Studio studio;
        QCOMPARE(studio.window.devicePixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        // Each cell has a colour that says which it is.
        Level level{.player = Pose{{-50, -50}, 180}, .grid = Grid({side, side})};
        forEachCell(level.grid.area(), [&](Cell cell) {
            level.grid.set(cell, addTile(level, {.kind = TileKind::Wall,
                                                 .texture = Surface::ofColour(0xff0000 | cell.x << 8 | cell.y)}));
        });
        const Document& document = studio.shell.workspace.add(level);
        MapView& map = studio.shell.map;
        map.setShowsGrid(false);
        QCoreApplication::processEvents();

        for (const double zoom : {0.37, 1.0, 1.21}) {
            map.setZoom(zoom);
            map.panBy({3.3, -1.7});
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(&map, &leave);
            const QImage drawn = map.grab().toImage();
            // Every device pixel along the diagonal, and so both sides of each border.
            const QRect cells = map.viewport().toPixels(level.grid.area()).toRect().adjusted(3, 3, -3, -3);
            for (QPoint pixel = cells.topLeft(); cells.contains(pixel); pixel += QPoint(1, 1)) {
                const QPointF position = QPointF(pixel) / map.devicePixelRatio();
                for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                    QMouseEvent event(type, position, map.mapToGlobal(position), Qt::LeftButton, Qt::LeftButton,
                                      Qt::AltModifier);
                    QApplication::sendEvent(&map, &event);
                }
                QCOMPARE(level.tile(document.ink().tiles.front()).texture.colour, drawn.pixel(pixel) & RGB_MASK);
            }
        }
    }
};

RAYWRIGHT_TEST(ScalingTest)

} // namespace raywright

#include "scaling_test.moc"
