#include "editor/project/file_problems.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class GridMeaningsTest : public QObject {
    Q_OBJECT

    static Binding told(const QString& key, const QString& value)
    {
        return {.facts = {{key, {value, {}, Fact::Standing::Told}}}};
    }

private Q_SLOTS:
    void anArrowIsTheStartAndTurns()
    {
        const ScratchFolder folder;
        const Level level = folder.open("map", "#####\n#>  #\n#   #\n#####\n");
        QCOMPARE(*level.player, (Pose{{1.5, 1.5}, 0}));
        QCOMPARE(folder.plan(mirrored(level, Axis::X), "map").map.bytes, "#####\n#  <#\n#   #\n#####\n");
    }

    void aCellMayBeAShortWord()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.txt", "13/02 13/02 13/02 13/02 13/02\n13/02 00/00 00/00 00/00 4/4\n"
                                           "13/02 00/00 -24 00/00 13/02\n13/02 13/02 13/02 13/02 13/02\n");
        QCOMPARE(kindsOf(level), picture({"#####", "#...#", "#...#", "#####"}));
        QCOMPARE(level.sprites->at(0).type, "-24");
        const Level opened = level;
        level.grid.set({4, 1}, level.grid.at({0, 0}));
        level.sprites = {};
        QCOMPARE(folder.save(level, "a.txt").map.bytes.simplified().split(' ').mid(9, 4).join(' '),
                 "13/02 13/02 00/00 00/00");
        QCOMPARE(folder.plan(opened, "a.txt").map.bytes.simplified().split(' ').mid(9, 4).join(' '),
                 "4/4 13/02 00/00 -24");
    }

    void wordsRoundAGridAreNoCells()
    {
        const ScratchFolder folder;
        const QByteArray room = "1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n";
        QCOMPARE(folder.open("a.txt", room + "e1 2 1 90\ne2 3 1 0\n").grid.size(), (Size{5, 4}));
        for (const QByteArray& text : {"8 6 7 v1 P1\n" + room, QByteArray(room).replace("\n", " #r0\n")})
            QVERIFY(readMap(text, folder.path("a.txt")).error().message.contains("is not a cell"));
    }

    void aRemarkMayFollowARow()
    {
        const ScratchFolder folder;
        QByteArray text = "1 1 1 1 // north\n1 0 0 1\n1 0 0 1 # the hall\n1 1 1 1\n";
        Level level = folder.open("a.txt", text);
        paint(level, {2, 2}, '1');
        QCOMPARE(folder.plan(level, "a.txt").map.bytes, text.replace("0 1 #", "1 1 #"));
        const QByteArray room = "11111\n10001 // a door\n10001\n11111\n";
        for (const QByteArray& set : {"120 120 200 // sky colour\n" + room, room + "60000 // time limit\n"})
            QCOMPARE(folder.open("b.txt", set).grid.size(), (Size{5, 4}));
        for (const char* rows :
             {"11011 // north gate\n10001\n10001\n11111\n", "22222 // north\n10001\n10001\n33333 // south\n",
              "1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 0 1 1 // south gate\n",
              "0,0,0,0,0 // top row\n0,1,1,0,0\n0,0,1,0,0\n0,0,0,0,0\n", "11111\n10001 // hall\n1001\n1111\n"})
            QCOMPARE(folder.open("c.txt", rows).grid.size(), (Size{5, 4}));
    }

    void anyRunOfRowsCanBeNamedAsTheMap()
    {
        const ScratchFolder folder;
        QByteArray text =
            "MAP\n#colours\n1 200 0 0\n1 0 200 0\n1 0 0 200\n2 0.5\n#map\n2,1,4,1,\n2,0,0,1,\n2,3,3,3,\nFF00\n";
        const Level level = folder.open("a.map", text, {.map = "@2"});
        QCOMPARE(kindsOf(level), picture({"####", "#..#", "####"}));
        const SavePlan plan = folder.plan(reframed(level, {0, 0, 4, 4}, level.grid.at({0, 0})), "a.map");
        QCOMPARE(plan.map.bytes, text.replace("FF", "2,2,2,2,\nFF"));
        QVERIFY(!readMap(text, folder.path("a.map"), {.map = "@3"}));

        const QByteArray room = "1 1 1 1\n1 0 0 1\n1 1 1 1\n";
        const Level second = folder.open("b.txt", "player 1.5 1.5\n" + room + "player 2.5 1.5\n" + room, {.map = "@2"});
        QCOMPARE(second.player->position, (Vec2{2.5, 1.5}));
        for (const QByteArray& below : {QByteArray("\n"), QByteArray("time 60\n\n")}) {
            folder.put("d.txt", "player 1.5 1.5\n\n" + room + below + "player 2.5 1.5\n\n" + room + below);
            QCOMPARE(folder.open("d.txt", Binding{.map = "@2"}).player, (Pose{{2.5, 1.5}}));
        }
        for (const QByteArray& first : {room + "player 1.5 1.5\n\n", "Title\n\n" + room + "\nplayer 1.5 1.5\n\n"}) {
            folder.put("e.txt", first + room);
            QCOMPARE(folder.open("e.txt", Binding{.map = "@1"}).player, (Pose{{1.5, 1.5}}));
            QVERIFY(!folder.open("e.txt", Binding{.map = "@2"}).player);
        }
        folder.put("c.txt", room + "player 1.5 1.5\n\n" + room + "player 2.5 1.5\n");
        QCOMPARE(folder.open("c.txt", Binding{.map = "@1"}).player, (Pose{{1.5, 1.5}}));
        QCOMPARE(folder.open("c.txt", Binding{.map = "@2"}).player, (Pose{{2.5, 1.5}}));
    }

    void theLinesBetweenTwoLevelsAreAGuessThatCanBeCorrected()
    {
        const ScratchFolder folder;
        const QByteArray room = "1 1 1 1\n1 0 0 1\n1 1 1 1\n";
        Level level = folder.open("a.txt", "version 1\n" + room + "player 1.5 1.5\n" + room, {.map = "@2"});
        level.grid.set({2, 1}, level.grid.at({}));
        QCOMPARE(codesOf(folder.plan(level, "a.txt").notes, Severity::Warning), "");
        level.player->position.x = 1.25;
        QCOMPARE(codesOf(folder.plan(level, "a.txt").notes, Severity::Warning), "unsure");
        Binding below = told("own-lines", "below");
        below.map = "@2";
        QVERIFY(!folder.open("a.txt", below).player);
        below.map = "@1";
        QVERIFY(folder.open("a.txt", below).player);
    }

    void aGridOrAFileThatStaysBehindIsNamed()
    {
        const ScratchFolder folder;
        const QByteArray room = "1 1 1 1\n1 0 2 1\n1 1 1 1\n";
        Level level = folder.open("a.txt", room + '\n' + QByteArray("3 3 3 4\n").repeated(4));
        QCOMPARE(codesOf(folder.plan(mirrored(level, Axis::X), "a.txt").notes, Severity::Warning), "unmoved-grids");
        folder.put("main.py", "load('map_walls.txt')");
        folder.put("map_floor.txt", room);
        level = mirrored(folder.open("map_walls.txt", room), Axis::X);
        QVERIFY(folder.plan(level, "map_walls.txt").notes.back().message.contains("map_floor.txt"));
    }

    void oneWholePlaceAmongFractionsIsAPointToo()
    {
        const Level level = ScratchFolder().open(
            "a.txt", "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\nbat 1.5 1.5\nrat 2.5 1.5\ncat 3.5 1.5\nimp 2 1\n");
        QCOMPARE(level.sprites->back().position, (Vec2{2, 1}));
    }

    void aRemarkMayFollowQuotedCells()
    {
        const Level level = ScratchFolder().open("a.csv", R"("1","1","1")"
                                                          "\n"
                                                          R"("1","0","1" // the hall)"
                                                          "\n"
                                                          R"("1","1","1")");
        QCOMPARE(kindsOf(level), picture({"###", "#.#", "###"}));
    }

    void aKeyBeforeEachRowIsNoCell()
    {
        const ScratchFolder folder;
        const QByteArray text = "[keep]\nw 5\nh 4\nm 13111\nm 10001\nm 10001\nm 11111\n";
        const Level level = folder.open("a.txt", text);
        QCOMPARE(kindsOf(level), picture({"#####", "#...#", "#...#", "#####"}));
        QCOMPARE(folder.plan(mirrored(level, Axis::X), "a.txt").map.bytes,
                 QByteArray(text).replace("131", "113").replace("11311", "11131"));
        QCOMPARE(folder.plan(reframed(level, {0, 0, 5, 5}, level.grid.at({0, 0})), "a.txt").map.bytes,
                 QByteArray(text).replace("h 4", "h 5") + "m 11111\n");
        const QByteArray listed = "#####\n#...#\n#####\n" + QByteArray("note 1190\n").repeated(4);
        QCOMPARE(folder.open("b.txt", listed).grid.size(), (Size{5, 3}));
    }

    void aSpriteWithALineOfItsOwnStaysOutOfTheGrid()
    {
        const ScratchFolder folder;
        for (const QByteArray type : {"e1", "E"}) {
            QByteArray text = "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n" + type + " 2.5 1.5\n";
            Level level = folder.open("a.txt", text);
            QCOMPARE(level.sprites->size(), 1U);
            paint(level, {1, 1}, '1');
            QCOMPARE(folder.plan(level, "a.txt").map.bytes, text.replace("1 0 0 0", "1 1 0 0"));
        }
    }

    void spacesInADrawingOfLettersAreCells()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.txt", "BBBBB BB\nB  R   B\nB    R B\nB  R   B\nBBBBB BB\n");
        QCOMPARE(level.grid.size(), (Size{8, 5}));
    }

    void lettersThatStandAloneAreSprites()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.lvl", "rrrrrr\nrP.#.r\nr.gg.r\nrPgg.r\nrrrrrr\n");
        QCOMPARE(kindsOf(level), picture({"######", "#....#", "#.##.#", "#.##.#", "######"}));
        QCOMPARE(level.player->position, (Vec2{3.5, 1.5}));
        QCOMPARE(level.sprites->size(), 2U);
        QCOMPARE(codesOf(folder.plan(mirrored(level, Axis::Y), "a.lvl").notes, Severity::Warning), "");
        level.sprites.edit()[0].position = {4.5, 2.5};
        const SavePlan plan = folder.plan(level, "a.lvl");
        QCOMPARE(plan.map.bytes, "rrrrrr\nr..#.r\nr.ggPr\nrPgg.r\nrrrrrr\n");
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "unsure");
    }

    void aRowOfManyLettersIsNoTitle()
    {
        QCOMPARE(ScratchFolder().open("a.lvl", "rrrrgg\ntPrT.g\nr....r\ng....r\nttgggg\n").grid.size(), (Size{6, 5}));
    }

    void oneRoomInManySpellings_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("0 is a wall") << QByteArray("0000000\n0     0\n0  1  0\n0     0\n0000000\n");
        QTest::newRow("43 is floor") << QByteArray(
            "7 7 7 7 7 7 7\n7 43 43 43 43 43 7\n7 43 43 7 43 43 7\n7 43 43 43 43 43 7\n7 7 7 7 7 7 7\n");
        QTest::newRow("a long setting") << QByteArray(
            "enemies:1.5,1.5,2;2.5,1.5,0;4.5,3.5,1\nmap:\n1111111\n1000001\n1001001\n1000001\n1111111\n");
        QTest::newRow("values under their names")
            << QByteArray("Lives:\n3\nWalls:\n1111111  \n1000001  \n1001001  \n1000001  \n1111111  \nSpeed:\n2\n");
        QTest::newRow("YAML") << QByteArray(
            "tiles:\n  - [1, 1, 1, 1, 1, 1, 1]\n  - [1, 0, 0, 0, 0, 0, 1]\n"
            "  - [1, 0, 0, 1, 0, 0, 1]\n  - [1, 0, 0, 0, 0, 0, 1]\n  - [1, 1, 1, 1, 1, 1, 1]\n");
    }

    void oneRoomInManySpellings()
    {
        QFETCH(QByteArray, text);
        const ScratchFolder folder;
        const Level level = folder.open("a.txt", text);
        QCOMPARE(kindsOf(level), picture({"#######", "#.....#", "#..#..#", "#.....#", "#######"}));
        QCOMPARE(folder.plan(level, "a.txt").map.bytes, text);
    }

    void aQuotedSpaceIsACell()
    {
        const ScratchFolder folder;
        const auto room = [](const char* row) {
            return "[['1', '1', '1', '1'],\n" + QByteArray(row) + ",\n['1', '1', '1', '1']]";
        };
        const Level level = folder.open("a.csv", room("['1', ' ', '2', '1']"));
        QCOMPARE(folder.plan(mirrored(level, Axis::X), "a.csv").map.bytes, room("['1', '2', ' ', '1']"));
    }

    void cellsOfSeveralCharactersAreDoubted()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.txt", QByteArray("101/11 101/11 100/00 101/11 101/11\n").repeated(4));
        QVERIFY(folder.snapshotOf(level).binding.isUnsure("separator"));
    }

    void anyValueMayMeanAnything()
    {
        const ScratchFolder folder;
        for (const QString value : {"1", "0", "12", "x", ".", "-1"}) {
            for (const char* meaning : {"floor", "wall", "door", "void", "start", "sprite", "nonsense"}) {
                const QByteArray text = "1,1,1,1,1,-1\n1,0,12,x,1,-1\n1,0,.,0,1,1\n1,1,1,1,1,1\n";
                const Level level = folder.open("a.csv", text, told("value " + value, meaning));
                QCOMPARE(folder.plan(level, "a.csv").map.bytes, text);
                if (value != "-1" && meaning != QByteArray("void") && meaning != QByteArray("start"))
                    QCOMPARE(folder.plan(mirrored(level, Axis::Y), "a.csv").map.bytes,
                             "1,1,1,1,1,1\n1,0,.,0,1,1\n1,0,12,x,1,-1\n1,1,1,1,1,-1\n");
            }
        }
        QCOMPARE(kindsOf(folder.open("a.txt", "111\n102\n111\n", told("value 2", "door"))),
                 picture({"###", "#.D", "###"}));
    }

    void linesOfThingsFollowEdits_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto add = [](const char* before, const char* after) {
            QTest::newRow(before) << QByteArray(before) << QByteArray(after);
        };
        add("imp 1.5 2.5 hp=3\nexit 4 1\n", "imp 4.5 2.5 hp=3\nexit 1 1\nimp 2.5 1.5 hp=3\n");
        add("\n[SPRITES]\n1.5 2.5 7\n4 1 8", "\n[SPRITES]\n4.5 2.5 7\n2 1 8\n2.5 1.5 7");
        add("items: 2\n7, 1.5, 2.5\n8, 4.5, 1.5\n", "items: 3\n7, 4.5, 2.5\n8, 1.5, 1.5\n7, 2.5, 1.5\n");
    }

    void linesOfThingsFollowEdits()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        for (const QByteArray rows :
             {"111111\n100001\n100001\n111111\n", "1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n"}) {
            const ScratchFolder folder;
            Level level = mirrored(folder.open("a.txt", rows + before), Axis::X);
            QCOMPARE(level.sprites->size(), 2U);
            level.sprites.edit().push_back({.type = level.sprites->at(0).type, .position = {2.5, 1.5}});
            const SavePlan plan = folder.plan(level, "a.txt");
            QCOMPARE(plan.map.bytes, rows + after);
            QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
            level.sprites.edit().erase(level.sprites.edit().begin() + 1);
            QVERIFY(folder.plan(level, "a.txt").holdsLevel);
        }
    }

    void doubtfulNumbersAreNotFlippedUnasked()
    {
        const ScratchFolder folder;
        for (const QByteArray lines : {"imp 1.5 2.5\nambient 0.2 0.2 0.2\n", "[enemies]\nrat 1 1\nogre 200 30\n",
                                       "imp 1.5 2.5 90\n", "6 4\n1 1\n0 1\n"}) {
            const Level level = folder.open("a.txt", lines + "111111\n100001\n100001\n111111\n");
            QVERIFY2(
                codesOf(folder.plan(mirrored(level, Axis::Y), "a.txt").notes, Severity::Warning).contains("unsure"),
                lines.constData());
        }
    }

    void aTableMayBeLongerThanTheGrid()
    {
        const Level level = ScratchFolder().open("a.txt", "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n[sprites]\n"
                                                              + QByteArray("1.5 1.5 1\n").repeated(9));
        QCOMPARE(level.sprites->size(), 9U);
    }

    void theFirstLinesGoWithTheirSprites()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.txt", "imp 1.5 1.5\nrat 2.5 1.5\n1111\n1001\n1111\n");
        level.sprites.edit().clear();
        QCOMPARE(folder.plan(level, "a.txt").map.bytes, "1111\n1001\n1111\n");
    }

    void amongNumbersACompassLetterIsTheStart()
    {
        QCOMPARE(ScratchFolder().open("a.txt", "11111\n1N0v1\n11111\n").player->position, (Vec2{1.5, 1.5}));
    }

    void linesNameTheImages()
    {
        const ScratchFolder folder;
        folder.putImage("art/a.png", 0xff0000);
        const Level level = folder.open("a.txt", "1 1 1\n1 0 2\n1 1 1\n[textures]\n2: art/a.png\n");
        QCOMPARE(level.tileAt({2, 1}).texture.path, "art/a.png");
    }

    void theGamesCodeSaysWhatValuesMean()
    {
        const ScratchFolder folder;
        folder.putImage("art/moss.png", 0x00ff00);
        folder.put("game.c", "#define TILE_DOOR 4\nint main() {\n  load(\"a.txt\");\n  addTile(\"moss\", 'm');\n"
                             "  if (c == 'X') {\n    player.x = x;\n  }\n  if (c == TILE_DOOR) open();\n"
                             "  if (key == 'm') openDoor();\n}\n");
        const Level level = folder.open("a.txt", "mmmmm\nmX.4m\nm...m\nmmmmm\n");
        QCOMPARE(kindsOf(level), picture({"#####", "#..D#", "#...#", "#####"}));
        QCOMPARE(level.player->position, (Vec2{1.5, 1.5}));
        QCOMPARE(level.tileAt({}).texture.path, "art/moss.png");
    }

    void aStartInTheGamesCodeIsSavedThere_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("a.txt") << QByteArray("11111\n10001\n10001\n11111\n");
        QTest::newRow("a.json") << QByteArray("[[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]");
    }

    void aStartInTheGamesCodeIsSavedThere()
    {
        QFETCH(QByteArray, text);
        const ScratchFolder folder;
        const QByteArray name = QTest::currentDataTag();
        folder.putImage("wall.png", 0x00ff00);
        const QByteArray code =
            "float playerX = 1.5, playerY = 2.5;\nint main() { wallTexture = image(\"wall.png\"); load(\"" + name
            + "\"); }\n";
        folder.put("game.c", code);
        Level level = folder.open(name, text);
        QCOMPARE(level.tileAt({}).texture.path, "wall.png");
        QVERIFY(level.player);
        level.player->position.x = 3.5;
        QVERIFY(folder.save(level, name).holdsLevel);
        QCOMPARE(folder.get(name), text);
        QCOMPARE(folder.get("game.c"), QByteArray(code).replace("1.5", "3.5"));

        folder.put("game.c", code + "int at(int x, int y) { return grid[y + x * rows]; }\n");
        level = folder.open(name);
        level.player->position.x = 3.5;
        QCOMPARE(codesOf(folder.plan(level, name).notes, Severity::Warning), "unsure");
    }

    void aLineMayBeACell()
    {
        const ScratchFolder folder;
        const QByteArray wall = "f.png w.png c.png\n";
        const QByteArray open = "f.png  \n";
        const Level level = folder.open("a.map", "3 1\n1.5 0.5\n1 0\n" + wall + open + open + "2.5 0.5 imp.png\n");
        QCOMPARE(kindsOf(level), picture({"#.."}));
        const SavePlan plan = folder.plan(mirrored(level, Axis::X), "a.map");
        QCOMPARE(plan.map.bytes, "3 1\n1.5 0.5\n-1 0\n" + open + open + wall + "0.5 0.5 imp.png\n");
    }

    void aCellIsFoundInTheText()
    {
        const ScratchFolder folder;
        for (const auto& [name, text] :
             {std::pair("a.txt", "Hall\n1, 1, 1\n1, 0, 1\n1, 1, 1\n"),
              std::pair("a.json", "{\"width\": 3, \"map\": [\n1, 1, 1,\n1, 0, 1,\n1, 1, 1]}")}) {
            const TextPlace place = locatorOf(folder.snapshotOf(folder.open(name, text)))({1, 1});
            QCOMPARE(std::pair(place.line, place.column), std::pair(3, 4));
        }
    }

    void aFlipAndItsUndoingAddNoSpaces()
    {
        const ScratchFolder folder;
        for (const char* name : {"a.txt", "a.cub"}) {
            const QByteArray text = "111\n1N11\n1001\n1111\n";
            folder.open(name, text);
            for (int flips = 0; flips < 2; ++flips)
                folder.save(mirrored(folder.open(name), Axis::X), name);
            QCOMPARE(folder.get(name), text);
        }
    }

    void anExportFillsTheFilesFloors()
    {
        const ScratchFolder folder;
        folder.put("a.txt", "[MAP]\n111\n101\n111\n[FLOOR]\n000\n000\n000\n");
        const Level level =
            folder.open("a.json", R"({"map": [[1,1,1],[1,0,1],[1,1,1]], "floor": [[0,0,0],[0,2,0],[0,0,0]]})");
        QVERIFY(exportInto(folder, level, "text", "a.txt").map.bytes.endsWith("[FLOOR]\n000\n020\n000\n"));
    }
};

RAYWRIGHT_TEST(GridMeaningsTest)

} // namespace raywright

#include "grid_meanings_test.moc"
