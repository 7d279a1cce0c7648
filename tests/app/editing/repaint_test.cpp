#include "editor/checks/live_checks.h"
#include "editor/tools/tool_driver.h"
#include "engine/generate/dice.h"
#include "engine/level/new_level.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QBackingStore>
#include <QSignalSpy>

namespace raywright {

/// CTest runs this at a fractional QT_SCALE_FACTOR too.
class RepaintTest : public QObject {
    Q_OBJECT

    /// A large hall with pillars, doors, sprites and layers round the player.
    static Level hall()
    {
        Level level = newLevel({150, 150});
        level.player = Pose{{60.4, 63.6}, 10};
        Dice dice(1);
        for (const char* role : {"floors", "data"}) {
            Layer layer{.name = role, .role = role, .cells = Grid(level.grid.size())};
            ensureValue(layer, {.value = std::int64_t{1}, .surface = Surface::ofBuiltin("grass")});
            level.layers.push_back(layer);
        }
        forEachCell({54, 56, 72, 72}, [&](Cell cell) {
            if (dice.chance(12) && cell.x != 60)
                level.grid.set(cell, *firstTileOfKind(level, dice.chance(70) ? TileKind::Wall : TileKind::Door));
            else if (dice.chance(8))
                level.sprites.edit().push_back({"barrel", cornerOf(cell) + Vec2{0.9, 0.2}});
            level.layers[dice.below(2)].cells.set(cell, TileIndex(dice.chance(30)));
        });
        return level;
    }

    /// With steps, fences, storeys and lamps.
    static Level yard()
    {
        Level level = hall();
        level.sky = Surface::ofBuiltin("day");
        level.ceiling = {};
        level.ambient = 0.3;
        level.spriteTypes.edit().front().light = Light{0xffa850, 4};
        const TileIndex fence = addTile(level, {.kind = TileKind::Wall,
                                                .texture = Surface::ofBuiltin("fence"),
                                                .shape = WallShape::Thin,
                                                .isTransparent = true});
        level.grid.fill({56, 59, 66, 60}, fence);
        level.grid.fill({65, 59, 66, 68}, fence);
        level = withStoreyPainted(level, 1, CellSet(Area{57, 57, 60, 61}), std::array{fence});
        return withHeights(level, Plane::Floor, CellSet(Area{62, 58, 68, 66}),
                           [](Cell cell) { return cell.x % 3 * 0.25; });
    }

    /// As they are on the screen; a grab would paint them afresh.
    static QList<QImage> viewsOf(Studio& studio)
    {
        std::ignore = studio.frame();
        QCoreApplication::sendPostedEvents();
        const auto& screen = static_cast<const QImage&>(*studio.window.backingStore()->paintDevice());
        const double ratio = studio.window.devicePixelRatio();
        QList<QImage> views;
        for (const QWidget* view : std::array<QWidget*, 2>{&studio.shell.map, &studio.preview()})
            views << screen.copy({view->mapTo(&studio.window, QPoint()) * ratio, view->size() * ratio});
        return views;
    }

    /// With nothing kept from before.
    static QList<QImage> freshViewsOf(Studio& studio)
    {
        QSignalSpy frames(&studio.preview(), &FrameView::frameShown);
        Q_EMIT studio.shell.workspace.textures().changed();
        if (!frames.wait())
            return {};
        studio.window.update();
        return viewsOf(studio);
    }

    static void prepare(Studio& studio, const Level& level = hall())
    {
        studio.shell.workspace.add(level);
        studio.shell.actions["problem-marks"]->trigger(); // Off, as they arrive at no fixed time.
        studio.shell.map.setZoom(0.6);
        studio.shell.map.centreOn({63, 64});
    }

private Q_SLOTS:
    void partialRepaintsLeaveWhatAFullOneDoes_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<int>("layer");
        QTest::addColumn<double>("zoom");
        QTest::newRow("walls") << "brush" << 0 << 0.6;
        QTest::newRow("floors") << "brush" << 1 << 0.9;
        QTest::newRow("labels") << "brush" << -1 << 0.6;
        QTest::newRow("erasing") << "eraser" << 0 << 0.6;
        QTest::newRow("sprites") << "sprite" << 0 << 0.6;
        QTest::newRow("far out") << "brush" << 0 << 0.05;
        QTest::newRow("yard: walls") << "brush" << 0 << 0.9;
        QTest::newRow("yard: heights") << "brush" << -1 << 0.6;
        QTest::newRow("yard: lamps") << "sprite" << 0 << 0.6;
    }

    void partialRepaintsLeaveWhatAFullOneDoes()
    {
        QFETCH(QString, tool);
        QFETCH(int, layer);
        QFETCH(double, zoom);
        Studio studio;
        prepare(studio, QByteArray(QTest::currentDataTag()).startsWith("yard") ? yard() : hall());
        studio.shell.map.setZoom(zoom);
        Document& document = studio.shell.document();
        document.chooseLayer(layer < 0 ? document.layers().listed.back() : document.layers().listed.at(layer));
        studio.shell.tools.setTool(*findTool(tool));
        const Level before = document.level();
        // Hovering, then a stroke from behind the camera across its view, then hovering again.
        const std::vector<Vec2> path{{55.5, 60.5}, {57.5, 58.5}, {58.5, 60.5}, {63.5, 60.5}, {64.5, 63.5},
                                     {63.5, 64.5}, {63.5, 66.5}, {58.5, 67.5}, {62.5, 64.5}};
        std::ignore = viewsOf(studio);
        for (std::size_t step = 0; step < path.size(); ++step) {
            studio.moveTo(path[step]);
            if (step == 1)
                studio.press(path[step]);
            if (step == path.size() - 2)
                studio.release(path[step]);
            const QList<QImage> partial = viewsOf(studio);
            const QList<QImage> fresh = freshViewsOf(studio);
            QVERIFY2(partial[0] == fresh.value(0), qPrintable(QString("The map, step %1").arg(step)));
            QVERIFY2(partial[1] == fresh.value(1), qPrintable(QString("The preview, step %1").arg(step)));
        }
        QVERIFY(document.level() != before);
    }

    void theMapShowsLightUnlessItIsSwitchedOff()
    {
        Studio studio;
        prepare(studio, yard());
        const QImage lit = viewsOf(studio)[0];
        studio.shell.actions["map-light"]->trigger();
        QVERIFY(viewsOf(studio)[0] != lit);
    }

    void aMoveOutOfSightPaintsAFewCellsAndNoFrame()
    {
        struct PaintedPixels : QObject {
            qint64 count = 0;

            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                if (event->type() == QEvent::Paint) {
                    for (const QRect& part : static_cast<QPaintEvent*>(event)->region())
                        count += qint64{part.width()} * part.height();
                }
                return false;
            }
        } painted;
        Studio studio;
        prepare(studio);
        studio.press({56.5, 60.5});
        studio.moveTo({56.5, 61.5});
        QTRY_VERIFY(studio.window.findChild<LiveChecks*>()->hasReport());
        std::ignore = viewsOf(studio);
        studio.shell.map.installEventFilter(&painted);
        studio.preview().installEventFilter(&painted);
        const Level before = studio.shell.level();
        studio.moveTo({56.5, 63.5});
        std::ignore = viewsOf(studio);
        QVERIFY(studio.shell.level() != before);
        QVERIFY(!studio.preview().frame().milliseconds);
        QVERIFY2(painted.count > 0 && painted.count < 100 * 100, QByteArray::number(painted.count));
        studio.release({56.5, 63.5});
    }
};

RAYWRIGHT_TEST(RepaintTest)

} // namespace raywright

#include "repaint_test.moc"
