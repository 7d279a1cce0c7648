#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class SourceLayersTest : public QObject {
    Q_OBJECT

    /// WALLS and OTHER are closed maps, and FLOORS is not; all are 4 x 3.
    static QByteArray filled(QByteArray text, bool isC = true)
    {
        text.replace("WALLS", "{{1,1,1,1},{1,0,2,1},{1,1,1,1}}").replace("OTHER", "{{3,3,3,3},{3,0,0,4},{3,3,3,3}}");
        text.replace("FLOORS", "{{0,0,0,0},{0,7,0,0},{0,0,0,0}}");
        return isC ? text : text.replace('{', '[').replace('}', ']');
    }

    static Level grown(const Level& level, Size size) { return reframed(level, Area::of({}, size), level.grid.at({})); }

private Q_SLOTS:
    void aGridOfSpritesIsALayer()
    {
        const Level level =
            ScratchFolder().open("a.c", filled("int mapWalls[3][4] = WALLS, mapSprites[3][4] = FLOORS;"));
        QCOMPARE(level.layers.size(), 1U);
    }

    void columnsThatAreNearlyInLineStaySo()
    {
        const ScratchFolder folder;
        const QByteArray wall = "{44,44,44,44,44,44,44},\n";
        const auto game = [&](const char* row) {
            return "int map[][7] = {\n" + wall + row + "{44, 0, 0, 0, 0,0,44},\n" + wall + "};";
        };
        const Level level = folder.open("a.c", game("{44,25, 0, 0, 0, 0,44},\n"));
        QCOMPARE(folder.plan(mirrored(level, Axis::X), "a.c").map.bytes, game("{44, 0, 0, 0, 0,25,44},\n"));
    }

    void listsThatAFlipLeavesBehindAreNamed()
    {
        const ScratchFolder folder;
        const auto warningsAfterFlip = [&](const QByteArray& rest) {
            const Level level = folder.open("a.c", filled("int map[3][4] = WALLS;\n" + rest));
            return codesOf(folder.plan(mirrored(level, Axis::X), "a.c").notes, Severity::Warning);
        };
        for (const char* left :
             {"char floors[] = \"000001200000\";", "int floors[3][4] = {[1] = {0, 7}};",
              "Thing sprites[] = {{1.5, 1.5, 2}, {rand(), 1.5, 2}};", "float barrels[][2] = {{1.5, 1.5}};",
              "int exitPos[2] = {3, 1};", "float enemyX[] = {1.5, 1.25}, enemyY[] = {1.5, 1.5};",
              "int doorX = 2, doorY = 1;",
              "float posX = 1.5, posY = 1.5, dirX = 1, dirY = 0;\nvoid f() { if (dead) { posX = 1.5; posY = 1.5; } }"})
            QCOMPARE(warningsAfterFlip(left), "unmoved-lists");
        for (const char* harmless :
             {"Thing sprites[] = {{1.5, 1.5, 2}, {2.25, 1.5, 0}};", "int steps[][2] = {{1, 0}, {0, 1}};",
              "int spriteSizes[][2] = {{1, 1}, {2, 1}};", "char title[] = \"Twelve signs\";", "int seen[3][4] = {0};",
              "#define START_X 1.5\n#define START_Y 1.5\nfloat posX = START_X, posY = START_Y, dirX = 1, dirY = 0;",
              "Thing sprites[] = {{1.5, 1.5, 2}}; Thing items[] = {Key(1.5, 1.5), Gem(1.25, 1.5)};",
              "int enemyStats[][2] = {{1, 1}, {1, 1}};", "float lights[][3] = {{0.5, 0.5, 0.5}, {1, 1, 1}};"})
            QCOMPARE(warningsAfterFlip(harmless), "");

        const Level script =
            folder.open("a.js", "const map = [[1,1,1,1],[1,0,2,1],[1,1,1,1]];\n"
                                "const lights = [{\"id\": \"a\", \"positionX\": 480, \"positionY\": 900}];");
        QCOMPARE(codesOf(folder.plan(mirrored(script, Axis::X), "a.js").notes, Severity::Warning), "unmoved-lists");

        const Level level = folder.open("a.c", filled("int lives = 3, map[3][4] = WALLS; int exitPos[2] = {3, 1};"));
        QVERIFY(folder.plan(mirrored(level, Axis::X), "copy.c").notes.at(0).message.endsWith(": exitPos"));
        const Level text = folder.open("a.c", filled("int map[3][4] = WALLS; char floors[] = \"000001200000\";"));
        QCOMPARE(codesOf(folder.plan(grown(text, {5, 3}), "a.c").notes, Severity::Warning), "unmoved-lists");
    }

    void layersAreToldFromOtherLevels_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("layers");
        const auto add = [](const char* name, const char* text, const char* layers, const QString& file = "a.c") {
            QTest::newRow(name) << file << filled(text, file == "a.c") << layers;
        };
        add("by shape", "int map[3][4] = WALLS; int heat[3][4] = FLOORS;", "heat");
        add("by name", "int map[3][4] = WALLS; int upper[3][4] = OTHER;", "upper");
        add("read together",
            "int map[3][4] = WALLS; int map2[3][4] = OTHER;\nvoid f() { low(map[y][x]); high(map2[y][x]); }", "map2?");
        add("numbered levels", "int level1[3][4] = WALLS; int level2[3][4] = OTHER;", "");
        add("an empty level", "int level1[3][4] = WALLS; int level2[3][4] = FLOORS;", "");
        add("one or the other",
            "int map1[3][4] = WALLS; int map2[3][4] = OTHER;\nint f() { return n ? map2[y][x] : map1[y][x]; }", "");
        add("chosen by if",
            "int map1[3][4] = WALLS; int map2[3][4] = OTHER;\nint f() { if (level == 1) return map1[y][x]; else return "
            "map2[y][x]; }",
            "");
        add("in one list", "cave = WALLS\nhall = OTHER\nlevels = [cave, hall]\n", "", "a.py");
        add("each with its own",
            "int map1[3][4] = WALLS, floor1[3][4] = FLOORS, map2[3][4] = OTHER, floor2[3][4] = FLOORS;", "floor1");
        add("each named for its level",
            "int caveWalls[3][4] = WALLS, caveFloors[3][4] = FLOORS, hallWalls[3][4] = OTHER, hallFloors[3][4] = "
            "FLOORS;",
            "caveFloors");
        add("one for all levels", "int level1[3][4] = WALLS, level2[3][4] = OTHER, floors[3][4] = FLOORS;", "floors?");
        add("parts by variable", "int maps[2][3][4] = {WALLS, OTHER};\nint f() { return maps[n][y][x]; }", "");
        add("parts by number", "int map[2][3][4] = {WALLS, OTHER};\nint f() { return map[0][y][x] + map[1][y][x]; }",
            "map[1]");
        add("parts of two", "int maps[2][3][4] = {WALLS, OTHER}; int floors[2][3][4] = {FLOORS, FLOORS};", "floors[0]");
        add("fractions", "int map[3][4] = WALLS; float light[3][4] = {{0,0,0,0},{0,0.5f,0,0},{.25f,0,0,0}};", "light");
        add("repeated rows", "map = WALLS\nfloors = [[0] * 4, [0,7,0,0], [0] * 4]\n", "", "a.py");
        add("a picture", "int map[3][4] = WALLS; int cursorIcon[3][4] = FLOORS;", "");
        add("another size's constants", "#define A 3\n#define B 4\nint map[3][4] = WALLS; int blur[A][B] = FLOORS;",
            "");
        add("only zeros", "#define H 3\n#define W 4\nint map[H][W] = WALLS; int seen[H][W] = {0};", "");
        add("on one line", "int map[3][4] = WALLS; int mapF[] = {0,0,0,0,0,7,0,0,0,0,0,0};", "mapF");
        add("strings", "walls = ['####', '#..#', '####']\nitems = ['    ', ' k  ', '    ']\n", "items", "a.py");
    }

    void layersAreToldFromOtherLevels()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, layers);
        const ScratchFolder folder;
        const Level level = folder.open(file, text);
        QString found;
        for (const Layer& layer : level.layers)
            found += QString::fromStdString(layer.name);
        const bool isUnsure = folder.snapshotOf(level).binding.isUnsure("layers");
        QCOMPARE(found + (isUnsure ? "?" : ""), layers);

        const SavePlan flipped = folder.save(mirrored(level, Axis::X), file);
        QCOMPARE(codesOf(flipped.notes, Severity::Warning), isUnsure               ? "unsure"
                                                            : text.contains("* 4") ? "unmoved-lists"
                                                                                   : "");
        if (layers.isEmpty())
            QCOMPARE(flipped.map.bytes, text.replace("1,0,2,1", "1,2,0,1"));
        else
            QCOMPARE(folder.open(file).layers[0].cells, mirrored(level, Axis::X).layers[0].cells);
    }

    void layersFollowATurnWithTheirSizes()
    {
        const ScratchFolder folder;
        const Level level = folder.open(
            "a.cs", filled("int[,] map = new int[3, 4] WALLS;\nint[,] floors = new int[3, 4] FLOORS; // lava\n"));
        const SavePlan plan = folder.plan(turned(level, Turn::Clockwise), "a.cs");
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
        QCOMPARE(plan.map.bytes, "int[,] map = new int[4, 3] {{1,1,1},{1,0,1},{1,2,1},{1,1,1}};\n"
                                 "int[,] floors = new int[4, 3] {{0,0,0},{0,7,0},{0,0,0},{0,0,0}}; // lava\n");
    }

    void noArrayIsLeftSmallerThanItsConstants()
    {
        const ScratchFolder folder;
        const Level level =
            folder.open("a.c", "#define MAP_W 4\n#define MAP_H 3\nint level1[] = {1,1,1,1,\n1,0,0,1,\n1,1,1,1};\n"
                               "int level2[] = {2,2,2,2,\n2,0,0,2,\n2,2,2,2};\nint lights1[MAP_W * MAP_H] = {0,5};\n");
        const SavePlan wider = folder.plan(grown(level, {5, 3}), "a.c");
        QCOMPARE(codesOf(wider.notes, Severity::Warning), "");
        QVERIFY2(wider.map.bytes.startsWith(
                     "#define MAP_W 5\n#define MAP_H 3\nint level1[] = {1,1,1,1,1,\n1,0,0,1,1,\n1,1,1,1,1};\n"
                     "int level2[] = {2,2,2,2,2,\n2,0,0,2,2,\n2,2,2,2,2};\n"),
                 wider.map.bytes);
        QCOMPARE(wider.after.level.layers[0].valueAt({1, 0}), PropertyValue(std::int64_t{5}));

        // The other level is never cut.
        const SavePlan narrower = folder.plan(grown(level, {3, 3}), "a.c");
        QCOMPARE(codesOf(narrower.notes, Severity::Warning), "padded");
        QCOMPARE(narrower.map.bytes, folder.get("a.c"));
    }

    void aSizeInPlainNamesFollows()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.py", filled("W, H = 4, 3\nmap = WALLS\n", false));
        QVERIFY(folder.plan(grown(level, {6, 5}), "a.py").map.bytes.startsWith("W, H = 6, 5\n"));
        const Level bare =
            folder.open("b.py", filled("map = WALLS\ndef hud(w=4, h=3):\n  for x in range(4): pass\n", false));
        QVERIFY(folder.plan(grown(bare, {6, 5}), "b.py").map.bytes.contains("w=4, h=3"));
        QCOMPARE(codesOf(folder.plan(grown(bare, {6, 5}), "b.py").notes, Severity::Warning), "size-in-code");
    }

    void onlyTheMapsOwnSizeFollows()
    {
        const ScratchFolder folder;
        const auto check = [&](const QString& name, const QByteArray& code) {
            const auto withSize = [&](const char* width, const char* height) {
                return filled(QByteArray(code).replace("@W", width).replace("@H", height), !name.endsWith("py"));
            };
            const Level level = folder.open(name, withSize("4", "3"));
            const QByteArray expected = withSize("6", "5");
            const QByteArray written = folder.plan(grown(level, {6, 5}), name).map.bytes;
            QCOMPARE(written.left(written.indexOf("cells")), expected.left(expected.indexOf("cells")));
        };
        check(
            "a.py",
            "class Gun:\n def f(self):\n  self.w = 4\nclass Cave:\n def f(self):\n  self.w = @W\n  self.cells = WALLS");
        check("a.cpp",
              "Icon::Icon() : w(4), h(3) {}\nvoid font() { int cols = 4; }\nint rows = @H, cells[][4] = WALLS;");
        check("a.go", "const (\n mapWidth = @W\n mapHeight = @H\n)\nvar cells = [mapHeight][mapWidth]int WALLS");
        check("a.zig", "const map_width: u32 = @W;\nconst cells = [_][4]u8 WALLS;");
    }

    void aStrideIsNotTakenForARow()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.c", "#define mapX 3\n#define mapY 3\nint map[] = {1,1,1, 1,0,1, "
                                               "1,1,1};\nint f() { return map[ahead * mapX + px]; }");
        QVERIFY(folder.plan(grown(level, {4, 3}), "a.c").map.bytes.startsWith("#define mapX 4\n#define mapY 3\n"));
    }

    void aLevelThatIfLeavesOutGrowsToo()
    {
        const ScratchFolder folder;
        const Level level = folder.open(
            "a.c", filled("#define W 4\n#if EASY\nint map[3][W] = OTHER;\n#else\nint map[3][W] = WALLS;\n#endif\n"));
        QVERIFY(level.layers.empty());
        QVERIFY(folder.plan(grown(level, {5, 3}), "a.c").map.bytes.contains("{3,0,0,4,3}"));
    }

    void whatIsToldHolds()
    {
        const ScratchFolder folder;
        const QByteArray text =
            filled("int level1[3][4] = WALLS; int level2[3][4] = OTHER; int floors[3][4] = FLOORS;");
        const Level level = folder.open("a.c", text, {.facts = {{"layers", {"level2", {}, Fact::Standing::Told}}}});
        QCOMPARE(level.layers.size(), 1U);
        QCOMPARE(level.layers[0].name, "level2");
        QCOMPARE(folder.open("a.c", {.map = "floors"}).tileAt({1, 1}).id, 7);
    }

    void theMapInUseOpens()
    {
        const QByteArray text = filled("easy = WALLS\nhard = OTHER\ncurrent = hard\n", false);
        QCOMPARE(readMap(text, "/nowhere/a.py")->binding.map, "hard");
    }
};

RAYWRIGHT_TEST(SourceLayersTest)

} // namespace raywright

#include "source_layers_test.moc"
