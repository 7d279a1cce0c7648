#include "app/widgets/waiting.h"
#include "editor/document/disk_follower.h"
#include "editor/document/saver.h"
#include "engine/generate/generator.h"
#include "engine/level/stopping.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QMessageBox>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <future>

namespace raywright {

/// The work here ends only when the test lets it, so nothing depends on the machine's speed.
class WaitingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void longWorkShowsADialogAndGivesItsResult()
    {
        Studio studio;
        std::promise<int> answer;
        std::future<int> asked = answer.get_future();
        QString shown;
        QTimer::singleShot(0, this, [&] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                shown = dialog->labelText();
                std::ignore = QTest::qWaitForWindowActive(dialog);
                for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return})
                    QTest::keyClick(dialog->focusWidget() ? dialog->focusWidget() : dialog, key);
            }
            answer.set_value(7);
        });
        const auto result = resultUnlessCancelled(studio.window, "<b>a</b>", [&] { return asked.get(); });
        QCOMPARE(result, 7);
        QCOMPARE(shown, "<b>a</b>");
        QVERIFY(!QApplication::activeModalWidget());
    }

    void cancellingDoesNotWaitButClosingTheWindowDoes()
    {
        std::atomic<bool> hasEnded = false;
        {
            Studio studio;
            std::promise<void> release;
            QTimer::singleShot(0, this, [] { Studio::push(*QApplication::activeModalWidget(), "Cancel"); });
            const bool wasWaitedFor =
                runUnlessCancelled(studio.window, {}, [&hasEnded, released = release.get_future().share()] {
                    released.wait();
                    QThread::msleep(50);
                    hasEnded = true;
                });
            release.set_value();
            QVERIFY(!wasWaitedFor);
        }
        QVERIFY(hasEnded);
    }

    void cancellingStopsTheWork()
    {
        std::atomic<bool> wasStopped = false;
        Studio studio;
        QTimer::singleShot(0, this, [] { Studio::push(*QApplication::activeModalWidget(), "Cancel"); });
        QVERIFY(!runUnlessCancelled(studio.window, {}, [&wasStopped] {
            const auto atTheEnd = qScopeGuard([&] { wasStopped = std::uncaught_exceptions() > 0; });
            for (const QDeadlineTimer limit(20'000); !limit.hasExpired(); QThread::msleep(1))
                throwIfStopped();
        }));
        QTRY_VERIFY(wasStopped);
    }

    void everyGeneratorCanBeStopped()
    {
        const std::stop_source stop;
        std::stop_source(stop).request_stop();
        const StopScope scope(stop.get_token());
        for (const Generator& generator : generators()) {
            Pattern pattern({33, 33});
            Dice dice(1);
            QVERIFY_THROWS_EXCEPTION(Stopped, generator.draw(pattern, dice, {}));
        }
    }

    void runningOutOfMemoryIsAMessage()
    {
        Studio studio;
        QString shown;
        QTimer reader;
        connect(&reader, &QTimer::timeout, this, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                shown = box->text();
                box->accept();
            }
        });
        reader.start(1);
        QVERIFY(!runUnlessCancelled(studio.window, {}, [] { throw std::bad_alloc(); }));
        QVERIFY(shown.contains("not enough memory"));
    }

    void aWriteCannotBeLeftHalfDone()
    {
        Studio studio;
        std::promise<void> release;
        const std::future<void> released = release.get_future();
        int escapes = 0;
        QTimer presser;
        connect(&presser, &QTimer::timeout, this, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (!dialog || escapes > 3)
                return;
            if (++escapes > 3)
                release.set_value();
            else
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        presser.start(1);
        runToEnd(studio.window, {}, [&] { released.wait(); });
        QCOMPARE(escapes, 4);
    }

    void aReloadIsDroppedWithItsDocumentAndYieldsToASave()
    {
        Studio studio;
        DiskFollower follower(studio.shell.workspace);
        Document& closed = studio.open("b.level", kHallLevel);
        Document& document = studio.open("a.level", kHallLevel);
        int reloads = 0;
        int agreements = 0;
        connect(&follower, &DiskFollower::updated, this, [&] { ++reloads; });
        connect(&follower, &DiskFollower::inStep, this, [&] { ++agreements; });
        studio.write("b.level", kHallLevel + "# Changed\n");
        follower.look(closed);
        studio.shell.workspace.close(closed);

        // The look has seen the change, and the save takes it in first.
        studio.write("a.level", QByteArray(kHallLevel).replace('2', '1'));
        follower.look(document);
        QVERIFY(saveDocument(document, {document.file().path, &ownFormat()}, {planAtOnce}));
        QTRY_VERIFY(agreements > 0);
        QCOMPARE(reloads, 0);
    }
};

RAYWRIGHT_TEST(WaitingTest)

} // namespace raywright

#include "waiting_test.moc"
