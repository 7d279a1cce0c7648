#include "engine/level/reshape.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace raywright {

/// The start, wherever and however a game gives it.
class SourceStartTest : public QObject {
    Q_OBJECT

    static QByteArray mapIn(const QString& file, const QByteArray& name = "grid")
    {
        QByteArray rows = "[[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]";
        if (file.endsWith(".c") || file.endsWith(".lua"))
            rows.replace('[', '{').replace(']', '}');
        return file.endsWith(".c") ? "int " + name + "[5][5] = " + rows + ";\n" : name + " = " + rows + '\n';
    }

    static Binding told(const QString& key, const QString& value)
    {
        return {.facts = {{key, {value, {}, Fact::Standing::Told}}}};
    }

private Q_SLOTS:
    void isReadAndWrittenInItsOwnSpelling_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("warnings");
        // From 1.5, 2.5 facing 90 to 3.5, 2.5 facing 180, as <before|after>.
        const auto add = [](const char* name, const char* file, const char* code, const char* warnings = "") {
            QTest::newRow(name) << file << code << warnings;
        };
        add("pixels", "a.c",
            "float px, py, pa;\nvoid init() { px = <96|224>; py = 160; pa = <270|180>; }\n"
            "void walk() { px += cos(toRad(pa)); py -= sin(toRad(pa)); hit((int)px >> 6); }");
        add("times a cell", "a.py",
            "TILE = 50\nplayer_x, player_y = <1.5|3.5> * TILE, 2.5 * TILE\nplayer_angle = math.radians(<90|180>)\n");
        add("times an unknown cell", "a.js",
            "player = {x: <1.5|3.5> * view.cellSize, y: 2.5 * view.cellSize, angle: <90|180> * Math.PI / 180};");
        add("worked out", "a.c",
            "#define TILE 64\n#define W 192\nPlayer player = {.x = <W / 2|224>, .y = W - 32, .angle = <90|180>};",
            "replaced-expression");
        add("arguments", "a.js",
            "class Player { constructor(speed, y, x, angle) {} }\nconst me = new Player(9, 2.5, <1.5|3.5>, <90|180>);");
        add("a size that is passed on", "a.js",
            "class World { constructor(side) { this.tileSize = side; } }\nconst world = new World(50);\n"
            "player = {x: <75|175>, y: 125, angle: <90|180>};");
        add("a factor of both", "a.js",
            "const lado = 2;\nplayer = {x: lado * <1.5|3.5>, y: lado * 2.5, angle: <90|180>};", "unsure");
        add("half a cell in pixels", "a.c",
            "#define T 64\nvoid setPlayerPos(int x, int y) { p.x = x * T + T / 2; p.y = y * T + T / 2; }\n"
            "void init() { setPlayerPos(<1|3>, 2); player.angle = <90|180>; }");
        add("a RayCaster is no ray", "a.js",
            "class RayCaster { constructor() { this.posX = <1.5|3.5>; this.posY = 2.5; this.angle = <90|180>; } }");
        add("an angle by its argument's name", "a.js",
            "START_ANGLE = <90|180>;\nclass Player { constructor(x, y, alpha) {} }\nme = new Player(<1.5|3.5>, 2.5, "
            "START_ANGLE);");
        add("the game's setters", "a.c",
            "int main() { game->setAngle(<90|180>); game->setPlayerPos({<1.5|3.5>, 2.5}); }");
        add("a level's constants", "a.c",
            "float LEVEL1_INIT_X = <1.5|3.5>, LEVEL1_INIT_Y = 2.5, playerAngle = <90|180>;");
        add("not a loop's counter", "a.c",
            "float posX = <1.5|3.5>, posY = 2.5, angle = <90|180>;\nvoid init() { for (int col = 1; col < 4; col++)\n"
            "for (int row = 1; row < 4; row++) { player.x = col + 0.5; player.y = row + 0.5; } }");
        add("by place", "a.c", "Player player = {<1.5|3.5>, 2.5, <90|180>};");
        add("a struct's order", "a.c",
            "typedef struct { float angle; float x, y; } Player;\nPlayer player = {<90|180>, <1.5|3.5>, 2.5};");
        add("constants", "a.c",
            "#define START_X <1.5f|3.5f>\n#define START_Y 2.5f\nfloat dirX< | = -1 >, dirY = <1|0>;\n"
            "void init() { pos[0] = START_X; pos[1] = START_Y; }");
        add("not the respawn", "a.c",
            "float posX = <1.5|3.5>, posY = 2.5, angle = <90|180>;\nvoid respawn() { posX = 1.5; posY = 2.5; }");
        add("not after a death, or on another level", "a.c",
            "float posX = <1.5|3.5>, posY = 2.5, angle = <90|180>;\nvoid resetOnDeath() { posX = 1.5; posY = 2.5; }\n"
            "void load_level2() { posX = 1.5; posY = 2.5; }");
        add("not an enemy's constant", "a.c",
            "#define DEFAULT_ANGLE 90\nvoid init() { player.x = <1.5|3.5>; player.y = 2.5;\n"
            "player.angle = <DEFAULT_ANGLE|180>; enemy.angle = DEFAULT_ANGLE; }",
            "replaced-expression");
        add("set up in a state", "a.c",
            "float posX = <1.5|3.5>, posY = 2.5, angle = <90|180>;\n"
            "void tick() { if (state == 0) { posX = <1.5|3.5>; posY = 2.5; } }");
        add("steps", "a.js",
            "ANGLE360 = 1920; playerX = <1.5|3.5>; playerY = 2.5; playerArc = <480|960>;\nfunction f() { playerArc -= "
            "ANGLE360; playerX += cosTable[playerArc]; playerY += sinTable[playerArc]; }");
        add("from 1", "a.lua",
            "player = {x = <2.5|4.5>, y = 3.5, angle = <90|180>}\nhit = grid[math.floor(y)][math.floor(x)]\n");
        add("from 0", "a.lua",
            "player = {x = <1.5|3.5>, y = 2.5, angle = <90|180>}\nhit = grid[math.floor(y) + 1][math.floor(x) + 1]\n");
        add("after other arguments", "a.py", "me = Player(bus, np.array([<1.5|3.5>, 2.5]), <90|180>)\n");
        add("a library's functions", "a.c",
            "int main() { rc_camera_set_position(cam, <1.5|3.5>, 2.5); rc_camera_set_direction(cam, <0|-1>, <1|0>); }");
        add("a function with a prefix", "a.c",
            "void Engine_initPlayer(Player* p, float x, float y, float angle) {}\n"
            "int main() { Engine_initPlayer(&me, <1.5|3.5>, 2.5, <90|180>); }");
        add("parameters known by their fields", "a.js",
            "class Camera { constructor(a, b, c, d) { this.posX = a; this.posY = b; this.dirX = c; this.dirY = d; } }\n"
            "camera = new Camera(<1.5|3.5>, 2.5, <0|-1>, <1|0>);");
        add("the constructor that takes so many", "a.c",
            "class Player { Player(Vec at) {} Player(float angle, float x, float y) {} };\n"
            "Player player(<90|180>, <1.5|3.5>, 2.5);");
        add("Rust's Self", "a.rs",
            "impl Player {\n fn new() -> Self {\n Self { x: <1.5|3.5>, y: 2.5, angle_deg: <90.0|180.0> }\n }\n}");
        add("a getter", "a.c", "int getSide() { return 3; }\nPlayer player = {<getSide() / 2.0|3.5>, 2.5, <90|180>};",
            "replaced-expression");
        add("half a cell is added", "a.js",
            "class Player { constructor(x, y, angle) { this.x = x + 0.5; this.y = y + 0.5; } }\n"
            "me = new Player(<1|3>, 2, <90|180>);");
        add("not another's setter", "a.c",
            "float posX = <1.5|3.5>, posY = 2.5, angle = <90|180>;\n"
            "int main() { crosshair_set_position(3.5, 1.5); lamp_set_angle(45); }");
        add("not a picture's getter", "a.c",
            "struct W { int getWidth() { return 4; } };\nfloat posX = <1.5|3.5>, posY = 2.5, angle = <90|180>;\n"
            "void init() { posX = image.getWidth() / 2.0; posY = 1.5; }");
        add("named as a cell", "a.py", "player_tile_x = <1|3>\nplayer_tile_y = 2\nplayer_angle = <90|180>\n", "unsure");
        add("what x and y are divided by", "a.js",
            "player = {x: <60|140>, y: 100, angle: <90|180>};\nhit = grid[rayY / 40][rayX / 40] + grid[y / 40][x / "
            "40];");
        add("no size of a cell", "a.js", "player = {x: <96|224>, y: 160, angle: <90|180>};", "unsure");
    }

    void isReadAndWrittenInItsOwnSpelling()
    {
        QFETCH(QString, file);
        QFETCH(QString, code);
        QFETCH(QString, warnings);
        const QRegularExpression choice(R"(<([^<|]*)\|([^>]*)>)");
        const ScratchFolder folder;
        Level level = folder.open(file, mapIn(file) + QString(code).replace(choice, "\\1").toUtf8());
        QCOMPARE(level.player, (Pose{{1.5, 2.5}, 90}));
        level.player = Pose{{3.5, 2.5}, 180};
        const SavePlan plan = folder.plan(level, file);
        QCOMPARE(codesOf(plan.notes, Severity::Warning), warnings);
        QCOMPARE(plan.map.bytes, mapIn(file) + code.replace(choice, "\\2").toUtf8());
    }

    void aStartInAWallTurnsAxesThatNothingShows()
    {
        const ScratchFolder folder;
        const QByteArray game = "grid = [[1,1,1,1],[1,0,1,1],[1,0,0,1],[1,1,1,1]]\nplayer_x = 2.5\nplayer_y = 1.5\n";
        const Level open = folder.open("open/a.py", game);
        QCOMPARE(open.player->position, (Vec2{1.5, 2.5}));
        QVERIFY(folder.snapshotOf(open).binding.isUnsure("axis-order"));
        const QByteArray corner =
            "grid = [[1,1,1,1,1],[1,0,0,0,1],[1,0,0,1,1],[1,0,0,0,1],[1,1,1,1,1]]\nplayer_pos = 3, 2\n";
        QCOMPARE(folder.open("corner/a.py", corner).player->position, (Vec2{3, 2}));
        QCOMPARE(folder.open("shown/a.py", game + "hit = grid[y][x]\n").player->position, (Vec2{2.5, 1.5}));
    }

    void anIndexThatEndsInYCountsRows()
    {
        const ScratchFolder folder;
        const QByteArray code = "float posX = 1.5, posY = 2.5;\nint at(int x, int y) { return grid[x][y]; }\n"
                                "int hit() { return grid[gridIndexY][gridIndexX]; }";
        QCOMPARE(folder.open("a.c", mapIn("a.c") + code).player->position, (Vec2{1.5, 2.5}));
    }

    void aDataFilesAxesFollowItsLoader_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<double>("x");
        QTest::newRow("line by line") << QByteArray("world[i][j]") << 1.5;
        QTest::newRow("turned") << QByteArray("world[j][i]") << 2.5;
    }

    void aDataFilesAxesFollowItsLoader()
    {
        QFETCH(QByteArray, cell);
        QFETCH(double, x);
        const ScratchFolder folder;
        folder.put("main.c", "float posX = 2.5, posY = 1.5;\nint main() { open(\"a.txt\");\n"
                             "for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) "
                                 + cell
                                 + " = next();\n"
                                   "hit(world[mapX][mapY]); }");
        QCOMPARE(folder.open("a.txt", "1111\n1001\n1001\n1111\n").player->position.x, x);
    }

    void aMarkerInADataFileFacesAsTheCodeSays()
    {
        const ScratchFolder folder;
        const QByteArray code = "rows = open('a.txt')\nplayer_angle = 90\n";
        folder.put("main.py", code);
        Level level = folder.open("a.txt", "####\n#P.#\n####\n");
        QCOMPARE(level.player, (Pose{{1.5, 1.5}, 90}));
        level.player = Pose{{2.5, 1.5}, 180};
        QCOMPARE(codesOf(folder.save(level, "a.txt").notes, Severity::Warning), "");
        QCOMPARE(folder.get("a.txt"), "####\n#.P#\n####\n");
        QCOMPARE(folder.get("main.py"), QByteArray(code).replace("90", "180"));

        folder.put("main.py", "rows = open(f'maps/map{n}.txt')\nplayer_angle = 0\n");
        folder.put("raywright.toml", "");
        folder.put("maps/map1.txt", "####\n#P.#\n####\n");
        level = mirrored(folder.open("maps/map2.txt", "####\n#P.#\n####\n"), Axis::X);
        QVERIFY(codesOf(folder.plan(level, "maps/map2.txt").notes, Severity::Warning).contains("shared-start"));
    }

    void aJsonsOwnStartWinsOverTheCodes()
    {
        const ScratchFolder folder;
        folder.put("main.c", "void init() { load(\"test.json\"); player.x = 1.5; player.y = 1.5; }");
        const QByteArray json = R"({"startX": 2.5, "startY": 1.5, "map": [[1,1,1,1],[1,0,0,1],[1,1,1,1]]})";
        QCOMPARE(folder.open("test.json", json).player->position, (Vec2{2.5, 1.5}));
        const auto quoted = readMap(QByteArray(json).replace("2.5", R"("2.5")"), folder.path("alone/a.json"));
        QVERIFY(codesOf(quoted->notes, Severity::Warning).contains("ignored-start"));
    }

    void anothersAngleIsNotThePlayers()
    {
        for (const char* code : {"settings = {viewAngle: 60};\nclass Player { constructor(x, y, spread) {} }\nme = new "
                                 "Player(1.5, 1.5, settings.viewAngle);",
                                 "const player = new Player(1.5, 1.5); world.angle = 30;"})
            QCOMPARE(ScratchFolder().open("a.js", mapIn("a.js") + code).player, (Pose{{1.5, 1.5}, 0}));
    }

    void aMapIsKnownByItsStemOnlyWhereThatIsAName()
    {
        const ScratchFolder folder;
        folder.put("a.py", "key = \"1\"\nname = \"\"\nload(\"hall2\")\nplayer_x = 1.5\nplayer_y = 1.5\n");
        QVERIFY(folder.open("hall2.map", "1111\n1001\n1111\n").player);
        for (const char* name : {"1.map", "level1"})
            QVERIFY(!folder.open(name, "1111\n1001\n1111\n").player);
    }

    void neitherAFakeNorTheMapsSizeIsTheStart()
    {
        const ScratchFolder folder;
        folder.put("main.c", "int main() { load(\"a.txt\"); }");
        folder.put("fake.c", "void init() { player.x = 1.5; player.y = 1.5; }");
        QVERIFY(!folder.open("a.txt", "1111\n1001\n1111\n").player);
        const auto sized =
            readMap(mapIn("a.lua") + "Map.X, Map.Y = 5, 5\nhit = grid[Map.Y][Map.X]\n", folder.path("b/a.lua"));
        QCOMPARE(sized->binding.facts.at("player-x").value, "");
    }

    void halfACellIsAddedToAnyNumber()
    {
        const Level level = ScratchFolder().open(
            "a.js", mapIn("a.js")
                        + "class Player { constructor(x, y) { this.x = x + 0.5; this.y = y + 0.5; } }\n"
                          "me = new Player(1.25, 2);");
        QCOMPARE(level.player->position, (Vec2{1.75, 2.5}));
    }

    void onlyTheMapsOwnLessonCounts()
    {
        const ScratchFolder folder;
        folder.put("raywright.toml", "");
        for (const QString lesson : {"1", "2"}) {
            folder.put(lesson + "/map.py", mapIn("map.py"));
            folder.put(lesson + "/main.py", "import map\nfrom settings import *\n");
            folder.put(lesson + "/settings.py", "# caf\xe9\r\nFOV = 50\r\nPLAYER_POS = " + lesson.toUtf8() + ", 2\r\n");
        }
        Level level = folder.open("2/map.py");
        QCOMPARE(level.player, (Pose{{2, 2}, 0}));
        QVERIFY(level.gameOverrides.at("fov") == PropertyValue(50.0));
        QVERIFY(!folder.snapshotOf(level).files.paths().contains(folder.path("2/main.py")));
        level.player->position.y = 3;
        QCOMPARE(codesOf(folder.save(level, "2/map.py").notes, Severity::Warning), "");
        QCOMPARE(folder.get("2/settings.py"), "# caf\xe9\r\nFOV = 50\r\nPLAYER_POS = 2, 3\r\n");
    }

    void otherProgramsAndCopiesLeaveEachOtherAlone()
    {
        const ScratchFolder folder;
        const QByteArray start = "player_x = 1.5\nplayer_y = 1.5\n";
        folder.put("settings.py", start + "first = open('level1.txt')\n");
        folder.put("tool.py", start);
        folder.put("test_map.py", "import map\n" + start);
        Level level = folder.open("map.py", "import settings\n" + mapIn("map.py"));
        level.player->position.x = 3.5;
        QCOMPARE(folder.plan(level, "map.py").companions.size(), 1U);
        const SavePlan copy = folder.plan(level, "copy.py");
        QVERIFY(copy.companions.empty());
        QVERIFY(codesOf(copy.notes, Severity::Warning).contains("other-file-left"));

        const QByteArray rows = "11111\n10001\n10001\n11111\n";
        QVERIFY(folder.open("level1.txt", rows).player);
        QVERIFY(!folder.open("backup.txt", rows).player);
    }

    void aHeaderThatNothingIncludesHasNoSureStart()
    {
        const ScratchFolder folder;
        folder.put("other.c", "float posX = 1.5, posY = 1.5;\nint main() {}\n");
        const Level level = folder.open("map.h", mapIn("map.c"));
        QVERIFY(folder.snapshotOf(level).binding.isUnsure("player-x"));
    }

    void aMarkerFacesAsTheCodeSays()
    {
        const ScratchFolder folder;
        QByteArray text = "grid = ['#####', '#.P.#', '#...#', '#####']\nplayer.set_angle(90)\n"
                          "for c in grid[y]:\n  if c == 'P': player.x = x\n";
        Level level = folder.open("a.py", text);
        QCOMPARE(level.player, (Pose{{2.5, 1.5}, 90}));
        level.player->angle = 180;
        QCOMPARE(folder.plan(level, "a.py").map.bytes, text.replace("90", "180"));
    }

    void theStartIsTheFirstMaps()
    {
        const ScratchFolder folder;
        folder.put("a.c", mapIn("a.c", "level1") + mapIn("a.c", "level2") + "float posX = 1.5, posY = 1.5;");
        QVERIFY(folder.open("a.c").player);
        const Level second = folder.open("a.c", Binding{.map = "level2"});
        const SavePlan plan = folder.plan(mirrored(second, Axis::Y), "a.c");
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
        QCOMPARE(plan.map.bytes, folder.get("a.c"));
        Binding known = told("start-map", "level2");
        known.map = "level2";
        QVERIFY(folder.open("a.c", known).player);
    }

    void fourSavedTurnsChangeNothing()
    {
        const ScratchFolder folder;
        const QByteArray text = mapIn("a.c") + "float playerX = 1.25, playerY = 2.5, playerA = 1.523;";
        folder.put("a.c", text);
        for (int turn = 0; turn < 4; ++turn) {
            Level level = folder.open("a.c");
            level.player->angle = normalisedAngle(level.player->angle + 90);
            folder.save(level, "a.c");
        }
        QCOMPARE(folder.get("a.c"), text);
    }

    void aCorrectionIsFollowedOrIgnoredWithAWarning()
    {
        const ScratchFolder folder;
        folder.put("a.c", mapIn("a.c") + "float playerX = 96, playerY = 96;\nint unit = 48;");
        QCOMPARE(folder.open("a.c", told("cell-size", "unit")).player, (Pose{{2, 2}, 0}));
        QCOMPARE(folder.open("a.c", told("player-x", "none")).player, std::nullopt);
        for (const char* key : {"cell-size", "player-x", "facing", "fov"}) {
            const Level level = folder.open("a.c", told(key, "nan"));
            QCOMPARE(level.player, (Pose{{1.5, 1.5}, 0}));
            QCOMPARE(codesOf(folder.snapshotOf(level).notes, Severity::Warning), "ignored-correction");
        }
    }
};

RAYWRIGHT_TEST(SourceStartTest)

} // namespace raywright

#include "source_start_test.moc"
