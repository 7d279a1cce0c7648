#include "editor/files/file_watcher.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace raywright {

class SafeSavingTest : public QObject {
    Q_OBJECT

    /// For what cannot be undone in a process: a limit, or a change of user.
    template <typename Work>
    static bool holdsInAChild(const Work& work)
    {
        const pid_t child = ::fork();
        if (child == 0)
            ::_exit(work() ? 0 : 1);
        int status = -1;
        return child > 0 && ::waitpid(child, &status, 0) == child && status == 0;
    }

    static void limitFileSize(rlim_t bytes)
    {
        const rlimit limit{bytes, bytes};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, SIG_IGN);
    }

    static QStringList entriesOf(const ScratchFolder& folder)
    {
        return QDir(folder.path("")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void aFullDiskKeepsTheOldFile()
    {
        const ScratchFolder folder;
        const QString path = folder.put("a", "old");
        // Qt buffers the first size, and writes the second straight through.
        for (const int size : {200, 200'000}) {
            QVERIFY(holdsInAChild([&] {
                limitFileSize(100);
                return writeFile(path, QByteArray(size, 'x')).has_value();
            }));
            QCOMPARE(folder.get("a"), "old");
            QCOMPARE(entriesOf(folder), QStringList{"a"});
        }
    }

    void anExportIsAllOrNothing()
    {
        const ScratchFolder folder;
        const SavePlan plan{{.map = {folder.put("map", "old"), QByteArray(200, 'x')},
                             .companions = {{folder.put("image", "old"), "new"}, {folder.path("art/other"), "new"}}}};
        QVERIFY(holdsInAChild([&] {
            limitFileSize(100);
            return commitSave(plan).has_value();
        }));
        QCOMPARE(folder.get("image") + folder.get("map"), "oldold");
        QCOMPARE(entriesOf(folder), QStringList({"image", "map"}));
    }

    void whatIsReadOnlyIsLeftAlone()
    {
        const ScratchFolder folder;
        QFile::setPermissions(folder.put("a", "old"), QFile::ReadOwner);
        QVERIFY(writeFile(folder.path("a"), "new")->message.contains("read-only"));
        QVERIFY(writeFile(folder.path(""), "new")->message.contains("folder"));
        QVERIFY(writeFile(folder.path("no/a"), "new")->message.contains("no folder"));

        const QString path = folder.put("b", "old");
        QFile::setPermissions(path, QFile::Permissions(0x6666));
        QFile::setPermissions(folder.path(""), QFile::Permissions(0x5555));
        QVERIFY(holdsInAChild([&] {
            // Root may write anywhere.
            constexpr uid_t kNobody = 65534;
            return (::geteuid() != 0 || ::setuid(kNobody) == 0) && writeFile(path, "new");
        }));
        QFile::setPermissions(folder.path(""), QFile::Permissions(0x7700));
        QCOMPARE(folder.get("a") + folder.get("b"), "oldold");
    }

    void linksAndPermissionsSurvive()
    {
        const ScratchFolder folder;
        const QString target = folder.put("real/a", "old");
        QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeGroup);
        const auto permissions = QFile::permissions(target);
        QFile::link("real/a", folder.path("link"));
        QVERIFY(!writeFile(folder.path("link"), "new"));
        QVERIFY(QFileInfo(folder.path("link")).isSymLink());
        QCOMPARE(folder.get("real/a"), "new");
        QCOMPARE(QFile::permissions(target), permissions);
    }

    void anUnchangedFileIsNotTouched()
    {
        const ScratchFolder folder;
        QFile file(folder.put("a", "same"));
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.setFileTime(longAgo, QFile::FileModificationTime));
        QVERIFY(!writeFile(file.fileName(), "same"));
        QCOMPARE(QFileInfo(file.fileName()).lastModified(), longAgo);
    }

    void aKillLeavesTheOldOrTheNew()
    {
        const ScratchFolder folder;
        const QByteArrayList versions{QByteArray(300'000, 'a'), QByteArray(200'000, 'b')};
        const QString path = folder.put("a", versions[0]);
        QRandomGenerator random(1);
        for (int kills = 0; kills < 200; ++kills) {
            const pid_t child = ::fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                for (int turn = kills;; ++turn)
                    writeFile(path, versions[turn % 2]);
            }
            ::usleep(random.bounded(8000));
            ::kill(child, SIGKILL);
            ::waitpid(child, nullptr, 0);
            QVERIFY(versions.contains(folder.get("a")));
        }
    }

    void onlyNewContentIsAChange()
    {
        const ScratchFolder folder;
        FileWatcher watcher;
        QSignalSpy changes(&watcher, &FileWatcher::changed);
        for (const char* name : {"rewritten", "saved", "forgotten", "changed"})
            watcher.watch(folder.put(name, "old"));
        folder.put("rewritten", "old");
        watcher.watch(folder.put("saved", "ours"));
        watcher.unwatch(folder.put("forgotten", "new"));
        folder.put("changed", "new");
        QVERIFY(changes.wait());
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0][0].toString(), folder.path("changed"));
    }

    void aLargeFileIsRefusedUnread()
    {
        const ScratchFolder folder;
        QVERIFY(QFile::resize(folder.put("a.level", ""), kMaxFileBytes + 1));
        QVERIFY(openMap(folder.path("a.level")).error().message.contains("64 MiB"));
    }
};

RAYWRIGHT_TEST(SafeSavingTest)

} // namespace raywright

#include "safe_saving_test.moc"
