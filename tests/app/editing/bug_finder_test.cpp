#include "app/preview/bug_finder.h"
#include "app/preview/diagnosis_list.h"
#include "app/preview/their_view.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QClipboard>
#include <QLabel>
#include <QMimeData>

namespace raywright {

class BugFinderTest : public QObject {
    Q_OBJECT

    static QString wordsIn(const Studio& studio)
    {
        QStringList texts;
        for (const QLabel* label : studio.window.findChild<DiagnosisList*>()->widget()->findChildren<QLabel*>())
            texts << label->text();
        return texts.join('\n');
    }

    static QImage screenshotAt(const Studio& studio, double fov)
    {
        Shot shot = studio.shell.workspace.shot();
        shot.game.fov = fov;
        return renderImage(shot, {320, 200}).copy();
    }

private Q_SLOTS:
    void aPastedScreenshotsFieldOfViewBecomesTheSetting()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        QVERIFY(!studio.frame().isNull());
        QGuiApplication::clipboard()->setImage(screenshotAt(studio, 60));
        studio.type(Qt::SHIFT | Qt::Key_F2);
        studio.type(QKeySequence::Paste);
        QTRY_VERIFY_WITH_TIMEOUT(wordsIn(studio).contains("Field of view: 60°"), 60'000);
        QCOMPARE(studio.window.findChild<TheirView*>()->picture().size(), QSize(320, 200));
        QVERIFY(Studio::push(*studio.window.findChild<DiagnosisList*>(), "Use as Setting"));
        QCOMPARE(gameOf(studio.shell.level()).fov, 60);
        QTRY_VERIFY_WITH_TIMEOUT(wordsIn(studio).contains("No difference"), 60'000);
    }

    void aDroppedFileIsReadAgainWhenItChanges()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        QVERIFY(!studio.frame().isNull());
        studio.write("game.png", "Segmentation fault\n");
        studio.type(Qt::SHIFT | Qt::Key_F2);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(studio.folder.filePath("game.png"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&studio.preview(), &enter);
        QCoreApplication::sendEvent(&studio.preview(), &drop);
        QTRY_VERIFY(wordsIn(studio).contains("no table of screen columns"));
        QVERIFY(screenshotAt(studio, gameOf(studio.shell.level()).fov).save(studio.folder.filePath("game.png")));
        QTRY_VERIFY_WITH_TIMEOUT(wordsIn(studio).contains("No difference"), 60'000);
    }
};

RAYWRIGHT_TEST(BugFinderTest)

} // namespace raywright

#include "bug_finder_test.moc"
