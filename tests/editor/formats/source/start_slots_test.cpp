#include "engine/level/reshape.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace raywright {

/// A start that no name gives away.
class StartSlotsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "111111\n100001\n100001\n111111\n";
    static constexpr const char* kRoomInCode = "grid = [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,0,0,0,0,1],[1,1,1,1,1,1]]\n";

    static Binding told(const QString& key, const QString& value)
    {
        return {.facts = {{key, {value, {}, Fact::Standing::Told}}}};
    }

private Q_SLOTS:
    void anyNumberCanBeClicked_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("id");
        // From 1.5, 2.5 to 3.5, 2.5, as <before|after>. The click is on the first.
        const auto add = [](const char* file, const char* text, const char* id) {
            QTest::newRow(text) << file << text << id;
        };
        add("main.c", "void go() { put(w, 9, (V){<1.5|3.5>, 2.5}); }", "put(3)(1) in go");
        add("main.c", "void go() { put(4.5, 1.5); put(<1.5|3.5>, 2.5); }", "put(1) in go #2");
        add("main.c", "#define HIER_A <1.5f|3.5f>\n#define HIER_B 2.5f\n", "HIER_A");
        add("main.rs", "fn go() { let u: f32 = <1.5|3.5>; let v: f32 = 2.5; }", "u in go");
        add("lib/main.py", "u, v = <1.5|3.5>, 2.5\n", "v");
        add("main.js", "go({u: <1.5|3.5>, v: 2.5});", "go(1).u");
        add("game.yaml", "enemy:\n  x: 4.5\n  y: 1.5\nhero:\n  x: <1.5|3.5>\n  z: 1\n  y: 2.5\n", "x #2");
        add("game.ini", "y = 2.5\nx = <1.5|3.5>\nspeed = 4\n", "x");
        add("game.ini", "[a]\nspeed = 3 # it's fast\nwhere = <1.5|3.5>, 2.5\n", "where");
        add("game.yaml", "first:\n  u: <1.5|3.5>\n  v: 2.5\n", "u");
        add("game.json", R"({"v": 2, "at": [<1.5|3.5>, 2.5]})", "at(1)");
        add("game.cfg", "spot <1.5|3.5> 2.5 -1\n", "spot");
        add("game.cfg", "room 4 3\n1 1 1 1\n1 0 0 1\n1 1 1 1\n<1.5|3.5> 2.5\n", "room(3)");
    }

    void anyNumberCanBeClicked()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, id);
        const QRegularExpression choice(R"(<([^<|]*)\|([^>]*)>)");
        const ScratchFolder folder;
        folder.put("raywright.toml", "");
        folder.put(file, QString(text).replace(choice, "\\1").toUtf8());
        const QString before = text.section('<', 0, 0);
        const QString click =
            file + QString(":%1:%2").arg(before.count('\n') + 1).arg(before.section('\n', -1).size() + 2);
        const Level clicked = folder.open("map.txt", kRoom, told("player-x", click));
        QCOMPARE(folder.snapshotOf(clicked).binding.facts.at("player-x").value, file + ": " + id);

        Level level = folder.open("map.txt", told("player-x", file + ": " + id));
        QCOMPARE(level.player, (Pose{{1.5, 2.5}}));
        level.player->position.x = 3.5;
        QVERIFY(folder.save(level, "map.txt").holdsLevel);
        QCOMPARE(folder.get(file), text.replace(choice, "\\2").toUtf8());
    }

    void aProjectFileNamesNoFileOutsideItsFolder()
    {
        const ScratchFolder folder;
        folder.put("game/raywright.toml", "");
        folder.put("game/main.py", "load('map.txt')");
        for (const QString name : {"a.ini", "game/.hidden/a.ini"})
            folder.put(name, "at = 1.5, 2.5\n");
        for (const QString& name : {QString("../a.ini"), QString(".hidden/a.ini"), folder.path("a.ini")}) {
            const Level level = folder.open("game/map.txt", kRoom, told("player-x", name + ": at"));
            QVERIFY(!level.player);
            QCOMPARE(codesOf(folder.snapshotOf(level).notes, Severity::Warning), "ignored-correction");
        }
    }

    void aCellOfTheMapIsNoStart()
    {
        const ScratchFolder folder;
        QVERIFY(!folder.open("a.js", kRoomInCode, told("player-x", "a.js:1:10")).player);
        QVERIFY(!folder.open("a.js", QByteArray(kRoomInCode).replace("grid", "playerStartMap")).player);
    }

    void whatIsNoNumberCannotBeClicked()
    {
        const ScratchFolder folder;
        for (const char* line : {"a = 'My game'; b = 2.5;", "a = 1.5; b = function() {};", "a = 1.5; b = [[1, 2]];",
                                 "a = [[1,1,1],[1,2,1],[1,1,1]];"}) {
            const QString click = strstr(line, "[[1,1") ? "a.js:2:7" : "a.js:2:5";
            QVERIFY2(!folder.open("a.js", QByteArray(kRoomInCode) + line, told("player-x", click)).player, line);
        }
        folder.put("main.py", "load('map.csv')");
        QVERIFY(!folder.open("map.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1\n", told("player-x", "map.csv:1:1")).player);
    }

    void anAngleIsNoDirectionForHavingAOneAfterIt()
    {
        const ScratchFolder folder;
        Binding known = told("player-x", "a.js: put(1)");
        known.facts["facing"] = {"a.js: put(3)", {}, Fact::Standing::Told};
        Level level = folder.open("a.js", kRoomInCode + QByteArray("put(1.5, 2.5, 0, 1);"), known);
        QCOMPARE(level.player->angle, 0);
        level.player->angle = 180;
        QVERIFY(folder.plan(level, "a.js").map.bytes.endsWith("put(1.5, 2.5, 3.141593, 1);"));

        known.facts["facing-is"] = {"direction", {}, Fact::Standing::Told};
        level = folder.open("a.js", known);
        QCOMPARE(level.player->angle, 90);
        level.player->angle = 180;
        QVERIFY(folder.plan(level, "a.js").map.bytes.endsWith("put(1.5, 2.5, -1, 0);"));
    }

    void anAngleBesideADirectionIsLeftAlone()
    {
        const ScratchFolder folder;
        const QByteArray code = "class Player { constructor(x, y, dirX, dirY, viewAngle) {} }\n"
                                "new Player(1.5, 2.5, dx, dy, 1.2);";
        const Level level = folder.open("a.js", kRoomInCode + code);
        QVERIFY(folder.plan(mirrored(level, Axis::X), "a.js").map.bytes.endsWith("(4.5, 2.5, dx, dy, 1.2);"));
    }

    void aParameterThatIsChangedHasNoValue()
    {
        const ScratchFolder folder;
        const Level level =
            folder.open("a.js", kRoomInCode
                                    + QByteArray("class W { constructor(side) { side *= 2; this.tileSize = side; } }\n"
                                                 "new W(25);\nplayer = {x: 60, y: 60};"));
        QVERIFY(folder.snapshotOf(level).binding.isUnsure("cell-size"));
    }

    void twoNumbersOnFloorAmongTellingWordsAreAGuess()
    {
        const ScratchFolder folder;
        const QByteArray code = "rect(player, 2, 2);\nattach(player, Position, [0.5, 0.5]);\n"
                                "attach(player, Position, [1.5, 2.5, 0, 1, -0.66, 0]);\n";
        const Level level = folder.open("a.js", kRoomInCode + code);
        QCOMPARE(level.player, (Pose{{1.5, 2.5}, 90}));
        QVERIFY(folder.snapshotOf(level).binding.isUnsure("player-x"));
        QVERIFY(!folder.open("a.js", kRoomInCode + QByteArray("attach(enemy, Position, [1.5, 2.5]);")).player);
    }

    void aStartThatOnlyTheGameKnowsIsShownInTheMiddle()
    {
        const ScratchFolder folder;
        const QByteArray code = "const TILE = 32;\nplayer = {x: canvas.width / 2, y: canvas.height / 2};\n";
        Level level = folder.open("a.js", kRoomInCode + code);
        QCOMPARE(level.player, (Pose{{3, 2}}));
        QVERIFY(folder.snapshotOf(level).binding.isUnsure("player-x"));
        level.grid.set({1, 1}, level.grid.at({0, 0}));
        QVERIFY(folder.plan(level, "a.js").map.bytes.endsWith(code));

        QVERIFY(
            codesOf(folder.plan(mirrored(level, Axis::Y), "a.js").notes, Severity::Warning).contains("unmoved-start"));

        level.player->position.x = 4;
        const SavePlan plan = folder.plan(level, "a.js");
        QVERIFY2(plan.map.bytes.endsWith("player = {x: 128, y: 64};\n"), plan.map.bytes);
        QVERIFY(codesOf(plan.notes, Severity::Warning).contains("replaced-expression"));
    }

    void aStartAmongAJsonMapsOwnKeysMovesWithIt()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.json", R"({"startX": 1.5, "startY": 0.5, "map": [[1,0,0,0,2]]})");
        QCOMPARE(level.player, (Pose{{1.5, 0.5}}));
        Level flipped = mirrored(level, Axis::X);
        flipped.player->position.x = 2.5;
        QCOMPARE(folder.plan(flipped, "a.json").map.bytes, R"({"startX": 2.5, "startY": 0.5, "map": [[2,0,0,0,1]]})");
    }

    void aJsonMapsOwnStartNeedsNoCodeAndNoWarning()
    {
        const ScratchFolder folder;
        folder.put("tool.js", "go();");
        const Level level = folder.open("a.json", R"({"playerStart": [1.5, 1.5], "map": [[1,1,1,1],[1,0,0,2]]})");
        const SavePlan plan = folder.plan(mirrored(level, Axis::X), "a.json");
        QVERIFY(plan.map.bytes.contains("[2.5, 1.5]"));
        QVERIFY(!codesOf(plan.notes, Severity::Warning).contains("unmoved-keys"));
        const Level two = folder.open("a.json", folder.get("a.json").replace("]]}", R"(]], "spawnPos": [2, 1]})"));
        QVERIFY(
            codesOf(folder.plan(mirrored(two, Axis::X), "a.json").notes, Severity::Warning).contains("unmoved-keys"));
        const Level facing = folder.open("c.json", "\xEF\xBB\xBF"
                                                   R"({"playerStartX": 1.5, "playerStartY": 1.5, "playerDirX": 1, )"
                                                   R"("playerDirY": 0, "map": [[1,1,1,1],[1,0,0,2]]})");
        QVERIFY(!codesOf(folder.plan(mirrored(facing, Axis::X), "c.json").notes, Severity::Warning)
                     .contains("unmoved-keys"));
        QCOMPARE(folder.open("b.json", R"({"player": [1.5, 1.5], "map": [[1,1,1],[1,0,1]]})").player,
                 (Pose{{1.5, 1.5}}));
    }

    void aHeadersWholeNumbersAreACornerUnlessTheCodeAddsAHalf()
    {
        const ScratchFolder folder;
        for (const auto& [added, place] : {std::pair("", 2.0), std::pair(" + 0.5", 2.5)}) {
            folder.put("main.py", QByteArray("start = load('map.txt')\nplayer.x = start.x") + added);
            QCOMPARE(folder.open("map.txt", QByteArray("start 2 2\n") + kRoom).player, (Pose{{place, place}}));
        }
    }

    void aFlipNamesTheFilesOfThingsThatItLeavesBehind()
    {
        const ScratchFolder folder;
        folder.put("main.py", "load('map1.txt')");
        for (const char* name : {"map1_enemies.csv", "map2_enemies.csv", "notes.txt"})
            folder.put(name, "2,1");
        const SavePlan plan = folder.plan(mirrored(folder.open("map1.txt", kRoom), Axis::X), "map1.txt");
        QCOMPARE(plan.notes.at(0).message.section(": ", 1), "map1_enemies.csv");
    }

    void aPropertyOfCSharpIsReadAsAField()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.cs", "class A {\nint[,] Map { get; } = {{1,1,1},{1,0,1},{1,1,1}};\n"
                                                "public float PlayerX { get; set; } = 1.25f;\n"
                                                "public float PlayerY { get; set; } = 1.5f;\n}");
        QCOMPARE(level.player, (Pose{{1.25, 1.5}}));
    }
};

RAYWRIGHT_TEST(StartSlotsTest)

} // namespace raywright

#include "start_slots_test.moc"
