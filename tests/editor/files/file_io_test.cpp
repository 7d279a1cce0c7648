#include "editor/files/file_io.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>
#include <sys/xattr.h>

#include <cerrno>
#include <csignal>

namespace raywright {

class FileIoTest : public QObject {
    Q_OBJECT

    static constexpr const char* kAcl = "system.posix_acl_access";
    /// The owner and user 1234 may write, and the group may read.
    const QByteArray m_acl = QByteArray::fromHex("02000000 01000600ffffffff 02000600d2040000 04000400ffffffff"
                                                 "10000600ffffffff 20000000ffffffff");

    static bool set(const QString& path, const char* name, const QByteArray& value)
    {
        return ::setxattr(qPrintable(path), name, value.data(), value.size(), 0) == 0;
    }

    static QByteArray get(const QString& path, const char* name)
    {
        QByteArray value(256, 0);
        value.truncate(::getxattr(qPrintable(path), name, value.data(), value.size()));
        return value;
    }

private Q_SLOTS:
    void aSaveKeepsTheAclAndOtherAttributes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map");
        QVERIFY(!writeFile(path, "old"));
        if (!set(path, kAcl, m_acl) || !set(path, "user.tag", "red"))
            QSKIP("This file system has no extended attributes");
        QVERIFY(QFile::link(path, folder.filePath("link")));
        QVERIFY(!writeFile(folder.filePath("link"), "new"));
        QCOMPARE(*readFile(path), "new");
        QCOMPARE(get(path, kAcl), m_acl);
        QCOMPARE(get(path, "user.tag"), "red");
    }

    void onlyANewFileTakesItsFoldersAcl()
    {
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("old"), "a"));
        if (!set(folder.path(), "system.posix_acl_default", m_acl))
            QSKIP("This file system has no ACLs");
        QVERIFY(!writeFile(folder.filePath("old"), "b") && !writeFile(folder.filePath("new"), "b"));
        QCOMPARE(get(folder.filePath("old"), kAcl), "");
        QVERIFY(!get(folder.filePath("new"), kAcl).isEmpty());
    }

    /// A limit on size fails as a full disk does: at once, or after a part.
    void aFailedWriteGivesTheSystemsReason()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map");
        QVERIFY(!writeFile(path, "old"));
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit before{};
        ::getrlimit(RLIMIT_FSIZE, &before);
        for (const rlim_t room : {0, 100}) {
            for (const int size : {200, 200'000}) {
                const rlimit limit{room, before.rlim_max};
                ::setrlimit(RLIMIT_FSIZE, &limit);
                const auto error = writeFile(path, QByteArray(size, 'x'));
                ::setrlimit(RLIMIT_FSIZE, &before);
                QCOMPARE(error.value_or(Error()).message, "map was not written: " + qt_error_string(EFBIG));
                QCOMPARE(*readFile(path), "old");
            }
        }
    }
};

RAYWRIGHT_TEST(FileIoTest)

} // namespace raywright

#include "file_io_test.moc"
