#include "editor/compare/column_table.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class ColumnTableTest : public QObject {
    Q_OBJECT

    /// The line for each x from `first` up to `end`.
    static QByteArray rowsOf(const QByteArray& line, int first = 0, int end = 20)
    {
        QByteArray rows;
        for (int x = first; x < end; ++x)
            rows += QByteArray(line).replace("#", QByteArray::number(x));
        return rows;
    }

private Q_SLOTS:
    void distancesAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray frame = rowsOf("#,2.5\n");
        QTest::newRow("bare") << frame;
        QTest::newRow("spreadsheet") << "\xef\xbb\xbfX;Perp Wall Dist\r\n" + rowsOf("#;2,5\r\n");
        QTest::newRow("quoted and reordered") << "\"distance\",\"x\"\n" + rowsOf("\"2,5\",\"#\"\n");
        QTest::newRow("spaces and decimal commas") << rowsOf("# 2,5\n");
        QTest::newRow("odd bytes in other output") << "Termin\xe9\n" + frame + QByteArray("Bye\n\0", 5);
        QTest::newRow("a line that begins with x") << "x = 2.5 y = 2.5\n" + frame;
        QTest::newRow("spaces") << rowsOf("  #   2.500000\n");
        QTest::newRow("labelled") << "player x=3 y=4\n" + rowsOf("ray: x = #, wall_dist = 2.5\n");
        QTest::newRow("other output") << "Loading, please wait\n12,7\n\x1b[0m"
                                             + rowsOf("#,2.5\nkey 65307\n1,2,3\n", 0, 9) + rowsOf("#,2.5\n", 9);
        QTest::newRow("frames") << rowsOf("#,9.5\n", 5) + frame + rowsOf("#,7.5\n") + "0,1.5\n1,";
        QByteArray leftwards;
        for (int x = 19; x >= 0; --x)
            leftwards += rowsOf("#,2.5\n", x, x + 1);
        QTest::newRow("right to left") << leftwards + leftwards;
    }

    void distancesAreReadAsPeopleSaveThem()
    {
        QFETCH(const QByteArray, text);
        const auto columns = parseColumnTable(text);
        QVERIFY2(columns, qPrintable(columns ? QString() : columns.error().message));
        QCOMPARE(columns->size(), 20U);
        for (int x = 0; x < 20; ++x)
            QCOMPARE((*columns)[x], (TheirColumn{x, 2.5}));
    }

    void fieldsWithoutTitlesFollowFromTheirNumber()
    {
        const auto first = [](const QByteArray& line) { return parseColumnTable(rowsOf(line))->front(); };
        QCOMPARE(first("#,10,90\n"), (TheirColumn{.top = 10, .bottom = 90}));
        QCOMPARE(first("#,1.5,10,90,7,W\n"), (TheirColumn{0, 1.5, {}, 10, 90, 7, {}, Face::West}));
        QCOMPARE(first("#,1.5,3,4,south,0.25,80\n"), (TheirColumn{0, 1.5, 80, {}, {}, 0.25, Face::South}));
        QCOMPARE(first("#,10.0,90.0,\n"), (TheirColumn{.top = 10, .bottom = 90}));
        QCOMPARE(first("#,1.5,10,90,7,W,\n"), first("#,1.5,10,90,7,W\n"));
        QCOMPARE(first("#,,,,,,\n"), TheirColumn());
    }

    void whatCannotBeReadIsRefusedWithItsLine()
    {
        const auto refusal = [](const QByteArray& text) {
            const auto columns = parseColumnTable(text);
            return columns ? QString() : QString("%1: %2").arg(columns.error().line).arg(columns.error().message);
        };
        QVERIFY(refusal("").contains("no table"));
        QVERIFY(refusal("x,angle,len\n" + rowsOf("#,0.5,2.5\n")).startsWith("1: these titles"));
        QVERIFY(refusal(rowsOf("#,120\n")).startsWith("1: it is not clear"));
        QVERIFY(refusal(rowsOf("#,2.5\n") + "20,far\n").startsWith("21: \"far\" is not a number"));
        QVERIFY(refusal("x,height,texture\n" + rowsOf("#,50,3\n")).startsWith("2: \"3\" does not name a side"));
        QVERIFY(refusal(rowsOf("#,2.5\n") + "4000000000,2.5\n").contains("up to 8192 columns"));
    }
};

RAYWRIGHT_TEST(ColumnTableTest)

} // namespace raywright

#include "column_table_test.moc"
