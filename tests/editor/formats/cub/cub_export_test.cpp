#include "editor/images/image_reader.h"
#include "editor/images/texture_library.h"
#include "editor/project/file_problems.h"
#include "engine/level/palette.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class CubExportTest : public QObject {
    Q_OBJECT

    static constexpr auto kExport = WritePurpose::Export;

    static Level hall(const char* game)
    {
        Level level = levelOf({" #####", "#@.*D.#", "#..B..#", "#.....#", "#######"});
        level.game = game;
        level.floor = Surface::ofColour(0x010203);
        level.ceiling = Surface::ofColour(0x040506);
        Tile& wall = level.tiles.edit()[*findTile(level, '#')];
        wall.texture = Surface::ofBuiltin("brick");
        wall.faces[std::size_t(Face::South)] = Surface::ofBuiltin("stone");
        return level;
    }

private Q_SLOTS:
    void eachDialect_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("warnings");
        QTest::newRow("mandatory") << "cub3d"
                                   << " 11111 |1@00001|1001001|1000001|1111111"
                                   << "lost-doors lost-sprites merged-walls";
        QTest::newRow("2020") << "cub3d-2020"
                              << " 11111 |1@0*001|1001001|1000001|1111111"
                              << "lost-doors merged-walls";
        QTest::newRow("bonus") << "cub3d-bonus"
                               << " 11111 |1@0*D01|100B001|1000001|1111111"
                               << "";
    }

    void eachDialect()
    {
        QFETCH(QString, game);
        const ScratchFolder folder;
        folder.put("Makefile", "all:");
        const Written written = folder.save(hall(qPrintable(game)), "levels/a.cub", {.purpose = kExport});
        QTEST(codesOf(written.notes, Severity::Warning), "warnings");
        QVERIFY(written.map.bytes.contains("NO ./textures/stone.xpm\nSO ./textures/brick.xpm\n"));

        const Level back = folder.open("levels/a.cub", Binding{.game = game});
        QTEST(pictureOf(back), "picture");
        QVERIFY(fileProblems(back, folder.snapshotOf(back)).empty());
        TextureLibrary textures;
        QCOMPARE(textures.image(back.tileAt({1, 0}).surfaceOf(Face::South)),
                 textures.image(Surface::ofBuiltin("stone")));
        QCOMPARE(back.ceiling, Surface::ofColour(0x040506));
    }

    void dialectsConvert()
    {
        const ScratchFolder folder;
        const QByteArray keys = "NO n\nSO s\nWE w\nEA e\nF 1,2,3\nC 4,5,6\n";
        const Level old = folder.open("a.cub", "R 9 9\nS s\n" + keys + "1111\n1N21\n1111", {.game = "cub3d"});
        QCOMPARE(folder.plan(old, "b.cub", {.purpose = kExport}).map.bytes, keys + "1111\n1N01\n1111");
        const Level plain = folder.open("a.cub", keys + "111\n1N1\n111", {.game = "cub3d-2020"});
        QCOMPARE(folder.plan(plain, "b.cub", {.purpose = kExport}).map.bytes,
                 keys + "R 1024 768\nS ./textures/barrel.xpm\n111\n1N1\n111");
    }

    void imagesGoWhereAndAsTheGameHasThem()
    {
        const ScratchFolder folder;
        Level level = hall("cub3d");
        level.tiles.edit()[*findTile(level, '#')].texture =
            Surface::ofImage(folder.putImage("art/wall.png", 0).toStdString());
        folder.put("maps/theirs.cub", "NO art/wall.png\n111");
        const Written written = folder.plan(level, "maps/a.cub");
        QVERIFY(written.map.bytes.startsWith("NO ./art/stone.png\nSO ./art/wall.png\n"));
        QCOMPARE(written.companions.size(), 1U);
        QVERIFY(
            folder.plan(level, "maps/a.cub", {.imageType = ImageType::Xpm}).map.bytes.contains("SO ./art/wall.xpm"));
    }

    void anotherImageIsNotReplacedUnasked()
    {
        const ScratchFolder folder;
        folder.put("textures/stone.xpm", "theirs");
        const QByteArray first = folder.save(hall("cub3d"), "a.cub").map.bytes;
        QVERIFY(first.startsWith("NO ./textures/stone-2.xpm"));
        QCOMPARE(folder.get("textures/stone.xpm"), "theirs");
        QCOMPARE(folder.save(hall("cub3d"), "a.cub").map.bytes, first);
        folder.save(hall("cub3d"), "a.cub", {.replaceImages = true});
        QVERIFY(readImage(folder.path("textures/stone.xpm")));
    }

    void whatTheGameWouldRefuseIsAnErrorAtItsCells()
    {
        const ScratchFolder folder;
        const Written leaky = folder.plan(levelOf({"", "###", "#@.", "###"}), "a.cub");
        QCOMPARE(codesOf(leaky.notes, Severity::Error), "open-map");
        QCOMPARE(leaky.notes.back().cells, (std::vector<Cell>{{2, 2}}));
        QCOMPARE(codesOf(folder.plan(levelOf({"###", "#.#", "###"}), "a.ray").notes, Severity::Error),
                 "bad-size no-player");
    }

    void anImageThatTheGameMisreadsIsConverted_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const ScratchFolder folder;
        folder.putImage("a.png", 0xff0000);
        QTest::newRow("another type") << folder.get("a.png");
        QTest::newRow("short colour") << QByteArray(
            "/* XPM */\nstatic char *a[] = {\n\"1 1 1 1\",\n\"r c #f00\",\n\"r\"};\n");
    }

    void anImageThatTheGameMisreadsIsConverted()
    {
        QFETCH(QByteArray, bytes);
        const ScratchFolder folder;
        folder.put("wall.xpm", bytes);
        const QByteArray text = "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\nF 1,2,3\nC 4,5,6\n111\n1N1\n111";
        const Level level = folder.open("a.cub", text);
        const Severity severity = bytes.startsWith("\x89PNG") ? Severity::Error : Severity::Warning;
        QCOMPARE(codesOf(fileProblems(text, folder.path("a.cub"), {}), severity), "bad-image");
        QCOMPARE(folder.plan(level, "a.cub").map.bytes, text);
        folder.save(level, "a.level");
        for (const Level& source : {level, folder.open("a.level")}) {
            const Written written = folder.save(source, "b.cub", {.purpose = kExport, .replacesFile = true});
            QCOMPARE(codesOf(written.notes, Severity::Warning), "");
            QVERIFY(written.map.bytes.startsWith("NO ./wall-2.xpm\n"));
            QVERIFY(fileProblems(written.map.bytes, folder.path("b.cub"), {}).empty());
        }
    }

    void noPathHasASpace()
    {
        const ScratchFolder folder;
        const QString old = folder.putImage("my art/old wall.xpm", 0);
        folder.put("maps/theirs.cub", "NO ./my art/old wall.xpm\n111");
        Level level = hall("cub3d");
        auto& faces = level.tiles.edit()[*findTile(level, '#')].faces;
        faces[std::size_t(Face::East)] = Surface::ofImage(old.toStdString());
        faces[std::size_t(Face::West)] = Surface::ofImage("no such.xpm", folder.path("").toStdString());
        QVERIFY(folder.plan(level, "maps/a.cub")
                    .map.bytes.startsWith("NO ./textures/stone.xpm\nSO ./textures/brick.xpm\nWE "
                                          "./textures/old-wall.xpm\nEA ./textures/no-such.xpm\n"));
    }

    void anExportEditsTheFileThatIsThere()
    {
        const ScratchFolder folder;
        const QByteArray keys = "C  4, 5, 6\r\nMUSIC a.ogg\r\nR 9 9\r\nS s.xpm\r\n\r\nEA textures/brick.xpm\r\n"
                                "WE textures/brick.xpm\r\nSO textures/brick.xpm\r\nNO\ttextures/stone.xpm\r\n";
        folder.save(hall("cub3d"), "other.cub");
        folder.put("a.cub", keys + "F 9,9,9\r\n111\r\n1N1\r\n111");
        Level level = hall("cub3d");
        level.sprites = {};
        const Written written = folder.plan(level, "a.cub", {.purpose = kExport});
        QCOMPARE(written.map.bytes, keys + "F 1,2,3\r\n 11111\r\n1E00001\r\n1001001\r\n1000001\r\n1111111");
        QCOMPARE(codesOf(written.notes, Severity::Error), "");
    }

    void rayBothWays()
    {
        const ScratchFolder folder;
        const Written written = folder.plan(hall("sysprog21"), "a.ray", {.purpose = kExport});
        QCOMPARE(codesOf(written.notes, Severity::Error), "");
        QCOMPARE(codesOf(written.notes, Severity::Warning), "lost-doors lost-sprites lost-void merged-walls");
        QCOMPARE(pictureOf(folder.open("a.ray", written.map.bytes)), "1111111|1@00001|1001001|1000001|1111111");

        Level level = folder.open("a.ray", "T_N a\n 1\n\n1S 0\n1111");
        QCOMPARE(level.game, "sysprog21");
        QCOMPARE(pictureOf(level), "1111|1@10|1111");
        paint(level, {3, 0}, '0');
        QCOMPARE(folder.plan(level, "a.ray").map.bytes, "T_N a\n 1 0\n\n1S 0\n1111");
    }
};

RAYWRIGHT_TEST(CubExportTest)

} // namespace raywright

#include "cub_export_test.moc"
