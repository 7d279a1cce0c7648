#include "app/files/open_files.h"
#include "app/panels/frame_graph.h"
#include "app/panels/palette_list.h"
#include "app/panels/panel_tabs.h"
#include "app/preview/compare_bar.h"
#include "app/views/document_tabs.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>

namespace raywright {

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(Theme::Dark); }

    void thePreviewFollowsEveryEditAndTheFileKeepsThem()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        QImage last = studio.frame();
        const auto previewChanged = [&] {
            return !last.isNull() && std::exchange(last, studio.frame()) != studio.frame() && !last.isNull();
        };

        studio.press({5.5, 1.5});
        QVERIFY(previewChanged());
        studio.moveTo({5.5, 2.5});
        QVERIFY(previewChanged());
        studio.release({5.5, 2.5});
        QVERIFY(studio.window.isWindowModified());

        studio.type(Qt::Key_T);
        studio.click({4, 3});
        QVERIFY(previewChanged());

        studio.press({1.5, 2.5});
        studio.moveTo({2.5, 1.5});
        QVERIFY(previewChanged());
        studio.release({2.5, 1.5});

        studio.press(markerShape(*document.level().player, 1 / studio.shell.map.viewport().scale).handle);
        studio.moveTo({2.5, 3.9});
        QVERIFY(previewChanged());
        studio.release({2.5, 3.9});
        QVERIFY(std::abs(document.level().player->angle - 90) <= 1);
        QCOMPARE(document.history().count(), 4);
        QCOMPARE(plainTitle(studio.shell.actions["undo"]->text()), "Undo Turn Player");

        studio.type(QKeySequence::Undo);
        QVERIFY(previewChanged());
        studio.type(QKeySequence::Save);
        QVERIFY(!studio.window.isWindowModified());
        QVERIFY(studio.shell.files.close(document));
        QVERIFY(studio.shell.files.open(studio.folder.filePath("hall.level")));
        QCOMPARE(studio.shown(), picture({"11111111", "1.@..1.2", "1....1.2", "1...*..2", "11111111"}));
        QCOMPARE(studio.shell.level().player->angle, 0);
        QVERIFY(studio.window.windowTitle().startsWith("hall.level"));
    }

    void escapeCallsADragOffAndSavingInMidDragKeepsNoneOfIt()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        const QString before = studio.shown();
        for (const QKeySequence& keys : {QKeySequence(Qt::Key_Escape), QKeySequence(QKeySequence::Save),
                                         QKeySequence(QKeySequence::Undo), QKeySequence(Qt::Key_L)}) {
            studio.press({4.5, 1.5});
            QVERIFY(studio.shown() != before);
            studio.type(keys);
            studio.moveTo({5.5, 3.5});
            studio.release({5.5, 3.5});
            QCOMPARE(studio.shown(), before);
        }
        QCOMPARE(studio.read("hall.level"), kHallLevel);
        studio.press({4.5, 1.5});
        studio.type(QKeySequence("Ctrl+W"));
        studio.release({5.5, 3.5});
        QCOMPARE(studio.shell.workspace.count(), 0);
    }

    void walkingMovesTheCameraUntilFocusLeaves()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        studio.preview().setFocus();
        QTest::keyPress(&studio.preview(), Qt::Key_W);
        QTRY_VERIFY(document.camera().pose.position.x > 1.6);
        QCOMPARE(studio.shell.tools.mapTool().id, "brush");
        studio.shell.map.setFocus();
        const Viewpoint stopped = document.camera();
        QTest::qWait(80);
        QVERIFY(document.camera() == stopped);
        QVERIFY(!document.isModified());

        studio.type(QKeySequence("Shift+Home"));
        QVERIFY(std::abs(document.level().player->position.x - stopped.pose.position.x) < 0.01);
        QVERIFY(!document.isCameraFree());
    }

    void filesNamedAtTheStartGetTheirTabs()
    {
        Studio studio;
        studio.write("a.cub", kHallCub);
        MainWindow window;
        openAtStart(window.shell(), {studio.folder.filePath("a.cub")}, {});
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QVERIFY(window.findChild<DocumentTabs*>()->height() > 10);
    }

    void aDigitChoosesTheTileOfThatNumber()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        studio.type(Qt::Key_2);
        studio.click({3, 1});
        studio.type(Qt::Key_0);
        studio.click({7, 1});
        QCOMPARE(studio.shown(), picture({"11111111", "1..2....", "1@.....2", "1......2", "11111111"}));
    }

    void aPoseCanBeTyped()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        const auto enter = [&](const QString& text) {
            studio.type(QKeySequence("Ctrl+L"));
            QTest::keyClicks(QApplication::focusWidget(), text);
            studio.type(Qt::Key_Return);
        };
        enter("north");
        QVERIFY(studio.messages().contains("ANGLE"));
        enter("3.25, 2, 45, 10, 0.75");
        QVERIFY(document.camera() == (Viewpoint{{{3.25, 2}, 45}, 10, 0.75}));
        QCOMPARE(studio.messages(), "");
    }

    void thePreviewIsPointedAtAndEditedIn()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        QVERIFY(!studio.frame().isNull());
        PreviewView& view = studio.preview();
        studio.shell.actions["tool-build-wall"]->trigger();
        QTest::mouseClick(&view, Qt::LeftButton);
        QCOMPARE(studio.shown(), picture({"11111111", "1......2", "1@....12", "1......2", "11111111"}));

        studio.shell.actions["tool-floor-sprite"]->trigger();
        const QRect frame = view.frameRect().toRect();
        QTest::mouseClick(&view, Qt::LeftButton, {}, frame.center() + QPoint(0, frame.height() / 4));
        QCOMPARE(studio.shown(), picture({"11111111", "1......2", "1@.*..12", "1......2", "11111111"}));
        const QPoint onSprite = frame.center() + QPoint(0, frame.height() / 6);
        QTest::mousePress(&view, Qt::LeftButton, {}, onSprite);
        QTest::mouseMove(&view, onSprite + QPoint(frame.width() / 4, 0));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, onSprite + QPoint(frame.width() / 4, 0));
        QCOMPARE(studio.shown(), picture({"11111111", "1......2", "1@....12", "1..*...2", "11111111"}));
        QVERIFY(studio.shell.workspace.hover()->kind == Target::Kind::Sprite);
    }

    void playLeavesTheLevelAloneAndTheCameraWhereItStood()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        studio.type(Qt::Key_F5);
        QVERIFY(studio.preview().isPlaying());
        QTest::keyPress(&studio.preview(), Qt::Key_Up);
        QTRY_VERIFY(document.camera().pose.position.x > 2);
        studio.type(Qt::Key_T);
        studio.type(Qt::Key_Escape);
        QVERIFY(!studio.preview().isPlaying());
        QVERIFY(document.camera().pose.position.x > 2);
        QVERIFY(!document.isModified());
        QCOMPARE(studio.shell.tools.mapTool().id, "brush");
    }

    void lookingWorksWhetherOrNotThePointerIsWarped()
    {
        for (const bool isWarped : {true, false}) {
            MouseLook look({100, 100});
            QCOMPARE(look.moveTo({160, 100}).x(), 60);
            QVERIFY(look.wantsWarpTo({100, 100}, 50));
            QCOMPARE(look.moveTo({165, 100}).x(), 5);
            QCOMPARE(look.moveTo({isWarped ? 103.0 : 168.0, 100}).x(), 3);
        }
    }

    void manySpritesAreEditedAtOnce()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        studio.type(Qt::Key_T);
        studio.click({3, 1});
        studio.click({5, 1});
        studio.type(QKeySequence::SelectAll);
        QCOMPARE(studio.field<QDoubleSpinBox>("X")->text(), "");
        QCOMPARE(studio.field<QDoubleSpinBox>("Y")->text(), "1.5");
        QDoubleSpinBox* lift = studio.field<QDoubleSpinBox>("Lift");
        lift->setFocus();
        lift->selectAll();
        QTest::keyClicks(lift, "0,25");
        studio.type(QKeySequence::Save);
        QCOMPARE(std::ranges::count(*document.level().sprites, std::optional(0.25), &Sprite::lift), 2);
        QCOMPARE(studio.read("hall.level").count("lift = 0.25"), 2);
    }

    void copyAndPasteGoThroughTheClipboard()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        studio.type(Qt::Key_R);
        studio.click({7, 1});
        studio.type(QKeySequence::Copy);
        studio.click({3, 3});
        studio.type(QKeySequence::Paste);
        studio.type(QKeySequence("Ctrl+D"));
        studio.type(Qt::Key_Up);
        QCOMPARE(studio.shown(), picture({"11111111", "1......2", "1@..2..2", "1..2...2", "11111111"}));
    }

    void aDroppedImagePaintsAndShowsEachChangeOnDisk()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        const QString path = studio.folder.filePath("my wall.png");
        const auto draw = [&](QRgb colour) {
            QImage image(8, 8, QImage::Format_RGB32);
            image.fill(colour);
            return image.save(path);
        };
        const auto middle = [&] { return studio.frame().pixel(studio.frame().rect().center()); };
        QVERIFY(draw(0xffff0000));
        openDropped(studio.shell, {path});
        studio.click({4, 2});
        QCOMPARE(middle(), 0xffff0000);
        for (const QRgb colour : {0xff00ff00, 0xff0000ff}) {
            QVERIFY(draw(colour));
            QTRY_COMPARE(middle(), colour);
        }
    }

    void removingATileAsksWhatTakesItsPlace()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        document.chooseTiles({*findTile(document.level(), '2')});
        studio.answer("Remove");
        studio.field<QAbstractButton>("Remove from the palette")->click();
        QCOMPARE(studio.dialogs, 1);
        QCOMPARE(studio.shown(), picture({"11111111", "1......1", "1@.....1", "1......1", "11111111"}));
    }

    void theInstrumentsMeasureAndAnIdleEditorRendersNothing()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        studio.type(Qt::Key_F3);
        QCOMPARE(studio.window.findChild<QLabel*>("Depth")->text(), "5.5000");
        QCOMPARE(studio.window.findChild<QLabel*>("Cell and face")->text(), "7, 2 west");

        studio.type(Qt::Key_F2);
        const auto* compare = studio.window.findChild<CompareBar*>();
        studio.shell.actions["caster-fixed"]->trigger();
        QVERIFY(!studio.frame().isNull());
        QVERIFY(compare->comparison().columns.empty());
        studio.shell.actions["caster-march"]->trigger();
        studio.shell.document().edit("Short sight", [](Level level) {
            level.gameOverrides["march-range"] = 3.0;
            return level;
        });
        QTRY_VERIFY(compare->comparison().columns.size() > 100);

        const FrameLog& log = studio.window.findChild<FrameGraph*>()->log();
        QTRY_VERIFY(compare->otherView().frame().shot.level == studio.shell.level());
        QTest::qWait(100);
        const std::int64_t frames = log.frames();
        studio.type(Qt::Key_F4);
        studio.moveTo({3.5, 3.5});
        QTest::qWait(100);
        QVERIFY(frames > 2);
        QCOMPARE(log.frames(), frames);
    }

    void theFrameLogKeepsTheLatest()
    {
        FrameLog log(3);
        for (const double time : {1, 2, 3, 4, 5})
            log.add({time, 2, "dda"});
        QCOMPARE(log.latest(100).front().time, 3);
        QCOMPARE(log.latest(1).size(), 2U);
        QCOMPARE(log.totalMilliseconds(), 10);
    }
};

RAYWRIGHT_TEST(WindowTest)

} // namespace raywright

#include "window_test.moc"
