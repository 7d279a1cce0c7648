#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace raywright {

/// Bare grids, JSON and the C header.
class DataFormatsTest : public QObject {
    Q_OBJECT

    static QByteArray numbersOf(const Level& level)
    {
        QByteArray text;
        forEachCell(level.grid.area(), [&](Cell cell) {
            const Tile& tile = level.tileAt(cell);
            text += QByteArray::number(tile.kind == TileKind::Void ? -1 : tile.id)
                    + (cell.x + 1 < level.grid.width() ? ' ' : '\n');
        });
        return text;
    }

    /// The keys that the schema does not describe.
    static QStringList unknownKeys(const QJsonValue& value, QJsonObject rule, const QJsonObject& schema)
    {
        if (rule.contains("$ref"))
            rule = schema["$defs"][rule["$ref"].toString().section('/', -1)].toObject();
        QStringList unknown;
        for (const auto& item : value.toArray())
            unknown << unknownKeys(item, rule["items"].toObject(), schema);
        const QJsonObject known = rule["properties"].toObject();
        for (const QString& key : known.isEmpty() ? QStringList() : value.toObject().keys())
            unknown << (known.contains(key) ? unknownKeys(value[key], known[key].toObject(), schema)
                                            : QStringList{key});
        return unknown;
    }

private Q_SLOTS:
    void aGridIsReadHoweverItIsSeparated_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        add("packed", "1112\n1001\n1311\n");
        add("commas", "1,1,1,2\n1,0,0,1\n1,3,1,1\n");
        add("commas and spaces", "1, 1, 1, 2\n1, 0, 0, 1\n1, 3, 1, 1");
        add("spaces", " 1  1  1  2\n 1  0  0  1\n 1  3  1  1\n");
        add("tabs", "1\t1\t1\t2\n1\t0\t0\t1\n1\t3\t1\t1\n");
        add("semicolons, trailing", "1;1;1;2;\r\n1;0;0;1;\r\n1;3;1;1;\r\n");
        add("quoted", "\"1\",\"1\",\"1\",\"2\"\n\"1\",\"0\",\"0\",\"1\"\n\"1\",\"3\",\"1\",\"1\"\n");
        add("decimals", "1,0;1,0;1,0;2,0\n1,0;0,0;0,0;1,0\n1,0;3,0;1,0;1,0\n");
        add("braces", "{1,1,1,2},\n{1,0,0,1},\n{1,3,1,1}\n");
        add("title", "The cellar, level 1\n\n1,1,1,2\n1,0,0,1\n1,3,1,1\n");
        add("title over digits", "Level 1\n1112\n1001\n1311\n");
        add("empty rows", ",,,\n1,1,1,2\n\n1,0,0,1\n1,3,1,1\n,,,\n");
        add("size line", "4 3\n1112\n1001\n1311\n");
        add("separator line", "sep=;\n1;1;1;2\n1;0;0;1\n1;3;1;1\n");
        add("wide digits", "１,1,1,２\n1,0,０,1\n1,3,1,1\n");
        add("no-break spaces", "1112\u00a0\n1001 \u00a0 \n1311\n");
        add("empty cells", "1,1,1,2\n1,,,1\n1,3,1,1\n");
    }

    void aGridIsReadHoweverItIsSeparated()
    {
        QFETCH(QByteArray, text);
        const ScratchFolder folder;
        for (const char* name : {"a.csv", "a.txt"}) {
            Level level = folder.open(name, text);
            QCOMPARE(numbersOf(level), "1 1 1 2\n1 0 0 1\n1 3 1 1\n");
            QCOMPARE(folder.plan(level, name).map.bytes, text);
            paint(level, {3, 0}, '3');
            QCOMPARE(numbersOf(folder.open(name, folder.plan(level, name).map.bytes)), "1 1 1 3\n1 0 0 1\n1 3 1 1\n");
        }
    }

    void aDrawnMazeKeepsItsSpelling()
    {
        const ScratchFolder folder;
        Level level = folder.open("maze.txt", sampleFile("maze.txt"));
        QCOMPARE(kindsOf(level), picture({"#########", "#...#...#", "#.#.D.#.#", "#########"}));
        paint(level, {4, 1}, '.');
        level.player->position = {2.5, 1.5};
        QCOMPARE(folder.plan(level, "maze.txt").map.bytes, sampleFile("maze.txt").replace("#@  #", "# @  "));
    }

    void aSizeLineFollowsTheGrid()
    {
        const ScratchFolder folder;
        const Level level = reframed(folder.open("sized.txt", sampleFile("sized.txt")), Area::of({}, {4, 2}));
        QCOMPARE(folder.plan(level, "sized.txt").map.bytes, "4 2\n 1  1  1 12\n 1  0  0  0\n");
    }

    void aGridHasThePalettesNumbersAndSaysWhatIsLost()
    {
        const ScratchFolder folder;
        const Level level = levelOf({"7777 ", "7@*D7", "77A77"});
        const Written csv = exportInto(folder, level, "csv", "a.csv");
        QCOMPARE(csv.map.bytes, "7,7,7,7,7\n7,0,0,1,7\n7,7,2,7,7\n");
        QCOMPARE(codesOf(csv.notes, Severity::Warning), "lost-doors lost-player lost-sprites lost-void");
        QCOMPARE(exportInto(folder, level, "text", "a.txt").map.bytes, "77777\n70017\n77277\n");
    }

    void jsonKeepsWhatSomeoneElseWrote()
    {
        const ScratchFolder folder;
        QByteArray text = sampleFile("typed.json");
        Level level = folder.open("typed.json", text);
        QCOMPARE(pictureOf(level), picture({"1111", "1@*2", "1111"}));
        level.player->angle = 180;
        paint(level, {3, 1}, '1');
        QCOMPARE(folder.plan(level, "typed.json").map.bytes, text.replace("90", "180").replace("0, 2]", "0, 1]"));

        level = folder.open("a.json",
                            R"({"grid": [[0]], "sprites": [{"x": 0, "y": 0, "hp": 1}, {"x": 0, "y": 0, "hp": 2}]})");
        level.sprites = std::vector{(*level.sprites)[1]};
        level.sprites.edit()[0].position.y = 0.5;
        QCOMPARE(folder.plan(level, "a.json").map.bytes,
                 R"({"grid": [[0]], "sprites": [{"x": 0, "y": 0.5, "hp": 2}]})");
    }

    void theSchemaDescribesEveryKey()
    {
        const ScratchFolder folder;
        Level level = randomLevel(1);
        level.bookmarks.push_back({"Gate"});
        const QJsonObject json =
            QJsonDocument::fromJson(exportInto(folder, level, "json", "a.json", {.withTexels = true}).map.bytes)
                .object();
        const QJsonObject schema =
            QJsonDocument::fromJson(*readFile(RAYWRIGHT_SOURCE_DIR "/docs/level.schema.json")).object();
        QCOMPARE(json["textures"][0]["texels"].toArray().size(), 64 * 64);
        QVERIFY(schema["properties"].toObject().contains("grid"));
        QCOMPARE(unknownKeys(json, schema, schema), QStringList());
    }

    void aCompiledHeaderPrintsTheSameLevel_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("C99") << QStringList{"cc", "-std=c99", "-xc"};
        QTest::newRow("C++") << QStringList{"c++", "-std=c++11", "-xc++"};
    }

    void aCompiledHeaderPrintsTheSameLevel()
    {
        QFETCH(QStringList, command);
        const ScratchFolder folder;
        const Level level = randomLevel(1);
        const Level hostile = hostileLevel(folder);
        exportInto(folder, level, "c-header", "one.h");
        exportInto(folder, hostile, "c-header", "2 é.h", {.withTexels = true});
        exportInto(folder, Level{.grid = Grid({1, 1})}, "c-header", "empty.h");
        const QString source = folder.put("main.c", R"(#include "one.h"
#include "2 é.h"
#include "empty.h"
#include <stdio.h>
int main(void)
{
    int x, y;
    for (y = 0; y < ONE_HEIGHT; y++)
        for (x = 0; x < ONE_WIDTH; x++)
            printf("%d%c", one_tile_at(x, y)->id == one_grid[y][x] ? one_grid[y][x] : 99, x + 1 < ONE_WIDTH ? ' ' : '\n');
    printf("%d %d %x %s", (int)one_level.player.angle, ONE_SPRITE_COUNT,
           (unsigned)level_2_e_textures[level_2_e_tile_at(0, 0)->texture].texels[15], level_2_e_level.name);
    return 0;
}
)");
        const ToolRun build = runTool(command[0], command.mid(1)
                                                      + QStringList{"-Wall", "-Wextra", "-Wpedantic", "-Werror", source,
                                                                    "-o", folder.path("main")});
        QVERIFY2(build.succeeded, build.output);
        const QString rest = QString("%1 %2 ff204060 ").arg(level.player->angle).arg(level.sprites->size());
        QCOMPARE(runTool(folder.path("main"), {}).output, numbersOf(level) + rest.toUtf8() + hostile.name.c_str());
    }

    void aHeaderWithOldMacLineEndsIsStillOurs()
    {
        const ScratchFolder folder;
        QByteArray header = exportInto(folder, randomLevel(1), "c-header", "a.h").map.bytes;
        QCOMPARE(contentOf(folder.open("a.h", header.replace('\n', '\r'))), contentOf(randomLevel(1)));
    }

    void aHeaderNeverReplacesSomeoneElsesSource()
    {
        const ScratchFolder folder;
        folder.put("game.h", "int lives = 3;\n");
        QVERIFY(hasAny(exportInto(folder, randomLevel(0), "c-header", "game.h").notes, Severity::Error));
        QCOMPARE(folder.get("game.h"), "int lives = 3;\n");
    }

    void badFilesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << name << text << cause;
        };
        const QByteArray ones = QByteArray("1,").repeated(9000) + '1';
        add("word.csv", "1,1,1\n1,wall,1\n1,1,1\n", "2: \"wall\" is not a cell");
        add("fraction.csv", "1,1,1\n1,0.5,1\n1,1,1\n", "2: \"0.5\" is not a cell");
        add("nan.csv", "1,1,1\n1,nan,1\n1,inf,1\n1,1,1\n", "2: \"nan\" is not a cell");
        add("empty.csv", "", "no grid");
        add("wide.csv", ones + ',' + ones + "\n1,1\n1,1\n", "limit");
        add("tall.txt", QByteArray("11\n").repeated(16'385), "limit");
        add("one long row.txt", QByteArray("11\n").repeated(9000) + QByteArray(9000, '1'), "limit");
        add("one long row.csv", QByteArray("1,1\n").repeated(9000) + ones, "limit");
        add("one long row.json", '[' + QByteArray("[1],").repeated(9000) + '[' + ones + "]]", "limit");
        add("deep.json", QByteArray(100'000, '['), "nested more than the limit");
        add("long list.json", '[' + QByteArray("[1],").repeated(300'000), "too many entries");
        add("infinite.json", R"({"grid": [[1]], "player": {"x": 1e999, "y": 1}})", "not valid JSON");
        add("nan.json", R"({"grid": [[1]], "player": {"x": "nan", "y": 1}})", "finite");
        add("comma.json", "{\"grid\": [[1]]\n\"name\": \"a\"}", "2: this is not valid JSON");
        add("comment.json", "// a = 1\n{\"grid\": [[1, 1, 1], [1, 0, 1], [1, 1, 1]]}", "1: this is not valid JSON");
        add("twice.json", "{\"grid\": [[1]],\n\"grid\": [[2]]}", "2: this key stands twice");
        add("newer.json", R"({"format": "raywright", "version": 2, "grid": [[1]]})", "version 2");
        add("sprites.json",
            R"({"grid": [[0]], "sprites": [)" + QByteArray(R"({"x":0,"y":0},)").repeated(100'000) + "{}]}",
            "limit of 100000 sprites");
        const QByteArray header = exportInto(ScratchFolder(), randomLevel(0), "c-header", "a.h").map.bytes;
        add("deep.h", QByteArray(header).replace("    {1,", QByteArray(1000, '{')), "nested more than the limit");
        add("nan.h", QByteArray(header).replace("{1.5, 1.5", "{NAN, 1.5"), "finite");
        add("cut.h", header.left(header.indexOf("    {1,") + 20), "no map");
    }

    void badFilesAreRefusedWithTheCause()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(name, text);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }
};

RAYWRIGHT_TEST(DataFormatsTest)

} // namespace raywright

#include "data_formats_test.moc"
