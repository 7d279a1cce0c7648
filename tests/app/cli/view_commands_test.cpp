#include "editor/files/file_io.h"
#include "tests/app/cli/program.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

namespace raywright {

class ViewCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome run(const QString& line) { return runProgram(m_folder.path(), line.split(' ')); }
    QImage image(const QString& name) { return QImage(m_folder.filePath(name)); }

private Q_SLOTS:
    void initTestCase()
    {
        writeFile(m_folder.filePath("room.level"), "format = 1\n"
                                                   "floor = '#00c000'\n"
                                                   "player = { x = 2.5, y = 1.5, angle = 0 }\n"
                                                   "sprites = [{ type = 'ball', x = 1.5, y = 2.5 }]\n"
                                                   "grid = ['11111', '1...2', '1...1', '1...1', '11111']\n"
                                                   "tiles.'.' = { kind = 'floor' }\n"
                                                   "tiles.1 = { kind = 'wall', texture = '#0000ff' }\n"
                                                   "tiles.2 = { kind = 'wall', texture = '#ff0000' }\n"
                                                   "sprite-types.ball = { texture = '#ff00ff' }\n");
        writeFile(m_folder.filePath("poses.csv"), "\xef\xbb\xbf"
                                                  "Angle;x;y;note\r\n0;2,5;1,5;on\r\n\r\n180 2.5 1.5 # back\r\n");
        writeFile(m_folder.filePath("slip.csv"), "1,1,0\n#N/A,1,0\n");
        writeFile(m_folder.filePath("mixed.csv"), "1,5;1.000;0");
        writeFile(m_folder.filePath("long.csv"), "x,y,angle\n1,1,1,000");
    }

    void timeChoosesTheFrameAndTheEyeMayBeHigh()
    {
        writeFile(m_folder.filePath("sky.level"), "format = 2\nsky = { frames = ['#ff0000', '#0000ff'], fps = 2 }\n"
                                                  "grid = ['111', '1.1', '111']\n");
        const QString command = "render sky.level --pose 1.5,1.5,0,0,20 --size 8x8 -o sky.png";
        QCOMPARE(run(command).exit, 0);
        QCOMPARE(image("sky.png").pixel(4, 2), 0xffff0000);
        QCOMPARE(run(command + " --time 0.75").exit, 0);
        QCOMPARE(image("sky.png").pixel(4, 2), 0xff0000ff);
        QCOMPARE(run(command + " --time soon").exit, 2);
        QCOMPARE(run("bench sky.level --size 8x8 --time 1").exit, 0);
        QVERIFY(run("info sky.level --json").out.contains(R"("features":["sky","frames"])"));
    }

    void compareReadsWhatCastPrints()
    {
        const QString view = " --pose 1.2,1.4,30 --size 200x120";
        writeFile(m_folder.filePath("same.csv"), run("cast room.level" + view).out);
        writeFile(m_folder.filePath("wide.csv"), run("cast room.level --fov 100" + view).out);
        const Outcome same = run("compare room.level same.csv" + view);
        QCOMPARE(same.out, "No difference.\n");
        QCOMPARE(same.exit, 0);
        const Outcome wide = run("compare room.level wide.csv" + view);
        QVERIFY2(wide.out.contains("--set fov=100\n"), wide.out);
        QCOMPARE(wide.exit, 1);
        QCOMPARE(run("compare room.level poses.csv").exit, 2);
    }

    void messagesSayWhatIsAllowed_data()
    {
        QTest::addColumn<QByteArray>("allowed");
        QTest::newRow("cast room.level --pose 1,2") << QByteArray("X,Y,ANGLE[,PITCH[,EYE]]");
        QTest::newRow("cast room.level --pose 1,1,0,90") << QByteArray("from -89 to 89");
        QTest::newRow("cast room.level --size 0x5") << QByteArray("from 1 to 8192");
        QTest::newRow("cast room.level --fov nan") << QByteArray("from 1 to 179");
        QTest::newRow("cast room.level --caster magic") << QByteArray("dda, march");
        QTest::newRow("cast room.level --set mirror=true") << QByteArray("fov, mirrored");
        QTest::newRow("cast room.level --set mirrored=1") << QByteArray("true or false");
        QTest::newRow("render room.level -o a.gif") << QByteArray(".png, .ppm, .bmp");
        QTest::newRow("render room.level -o a.png --view top") << QByteArray("first-person, map");
        QTest::newRow("render room.level -o a.png --turn 0") << QByteArray("from 1 to 36000");
        QTest::newRow("bench room.level --poses slip.csv") << QByteArray("slip.csv:2:1: error: \"#N/A,1,0\"");
        QTest::newRow("bench room.level --poses mixed.csv") << QByteArray("mixed.csv:1:1: error");
        QTest::newRow("bench room.level --poses long.csv") << QByteArray("more values than the title");
    }

    void messagesSayWhatIsAllowed()
    {
        QFETCH(QByteArray, allowed);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.exit, 2);
        QVERIFY2(outcome.err.contains(allowed), outcome.err);
    }

    void castPrintsEachColumn()
    {
        QCOMPARE(run("cast room.level --size 1x1 --fov 90 --pose 2,1.25,0").out,
                 "column,depth,cell_x,cell_y,face,u,height\n0,2,4,1,west,0.25,0.25\n");
        QVERIFY(run("cast room.level --pose 2,1.25,0 --set width=1,fov=90,texture-direction=backwards")
                    .out.endsWith("\n0,2,4,1,west,0.75,0.25\n"));
        QVERIFY(run("cast room.level --size 1x1 --pose 9,9,0").out.endsWith("\n0,,,,,,\n"));
    }

    void aPoseInAWallIsPointedOut()
    {
        QVERIFY(run("cast room.level --pose 4.5,1.5,0").err.contains("warning: --pose: 4.5,1.5 is inside a wall"));
        QVERIFY(run("cast room.level --pose 9,1,0").err.contains("x runs from 0 to 5"));
        QCOMPARE(run("cast room.level --pose 4,1.5,0").err, "");
    }

    void bothPutsThePlanBesideTheView()
    {
        QCOMPARE(run("render room.level --view both --size 200x200 -o both.png").exit, 0);
        const QImage both = image("both.png");
        QCOMPARE(both.size(), QSize(400, 200));
        QCOMPARE(both.pixel(300, 100), 0xffff0000);
        QCOMPARE(both.pixel(180, 60), 0xffff0000);
        QCOMPARE(both.pixel(45, 85), 0xffff00ff);
        const QRgb floor = both.pixel(100, 140);
        QVERIFY(qGreen(floor) > 4 * qRed(floor));
        QVERIFY(qRed(both.pixel(140, 62)) > qRed(floor) + 40); // In the fan.
    }

    void layersShowInTheViewAndThePlan()
    {
        writeFile(m_folder.filePath("layers.level"), "format = 2\n"
                                                     "floor = '#00c000'\n"
                                                     "player = { x = 1.1, y = 1.5, angle = 0 }\n"
                                                     "grid = ['11111', '1...1', '1...1', '1...1', '11111']\n"
                                                     "layers.floors.grid = ['', ' rrr', '', '  r']\n"
                                                     "layers.floors.values.r = '#c00000'\n"
                                                     "layers.ceilings.grid = ['', ' bbb']\n"
                                                     "layers.ceilings.values.b = '#0000c0'\n");
        QCOMPARE(run("render layers.level --view both --size 200x200 -o layers.png").exit, 0);
        const QImage both = image("layers.png");
        QCOMPARE(both.pixel(300, 150), 0xffc00000);
        QCOMPARE(both.pixel(300, 50), 0xff0000c0);
        QVERIFY(qRed(both.pixel(100, 140)) > 4 * qGreen(both.pixel(100, 140)));
        QVERIFY(qGreen(both.pixel(60, 140)) > 4 * qRed(both.pixel(60, 140)));
    }

    void seriesAreNumbered()
    {
        QCOMPARE(run("render room.level --size 32x32 --turn 2 -o turn.bmp").exit, 0);
        QCOMPARE(run("render room.level --size 32x32 --poses poses.csv -o pose%02d.ppm").exit, 0);
        QCOMPARE(image("turn-0000.bmp").pixel(16, 16), 0xffff0000);
        QCOMPARE(image("turn-0001.bmp").pixel(16, 16), 0xff0000ff);
        QCOMPARE(image("pose00.ppm"), image("turn-0000.bmp"));
        QCOMPARE(image("pose01.ppm"), image("turn-0001.bmp"));
    }

    void benchDescribesWhatItTimed()
    {
        const auto figures =
            QJsonDocument::fromJson(run("bench room.level --game sysprog21 --poses poses.csv --json").out);
        QVERIFY(figures["ms_per_frame"].toDouble() > 0);
        QCOMPARE(figures["frames"].toInt(), 2);
        QCOMPARE(figures["caster"].toString(), "fixed");
    }
};

RAYWRIGHT_TEST(ViewCommandsTest)

} // namespace raywright

#include "view_commands_test.moc"
