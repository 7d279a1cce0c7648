#include "editor/checks/findings.h"
#include "editor/images/texture_library.h"
#include "editor/project/file_problems.h"
#include "engine/games/game.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QTest>

#include <chrono>
#include <filesystem>

namespace raywright {

class CubGameTest : public QObject {
    Q_OBJECT

    static QByteArray mapWith(const QByteArray& lines, const QByteArray& rows)
    {
        return "NO a.xpm\nSO a.xpm\nWE a.xpm\nEA a.xpm\nF 1,2,3\nC 4,5,6\n" + lines + '\n' + rows;
    }

    static QByteArray hall(const QByteArray& three) { return "1111111\n1N" + three + "01\n1111111\n"; }

    static void makeGame(const ScratchFolder& folder)
    {
        folder.put("Makefile", "NAME = cub3D\n");
        for (const char* name : {"a.xpm", "b.xpm", "c.xpm"})
            folder.putImage(name, 0x405060);
    }

    static QString errorsOf(const ScratchFolder& folder, const QString& name, const QString& game = {})
    {
        return codesOf(fileProblems(folder.get(name), folder.path(name), {.game = game}), Severity::Error);
    }

private Q_SLOTS:
    void anOddSymbolNeedsEvidence_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("errors");
        const auto add = [](const char* name, const QByteArray& lines, const char* other, const QByteArray& bytes,
                            const char* errors) { QTest::newRow(name) << lines << other << bytes << errors; };
        add("none", "", "maps/b.cub", mapWith("", hall("000")), "bad-glyph");
        add("its key", "X b.xpm\n", "notes.txt", "", "");
        add("a key that ends in it", "B_X b.xpm\n", "notes.txt", "", "");
        add("a line that names it", "SP M ./c.xpm 12 1\nSP X ./b.xpm 4 2\n", "notes.txt", "", "");
        add("a remark", "X b.xpm\n#X ./gone.xpm\n", "notes.txt", "", "");
        add("a missing frame", "X b.xpm gone.xpm\n", "notes.txt", "", "missing-texture");
        add("a table", "", "src/init.c",
            "void f() { t['0'] = t['1'] = t['N'] = t['S'] = t['E'] = a; t['X'] = new_kit; }", "");
        add("a key with no image", "X gone.xpm\n", "notes.txt", "", "bad-glyph missing-texture unknown-element");
        add("a sibling", "", "maps/b.cub", mapWith("", hall("XXX")), "");
        add("a failing test", "", "maps/invalid_char.cub", mapWith("", hall("XXX")), "bad-glyph");
        add("the parser", "", "src/parse.c", "int is_enemy(char **map, int x) { return map[x][x] == 'X'; }\n", "");
        add("a comment", "", "src/parse.c", "// map[x][x] == 'X'\nint x;\n", "bad-glyph");
        add("a library", "", "libft/ft_printf.c", "int f(char **map) { return map[1][1] == 'X'; }\n", "bad-glyph");
    }

    void anOddSymbolNeedsEvidence()
    {
        QFETCH(const QByteArray, lines);
        QFETCH(const QString, other);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, errors);
        const ScratchFolder folder;
        makeGame(folder);
        folder.put(other, bytes);
        const Level level = folder.open("maps/a.cub", mapWith(lines, hall("0X0")));
        QCOMPARE(errorsOf(folder, "maps/a.cub"), errors);
        QCOMPARE(level.game, errors.contains("bad-glyph") ? "cub3d" : "cub3d-bonus");
        QVERIFY(errorsOf(folder, "maps/a.cub", "cub3d").contains("bad-glyph"));
        QCOMPARE(folder.plan(level, "maps/a.cub").map.bytes, mapWith(lines, hall("0X0")));
    }

    void aMapThatIsNamedAsFailingIsJudgedStrictly()
    {
        const ScratchFolder folder;
        makeGame(folder);
        for (const auto& [name, errors] : {std::pair("invalid/a.cub", "unknown-element"),
                                           {"error5.cub", "unknown-element"},
                                           {"terror.cub", ""},
                                           {"breaking_bad.cub", ""},
                                           {"bonus/invalid/a.cub", ""}}) {
            folder.put(name, mapWith("DO b.xpm\n", hall("000")));
            QCOMPARE(errorsOf(folder, name), errors);
        }
    }

    void aSlipInABonusMapIsStillASlip()
    {
        const ScratchFolder folder;
        makeGame(folder);
        folder.put("a.cub", mapWith("DO b.xpm\n", hall("DO0")));
        QCOMPARE(errorsOf(folder, "a.cub"), "bad-glyph");
    }

    void aSymbolFollowsItsKeyInEachMap()
    {
        const ScratchFolder folder;
        makeGame(folder);
        folder.put("parse.c", "void put(char **map, int x) {\n if (map[x][x] == 'B')\n  add_sprite_boss(x);\n}\n");
        for (const char* image : {"b.xpm", "c.xpm"}) {
            const QByteArray lines =
                "SPRITE_GUN a.xpm\nSPRITE_BOSS " + QByteArray(image) + " a.xpm\nFT " + image + '\n';
            const Level level = folder.open("a.cub", mapWith(lines, hall("0B0")));
            QCOMPARE(level.sprites->size(), 1U);
            QCOMPARE(findSpriteType(level, level.sprites->at(0).type)->texture.path, image);
            QCOMPARE(level.floor.path, image);
        }
    }

    void theProjectFileHoldsTheParsersRules_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("without");
        QTest::addColumn<QString>("with");
        const auto add = [](const char* rule, const QByteArray& rows, const char* without, const char* with) {
            QTest::newRow(rule) << QByteArray(rule) << rows << without << with;
        };
        add("spaces = 'floor'", hall("0 0"), "open-map", "");
        add("spaces = 'wall'", hall("0 0"), "open-map", "");
        add("'symbol X' = 'door'", hall("0X0"), "bad-glyph", "");
    }

    void theProjectFileHoldsTheParsersRules()
    {
        QFETCH(const QByteArray, rule);
        QFETCH(const QByteArray, rows);
        QFETCH(const QString, without);
        QFETCH(const QString, with);
        const ScratchFolder folder;
        makeGame(folder);
        const auto errors = [&] {
            const Level level = folder.open("a.cub", mapWith("", rows));
            return codesOf(fileProblems(level, folder.snapshotOf(level)), Severity::Error);
        };
        QCOMPARE(errors(), without);
        folder.put("raywright.toml", "format = 1\n[maps.'.'.reading]\n" + rule + '\n');
        QCOMPARE(errors(), with);
        QCOMPARE(folder.plan(folder.open("a.cub"), "a.cub").map.bytes, mapWith("", rows));
    }

    void aCopyIsReplacedOnlyByTheSamePicture()
    {
        const ScratchFolder folder;
        makeGame(folder);
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setPixelColor(0, 0, Qt::blue);
        QVERIFY(image.save(folder.path("x.png")));
        Level level = folder.open("a.cub", mapWith("", hall("000")));
        Surface surface = Surface::ofImage("x.png", folder.path("").toStdString());
        level.tiles.edit()[level.grid.at({0, 0})].faces.fill(surface);
        folder.save(level, "a.cub");
        const QByteArray copy = folder.get("x.xpm");
        surface.seeThrough = 0xff0000;
        level.tiles.edit()[level.grid.at({0, 0})].faces.fill(surface);
        QVERIFY(folder.save(level, "b.cub").map.bytes.contains("x-2.xpm"));
        QCOMPARE(folder.get("x.xpm"), copy);
    }

    void anErasedCellLeavesTheOtherSpaces()
    {
        const ScratchFolder folder;
        folder.put("raywright.toml", "format = 1\n[maps.'.'.reading]\nspaces = 'floor'\n");
        Level level = folder.open("a.cub", mapWith("", hall("0 0")));
        level.grid.set({5, 1}, kVoid);
        QVERIFY(folder.plan(level, "a.cub").map.bytes.contains("\n1N0 0 1\n"));
    }

    void onlyTheSpacesThatAnEditOpensAreRespelled()
    {
        const ScratchFolder folder;
        folder.put("raywright.toml", "format = 1\n[maps.'.'.reading]\nspaces = 'floor'\n");
        Level level = folder.open("a.cub", mapWith("", "111111111\n1N 1 1001\n111111111\n"));
        // As many cells would be gained as lost.
        level.grid.set({4, 0}, kVoid);
        level.grid.set({6, 1}, kVoid);
        const SavePlan plan = folder.plan(level, "a.cub");
        QCOMPARE(plan.map.bytes, mapWith("", "1111 1111\n1N 101 01\n111111111\n"));
        QCOMPARE(codesOf(plan.notes, Severity::Note), "respelled-spaces");
    }

    void spacesFollowAFlipAndAResize()
    {
        const ScratchFolder folder;
        folder.put("raywright.toml", "format = 1\n[maps.'.'.reading]\nspaces = 'floor'\n");
        const Level level = mirrored(folder.open("a.cub", mapWith("", hall(" 00"))), Axis::X);
        QCOMPARE(folder.plan(level, "a.cub").map.bytes, mapWith("", "1111111\n1000 N1\n1111111\n"));
        QVERIFY(folder.plan(reframed(level, Area::of({-1, 0}, {8, 3}), kVoid), "a.cub").map.bytes.contains("1000 N1"));
    }

    void spacesAreNeverRespelledUntold()
    {
        const ScratchFolder folder;
        makeGame(folder);
        const QByteArray map = mapWith("DO b.xpm\n", "11111111111\n1N0 0 0 001\n10000000001\n11111111111\n");
        folder.put("b.cub", map);
        const Level level = folder.open("a.cub", map);
        const SavePlan copy = folder.plan(level, "other/a.cub");
        QVERIFY(copy.map.bytes.contains("\n1N000000001\n"));
        QCOMPARE(codesOf(copy.notes, Severity::Note), "respelled-spaces");

        QVERIFY(QFile::remove(folder.path("b.cub")));
        for (const char* warnings : {"read-otherwise", ""}) {
            const SavePlan saved = folder.save(level, "a.cub");
            QCOMPARE(saved.map.bytes, map);
            QCOMPARE(codesOf(saved.notes, Severity::Warning), warnings);
        }
    }

    void whatComesBackAfterASaveIsSpelledAsItWas()
    {
        const ScratchFolder folder;
        makeGame(folder);
        folder.put("raywright.toml", "format = 1\n[maps.'.'.reading]\nspaces = 'floor'\n");
        const QByteArray map = mapWith("", "\t111111\n\t1N 01\n\t111111\n").replace("1,2,3", "1, 02, 3");
        const Level opened = folder.open("a.cub", map);
        Level level = opened;
        paint(level, {7, 1}, '1');
        const Level halfway = level;
        for (const Cell cell : {Cell{3, 1}, Cell{6, 1}, Cell{9, 1}})
            paint(level, cell, '1');
        level.floor = Surface::ofColour(0xff);
        QVERIFY(folder.save(level, "a.cub").map.bytes.contains("\n   11N1111\n"));
        QCOMPARE(folder.save(halfway, "a.cub").map.bytes, QByteArray(map).replace("1N 01", "1N 11"));
        QCOMPARE(folder.save(opened, "a.cub").map.bytes, map);
    }

    void onlyAnUnusedTileThatTheUserMadeIsMissed()
    {
        const ScratchFolder folder;
        makeGame(folder);
        Level level = folder.open("a.cub", mapWith("", hall("0X0")));
        paint(level, {3, 1}, '0');
        for (int saves = 0; saves < 2; ++saves)
            QCOMPARE(codesOf(folder.save(level, "a.cub").notes, Severity::Note), "");
        addTile(level, builtinTile("brick", TileKind::Wall));
        QCOMPARE(codesOf(folder.save(level, "a.cub").notes, Severity::Note), "lost-labels");
        for (const Diagnostic& note : folder.plan(newLevelFor("cub3d-bonus"), "new.cub").notes)
            QVERIFY2(!note.message.contains("uses"), qPrintable(note.message));
    }

    void aMissingImageIsReportedOnceAtItsLine()
    {
        const ScratchFolder folder;
        makeGame(folder);
        folder.put("a.cub", mapWith("# gone.xpm\nFT gone.xpm\nDO b.xpm\n", hall("000")));
        TextureLibrary textures;
        const Findings findings = checkFile(folder.path("a.cub"), {}, textures)->findings;
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].code, "missing-texture");
        QCOMPARE(findings[0].line, 8);
    }

    void theGamesHeadersAreReadAgainOnlyWhenTheyChange()
    {
        const ScratchFolder folder;
        makeGame(folder);
        folder.put("a.cub", mapWith("", hall("000")));
        const auto now = std::filesystem::file_time_type::clock::now();
        const auto warningsWith = [&](const char* header, int hoursOld) {
            for (const QString& path : {folder.put("cub.h", header), folder.path("")})
                std::filesystem::last_write_time(path.toStdString(), now - std::chrono::hours(hoursOld));
            return codesOf(fileProblems(folder.get("a.cub"), folder.path("a.cub"), {}), Severity::Warning);
        };
        QCOMPARE(warningsWith("#define TEX_SIZE 8\n", 2), "bad-image");
        QCOMPARE(warningsWith("#define TEX_SIZE 4\n", 2), "bad-image");
        QCOMPARE(warningsWith("#define TEX_SIZE 4\n", 1), "");
    }

    void aHeaderIsFoundInAFolderThatWasEmpty()
    {
        const ScratchFolder folder;
        makeGame(folder);
        const QString path = folder.put("a.cub", mapWith("", hall("000")));
        std::filesystem::create_directory(folder.path("include").toStdString());
        const auto earlier = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
        for (const char* name : {"", "include"})
            std::filesystem::last_write_time(folder.path(name).toStdString(), earlier);
        QCOMPARE(codesOf(fileProblems(folder.get("a.cub"), path, {}), Severity::Warning), "");
        folder.put("include/cub.h", "#define TEX_SIZE 8\n");
        QCOMPARE(codesOf(fileProblems(folder.get("a.cub"), path, {}), Severity::Warning), "bad-image");
    }

    void aNewImageIsReachedAsTheOthersAre()
    {
        const ScratchFolder folder;
        folder.putImage("test/art/a.xpm", 0);
        folder.putImage("new.png", 0xff);
        Level level = folder.open("test/maps/a.cub", mapWith("", hall("000")).replace("a.xpm", "../test/art/a.xpm"));
        level.tiles.edit()[level.grid.at({0, 0})].faces.fill(Surface::ofImage(folder.path("new.png").toStdString()));
        QVERIFY(folder.save(level, "test/maps/a.cub").map.bytes.startsWith("NO ../test/art/new.xpm\n"));
    }

    void anImageThatComesBackIsNamedAsItWas()
    {
        const ScratchFolder folder;
        makeGame(folder);
        folder.put("cub.h", "#define TEX_SIZE 64\n");
        const Level opened = folder.open("a.cub", mapWith("", hall("000")));
        Level changed = opened;
        changed.tiles.edit()[changed.grid.at({0, 0})].faces.fill(Surface::ofBuiltin("brick"));
        folder.save(changed, "a.cub");
        QCOMPARE(folder.save(opened, "a.cub").map.bytes, mapWith("", hall("000")));
    }

    void aRemarkInTheMakefileNamesNoLibrary()
    {
        const ScratchFolder folder;
        makeGame(folder);
        folder.put("a.cub", mapWith("", hall("000")));
        folder.put("Makefile", "# try MLX42\nLIBS = -lmlx -lXext\n");
        QCOMPARE(errorsOf(folder, "a.cub"), "");
        folder.put("Makefile", "LIBS = MLX42/build/libmlx42.a\n");
        QCOMPARE(errorsOf(folder, "a.cub"), "bad-image");
    }

    void roomsOfSpacesAreFloorOnlyInABonusMap()
    {
        const ScratchFolder folder;
        makeGame(folder);
        const QByteArray rows = "11111111111\n1N        1\n1         1\n11111111111\n";
        folder.put("a.cub", mapWith("", rows));
        QVERIFY(errorsOf(folder, "a.cub").contains("open-map"));
        const Level level = folder.open("a.cub", mapWith("DO b.xpm\n", rows));
        QCOMPARE(errorsOf(folder, "a.cub"), "");
        QCOMPARE(level.tileAt({5, 2}).kind, TileKind::Floor);
        QVERIFY(folder.plan(reframed(level, Area::of({}, {12, 5}), kVoid), "a.cub").map.bytes.endsWith(rows));
        Level walled = level;
        walled.grid.fill({3, 1, 10, 3}, level.grid.at({0, 0}));
        const SavePlan saved = folder.save(walled, "a.cub");
        QVERIFY(saved.map.bytes.contains("\n1N011111111\n10011111111\n"));
        QCOMPARE(codesOf(saved.notes, Severity::Note), "respelled-spaces");
        QCOMPARE(errorsOf(folder, "a.cub"), "");
        folder.put("a.cub", mapWith("DO b.xpm\n", "11111111111\n1N0 0 0 001\n10000000001\n11111111111\n"));
        QVERIFY(errorsOf(folder, "a.cub").contains("open-map"));
    }
};

RAYWRIGHT_TEST(CubGameTest)

} // namespace raywright

#include "cub_game_test.moc"
