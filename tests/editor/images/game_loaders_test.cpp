#include "editor/images/game_loaders.h"
#include "editor/images/xpm.h"
#include "tests/editor/images/image_bytes.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class GameLoadersTest : public QObject {
    Q_OBJECT

    static QByteArray xpmWith(const QByteArray& colour) { return "\"1 1 1 1\", \"a " + colour + "\", \"a\""; }

private Q_SLOTS:
    void saysWhy_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("reason");
        int count = 0;
        const auto add = [&](const QByteArray& bytes, const QString& path, const QString& reason = {}) {
            QTest::addRow("%d", count++) << bytes << path << reason;
        };
        for (const char* colour : {"c #102030", "c #102030 s wall", "s wall c red", "c dark red", "c None", "c #000"})
            add(xpmWith(colour), "a.xpm");
        for (const char* colour : {"c #F80", "c #111122223333", "c #FFFFFFFFFFFF", "c red s wall", "c None s mask"})
            add(xpmWith(colour), "a.xpm", "wrongly");
        add(xpmWith("g #808080"), "a.xpm", "refuses");
        add("\"1 1 2 1\" \"a c red\" \"b c #F80\" \"a\"", "a.xpm");
        add("\"2 1 1 1\" \"a c red\" \"ab\"", "a.xpm", "no colour");
        add("\"2 1 1 1\" \"a c red\" \"a\"", "a.xpm", "no colour");
        add("\"1 1 2 5\" \"aaaaa c red\" \"baaaa c blue\" \"baaaa\"", "a.xpm", "mixes up");
        QImage ours(2, 1, QImage::Format_ARGB32);
        ours.fill(0);
        ours.setPixel(0, 0, 0xff102030);
        add(encodeXpm(ours), "a.xpm");

        add("!XPM42\n1 1 1 1 c\na #102030FF\na\n", "a.xpm42");
        add("!XPM42\r\n1 1 1 1 c\r\na #102030FF\r\na\r\n", "a.xpm42", "line endings");
        add("!XPM42\n1 1 1 1\na #102030FF\na\n", "a.xpm42", "c or m");
        add("!XPM42\n1 1 1 1 c\na  #102030FF\na\n", "a.xpm42", "one space");
        add("!XPM42\n1 1 1 1 c\na #102030FF\naa\n", "a.xpm42", "a row");

        const QByteArray png = pngOfRow(8, "102030");
        add(png, "a.png");
        add(pngOfRow(8, "102030", pngChunk("gAMA", "0000").replace("0000", "0001")), "a.png", "damaged");
        add(png, "a.xpm", "PNG");
        add(xpmWith("c red"), "a.xpm42", "XPM");
        add("\xff\xd8\xff\xe0", "a.png", "JPEG");
        add("words", "a.png", "something else");
        add("BM", "a.bmp", "only");
    }

    void saysWhy()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, path);
        QFETCH(QString, reason);
        const QString given = whyGameMisreads(bytes, path);
        QVERIFY2(reason.isEmpty() ? given.isEmpty() : given.contains(reason), (bytes + ": " + given.toUtf8()).data());
    }
};

RAYWRIGHT_TEST(GameLoadersTest)

} // namespace raywright

#include "game_loaders_test.moc"
