#include "editor/formats/common/spelled_rows.h"
#include "editor/syntax/grid_layout.h"
#include "editor/syntax/tree/node.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace raywright {

/// The short cuts that large files take must give what the long ways do.
class QuickReadingTest : public QObject {
    Q_OBJECT

    /// Mostly numbers and separators, with anything else now and then.
    static std::string anyRow(std::mt19937& random, char separator)
    {
        constexpr std::array odd{" ", "\t", ",", "-", ".0", "#", "\"", "é", "0", "99999999", ";", "\xc2\xa0", "|"};
        std::string row;
        for (auto left = random() % 7; left > 0; --left) {
            for (const std::string& part :
                 {std::to_string(random() % 120), std::string(separator != kPacked, separator)})
                row.append(random() % 9 == 0 ? odd[random() % odd.size()] : "").append(random() % 9 == 0 ? "" : part);
        }
        return row;
    }

    static QByteArray tmxAround(const QByteArray& before, const QByteArray& cells, const QByteArray& after = {})
    {
        return "<map width='2' height='2' tilewidth='8' tileheight='8'>" + before
               + "<layer name='é'><data encoding='csv'>" + cells + "</data></layer>" + after + "</map>";
    }

    static Error errorOf(const QString& name, const QByteArray& bytes)
    {
        const auto loaded = readMap(bytes, "/" + name);
        return loaded ? Error{} : loaded.error();
    }

private Q_SLOTS:
    void manyNumbersAreReadAsEachAloneIs()
    {
        std::mt19937 random(1);
        for (int turn = 0; turn < 3000; ++turn) {
            const std::string row = anyRow(random, ',');
            std::vector<std::pair<std::int64_t, std::string_view>> together;
            std::vector<std::pair<std::int64_t, std::string_view>> apart;
            try {
                std::string_view rest = row;
                takeWholeNumbers(rest, row.size(), [&](std::size_t, std::int64_t value, std::string_view spelling) {
                    together.emplace_back(value, spelling);
                });
            } catch (const Fault& fault) {
                together.emplace_back(-1, fault.place);
            }
            try {
                for (std::string_view rest = row; const SpelledNumber number = takeWholeNumber(rest);)
                    apart.emplace_back(number.value, number.spelling);
            } catch (const Fault& fault) {
                apart.emplace_back(-1, fault.place);
            }
            QVERIFY2(together == apart, row.c_str());
        }
    }

    void rowsTakeSpellingsOfAnyLength()
    {
        Grid grid({3, 1});
        grid.set({1, 0}, 1);
        for (const std::string& wall : {std::string("1,"), std::string(16, 'w'), std::string(17, 'w')})
            QCOMPARE(spelledRows(grid, {"0,", wall}), std::vector{"0," + wall + "0,"});
    }

    void aFaultAfterTheCellsKeepsItsPlace()
    {
        const Error inXml = errorOf("a.tmx", tmxAround({}, "\n1,0,\n0,1\n", "\n<a></b>"));
        QCOMPARE(inXml.line, 5);
        QVERIFY(inXml.message.contains("well-formed"));

        const QByteArray row = '[' + QByteArray("1,\n").repeated(99) + "1]";
        const Error inJson = errorOf("a.json", "{\"grid\": [" + row + ',' + row + "],\n\"name\" 4}");
        QCOMPARE(inJson.line, 200);
        QVERIFY(inJson.message.contains("not valid JSON"));
        QCOMPARE(errorOf("a.json", "{\"name\" 4,\n\"grid\": [" + row + "]}").line, 1);
    }

    void cellsThatAreNotReadMustStillBeXml()
    {
        for (const char* cells : {"1,\x01", "1,]]>", "1,&x;", "1,\xef\xbf\xbf"}) {
            const QByteArray other =
                "<layer name='floor'><data encoding='csv'>" + QByteArray(cells) + "</data></layer>";
            QVERIFY2(errorOf("a.tmx", tmxAround({}, "1,0,0,1", other)).message.contains("well-formed"), cells);
        }
    }

    void cellsWithMarkupInThemAreReadAndSaved_data()
    {
        QTest::addColumn<QByteArray>("cells");
        QTest::newRow("comment") << QByteArray("1,0,<!-- <data>7</data> -->0,1");
        QTest::newRow("reference") << QByteArray("1,0,&#10;0,&#49;");
        QTest::newRow("character data") << QByteArray("<![CDATA[1,0,0,1]]>");
    }

    void cellsWithMarkupInThemAreReadAndSaved()
    {
        QFETCH(QByteArray, cells);
        const ScratchFolder folder;
        Level level = folder.open("a.tmx", tmxAround({}, cells));
        QCOMPARE(pictureOf(level), "1.|.1");
        paint(level, {1, 0}, '1');
        folder.save(level, "a.tmx");
        QCOMPARE(pictureOf(folder.open("a.tmx")), "11|.1");
    }

    void textThatLooksLikeCellsStaysText()
    {
        const ScratchFolder folder;
        const Level level = folder.open(
            "a.tmx", tmxAround("<properties><property name='note'><![CDATA[<data>5</data>]]></property></properties>",
                               "1,0,0,1"));
        QCOMPARE(std::get<std::string>(level.properties.at("note")), "<data>5</data>");
    }

    void aFlatListIsFoldedByItsLinesHoweverLong()
    {
        const ScratchFolder folder;
        const QByteArray wall = QByteArray("1, ").repeated(70) + '\n';
        const QByteArray inside = "W, " + QByteArray("0, ").repeated(67) + "(1 + 1), 010,\n";
        const QByteArray text = "#define W 1\nint map[] = {\n" + wall + inside.repeated(30) + wall + "};\n";
        Level level = folder.open("a.c", text);
        QVERIFY(level.grid.size() == (Size{70, 32}));
        QCOMPARE(level.tileAt({68, 30}).id, 2);
        QCOMPARE(level.tileAt({69, 30}).id, 8);
        level.grid.set({1, 30}, level.grid.at({0, 0}));
        QCOMPARE(folder.plan(level, "a.c").map.bytes, QByteArray(text).replace(text.lastIndexOf("W, 0") + 3, 1, "1"));
    }

    void anOctalCellIsNotTakenForTheNumberThatItLooksLike()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.c", "int map[3][4] = {{10,10,10,10},{10,010,0,10},{10,10,10,10}};");
        QCOMPARE(level.tileAt({1, 1}).id, 8);
    }

    void aMapUnderASourceFilesNameIsStillRecognised()
    {
        const ScratchFolder folder;
        QCOMPARE(folder.snapshotOf(folder.open("a.c", "format = 1\ngrid = '''\n111\n1.1\n111\n'''\n")).format->name,
                 "level");
        QCOMPARE(folder.snapshotOf(folder.open("b.c", "char* map[] = {\"***\", \"* *\", \"***\"};")).format->name,
                 "boreskov");
    }

    void codeBelowALargeMapStillTellsTheAnglesUnit()
    {
        const ScratchFolder folder;
        const QByteArray wall = '[' + QByteArray("1,").repeated(800) + "],\n";
        const QByteArray inside = "[1," + QByteArray("0,").repeated(798) + "1],\n";
        const Level level =
            folder.open("a.py", "level = [" + wall + inside.repeated(700) + wall
                                    + "]\nplayer_x = 2.5\nplayer_y = 2.5\nangle = 5\nx = radians(angle)\n");
        QCOMPARE(level.player->angle, 5.0);
    }
};

RAYWRIGHT_TEST(QuickReadingTest)

} // namespace raywright

#include "quick_reading_test.moc"
