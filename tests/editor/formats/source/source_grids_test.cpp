#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QTest>

namespace raywright {

class SourceGridsTest : public QObject {
    Q_OBJECT

    static QString layoutOf(const Level& level)
    {
        QString text;
        forEachCell(level.grid.area(), [&](Cell cell) {
            text += QString(cell.x == 0 && cell.y > 0 ? "|" : "") + " .#D"[int(level.tileAt(cell).kind)];
        });
        return text;
    }

    /// The four rows of a small map, each in the pattern, with `cellGap` between its cells.
    static QByteArray rows(const char* pattern, const char* rowGap, const char* cellGap, const char* symbols = "01")
    {
        QStringList lines;
        for (const QString& row : QStringList{"11111", "10001", "10101", "11111"}) {
            QStringList cells;
            for (const QChar cell : row)
                cells << QString(QChar(symbols[cell == '1' ? 1 : 0]));
            lines << QString(pattern).arg(cells.join(cellGap)).replace("@", QString::number(lines.size()));
        }
        return lines.join(rowGap).toUtf8();
    }

    static QByteArray lists(const char* pattern) { return rows(pattern, ",\n", ", "); }
    static QByteArray strings(const char* pattern, const char* gap) { return rows(pattern, gap, "", ".#"); }
    static Level grown(const Level& level, Size size) { return reframed(level, Area::of({}, size), level.grid.at({})); }

private Q_SLOTS:
    void aByteOfAssemblyTakesNoLargerNumber()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.asm", "map:\n  db 1,1,1,1\n  db 1,0,0,1\n  db 1,1,1,1\n");
        level.tiles.edit().push_back({.symbol = 'Z', .kind = TileKind::Wall, .id = 300});
        paint(level, {1, 1}, 'Z');
        QCOMPARE(codesOf(folder.plan(level, "a.asm", {.purpose = WritePurpose::Export}).notes, Severity::Error),
                 "too-many-textures");
    }

    void aMapIsReadAndResizedHoweverItIsWritten_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("resized");
        const auto add = [](const char* file, const QByteArray& text, const char* resized = "") {
            QTest::newRow(file) << text << QByteArray(resized);
        };
        add("typed.rs", "fn at<'a>(m: &'a [[u8; 5]; 4]) {}\nconst MAP: [[u8; 5]; 4] = [\n" + lists("[%1]") + "];",
            "&'a [[u8; 6]; 5]) {}\nconst MAP: [[u8; 6]; 5]");
        add("returned.rs", "fn level() -> Vec<Vec<u8>> {\nvec![\n" + lists("vec![%1]") + "]\n}");
        add("result.rs", "fn level(n: u8) -> [[u8; 5]; 4] {\n[\n" + lists("[%1]") + "]\n}", "-> [[u8; 6]; 5]");
        add("wrapped.rs",
            "let m = Map { width: 5, height: 4, tiles: vec![\n  1,1,1,1,1,1,0,0,\n  0,1,1,0,1,0,1,1,\n  1,1,1,1] };",
            "width: 6, height: 5, tiles: vec![\n  1,1,1,1,1,1,\n  1,0,");
        add("aliased.go", "type Grid [4][5]int\nvar Map Grid = [4][5]int{\n" + lists("{%1}") + ",\n}\n",
            "type Grid [5][6]int\nvar Map Grid = [5][6]int{");
        add("short.go", "func f() {\n\tmaze := [...][5]int{\n" + lists("{%1}") + ",\n}\n}", "[...][6]int");
        add("rows.zig", "const map = [_][5]u8{\n" + lists("[5]u8{ %1 }") + ",\n};", "[_][6]u8{\n[6]u8{");
        add("lines.zig", "const map =\n" + strings("    \\\\%1", "\n") + "\n;", "    \\\\######\n;");
        add("passed.java", "class A { void f() { load(new int[][] {\n" + lists("{%1}") + "}); } }");
        add("listed.java", "var map = List.of(\n" + lists("List.of(%1)") + ");");
        add("suffixed.rs", "let map = [\n" + lists("[%1u8]") + "];");
        add("verbatim.cs", "string map = @\"\n" + strings("%1", "\n") + "\";");
        add("called.js", "var map = new Array(\n" + lists("new Array(%1)") + ");");
        add("pushed.js", "let map = [];\n" + rows("map.push([%1]);", "\n", ","),
            "map.push([1,1,1,1,1,1]);\nmap.push([1,1,1,1,1,1]);");
        add("page.html", "<p>It's a map = [</p><script>\nlet map = `\n" + strings("  %1", "\n") + "\n`;</script>");
        add("listed.py", "grid = [\n" + strings("list('%1')", ",\n") + "]\nMAP_W = len(grid[0])\nMAP_H = len(grid)\n");
        add("spaced.py", "level = parse('''\n" + rows("%1", "\n", " ") + "\n''')", "1 1 1 1 1 1\n'''");
        add("escaped.c", "const char* map = \"" + strings("%1", "\\n") + "\";", "######\\n######\"");
        add("windows.cs", "string map = \"" + strings("%1", "\\r\\n") + "\";", "#\\r\\n######\"");
        add("ended.cs", "string map = \"" + strings("%1\\r\\n", "") + "\";");
        add("ended.js", "map = " + strings("'%1\\r\\n'", " +\n") + ";");
        add("listed.kt", "val map = listOf(\n" + lists("intArrayOf(%1)") + ")\n", "intArrayOf(1, 1, 1, 1, 1, 1))");
        add("words.ts", "const map = [\n" + lists("[%1]").replace('1', "'stone'").replace('0', "'floor'") + "];",
            "['stone', 'floor', 'floor', 'floor', 'stone', 'stone']");
        add("calls.rs",
            "const MAP: [[Tile; 5]; 4] = [\n"
                + lists("[%1]").replace('1', "Tile::Wall(RED)").replace('0', "Tile::Floor") + "];",
            "[[Tile; 6]; 5]");
        add("joined.lua", "--[[ map = { ]]\nlocal map = " + strings("'%1'", " ..\n"));
        add("data.asm", "MAP_W equ 5\nmap:\n" + rows("  db %1 ; row @", "\n", ",") + "\n", "MAP_W equ 6");
        add("data.bas", "REM it's a maze\nDATA 5,4\n" + rows("DATA %1", "\n", ","));
    }

    void aMapIsReadAndResizedHoweverItIsWritten()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, resized);
        const QString file = QTest::currentDataTag();
        const ScratchFolder folder;
        const Level level = folder.open(file, text);
        QCOMPARE(layoutOf(level), "#####|#...#|#.#.#|#####");
        const QByteArray bytes = folder.save(grown(level, {6, 5}), file).map.bytes;
        QVERIFY2(bytes.contains(resized), bytes);
        QCOMPARE(layoutOf(folder.open(file)), "######|#...##|#.#.##|######|######");
    }

    void aHeightThatHasTheWidthsValueStays()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.c", "int mapX = 5, mapY = 5;\nint map[] = {" + lists("%1") + "};");
        QVERIFY(folder.plan(grown(level, {7, 4}), "a.c").map.bytes.startsWith("int mapX = 7, mapY = 5;"));
    }

    void wallsAmongNullsStayCharacters()
    {
        const ScratchFolder folder;
        const QByteArray cells = lists("{%1}").replace("1", "'A'").replace("0", "null");
        Level level = folder.open("a.cs", "class A { char?[,] map = {" + cells + "}; }");
        QCOMPARE(layoutOf(level), "#####|#...#|#.#.#|#####");
        level.grid.set({1, 1}, addTile(level, {.symbol = 'B', .kind = TileKind::Wall}));
        level.grid.set({2, 2}, level.grid.at({2, 1}));
        QVERIFY(folder.plan(level, "a.cs").map.bytes.contains("{'A', 'B', null, null, 'A'},\n{'A', null, null, null"));
    }

    void aListOfLevelsIsNoMapOfWords()
    {
        const QByteArray level = '[' + strings("'%1'", ", ") + "],\n";
        QCOMPARE(layoutOf(ScratchFolder().open("a.py", "LEVELS = [\n" + level.repeated(4) + "]\n")),
                 "#####|#...#|#.#.#|#####");
    }

    void aBlankIsTheFloorAmongWords()
    {
        for (const char* floor : {"''", "' '", "'empty'"}) {
            const QByteArray cells =
                lists("[%1]").replace("0, 1, 0", "0, 'stairs', 0").replace('1', "'#'").replace('0', floor);
            QCOMPARE(layoutOf(ScratchFolder().open("a.js", "map = [\n" + cells + "];")), "#####|#...#|#.#.#|#####");
        }
    }

    void aWallThatIsAWordKeepsThePictureOfThatName()
    {
        const ScratchFolder folder;
        for (const QString name : {"oak.png", "slate.png"}) {
            QImage image(4, 4, QImage::Format_RGB32);
            image.fill(uint(name.size()));
            image.save(folder.path(name));
        }
        const QByteArray cells =
            lists("[%1]").replace("1, 0, 1, 0", "1, 0, 'oak', 0").replace('1', "'slate'").replace('0', "''");
        Level level = folder.open("a.js", "const textures = ['slate.png', 'oak.png'];\nconst map = [\n" + cells + "];");
        QCOMPARE(level.tileAt({2, 2}).texture.path, "oak.png");
        QCOMPARE(level.tileAt({0, 0}).texture.path, "slate.png");
        level.grid.set({0, 0}, level.grid.at({2, 2}));
        QCOMPARE(codesOf(folder.save(level, "a.js").notes, Severity::Warning), "");
        QVERIFY(folder.get("a.js").contains("[\n['oak', 'slate',"));
    }

    void rowsThatCannotGrowRefuseAResize()
    {
        for (const QByteArray& text :
             {"byte map[] = {\n" + rows("0b%1", ",\n", "") + "};", strings("map[@] = \"%1\";", "\n")}) {
            const ScratchFolder folder;
            Level level = folder.open("a.cpp", text);
            const SavePlan plan = folder.plan(grown(level, {6, 5}), "a.cpp");
            QVERIFY(codesOf(plan.notes, Severity::Warning).contains("not-resized"));
            QCOMPARE(plan.map.bytes, text);
            level.grid.set({1, 1}, level.grid.at({}));
            folder.save(level, "a.cpp");
            QCOMPARE(layoutOf(folder.open("a.cpp")), "#####|##..#|#.#.#|#####");
        }
    }

    void rowStatementsAreReadAsTheGameOrdersThem()
    {
        const ScratchFolder folder;
        const Level ragged = folder.open("a.js", rows("map.push([%1]);", "\n", ",") + "\nmap.push([1,1,1]);");
        QCOMPARE(ragged.grid.size(), (Size{5, 5}));
        folder.put("b.js", rows("map[@] = [%1];", "\n", ",").replace("[1] =", "[4] ="));
        QVERIFY(!openMap(folder.path("b.js")));
    }

    void otherFilesGiveMeaningsAndFollowAResize()
    {
        const ScratchFolder folder;
        folder.put("map.h", "#define MAP_W 7\nenum { EMPTY, WALL, DOOR, PLAYER, ENEMY };\nextern int map[3][7];\n");
        folder.put("main.c", "#include \"map.h\"\nint hit(int x, int y) { return map[y][x] == WALL; }\n");
        const QByteArray text =
            "#include \"map.h\"\nint map[3][7] = {{1,1,1,1,1,1,1},{1,3,0,2,0,4,1},{1,1,1,1,1,1,1}};";
        Level level = folder.open("map.c", text);
        QCOMPARE(layoutOf(level), "#######|#..D..#|#######");
        QCOMPARE(level.player, (Pose{{1.5, 1.5}, 0}));
        QCOMPARE(level.sprites->at(0).type, "ENEMY");
        level.sprites.edit()[0].position.x = 4.5;
        QCOMPARE(codesOf(folder.save(grown(level, {8, 3}), "map.c").notes, Severity::Warning), "");
        QVERIFY(folder.get("map.c").contains("{1,3,0,2,4,0,1,1}"));
        QVERIFY(folder.get("map.h").contains("MAP_W 8") && folder.get("map.h").contains("map[3][8]"));
    }

    void theMapThatAnotherFileUsesOpens()
    {
        const ScratchFolder folder;
        folder.put("main.py", "from maps import cave_map\n");
        const QByteArray list = " = [\n" + lists("[%1]") + "]\n";
        QCOMPARE(folder.snapshotOf(folder.open("maps.py", "hall_map" + list + "cave_map" + list)).binding.map,
                 "cave_map");
    }

    void theUserMayNameAnyListAndGiveAnyValueAMeaning()
    {
        const auto told = [](const QString& value) { return Fact{value, {}, Fact::Standing::Told}; };
        const ScratchFolder folder;
        const QByteArray text = "const STEPS: [u8; 6] = [7, 0, 25, 3, 0, 7];\n";
        folder.put("a.rs", text);
        QCOMPARE(openMap(folder.path("a.rs")).error().code, "no-map");
        FileSet files;
        QCOMPARE(findFormat("lodev")->candidates({text, folder.path("a.rs"), {}, files}).at(0).value, "STEPS");
        QCOMPARE(layoutOf(folder.open("a.rs", text, {.map = "STEPS"})), "#.##.#");
        const Level level = folder.open(
            "a.rs", text,
            {.map = "STEPS", .facts = {{"width", told("3")}, {"value 25", told("floor")}, {"value 3", told("door")}}});
        QCOMPARE(layoutOf(level), "#..|D.#");
        QCOMPARE(folder.plan(mirrored(level, Axis::X), "a.rs").map.bytes,
                 "const STEPS: [u8; 6] = [25, 0, 7, 7, 0, 3];\n");
    }
};

RAYWRIGHT_TEST(SourceGridsTest)

} // namespace raywright

#include "source_grids_test.moc"
